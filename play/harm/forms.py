from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from campaigns.web.fields import LevelField
from play.harm.actions.damage import MAX_DEGREE
from play.harm.choices import attacks, healing_skills, names
from rules.clock import YEAR
from rules.damage.methods import throws_dice
from rules.damage.proposals import allows_pulling, allows_stun
from rules.options.wounds import uses_locations
from rules.wounds import locations
from rules.wounds.health import MAX_DAMAGE, State
from rules.wounds.outcomes import Treatment
from rules.wounds.systems import wound_system

#: The choice that leaves a hit's location to the rules.
BY_THE_RULES = "?"
Choices = list[tuple[Any, Any]]


class HarmForm(forms.Form):
    """Drops each field whose rule the table doesn't use."""

    def __init__(self, *data: Any, member: Member, **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        self.member, self.rules = member, member.rules
        self.system = wound_system(self.rules)
        grades = list(enumerate(self.system.grades(), start=1))
        self.offer("grade", self.with_blank("grade", grades), when=bool(grades))
        self.offer("pulled_to", self.with_blank("pulled_to", grades), when=allows_pulling(self.rules))
        self.offer("location", self.locations(), when=uses_locations(self.rules))
        self.keep("stun", when=allows_stun(self.rules))
        if self.rules.hit_locations and "location" in self.fields and self.initial.get("location") is None:
            self.initial = {name: value for name, value in self.initial.items() if name != "location"}
            self.fields["location"].initial = BY_THE_RULES

    def keep(self, name: str, *, when: bool) -> None:
        if not when:
            self.fields.pop(name, None)

    def offer(self, name: str, choices: Choices, *, when: bool = True) -> None:
        self.keep(name, when=when)
        if isinstance(field := self.fields.get(name), forms.ChoiceField):
            field.choices = choices

    def with_blank(self, name: str, choices: Choices) -> Choices:
        return choices if name in self.fields and self.fields[name].required else [("", "—"), *choices]

    def locations(self) -> Choices:
        rolled = [(BY_THE_RULES, _("Roll for it"))] if self.rules.hit_locations else []
        nowhere = [] if self.system.uses_parts else [("", _("Nowhere in particular"))]
        body = locations.body(self.rules)
        parts = sorted(locations.parts(self.rules), key=lambda part: part != body)
        return [*rolled, *((part, capfirst(part)) for part in parts), *nowhere]

    def clean_location(self) -> str | None:
        return None if self.cleaned_data["location"] == BY_THE_RULES else self.cleaned_data["location"]


class DamageForm(HarmForm):
    points = forms.IntegerField(
        label=_("Damage"),
        help_text=_("Points, after armour."),
        min_value=0,
        max_value=MAX_DAMAGE,
        required=False,
    )
    grade = forms.TypedChoiceField(label=_("Or name the wound"), coerce=int, empty_value=None, required=False)
    location = forms.ChoiceField(label=_("Where"), required=False)
    stun = forms.BooleanField(label=_("A stunning blow"), required=False)


class SeveralForm(DamageForm):
    characters = forms.MultipleChoiceField(label=_("Who is hurt"), widget=forms.CheckboxSelectMultiple)

    field_order = ["characters"]

    def __init__(self, *data: Any, member: Member, **arguments: Any) -> None:
        super().__init__(*data, member=member, **arguments)
        self.offer("characters", names(member, present=True))


class StrikeForm(HarmForm):
    attack = forms.ChoiceField(label=_("Attacker and weapon"))
    relative_degree = forms.IntegerField(
        label=_("Relative degree"),
        help_text=_("By how much the attacker won."),
        min_value=1,
        max_value=MAX_DEGREE,
    )
    location = forms.ChoiceField(label=_("Where"), required=False)
    stun = forms.BooleanField(label=_("A stunning blow"), required=False)
    pulled_to = forms.TypedChoiceField(
        label=_("Pull the punch to"), coerce=int, empty_value=None, required=False
    )
    faces = forms.CharField(
        label=_("Real damage dice"),
        help_text=_("Faces such as + + 0 - or 3 5 6. Left empty, the server throws them."),
        max_length=40,
        required=False,
    )

    def __init__(self, *data: Any, member: Member, target_id: UUID, **arguments: Any) -> None:
        super().__init__(*data, member=member, **arguments)
        self.offer("attack", attacks(member, besides=target_id))
        self.keep("faces", when=throws_dice(self.rules))

    def clean_faces(self) -> list[int] | None:
        marks = self.cleaned_data["faces"].replace("−", "-").replace(",", "").replace(" ", "")
        if not set(marks) <= set("+-0123456"):
            raise forms.ValidationError(_("Type one mark for each die: +, 0, - or a number from 1 to 6."))
        return [{"+": 1, "-": -1}.get(mark) or int(mark) for mark in marks] or None


class CorrectionForm(HarmForm):
    to_id = forms.TypedChoiceField(label=_("Whose wound it is"), coerce=UUID)
    grade = forms.TypedChoiceField(label=_("Wound"), coerce=int)
    points = forms.IntegerField(label=_("Damage"), min_value=1, max_value=MAX_DAMAGE)
    location = forms.ChoiceField(label=_("Where"), required=False)

    def __init__(self, *data: Any, member: Member, **arguments: Any) -> None:
        super().__init__(*data, member=member, **arguments)
        self.offer("to_id", names(member))
        self.keep("points", when=not self.system.grades())

    def locations(self) -> Choices:
        return [choice for choice in super().locations() if choice[0] != BY_THE_RULES]


class NursingForm(HarmForm):
    first_aid = forms.BooleanField(label=_("It has had first aid"), required=False)
    poison_every = forms.IntegerField(
        label=_("Minutes between poison rolls"),
        help_text=_("Leave it empty for no poison."),
        min_value=0,
        max_value=YEAR,
        required=False,
    )

    def __init__(self, *data: Any, member: Member, **arguments: Any) -> None:
        super().__init__(*data, member=member, **arguments)
        self.fields["poison_difficulty"] = LevelField(self.rules.ladder, label=_("Poison’s difficulty"))

    def clean_poison_every(self) -> int:
        return self.cleaned_data["poison_every"] or 0


class ConditionsForm(forms.Form):
    stunned = forms.BooleanField(label=_("Stunned"), required=False)
    states = forms.TypedMultipleChoiceField(
        label=_("Unable to act"),
        choices=lambda: [(state.value, state.label) for state in State],
        coerce=State,
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )
    minutes = forms.IntegerField(
        label=_("If dying, minutes left"),
        help_text=_("Left empty, the clock waits for your word."),
        min_value=1,
        max_value=YEAR,
        required=False,
    )


class TreatmentForm(HarmForm):
    treatment = forms.ChoiceField(label=_("Treatment"), widget=forms.RadioSelect)
    skill = forms.ChoiceField(label=_("Who rolls what"))
    delay = forms.IntegerField(
        label=_("Minutes until a healing roll works"), min_value=0, max_value=YEAR, required=False
    )
    typed = forms.CharField(
        label=_("Real dice"),
        help_text=_("Faces such as + + 0 -, or their total."),
        max_length=40,
        required=False,
    )
    waits = forms.BooleanField(label=_("Leave the roll on the healer’s screen"), required=False)

    def __init__(self, *data: Any, member: Member, treatments: Sequence[Treatment], **arguments: Any) -> None:
        super().__init__(*data, member=member, **arguments)
        self.offer("treatment", [(each.key, each.title) for each in treatments])
        self.fields["treatment"].help_text = " ".join(dict.fromkeys(each.sentence for each in treatments))
        skills, likeliest = healing_skills(member)
        self.offer("skill", skills)
        self.fields["treatment"].initial = treatments[0].key
        self.fields["skill"].initial = likeliest
        self.fields["delay"].initial = self.rules.treatment_minutes
        if member.is_gm:
            self.fields["difficulty"] = LevelField(
                self.rules.ladder, label=_("Difficulty"), blank=str(_("As the rules say"))
            )
        self.keep("delay", when=member.is_gm and any(each.delayed for each in treatments))
        self.keep("typed", when=member.is_gm or self.rules.real_dice)
        self.keep("waits", when=member.is_gm)
        self.order_fields(["treatment", "skill", "difficulty"])

    def clean_typed(self) -> str | None:
        return self.cleaned_data["typed"] or None


class EaseForm(forms.Form):
    number = forms.IntegerField(required=False)
    cost = forms.IntegerField(label=_("Fudge points"), min_value=1, max_value=20, required=False)

    def clean_cost(self) -> int:
        return self.cleaned_data["cost"] or 1
