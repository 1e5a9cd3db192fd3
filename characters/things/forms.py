from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from characters.forms import EditForm, NamesField, NumberField
from characters.models import Character, Status
from characters.models.character import MAX_CAPACITY
from characters.queries import in_play
from characters.things.actions import NOBODY, PARTY
from rules import scale


def _whose_field(member: Member, *, now: Character | None = None) -> forms.ChoiceField:
    people = in_play(member).filter(is_thing=False, status=Status.ACTIVE).order_by("is_npc", "name")
    keepers = {*([now] if now else []), *(people if member.is_gm else people.filter(is_npc=False))}
    choices: dict[str, Any] = {PARTY: _("The party"), **({NOBODY: _("The GM")} if member.is_gm else {})}
    for each in sorted(keepers, key=lambda each: (each.is_npc, each.name.casefold())):
        choices[str(each.pk)] = each.name if each.is_visible_to(member) else _("Someone unseen")
    return forms.ChoiceField(
        label=_("Belongs to"),
        choices=choices,
        help_text=_("Everyone can edit and roll a thing of the party's."),
    )


def _capacity_field() -> forms.IntegerField:
    return forms.IntegerField(
        label=_("Cargo capacity"),
        required=False,
        min_value=0,
        max_value=MAX_CAPACITY,
        help_text=_("In tons, crates or any unit you like. Leave it empty if it has no hold."),
    )


class NewThingForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=100)
    concept = forms.CharField(label=_("What is it?"), max_length=200, required=False)
    whose = forms.Field()
    attributes = NamesField(
        label=_("Attributes"), help_text=_("Such as “Speed, Handling, Targeting”. Set their levels next.")
    )
    scale = NumberField(label=_("Scale"), empty=None, help_text=_("Leave it empty for a person's size."))
    capacity = _capacity_field()

    def __init__(self, *data: Any, member: Member) -> None:
        super().__init__(*data)
        self.rules = member.rules
        self.fields["whose"] = _whose_field(member)

    def clean_scale(self) -> int | None:
        typed = self.cleaned_data["scale"]
        return None if typed is None else scale.stored(typed, self.rules)


class ThingForm(EditForm):
    whose = forms.Field()
    capacity = _capacity_field()

    def __init__(self, *data: Any, member: Member, thing: Character) -> None:
        self.member, self.thing = member, thing
        whose = str(thing.keeper_id or (PARTY if thing.is_shared else NOBODY))
        super().__init__(*data, initial={"whose": whose, "capacity": thing.capacity})

    def fit(self) -> None:
        self.fields["whose"] = _whose_field(self.member, now=self.thing.keeper)
        self.keep(whose=not self.thing.is_template)
