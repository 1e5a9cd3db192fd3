"""What each column may hold, where its type says too little. A new JSON or text column is named here."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal

from django.db import models
from django.utils.translation import gettext as _
from pydantic import Field, TypeAdapter, ValidationError

from campaigns.models import Audience, Row
from characters.building.actions.asking import SIZE
from play.fights import openings
from play.harm.injuries import AILMENT, RESISTANCE, TREATMENT
from play.magic.curses.casting import CURSING
from play.magic.curses.effects import BREAKING, STRUGGLING
from play.magic.curses.terms import Casting
from play.moves.models import MOVE
from play.moves.owing import OwedMove
from play.rolls.opposing import VERSUS
from play.sessions.feats.terms import CONFIRMED, NOMINATED
from rules.calendar import Calendar
from rules.combat.clashes import Verdict
from rules.combat.hits import Placed
from rules.combat.orders import MAX_STANCE, Orders, Tactic
from rules.combat.pacing import Role, Segment
from rules.combat.structures import Structure
from rules.complaints import of_a_field
from rules.creation.draft import GroupPoints
from rules.creation.kits import KitDefinition
from rules.errors import Refused
from rules.magic.curses import Hold, Spell
from rules.magic.wizardry import Gravity
from rules.own_rules.definitions import MAX_COUNT, MoveDefinition, Positive, TrackDefinition
from rules.ruleset import Ruleset
from rules.sheets import Scope, SkillDifficulty, TraitKind
from rules.wounds.health import Injury
from rules.wounds.systems import SYSTEMS
from settings.packs.format import PaymentEntry
from transfer.archive import layout, stored
from transfer.archive.stored import Id, Measure, Nothing, Time, holding


@dataclass(frozen=True)
class By:
    """A shape that depends on another column of the row. With any other value there, it holds nothing."""

    column: str
    shapes: Mapping[str, Any]


def _one_of(*values: str) -> Any:
    return Literal[values]


def _between(least: float, most: float) -> Any:
    return Annotated[float, Field(ge=least, le=most)]


def _grade(system: str) -> Any:
    grades = SYSTEMS[system](Ruleset()).grades()
    return _between(1, len(grades)) if grades else int


_EMPTY = _one_of("")
_CITES = list[tuple[Literal["characters.trait", "characters.gear", "characters.effect"], stored.Id]]
_FIGURES = {
    "trait_kind": TraitKind | _EMPTY,
    "dice": stored.Dice,
    "faces": stored.Faces,
    "steps": list[stored.RollStep],
    "earlier": list[stored.Number | None],
    "cites": _CITES,
    "critical": Literal[-1, 0, 1],
}
_CONTEXTS = {
    RESISTANCE: stored.Demanded,
    AILMENT: stored.Demanded,
    TREATMENT: stored.Treated,
    openings.KIND: holding("foe", Id),
    MOVE: OwedMove,
    VERSUS: stored.Opponent,
    CURSING: holding("casting", Casting),
    BREAKING: holding("curse", Id),
    STRUGGLING: holding("curse", Id),
}

#: Columns of these names hold the same in every table.
EVERYWHERE: dict[str, Any] = {
    "chosen": dict[Id, Literal[True]],
    "scope": Scope,
    "key": str,
    "height": Measure | None,
}
#: `str` marks a kind that the game only compares, so that an unknown one does no harm.
SHAPES: dict[str, dict[str, Any]] = {
    "campaigns.campaign": {"house_rules": dict[str, Any], "clock": Time, "calendar": Calendar | Nothing},
    "campaigns.entry": {"number": _between(1, 2**52), "kind": str, "lines": stored.Lines},
    "characters.effect": {"kind": str, "traits": list[str], "ends_at": Time | None},
    "characters.gear": {"pierces_scale": Literal["", "halve", "ignore"], "covers": list[str]},
    "characters.pool": {"kind": str},
    "characters.trait": {
        "third": Literal[-1, 0, 1],
        "difficulty": SkillDifficulty,
        "weight": _between(-1000, 1000),
        "requires": list[str],
    },
    "wounds.wound": {
        "system": _one_of(*SYSTEMS),
        "grade": By("system", {name: _grade(name) for name in SYSTEMS}),
    },
    "building.kit": {"data": KitDefinition},
    "building.build": {"groups": list[GroupPoints], "kits": list[stored.KitTaken]},
    "building.traitrequest": {"kind": TraitKind | _one_of(SIZE), "size": By("kind", {SIZE: stored.Size})},
    "rolls.roll": _FIGURES | {"kind": str, "significance": _one_of("", NOMINATED, CONFIRMED)},
    "rolls.working": _FIGURES,
    "rolls.consequence": {"kind": str, "kept_despite": str, "lines": list[tuple[int, str]]},
    "rolls.owedroll": {
        "kind": str,
        "context": By("kind", _CONTEXTS),
        "modifiers": list[stored.Modifier],
        "either": list[str],
        "dice": stored.Dice,
        "roll_audience": Audience | _EMPTY,
    },
    "clock.destination": {"activity": str},
    "clock.report": {"events": list[stored.Event]},
    "contests.contest": {"opponent_name": str, "opponent_trait": str},
    "fights.fight": {"structure": Structure, "order": list[Id], "acted": list[Id], "segment": Segment},
    "fights.combatant": {
        "orders": Orders,
        "committed": Tactic,
        "attacked_by": list[Id],
        "counting": list[Id],
        "final_health": str,
        "final_tone": str,
    },
    "fights.stance": {"value": _between(-MAX_STANCE, MAX_STANCE)},
    "fights.fightroll": {"role": Role, "modifiers": stored.Amounts},
    "fights.strike": {
        "verdict": Verdict | _EMPTY,
        "placed": Placed,
        "open_faces": dict[Literal["attack", "defence"], stored.Faces],
    },
    "fights.working": {
        "steps": stored.Amounts,
        "notes": list[str],
        "cites": _CITES,
        "faces": stored.Faces,
        "injury": By("of", {"damage": Injury}),
        "blow": By("of", {"damage": stored.Blow}),
    },
    "magic.petition": {
        "proposal": By("kind", {"spell": holding("words", list[str]), "curse": stored.ProposedCurse})
    },
    "magic.savedspell": {"parts": Spell},
    "magic.curse": {"hold": Hold, "true_shape": stored.TrueShape | Nothing},
    "magic.homeworld": {"gravity": Gravity},
    "tracks.track": {"data": TrackDefinition, "ticked": list[Id]},
    "tracks.trackvalue": {"offset": _between(-2 * MAX_COUNT, 2 * MAX_COUNT), "banked": dict[str, Time]},
    "moves.move": {"data": MoveDefinition, "ticked": list[Id]},
    "moves.use": {"data": MoveDefinition, "options": dict[str, Positive]},
    "experience.purchase": {"kind": TraitKind},
    "game_sessions.feat": {"difficulty": SkillDifficulty | _EMPTY},
    "settings.article": {
        "tags": list[str],
        "aliases": list[str],
        "colour": Annotated[str, Field(pattern=r"^(#[0-9a-fA-F]{6})?$")],
        "length": Measure | None,
    },
    "settings.importednote": {"path": str, "version": str},
    "settings.receipt": {
        "version": str,
        "language": str,
        "marks": dict[str, dict[str, tuple[str, str]]],
        "payments": list[PaymentEntry],
    },
    "knowledge.learning": {"clock": Time},
    "settings.pin": {"x": _between(0, 100), "y": _between(0, 100)},
    "settings.starchart": {
        "stars": Annotated[list[stored.Star], Field(min_length=1)],
        "reach": Measure,
        "ships": Annotated[list[tuple[str, Measure] | tuple[str, Measure, Measure]], Field(min_length=1)],
    },
}
#: Text columns of these names hold people's own words.
WORDS = frozenset(
    """
    applies_to bound_for caption concept credit description editor encounter ends_when era folded goal group
    label location name note party_at reason related remark roller rows side size skill star subjects summary
    table tagline text title trait when wound
    """.split()  # noqa: SIM905
)


def shape_of(model: type[Row], field: models.Field) -> Any:
    """None where the column's own type and validators are all there is to check."""
    if field.choices:
        return _one_of(*(value for value, _label in field.flatchoices), *[""] * field.blank)
    return SHAPES.get(model._meta.label_lower, {}).get(field.name, EVERYWHERE.get(field.name))


def check(row: Row) -> None:
    for name, shape in _shaped(type(row)):
        wanted = shape.shapes.get(getattr(row, shape.column), _NOTHING) if isinstance(shape, By) else shape
        try:
            wanted.validate_json(json.dumps(getattr(row, name)), strict=True, extra="forbid")
        except ValidationError as error:
            first = error.errors()[0]
            words = {"where": ".".join(map(str, [name, *first["loc"]])), "cause": of_a_field(first)}
            raise Refused(_("%(where)s has the wrong form. %(cause)s") % words) from None


_NOTHING = TypeAdapter(Nothing)


@cache
def _shaped(model: type[Row]) -> list[tuple[str, Any]]:
    shapes = {name: shape_of(model, field) for name, field in layout.columns(model).items()}
    return [(name, _adapted(shape)) for name, shape in shapes.items() if shape not in (None, str)]


def _adapted(shape: Any) -> Any:
    if isinstance(shape, By):
        return By(shape.column, {value: TypeAdapter(each) for value, each in shape.shapes.items()})
    return TypeAdapter(shape)
