from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _

from play.moves.kinds import name_field
from play.own_rules import examples
from play.own_rules.forms import sentences
from play.own_rules.forms.outcomes import OutcomeForm
from play.own_rules.forms.rules import RuleForm
from play.own_rules.forms.sentences import Listing, Sentence, Typed, choice, number, tick
from rules.own_rules.definitions import MAX_ROWS, MoveDefinition, MoveOption, Pick


class CostForm(Sentence):
    title, partial = _("Cost %(number)s"), "cost"
    blank = {"amount": 1}

    amount = number(_("Amount"))

    def prepare(self) -> None:
        names = (*self.context.known.tracks, *self.context.known.pools)
        self.fields["name"] = name_field(_("Track or pool"), names, self.typed.get("name", ""))

    @classmethod
    def all_typed_for(cls, cost: Mapping[str, int]) -> list[Typed]:
        return [{"name": name, "amount": amount} for name, amount in cost.items()]

    def meant(self, values: dict[str, Any]) -> dict[str, Any]:
        return {self.require("name"): values["amount"] or 0}


def _summed(costs: Iterable[Mapping[str, int]]) -> dict[str, int]:
    total: dict[str, int] = defaultdict(int)
    for cost in costs:
        for name, amount in cost.items():
            total[name] += amount
    return dict(total)


class OptionForm(Sentence):
    title, partial = _("Option %(number)s"), "option"
    lists = {"cost": Listing(CostForm, _("Add to the cost"))}

    name = sentences.text(_("Name"), _("Take your time"))
    modifier = number(_("Modifier"), "0")
    most = number(_("Most times"), "1")
    group = sentences.text(_("Group"), _("none"))

    @classmethod
    def typed_for(cls, option: MoveOption) -> Typed:
        return option.stored() | {"cost": CostForm.all_typed_for(option.cost)}

    def meant(self, values: dict[str, Any]) -> dict[str, Any]:
        return values | {"cost": _summed(values["cost"])}


class RerollsForm(Sentence):
    title, partial = _("Re-rolls"), "rerolls"
    blank = {"base": 1}

    base = number(_("Number"), "0")
    follows = choice(
        _("What it follows"),
        [
            ("number", _("and no more")),
            ("gift", _("and more by a gift")),
            ("trait", _("and more by a trait")),
        ],
    )
    times = number(_("Times"), "1")
    source = sentences.text(_("Trait or gift"), suggest="trait-names")

    def meant(self, values: dict[str, Any]) -> dict[str, Any]:
        return sentences.amount_meant(values)


class MoveForm(RuleForm):
    kind, partial = MoveDefinition, "move"
    lists = {
        "cost": Listing(CostForm, _("Add a cost")),
        "options": Listing(OptionForm, _("Add an option"), most=2 * MAX_ROWS),
        "rerolls": Listing(RerollsForm, _("Allow re-rolls"), most=1),
        "outcomes": Listing(OutcomeForm, _("Add an outcome")),
    }
    stands_for = {"outcomes": "rolls", "joins_roll": "rolls"}

    rolls = choice(
        _("What is rolled"),
        [
            ("trait", _("one trait")),
            (Pick.CHOICE.value, _("the user's choice of")),
            (Pick.BEST.value, _("the best of")),
            (Pick.LOWEST.value, _("the lowest of")),
            (Pick.LOWEST_CHOSEN.value, _("the lowest ticked of")),
            ("level", _("a fixed level")),
            ("nothing", _("nothing")),
            ("joins", _("nothing, but joins another roll")),
        ],
    )
    trait = sentences.text(_("Trait"), _("its name"), suggest="trait-names")
    traits = sentences.names(_("Traits"), _("any on the sheet"))
    modifier = number(_("Modifier"), "0")
    ask_difficulty = tick(_("Ask for the difficulty"))
    opposed = sentences.names(_("Resisted with"), _("nothing"))
    no_default = tick(_("Can't be rolled untrained"))
    about = choice(
        _("What it draws on"),
        [
            ("", _("no trait")),
            ("aspect", _("an aspect")),
            ("passion", _("a passion")),
            ("gift", _("a gift")),
            ("fault", _("a fault")),
            ("power", _("a power")),
        ],
    )
    boxes = number(_("Boxes"), "0")
    adds = number(_("What it adds"), "+2")
    while_stopped = tick(_("Usable by someone who can't act"))

    def prepare(self) -> None:
        super().prepare()
        self.level_field("level", _("Fixed level"))
        self.level_field("difficulty", _("Difficulty"), blank=_("no difficulty"))
        self.level_field("cap", _("Highest level"), blank=_("any level"))

    @classmethod
    def typed_for(cls, rule: MoveDefinition) -> Typed:
        plain = ("trait", "difficulty", "cap", "ask_difficulty", "while_stopped", "no_default")
        fixed = "level" if rule.level is not None else "trait" if rule.trait else "nothing"
        return {
            **super().typed_for(rule),
            **{name: getattr(rule, name) for name in plain},
            "rolls": "joins" if rule.joins_roll else rule.picking.value if rule.picking else fixed,
            "about": rule.about or "",
            "boxes": rule.boxes or None,
            "adds": rule.modifier if rule.joins_roll else 2,
            "level": rule.level or 0,
            "modifier": rule.modifier or None,
            "traits": sentences.names_text(rule.traits),
            "opposed": sentences.names_text(rule.opposed),
            "cost": CostForm.all_typed_for(rule.cost),
            "options": list(map(OptionForm.typed_for, rule.options)),
            "rerolls": [sentences.amount_typed(rule.rerolls)] if rule.rerolls else [],
            "outcomes": list(map(OutcomeForm.typed_for, rule.outcomes)),
        }

    def reshape(self, change: str) -> str:
        """The change "fit" follows what is rolled: with no roll, the starting outcomes become one."""
        if change != "fit":
            return super().reshape(change)
        outcomes, starting = self.typed["outcomes"], examples.starting_outcomes()
        is_as_begun = [each.get("text") for each in outcomes] == [each["text"] for each in starting]
        if self.typed.get("rolls") in ("nothing", "joins") and is_as_begun and not outcomes[-1]["do"]:
            self.typed["outcomes"] = [outcomes[0] | {"when": []}]
        return "rolls"

    def meant(self, values: dict[str, Any]) -> dict[str, Any]:
        kept = {name: values[name] for name in ("while_stopped", "options", "outcomes")}
        return super().meant(values) | kept | self._roll(values) | {"cost": _summed(values["cost"])}

    def _roll(self, values: dict[str, Any]) -> dict[str, Any]:
        rolls = values["rolls"]
        if rolls == "nothing":
            return {}
        if rolls == "joins":
            boxes = values["boxes"] if values["about"] == "aspect" else 0
            return {
                "joins_roll": True,
                "modifier": self.require("adds"),
                "about": values["about"],
                "boxes": boxes,
            }
        roll = {name: values[name] for name in ("modifier", "cap", "difficulty", "ask_difficulty", "opposed")}
        roll["rerolls"] = next(iter(values["rerolls"]), None)
        if rolls == "level":
            return roll | {"trait": values["trait"], "level": values["level"] or 0}
        roll["no_default"] = values["no_default"]
        if rolls in tuple(Pick):
            return roll | {"pick": rolls, "traits": values["traits"]}
        return roll | {"trait": self.require("trait")}
