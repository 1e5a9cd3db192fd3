"""When one option can't change alone, the change to another that would let it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from campaigns.house_rules.specs import Shape, Spec, specs
from rules.ruleset import GROUPS, Ruleset

#: A number is moved no further than this to make room for another.
_REACH = 100


def clashes(rules: Ruleset, changes: Mapping[str, Any]) -> bool:
    """The changes must be valid values, each taken by itself."""
    wanted = rules.model_copy(update=changes)
    return any(True for group in GROUPS for _reason in group.conflicts(wanted))


def mend(rules: Ruleset, name: str, value: Any) -> dict[str, Any]:
    """One other option, with its new value. Empty if none is needed, or none would do."""
    group = next(group for group in GROUPS if name in group.model_fields)
    with suppress(ValidationError):
        wanted = {name: getattr(group.model_validate({name: value}), name)}
        if clashes(rules, wanted):
            neighbours = [specs()[other] for other in group.model_fields]
            mends = (each for each in _candidates(rules, neighbours) if name not in each)
            return next((each for each in mends if _makes_room(rules, name, wanted | each)), {})
    return {}


def _makes_room(rules: Ruleset, name: str, changes: Mapping[str, Any]) -> bool:
    """Putting the option out of use would end the clash too, but is not what the GM is after."""
    return specs()[name].option.when(rules.model_copy(update=changes)) and not clashes(rules, changes)


def _candidates(rules: Ruleset, neighbours: list[Spec]) -> Iterator[dict[str, Any]]:
    """The smallest changes first: a number in the same group, then any switch, then any choice."""
    for shape, among in ((Shape.NUMBER, neighbours), (Shape.SWITCH, None), (Shape.CHOICE, None)):
        for spec in among or specs().values():
            if spec.shape is shape:
                yield from ({spec.name: value} for value in _other_values(spec, getattr(rules, spec.name)))


def _other_values(spec: Spec, now: Any) -> list[Any]:
    if spec.shape is Shape.SWITCH:
        return [not now]
    if spec.shape is Shape.CHOICE:
        return [value for value in spec.choices if value != now]
    near = [] if now is None else [now + sign * gap for gap in range(1, _REACH) for sign in (1, -1)]
    return [
        value
        for value in near
        if spec.schema.get("minimum", value) <= value <= spec.schema.get("maximum", value)
    ]
