from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from campaigns.web.fields import LevelField
from characters.models import Status
from play.fights.actions import turns
from play.moves import queries
from play.moves.actions import Choices
from play.moves.models import Move
from play.moves.queries import User
from play.rolls.forms import fields
from play.rolls.forms.panel import spend_field
from play.rolls.queries.choices import present_characters, usually_asked
from play.rolls.surroundings import surroundings
from rules.own_rules import words
from rules.own_rules.definitions import MoveDefinition, MoveOption, Pick
from rules.own_rules.holding import subjects_of
from rules.own_rules.moves import choices_of
from rules.trait_checks import rating


def option_fields(move: MoveDefinition) -> dict[str, forms.Field]:
    return {f"option{place}": _option_field(option) for place, option in enumerate(move.options)}


def options_in(values: Mapping[str, Any], move: MoveDefinition) -> dict[str, int]:
    return {each.name: int(values.get(f"option{place}") or 0) for place, each in enumerate(move.options)}


def _option_field(option: MoveOption) -> forms.Field:
    label = words.describe_option(option)
    if option.most == 1:
        return forms.BooleanField(label=label, required=False)
    return forms.IntegerField(
        label=label, min_value=0, max_value=option.most, initial=0, required=False, widget=fields.Stepper
    )


class UseForm(forms.Form):
    """It has only the fields that its move calls for. Sent empty, it uses the move as it stands."""

    def __init__(self, *data: Any, user: User, move: MoveDefinition, **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        self.move = queries.as_known_to(user.member, move, user.secrets)
        if move.needs_target:
            others = present_characters(user.member).exclude(
                pk__in=[user.character.pk] if move.opposed else []
            )
            self.fields["target"] = forms.ModelChoiceField(
                others, label=_("Target"), required=False, empty_label=_("Choose…")
            )
        if move.asks_for_traits:
            self.fields["traits"] = self._traits_field(user)
        if move.about:
            subjects = [(each.name, each.name) for each in subjects_of(move, user.sheet)]
            self.fields["about"] = forms.ChoiceField(label=_("Drawing on"), choices=subjects, required=False)
        if move.is_rolled:
            self._add_roll_fields(user)
        self.fields |= option_fields(self.move)
        if turns.yet_to_attack(user.member, user.character):
            self.fields["turn"] = fields.segmented(
                _("In the fight"),
                [("taken", _("In place of attacking")), ("kept", _("As well"))],
                initial="taken" if move.takes_a_turn else "kept",
            )

    def _traits_field(self, user: User) -> forms.Field:
        rules = user.member.rules
        offered = [
            (name, f"{name}: {rules.ladder.name(rating(user.sheet, name, rules).level)}")
            for name in choices_of(self.move, user.sheet, rules)
        ]
        if self.move.picking is Pick.CHOICE:
            return forms.MultipleChoiceField(
                label=_("Trait"), choices=offered, required=False, widget=_OneOfMany
            )
        return forms.MultipleChoiceField(
            label=_("Traits involved: the lowest is rolled"),
            choices=offered,
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )

    def _add_roll_fields(self, user: User) -> None:
        member, move = user.member, self.move
        blank = gettext("None") if move.difficulty is None else ""
        self.fields["difficulty"] = LevelField(
            member.rules.ladder,
            label=_("Difficulty"),
            blank=blank,
            beyond=2,
            initial=move.difficulty,
            required=False,
        )
        self._facts = fields.scene_offers(member, user.character)
        if self._facts:
            labels = {key: fields.step_label(step) for key, step in self._facts.items()}
            self.fields["offers"] = fields.offers_field(labels)
        self.fields["modifier"] = fields.modifier_field()
        if member.is_gm or member.rules.real_dice:
            self.fields["typed"] = fields.typed_field()
        if spend := spend_field(member, user.character, opposed=bool(move.opposed)):
            self.fields["spend"] = spend

    def tucked_away(self) -> list[forms.BoundField]:
        names = ("modifier", "typed", "spend", *([] if self.move.ask_difficulty else ["difficulty"]))
        return [field for field in self if field.name in names]

    def asked(self) -> list[forms.BoundField]:
        return [field for field in self if field not in self.tucked_away()]

    def choices(self) -> Choices:
        values = self.cleaned_data
        return Choices(
            target_id=values["target"].pk if values.get("target") else None,
            traits=values.get("traits", ()),
            options=options_in(values, self.move),
            difficulty=values.get("difficulty"),
            modifier=values.get("modifier") or 0,
            spend=values.get("spend", ""),
            about=values.get("about", ""),
            facts=[self._facts[key] for key in values.get("offers", ())],
            takes_turn=values["turn"] == "taken" if values.get("turn") else None,
        )


class _OneOfMany(forms.SelectMultiple):
    """Drawn as a plain list to choose one from, and read as a list, like the ticks that it stands in for."""

    allow_multiple_selected = False


class AskForm(forms.Form):
    def __init__(self, *data: Any, member: Member, move: str = "", difficulty: str = "") -> None:
        super().__init__(*data)
        rolled = [each.pk for each in queries.defined(member.campaign_id) if each.definition.is_rolled]
        active = present_characters(member).filter(status=Status.ACTIVE)
        at_hand = active.exclude(is_npc=True, in_scene=False)
        ladder = member.rules.ladder
        self.fields |= {
            "move": forms.ModelChoiceField(
                Move.objects.visible_to(member).filter(pk__in=rolled),
                label=_("Move"),
                initial=move,
                empty_label=None,
            ),
            "characters": forms.ModelMultipleChoiceField(
                at_hand,
                label=_("Who rolls"),
                initial=usually_asked(filter(surroundings(member).holds, at_hand)),
                widget=forms.CheckboxSelectMultiple,
            ),
            "difficulty": LevelField(
                ladder,
                label=_("Difficulty"),
                blank=gettext("The move's own"),
                beyond=2,
                initial=ladder.find(difficulty),
            ),
            "target": forms.ModelChoiceField(
                active, label=_("Target"), required=False, empty_label=_("Nobody")
            ),
        }
