from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from campaigns.web.fields import LevelField
from characters.forms import EditForm, NamesField, NumberField
from characters.models import Trait
from characters.traits.words import is_number
from rules import aspects
from rules.options.traits import DIFFICULTIES
from rules.ruleset import Ruleset
from rules.sheets import TraitKind

RATED = (TraitKind.ATTRIBUTE, TraitKind.SKILL, TraitKind.PASSION, TraitKind.ASPECT)


def level_field(trait: Trait, rules: Ruleset) -> forms.Field:
    if is_number(trait, rules):
        return NumberField(label=_("Number"), min_value=0, required=True)
    if trait.kind == TraitKind.ASPECT:
        levels = range(aspects.level_with(aspects.MAX_BOXES), -1, -1)
        choices = [(level, rules.ladder.name(level)) for level in levels]
        return forms.TypedChoiceField(label=_("Level"), choices=choices, coerce=int)
    blank = "" if trait.kind in RATED else str(_("Not rated"))
    return LevelField(rules.ladder, label=_("Level"), initial=trait.level, blank=blank, beyond=2)


class NewTraitForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=120)
    hidden = forms.BooleanField(required=False)

    def __init__(self, data: Any, *, kind: TraitKind, rules: Ruleset) -> None:
        super().__init__(data)
        self.fields["level"] = level_field(Trait(kind=kind, name=data.get("name", "")), rules)


class TraitForm(EditForm):
    name = forms.CharField(label=_("Name"), max_length=120)
    level = forms.Field()
    third = forms.TypedChoiceField(
        label=_("Between levels"),
        choices=[(-1, _("A third below")), (0, _("On the level")), (1, _("A third above"))],
        coerce=int,
    )
    description = forms.CharField(label=_("Description"), max_length=500, required=False)
    group = forms.CharField(label=_("Group"), max_length=80, required=False)
    difficulty = forms.ChoiceField(
        label=_("How hard it is to learn"),
        choices=[(key.value, _(label)) for key, label in DIFFICULTIES.items()],
    )
    modifier = NumberField(label=_("Modifier"), help_text=_("The roll panel offers it."))
    applies_to = forms.CharField(
        label=_("Applies to"), max_length=120, required=False, help_text=_("Such as “sight rolls”.")
    )
    odf = NumberField(label=_("Offence"), empty=None, help_text=_("Makes it a weapon, such as claws."))
    ddf = NumberField(label=_("Defence"), help_text=_("Taken off damage, as for a tough hide."))
    weight = forms.FloatField(
        label=_("Counts as"),
        min_value=0,
        max_value=20,
        help_text=_("1 as a rule; 0.5 if minor, 2 if double, 0 if neither good nor bad."),
    )
    requires = NamesField(label=_("Requires"), help_text=_("Other powers, with commas between them."))
    detection = forms.BooleanField(
        label=_("The GM rolls it in secret"),
        required=False,
        help_text=_("The player sees neither dice nor result."),
    )

    def __init__(self, *data: Any, trait: Trait, member: Member, **arguments: Any) -> None:
        self.trait, self.member = trait, member
        super().__init__(
            *data, initial={name: getattr(trait, name) for name in self.base_fields}, **arguments
        )

    def fit(self) -> None:
        kind, rules = self.trait.kind, self.member.rules
        self.fields["level"] = level_field(self.trait, rules)
        rolled = kind in (TraitKind.ATTRIBUTE, TraitKind.SKILL) and not is_number(self.trait, rules)
        self.keep(
            third=rolled and (rules.dice_toolbox or bool(self.trait.third)),
            detection=rolled and self.member.is_gm,
            requires=kind == TraitKind.POWER and rules.required_powers,
            **dict.fromkeys(("group", "difficulty"), kind == TraitKind.SKILL),
            **dict.fromkeys(("modifier", "applies_to", "odf", "ddf", "weight"), kind not in RATED),
        )


class TickForm(forms.Form):
    ticked = forms.IntegerField(label=_("Ticked boxes"), min_value=0, max_value=aspects.MAX_BOXES)
