from collections.abc import Collection, Sequence
from typing import Any
from uuid import UUID

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from characters.building.forms.sheet import kind_field, name_field
from characters.models import Character
from rules import experience
from rules.experience import Advance
from rules.ruleset import Ruleset
from rules.sheets import TraitKind

#: EP in one award, or one price.
MAX_EP = 9999


def cost_field(**arguments: Any) -> forms.IntegerField:
    return forms.IntegerField(
        label=_("Cost in EP"), min_value=0, max_value=MAX_EP, required=False, **arguments
    )


class AwardForm(forms.Form):
    def __init__(
        self, *data: Any, characters: Sequence[Character], usual: int, absent: Collection[UUID] = ()
    ) -> None:
        super().__init__(*data)
        for each in characters:
            self.fields[str(each.pk)] = forms.IntegerField(
                label=each.name,
                initial=0 if each.pk in absent else usual,
                min_value=-MAX_EP,
                max_value=MAX_EP,
                required=False,
            )
        self.fields["reason"] = forms.CharField(label=_("What for?"), max_length=200, required=False)

    def amounts(self) -> dict[UUID, int]:
        return {UUID(name): value or 0 for name, value in self.cleaned_data.items() if name != "reason"}


class WantedForm(forms.Form):
    def __init__(self, *data: Any, rules: Ruleset) -> None:
        super().__init__(*data)
        self.fields = {"kind": kind_field(rules), "name": name_field(list="trait-names")}


class AdvanceForm(forms.Form):
    level = forms.IntegerField(required=False, widget=forms.HiddenInput)

    def __init__(self, *data: Any, member: Member, step: Advance, attributes: dict[str, int]) -> None:
        super().__init__(*data)
        self.initial = {"level": step.level}
        rules = member.rules
        if (
            experience.uses_points(rules)
            and rules.ep_surcharge
            and step.trait.kind is TraitKind.SKILL
            and attributes
        ):
            self.fields["related"] = forms.ChoiceField(
                label=_("Related attribute"),
                choices=[(name, f"{name}: {rules.ladder.name(level)}") for name, level in attributes.items()],
                help_text=gettext("Rising above it costs %(n)s EP more.") % {"n": rules.ep_surcharge},
            )
        if member.is_gm and experience.uses_points(rules):
            self.fields["cost"] = cost_field(
                help_text=_("Leave it empty for the usual price, or make it 0 to give it.")
            )
        if not member.is_gm and step.needs_approval:
            self.fields["reason"] = forms.CharField(
                label=_("How was it earned?"), max_length=300, required=False
            )


class GrantForm(forms.Form):
    cost = cost_field()
