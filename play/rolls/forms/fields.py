"""Fields that several of the roll forms share."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Audience, Member
from characters.models import Character
from play.rolls.surroundings import offered_modifiers, surroundings
from rules.dice.notation import parse_method
from rules.dice.registry import DICE, TWISTS
from rules.explained import Step
from rules.ladder import MAX_LEVEL
from rules.signs import signed
from rules.trait_checks import player_may_set

MAX_POINTS = 100
MAX_TYPED = 200

MODIFIER = _("Modifier")
AUDIENCES = [
    (Audience.TABLE, _("Everyone")),
    (Audience.OWNER, _("Roller and GM")),
    (Audience.GM, _("GM only")),
]


class Stepper(forms.NumberInput):
    template_name = "rolls/stepper.html"


def segmented(label: Any, choices: Any, **arguments: Any) -> forms.ChoiceField:
    widget = forms.RadioSelect(attrs={"class": "segmented"})
    return forms.ChoiceField(label=label, choices=choices, widget=widget, required=False, **arguments)


def audience_field(member: Member, character: Character | None = None) -> forms.ChoiceField:
    if surroundings(member, character).is_split:
        return segmented(_("Who sees it"), [("", _("This scene")), *AUDIENCES], initial="")
    return segmented(_("Who sees it"), AUDIENCES, initial=Audience.TABLE)


def offers_field(labels: dict[str, str]) -> forms.MultipleChoiceField:
    widget = forms.CheckboxSelectMultiple
    return forms.MultipleChoiceField(label=_("If it applies"), choices=labels, widget=widget, required=False)


def scene_offers(member: Member, character: Character | None = None) -> dict[str, Step]:
    return {f"scene:{step.label}:{step.amount}": step for step in offered_modifiers(member, character)}


def step_label(step: Step) -> str:
    return f"{step.label} {signed(step.amount)}"


def modifier_field(label: Any = MODIFIER) -> forms.IntegerField:
    return forms.IntegerField(
        label=label, min_value=-MAX_LEVEL, max_value=MAX_LEVEL, initial=0, required=False, widget=Stepper
    )


def amount_field(label: Any, **arguments: Any) -> forms.IntegerField:
    return forms.IntegerField(
        label=label, min_value=1, max_value=MAX_POINTS, initial=1, widget=Stepper, **arguments
    )


def text_field(label: Any, placeholder: Any = "", *, required: bool = False) -> forms.CharField:
    widget = forms.TextInput(attrs={"placeholder": placeholder, "autocomplete": "off"})
    return forms.CharField(label=label, max_length=MAX_TYPED, required=required, widget=widget)


def trait_field(label: Any, placeholder: Any = "") -> forms.CharField:
    widget = forms.TextInput(attrs={"list": "trait-names", "autocomplete": "off", "placeholder": placeholder})
    return forms.CharField(label=label, max_length=120, required=False, widget=widget)


def modifier_steps(amount: int | None, label: Any = MODIFIER) -> list[Step]:
    return [Step(str(label), amount)] if amount else []


def typed_field() -> forms.CharField:
    return text_field(_("Real dice"), _("+ + 0 -, or their total"))


def important_field() -> forms.BooleanField:
    return forms.BooleanField(
        label=_("Important"),
        help_text=_(
            "Hidden luck counts. Players see their dice; you see the true result and give the verdict."
        ),
        required=False,
    )


def penalty_choices(steps: Iterable[Step]) -> list[tuple[str, Any]]:
    choices = []
    for step in steps:
        if step.amount < 0:
            choices.append((f"waive:{step.label}", _("Waive %(penalty)s") % {"penalty": step.label}))
        if step.amount == -1 and not step.secret:
            label = _("Soften %(penalty)s to a virtual minus") % {"penalty": step.label}
            choices.append((f"soften:{step.label}", label))
    return choices


def read_penalty(choice: str) -> tuple[str, bool]:
    """The penalty's label, and whether it is only softened."""
    how, _colon, label = choice.partition(":")
    return label, how == "soften"


def dice_choices() -> list[tuple[str, Any]]:
    return [(word, _(label)) for dice in DICE for word, label in dice.choices.items()]


class MethodFields(forms.Form):
    """Every registered dice method as a menu, so that there is no notation to learn."""

    def add_method_fields(self, member: Member, *, toolbox: bool, only_permitted: bool = True) -> None:
        rules = member.rules
        kinds = [(kind.dice, f"{kind.name} ({kind.dice})") for kind in rules.roll_kinds]
        self._method_names: list[str] = []
        if kinds or toolbox:
            choices = [("", _("The usual dice")), *kinds, *(dice_choices() if toolbox else [])]
            self._add_menu("dice", _("Dice"), choices)
        for twist in TWISTS if toolbox else ():
            words = [
                (word, _(label))
                for word, label in twist.choices.items()
                if not only_permitted or _may_use(member, word)
            ]
            if words:
                self._add_menu(twist.__name__.lower(), _(twist.title), [("", _("None")), *words])

    def _add_menu(self, name: str, label: Any, choices: list[tuple[str, Any]]) -> None:
        self.fields[name] = forms.ChoiceField(label=label, choices=choices, required=False)
        self._method_names.append(name)

    def method_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self._method_names]

    def notation(self) -> str:
        return " ".join(filter(None, (self.cleaned_data[name] for name in self._method_names)))


def _may_use(member: Member, word: str) -> bool:
    return member.is_gm or player_may_set(parse_method(word), member.rules)
