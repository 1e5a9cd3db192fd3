from typing import Any

from django import forms

from campaigns.models import CampaignRow, Member


def row_field(model: type[CampaignRow], member: Member, **arguments: Any) -> forms.ModelChoiceField:
    return forms.ModelChoiceField(model.objects.visible_to(member), **arguments)
