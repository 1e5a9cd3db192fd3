"""Form fields that many apps need."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Audience, CampaignRow, Member, Role
from rules.errors import Refused
from rules.ladder import Ladder


class LevelField(forms.Field):
    """Offers the ladder's words, best first, and takes any word or number that the ladder can read."""

    widget = forms.Select

    def __init__(self, ladder: Ladder, *, blank: str = "", beyond: int = 0, **arguments: Any) -> None:
        """`blank` labels an empty choice; `beyond` offers that many levels past each end."""
        arguments.setdefault("required", not blank)
        super().__init__(**arguments)
        self.ladder = ladder
        levels = set(range(ladder.lowest - beyond, ladder.highest + beyond + 1))
        if isinstance(self.initial, int):
            levels.add(self.initial)
        rungs = [(level, ladder.name(level)) for level in sorted(levels, reverse=True)]
        self.widget.choices = [("", blank), *rungs] if blank else rungs

    def to_python(self, value: Any) -> int | None:
        try:
            return None if value in self.empty_values else self.ladder.parse(value)
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None


def row_field(model: type[CampaignRow], member: Member, **arguments: Any) -> forms.ModelChoiceField:
    """A choice among the rows that the member may see."""
    return forms.ModelChoiceField(model.objects.visible_to(member), **arguments)


class AudienceForm(forms.Form):
    audience = forms.ChoiceField(label=_("Who can see it"), choices=Audience, widget=forms.RadioSelect)
    chosen: forms.ModelMultipleChoiceField = forms.ModelMultipleChoiceField(
        None, label=_("Chosen players"), required=False, widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, *data: Any, member: Member, has_owner: bool = True, **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        fields: dict[str, Any] = self.fields
        fields["chosen"].queryset = Member.objects.visible_to(member).filter(role=Role.PLAYER)
        if not has_owner:
            fields["audience"].choices = [each for each in Audience.choices if each[0] != Audience.OWNER]

    def clean(self) -> None:
        # Ticking a player says plainly enough what is meant.
        if self.cleaned_data.get("chosen") and self.initial.get("audience") == self.cleaned_data.get(
            "audience"
        ):
            self.cleaned_data["audience"] = Audience.CHOSEN
