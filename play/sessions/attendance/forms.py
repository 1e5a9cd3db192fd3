from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django import forms
from django.utils.translation import gettext_lazy as _

from play.sessions.attendance.queries import Line


class ChecklistForm(forms.Form):
    def __init__(self, *data: Any, lines: Sequence[Line], **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        self.fields["present"] = forms.TypedMultipleChoiceField(
            label=_("Who’s here"),
            choices=[(each.id, each.name) for each in lines],
            coerce=UUID,
            required=False,
        )


class MarkForm(forms.Form):
    here = forms.BooleanField(required=False)
