"""The names by which one definition points at another."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from rules.own_rules.definitions import Consequence, MoveDefinition, TrackDefinition
from rules.sheets import name_key

D = TypeVar("D", TrackDefinition, MoveDefinition)


def costs(move: MoveDefinition, name: str) -> bool:
    prices = (move.cost, *(option.cost for option in move.options))
    return any(name_key(each) == name_key(name) for cost in prices for each in cost)


def leads_to(move: MoveDefinition, kind: str, name: str) -> bool:
    """Whether a consequence of this kind, such as "track" or "owe", names it."""
    return any(name_key(getattr(each, kind)) == name_key(name) for each in move.consequences)


def with_track_renamed(move: MoveDefinition, old: str, new: str) -> MoveDefinition:
    def priced(cost: Mapping[str, int]) -> dict[str, int]:
        return {_renamed(name, old, new): price for name, price in cost.items()}

    options = tuple(each.model_copy(update={"cost": priced(each.cost)}) for each in move.options)
    rows = [
        [each.model_copy(update={"track": _renamed(each.track, old, new)}) for each in row.do]
        for row in move.outcomes
    ]
    return _doing(move, rows).model_copy(update={"cost": priced(move.cost), "options": options})


def with_move_renamed(definition: D, old: str, new: str) -> D:
    def reaching(names: tuple[str, ...]) -> dict[str, object]:
        return {"traits": tuple(_renamed(name, old, new) for name in names)}

    if isinstance(definition, TrackDefinition):
        stages = tuple(each.model_copy(update=reaching(each.traits)) for each in definition.stages)
        return definition.model_copy(update={"stages": stages})
    rows = [
        [
            each.model_copy(update=reaching(each.traits) | {"owe": _renamed(each.owe, old, new)})
            for each in row.do
        ]
        for row in definition.outcomes
    ]
    return _doing(definition, rows)


def without(move: MoveDefinition, secrets: Collection[str]) -> MoveDefinition:
    """As players may read it: with no word of these tracks and moves, nor of the GM's random tables."""
    keys = set(map(name_key, secrets))

    def priced(cost: Mapping[str, int]) -> dict[str, int]:
        return {name: price for name, price in cost.items() if name_key(name) not in keys}

    rows = [
        [each for each in row.do if not (each.table or name_key(each.track or each.owe) in keys)]
        for row in move.outcomes
    ]
    options = tuple(each.model_copy(update={"cost": priced(each.cost)}) for each in move.options)
    return _doing(move, rows).model_copy(update={"cost": priced(move.cost), "options": options})


def _renamed(name: str, old: str, new: str) -> str:
    return new if name_key(name) == name_key(old) else name


def _doing(move: MoveDefinition, rows: list[list[Consequence]]) -> MoveDefinition:
    pairs = zip(move.outcomes, rows, strict=True)
    return move.model_copy(
        update={"outcomes": tuple(row.model_copy(update={"do": tuple(do)}) for row, do in pairs)}
    )
