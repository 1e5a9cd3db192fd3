from collections import defaultdict
from typing import Any

from django.forms import BoundField
from django.utils.translation import gettext_lazy as _

from play.moves.kinds import KINDS
from play.own_rules.forms import sentences
from play.own_rules.forms.sentences import UNIT_CHOICES, UNITS, Listing, Sentence, Typed, choice, number, tick
from rules.own_rules.definitions import MARGIN, MEASURES, QUALIFIERS, Consequence, OutcomeRow
from rules.sheets import Scope


class ConditionForm(Sentence):
    title, partial = _("condition %(number)s"), "condition"
    blank = {"measure": "margin", "compare": "least", "value": 0, "level": 0}

    measure = choice(
        _("What counts"),
        [
            ("margin", _("the margin")),
            ("result", _("the result")),
            ("natural", _("the dice's total")),
            ("option", _("an option")),
        ],
    )
    compare = choice(
        _("Comparison"), [("least", _("at least")), ("most", _("at most")), ("exactly", _("exactly"))]
    )
    value = number(_("Number"), "0")
    option = sentences.text(_("Option"), _("its name"))

    def prepare(self) -> None:
        self.level_field("level", _("Level"))

    @classmethod
    def all_typed_for(cls, row: OutcomeRow) -> list[Typed]:
        typed = []
        for measure, (least, most) in row.bounds.items():
            ends = {"exactly": least} if least == most else {"least": least, "most": most}
            name = "level" if measure == "result" else "value"
            typed += [
                cls.blank | {"measure": measure, "compare": compare, name: end}
                for compare, end in ends.items()
                if end is not None
            ]
        return typed + ([cls.blank | {"measure": "option", "option": row.option}] if row.option else [])

    def meant(self, values: dict[str, Any]) -> dict[str, Any]:
        measure = values["measure"]
        if measure not in MEASURES:
            return {"option": self.require("option")}
        end = values["level" if measure == "result" else "value"] or 0
        names = {"least": [measure], "most": [f"{measure}_max"]}.get(
            values["compare"], [measure, f"{measure}_max"]
        )
        return dict.fromkeys(names, end)


class ConsequenceForm(Sentence):
    title, partial = _("consequence %(number)s"), "consequence"
    stands_for = {
        "change": "amount",
        "damage": "amount",
        "end": "effect",
        "minutes": "count",
        "rounds": "count",
    }
    blank = {"kind": "track", "amount": -1, "count": 1, "heal": "1"}

    kind = choice(_("What happens"), lambda: [(name, kind.title) for name, kind in KINDS.items()])
    on = choice(_("On whom"), [("user", _("the user")), ("target", _("the target"))])
    by = choice(_("By what"), [("number", _("a number")), (MARGIN, _("the margin"))])
    amount = number(_("Amount"))
    times = number(_("Times"), "1")
    per = sentences.text(_("For each of the option"), _("use, or name an option"))
    modifier = number(_("Modifier"), "0")
    scope = choice(
        _("Which rolls"),
        [
            (Scope.ALL.value, _("rolls")),
            (Scope.ATTACK.value, _("attacks")),
            (Scope.DEFENCE.value, _("defence")),
            (Scope.IMPORTANT.value, _("important rolls")),
        ],
    )
    traits = sentences.names(_("Traits or moves"), _("any trait or move"))
    stops_actions = tick(_("Can't act"))
    count = number(_("How long"))
    unit = choice(_("Counted in"), [("", _("any time")), ("rounds", _("rounds")), *UNIT_CHOICES])
    until = choice(
        _("Until"),
        [
            ("", _("it is ended")),
            ("roll", _("it has counted in a roll")),
            ("fight", _("the fight ends")),
            ("scene", _("the scene ends")),
            ("session", _("the session ends")),
        ],
    )

    def prepare(self) -> None:
        for name, kind in KINDS.items():
            if kind.field:
                asked = self.stands_for.get(name, name)
                self.fields[asked] = kind.field(self.context.known, str(self.typed.get(asked, "")))

    def own_fields(self) -> list[tuple[BoundField, str]]:
        """For the template: each kind's own field, with the kinds that show it."""
        shown_by = defaultdict(list)
        for name, kind in KINDS.items():
            if kind.field:
                shown_by[self.stands_for.get(name, name)].append(name)
        return [(self[asked], " ".join(names)) for asked, names in shown_by.items()]

    def kinds_with(self) -> dict[str, str]:
        """For the template: the kinds that show each qualifier."""
        return {
            field: " ".join(name for name, fields in QUALIFIERS.items() if field in fields)
            for field in Consequence.model_fields
        }

    @classmethod
    def typed_for(cls, each: Consequence) -> Typed:
        size = each.damage or each.change
        return {
            **cls.blank,
            **each.stored(),
            **({"by": MARGIN} if size == MARGIN else {"amount": size} if size else {}),
            **(sentences.span_typed(each.minutes) if each.minutes else {}),
            **({"count": each.rounds, "unit": "rounds"} if each.rounds else {}),
            "kind": each.kind,
            "effect": each.effect or each.end,
            "traits": sentences.names_text(each.traits),
        }

    def meant(self, values: dict[str, Any]) -> dict[str, Any]:
        kind, unit, count = self.require("kind"), values["unit"], values["count"] or 0
        size = MARGIN if values["by"] == MARGIN else values["amount"] or 0
        every = values | {
            "change": size,
            "damage": size if size == MARGIN else abs(values["amount"] or 0),
            "minutes": count * UNITS[unit] if unit in UNITS else None,
            "rounds": count if unit == "rounds" else None,
        }
        if KINDS[kind].field:
            every[kind] = self.require(self.stands_for.get(kind, kind))
        return {name: every[name] for name in (kind, *QUALIFIERS[kind])}


class OutcomeForm(Sentence):
    title, partial = _("Outcome %(number)s"), "outcome"
    lists = {
        "when": Listing(ConditionForm, _("Add a condition"), most=2 * len(MEASURES) + 1),
        "do": Listing(ConsequenceForm, _("Add a consequence")),
    }
    stands_for = {name: "when" for measure in MEASURES for name in (measure, f"{measure}_max", "option")}
    blank = {"when": [ConditionForm.blank]}

    text = sentences.prose(_("What happens"), _("What happens, in words"))

    @classmethod
    def place_for_new(cls, others: list[Typed]) -> int:
        """The last must match anything, so it stays last."""
        return max(len(others) - 1, 0)

    @classmethod
    def typed_for(cls, row: OutcomeRow) -> Typed:
        return {
            "text": row.text,
            "when": ConditionForm.all_typed_for(row),
            "do": list(map(ConsequenceForm.typed_for, row.do)),
        }

    def meant(self, values: dict[str, Any]) -> dict[str, Any]:
        conditions = {name: end for each in values["when"] for name, end in each.items()}
        return conditions | {"text": values["text"], "do": values["do"]}
