"""The roll panel."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models import Audience, Member
from campaigns.web.fields import LevelField
from characters.models import Character, Trait
from characters.things import queries as things
from characters.wounds.queries import offered_steps
from play.rolls.attempts import Attempt, prepare
from play.rolls.forms import fields
from play.rolls.models import OwedRoll, Stepwise
from play.rolls.offers import Offer, offers_for
from play.rolls.opposing import Opponent
from play.rolls.owed import attempt_of, choices_of
from play.rolls.queries import choices
from rules.attributes import is_plain_number
from rules.checks.spending import Use, cost_of, uses
from rules.errors import Refused
from rules.explained import Step
from rules.sheets import SkillDifficulty
from rules.signs import signed

_HARDNESS = [("easy", _("Easy")), ("most", _("Usual")), ("hard", _("Hard"))]
_USES = {
    Use.SHIFT: _("+1"),
    Use.TAKE_FOUR: _("Take +4 without rolling"),
    Use.SUCCEED: _("Succeed without rolling"),
}


def spend_field(member: Member, character: Character, *, opposed: bool = False) -> forms.ChoiceField | None:
    rules = member.rules
    allowed = uses(rules, opposed=opposed)
    has = choices.fudge_points(member, character.pk) if allowed else 0
    offers = [
        (use.value, f"{_USES[use]} ({cost_of(use, rules)})") for use in allowed if cost_of(use, rules) <= has
    ]
    label = _("Spend Fudge points (%(has)s left)") % {"has": has}
    return (
        forms.ChoiceField(label=label, choices=[("", _("No")), *offers], required=False) if offers else None
    )


class PanelForm(fields.MethodFields):
    against = fields.segmented(
        _("Against"),
        [("difficulty", _("A difficulty")), ("opponent", _("An opponent"))],
        initial="difficulty",
    )
    opponent_trait = fields.trait_field(_("Their trait"), _("The same"))
    modifier = fields.modifier_field()
    label = fields.text_field(_("What for"), _("Leaping the ravine"))

    def __init__(
        self,
        *data: Any,
        member: Member,
        character: Character | None,
        trait: Trait | None = None,
        **arguments: Any,
    ) -> None:
        super().__init__(*data, **arguments)
        self.member, self.character, self.trait = member, character, trait
        self._offers: dict[str, Trait | Step | Offer] = dict(fields.scene_offers(member, character))
        self._lent: dict[str, Trait] = {}
        self.fields["audience"] = fields.audience_field(member, character)
        self._add_subject()
        self._add_opposition()
        self._add_options()
        self.add_method_fields(member, toolbox=member.rules.dice_toolbox)
        if character:
            self._add_character_fields(character)
            self._add_things(character)
        if self._offers:
            self.fields["offers"] = fields.offers_field(
                {key: _offer_label(each) for key, each in self._offers.items()}
            )

    def _add_subject(self) -> None:
        if self.character is None:
            self.fields["level"] = LevelField(
                self.member.rules.ladder, label=_("Level"), blank=gettext("Dice alone")
            )
        elif self.trait is None:
            self.fields["skill"] = fields.trait_field(_("Skill or attribute"), _("Dice alone"))
            self.fields["hardness"] = fields.segmented(_("If untrained, it is"), _HARDNESS, initial="most")
            self.fields["lifted"] = forms.BooleanField(label=_("A high attribute helps"), required=False)

    def _add_opposition(self) -> None:
        ladder = self.member.rules.ladder
        self.fields["opponent_trait"].initial = self.trait and self.trait.name
        others = choices.present_characters(self.member).exclude(
            pk__in=[self.character.pk] if self.character else []
        )
        self.fields |= {
            "difficulty": LevelField(
                ladder, label=_("Difficulty"), blank=gettext("None"), beyond=2, initial=0
            ),
            "opponent": forms.ModelChoiceField(
                others, label=_("Opponent"), required=False, empty_label=_("Someone with no sheet")
            ),
            "opponent_level": LevelField(ladder, label=_("Their level"), initial=0, required=False),
            "minimum": LevelField(ladder, label=_("Minimum result"), blank=gettext("None")),
        }

    def _add_options(self) -> None:
        member, rules = self.member, self.member.rules
        if self.trait and self.trait.detection:
            self.fields["audience"].initial = Audience.GM
            self.fields["audience"].disabled = not member.is_gm
        if member.is_gm or rules.real_dice:
            self.fields["typed"] = fields.typed_field()
        if member.is_gm:
            self.fields["important"] = fields.important_field()
        if rules.dice_toolbox:
            paces = [("", _("All at once")), *Stepwise.choices]
            self.fields["stepwise"] = forms.ChoiceField(label=_("Throw"), choices=paces, required=False)

    def _add_character_fields(self, character: Character) -> None:
        member = self.member
        traits = choices.traits_of(member, character)
        self._offers |= {str(trait.pk): trait for trait in traits if trait.modifier}
        self._offers |= {
            step.label: step for step in offered_steps(character, member.rules) if not step.secret
        }
        others = (
            each for each in traits if each != self.trait and not is_plain_number(each.name, member.rules)
        )
        if any((trait.level or 0) > 0 for trait in others):
            self._offers["second"] = Step(str(_("A helpful second trait")), 1)
        self._offers |= {offer.key: offer for offer in offers_for(member, character)}
        if spend := spend_field(member, character):
            self.fields["spend"] = spend
        if member.is_gm and member.rules.dice_toolbox:
            listed = prepare(Attempt(character, level=0), member.rules).check.steps[1:]
            if penalties := fields.penalty_choices(listed):
                options = [("", _("None")), *penalties]
                self.fields["ignore"] = forms.ChoiceField(
                    label=_("Ignore a penalty"), choices=options, required=False
                )

    def _add_things(self, character: Character) -> None:
        self._lent = {str(trait.pk): trait for trait in things.traits_lent_to(self.member, character)}
        if self._lent:
            labels = {key: _lent_label(trait) for key, trait in self._lent.items()}
            self.fields["using"] = forms.ChoiceField(
                label=_("Using"), choices={"": _("Nothing"), **labels}, required=False
            )

    def clean(self) -> None:
        if self.data.get("using") and "using" not in self.fields:
            raise forms.ValidationError(_("That thing is no longer theirs to use."))

    def attempt(self) -> Attempt:
        values = self.cleaned_data
        taken = [self._offers[key] for key in values.get("offers", ())]
        if lent := self._lent.get(values.get("using", "")):
            taken += things.steps_lent_by(lent, self.member.rules)
        ignores, softens = fields.read_penalty(values.get("ignore", ""))
        return Attempt(
            self.character,
            self.trait or values.get("skill", ""),
            level=values.get("level"),
            skill_difficulty=SkillDifficulty(values.get("hardness") or "most"),
            lifted=values.get("lifted", False),
            modifiers=[
                *(each for each in taken if isinstance(each, Step)),
                *fields.modifier_steps(values["modifier"]),
            ],
            gifts=[each for each in taken if isinstance(each, Trait)],
            offers=[each for each in taken if isinstance(each, Offer)],
            difficulty=values["minimum" if values["against"] == "opponent" else "difficulty"],
            dice=self.notation(),
            typed=values.get("typed") or None,
            audience=values["audience"],
            label=values["label"],
            ignores=ignores,
            softens=softens,
            important=values.get("important", False),
            spend=values.get("spend", ""),
            stepwise=values.get("stepwise", ""),
        )

    def opposition(self) -> Opponent | None:
        values = self.cleaned_data
        if values["against"] != "opponent":
            return None
        trait = values["opponent_trait"] or values.get("skill", "")
        if values["opponent"] and self.trait and not trait:
            raise Refused(_("Name the trait that the opponent rolls."))
        return Opponent(values["opponent"], trait, values["opponent_level"] or 0)


def _offer_label(offer: Trait | Step | Offer) -> str:
    if isinstance(offer, Offer):
        return offer.label
    if isinstance(offer, Step):
        return fields.step_label(offer)
    return " ".join(
        filter(None, [offer.name, signed(offer.modifier), offer.applies_to and f"({offer.applies_to})"])
    )


def _lent_label(trait: Trait) -> str:
    when = f" ({trait.applies_to})" if trait.applies_to else ""
    return f"{trait.character}: {trait.name} {signed(things.lent_by(trait))}{when}"


class OwedForm(forms.Form):
    def __init__(self, *data: Any, member: Member, owed: OwedRoll) -> None:
        super().__init__(*data)
        if owed.either:
            traits = [(each, each) for each in owed.either]
            self.fields["trait"] = fields.segmented(_("Trait"), traits, initial=attempt_of(owed).trait)
        self.fields.update(choices_of(owed, member))
        if member.is_gm or member.rules.real_dice:
            self.fields["typed"] = fields.typed_field()
        if not owed.plain and (spend := spend_field(member, owed.character, opposed=bool(owed.against_id))):
            self.fields["spend"] = spend

    def clean(self) -> None:
        if self.data.get("spend") and "spend" not in self.fields:
            raise forms.ValidationError(_("No Fudge points can be spent on this roll."))
