"""The smaller forms: the dice box, asking, points and corrections."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.models import Audience, Member
from campaigns.web.fields import LevelField
from characters.queries import absentees
from play.rolls import wording
from play.rolls.attempts import Attempt
from play.rolls.forms import fields
from play.rolls.forms.opponents import OpponentFields
from play.rolls.models import MAX_RESULT, Roll
from play.rolls.queries import choices
from rules.dice.notation import MAX_LENGTH
from rules.errors import Refused
from rules.trait_names import spelled

_VERDICTS = [("", _("By the numbers")), ("true", _("Success")), ("false", _("Failure"))]


def _party_field(member: Member, *, unticked: Collection[UUID] = ()) -> forms.ModelMultipleChoiceField:
    return forms.ModelMultipleChoiceField(
        choices.present_characters(member),
        label=_("Who"),
        initial=[each for each in choices.usually_asked(choices.at_hand(member)) if each.pk not in unticked],
        widget=forms.CheckboxSelectMultiple(attrs={"class": "choices roll-who"}),
        error_messages={"required": _("Tick at least one character.")},
    )


def _spelled(traits: list[str], member: Member) -> list[str]:
    known = choices.trait_names(member, choices.present_characters(member))
    try:
        return [spelled(each, known, member.rules) for each in traits]
    except Refused as refusal:
        raise forms.ValidationError(str(refusal)) from None


class NamedForm(forms.Form):
    trait = forms.CharField(label=_("Trait"), max_length=120)


class BoxForm(forms.Form):
    line = forms.CharField(label=pgettext_lazy("noun", "Roll"), max_length=MAX_LENGTH, required=False)
    character = forms.UUIDField(label=_("Character"), required=False)


class AskForm(fields.MethodFields, OpponentFields):
    trait = fields.trait_field(_("Skill or attribute"), _("Dice alone"))
    modifier = fields.modifier_field()
    label = fields.text_field(_("What for"), _("The ambush"))
    ignores_wounds = forms.BooleanField(label=_("Ignore wound penalties"), required=False)
    important = fields.important_field()

    def __init__(self, *data: Any, member: Member, **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        ladder = member.rules.ladder
        self.fields["characters"] = _party_field(member)
        self.fields["difficulty"] = LevelField(
            ladder, label=_("Difficulty"), blank=gettext("None"), beyond=2, initial=0
        )
        self.add_method_fields(member, toolbox=member.rules.dice_toolbox)
        self.add_opponent_fields(member)
        self.member, self._offers = member, fields.scene_offers(member)
        self.fields["audience"] = fields.audience_field(member)
        if self._offers:
            self.fields["offers"] = fields.offers_field(
                {key: fields.step_label(each) for key, each in self._offers.items()}
            )

    def clean_trait(self) -> str:
        return f" {gettext('or')} ".join(
            _spelled(choices.alternatives(self.cleaned_data["trait"]), self.member)
        )

    def attempt(self) -> Attempt:
        values = self.cleaned_data
        if values["opponent"]:
            values = values | {"difficulty": None}
        same = ("trait", "difficulty", "label", "audience", "ignores_wounds", "important")
        modifiers = [
            *map(self._offers.__getitem__, values.get("offers", ())),
            *fields.modifier_steps(values["modifier"]),
        ]
        return Attempt(modifiers=modifiers, dice=self.notation(), **{name: values[name] for name in same})


class GridForm(forms.Form):
    trait = fields.trait_field(_("Skill or attribute"))
    secret = forms.BooleanField(required=False)

    def __init__(self, *data: Any, member: Member) -> None:
        super().__init__(*data)
        self.member = member
        self.fields["trait"].required = True
        self.fields["characters"] = forms.ModelMultipleChoiceField(
            choices.present_characters(member), label=_("Who"), required=False
        )
        self.fields["difficulty"] = LevelField(
            member.rules.ladder, label=_("Difficulty"), blank=gettext("None"), beyond=2, initial=0
        )

    def clean_trait(self) -> str:
        return _spelled([self.cleaned_data["trait"]], self.member)[0]

    def attempt(self) -> Attempt:
        values = self.cleaned_data
        return Attempt(
            trait=values["trait"],
            difficulty=values["difficulty"],
            audience=Audience.GM if values["secret"] else "",
        )


class ReactionForm(forms.Form):
    label = fields.text_field(_("Who reacts, and to whom"), _("The innkeeper, to Ash"))
    traits = fields.modifier_field(_("Charm, looks and status"))
    circumstances = fields.modifier_field(_("Circumstances"))

    def attempt(self) -> Attempt:
        values = self.cleaned_data
        steps = [
            step
            for name in ("traits", "circumstances")
            for step in fields.modifier_steps(values[name], self[name].label)
        ]
        return Attempt(modifiers=steps, audience=Audience.GM, label=values["label"], kind=wording.REACTION)


class AwardForm(forms.Form):
    amount = fields.amount_field(_("Points for each"))

    def __init__(self, *data: Any, member: Member) -> None:
        super().__init__(*data)
        self.fields["characters"] = _party_field(member, unticked=absentees(member))
        self.order_fields(["characters"])


class CoincidenceForm(forms.Form):
    luck = fields.text_field(_("What happens"), _("A hay cart is passing below"), required=True)
    price = fields.amount_field(_("The GM's price"))


class GraceAwardForm(forms.Form):
    amount = fields.amount_field(_("Grace"))


class GraceSpendForm(GraceAwardForm):
    purpose = fields.text_field(_("What you hope for"))


class PointForm(forms.Form):
    payer = forms.UUIDField(label=_("Who pays"))
    use = forms.ChoiceField(label=_("Use"), choices=[(use, use) for use in ("up", "down", "succeed")])


class VerdictForm(forms.Form):
    success = forms.TypedChoiceField(label=_("Verdict"), choices=_VERDICTS[1:], coerce="true".__eq__)


class CorrectForm(forms.Form):
    verdict = forms.TypedChoiceField(
        label=_("Verdict"),
        choices=_VERDICTS,
        coerce="true".__eq__,
        empty_value=None,
        required=False,
        widget=forms.RadioSelect(attrs={"class": "segmented"}),
    )

    def __init__(self, *data: Any, member: Member, roll: Roll, offers_taking_back: bool = False) -> None:
        super().__init__(*data)
        # A verdict that only agreed with the old result must not outlive it unnoticed.
        by_numbers = not (roll.important or roll.is_contested or roll.difficulty is None)
        agrees = by_numbers and not wording.goes_against_the_numbers(roll, roll.truth)
        self.initial["verdict"] = {True: "true", False: "false", None: ""}[None if agrees else roll.verdict]
        if offers_taking_back:
            self.fields["take_back"] = forms.ChoiceField(
                label=_("What it led to"),
                choices=[("", _("Follows the new result")), ("no", _("Stays as it is"))],
                required=False,
                initial="",
                widget=forms.RadioSelect(attrs={"class": "segmented"}),
            )
        self.initial.update(result=roll.truth.result, difficulty=roll.difficulty)
        result: dict[str, Any] = {"label": _("Result"), "initial": roll.truth.result}
        bar: dict[str, Any] = {
            "label": _("Minimum result") if roll.opposed else _("Difficulty"),
            "initial": roll.difficulty,
        }
        if roll.on_ladder:
            self.fields["result"] = LevelField(member.rules.ladder, beyond=4, **result)
            self.fields["difficulty"] = LevelField(
                member.rules.ladder, beyond=2, blank=gettext("None"), **bar
            )
        else:
            span: dict[str, Any] = {"min_value": -MAX_RESULT, "max_value": MAX_RESULT}
            self.fields["result"] = forms.IntegerField(**span, **result)
            self.fields["difficulty"] = forms.IntegerField(required=False, **span, **bar)
        self.order_fields(["result", "difficulty"])

    def clean_take_back(self) -> bool:
        return self.cleaned_data["take_back"] != "no"


class IgnoreForm(forms.Form):
    def __init__(self, *data: Any, penalties: list[tuple[str, Any]]) -> None:
        super().__init__(*data)
        self.fields["penalty"] = forms.ChoiceField(
            label=_("Penalty"), choices=penalties, widget=forms.RadioSelect
        )


class NextDieForm(forms.Form):
    face = forms.IntegerField(label=_("The next die"), min_value=-1, max_value=1, required=False)


class RerollForm(forms.Form):
    place = forms.IntegerField(label=_("Die"), required=False)
    face = forms.TypedChoiceField(
        label=_("The new face"),
        choices=[("", _("Throw it")), (-1, "−"), (0, _("Blank")), (1, "+")],
        coerce=int,
        empty_value=None,
        required=False,
        initial="",
        widget=forms.RadioSelect(attrs={"class": "segmented"}),
    )


class LeaveForm(forms.Form):
    swap_trait = forms.BooleanField(label=_("Their own level replaces the first roller's"), required=False)

    def __init__(self, *data: Any, member: Member, roll: Roll) -> None:
        super().__init__(*data)
        self.fields["character"] = forms.ModelChoiceField(
            choices.present_characters(member), label=_("Who re-rolls"), initial=roll.character_id
        )
        self.order_fields(["character"])
