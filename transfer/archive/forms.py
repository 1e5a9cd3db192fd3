from typing import Any, cast

from django import forms
from django.utils.translation import gettext_lazy

from campaigns.models import Member
from transfer.archive import queries


class ArchiveForm(forms.Form):
    archive = forms.FileField(
        label=gettext_lazy("The exported ZIP file"), widget=forms.FileInput({"accept": ".zip"})
    )


class SeatForm(forms.Form):
    newcomer: forms.ModelChoiceField = forms.ModelChoiceField(
        None, label=gettext_lazy("Who is this?"), widget=forms.RadioSelect
    )

    def __init__(self, *data: Any, member: Member) -> None:
        super().__init__(*data)
        cast(forms.ModelChoiceField, self.fields["newcomer"]).queryset = queries.newcomers(member)
