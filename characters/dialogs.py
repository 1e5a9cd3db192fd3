from typing import Any

from django import forms
from django.http import HttpResponse
from django.urls import reverse
from django.utils.text import capfirst

from campaigns.web.members import MemberRequest
from campaigns.web.replies import dialog
from characters.editing import Part


def part_dialog(request: MemberRequest, form: forms.Form, part: Part, **context: Any) -> HttpResponse:
    """The form for one thing on a sheet, with a button that removes it and the GM's choice of who sees it."""
    model = part._meta
    return dialog(
        request,
        form,
        title=capfirst(str(part)),
        template="characters/part_dialog.html",
        part=part,
        remove_url=reverse(f"characters:remove_{model.model_name}", args=[part.campaign_id, part.pk]),
        audience_url=reverse("campaigns:audience", args=[part.campaign_id, model.label_lower, part.pk]),
        **context,
    )
