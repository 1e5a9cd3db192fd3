"""A rule that was written for one campaign's attributes, as another campaign reads it."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from rules.attributes import attribute_named
from rules.localising import name_noop
from rules.own_rules.definitions import Definition
from rules.ruleset import Ruleset
from rules.sheets import name_key

D = TypeVar("D", bound=Definition)

#: Each usual attribute, with the house rule that says which trait does its job.
_JOBS = {
    "Strength": "strength_trait",
    "Agility": "agility_trait",
    "Perception": "perception_trait",
    "Willpower": "willpower_trait",
    "Damage Capacity": "capacity_trait",
    name_noop("Constitution"): "infection_trait",
    "Health": "infection_trait",
}
#: The fields that name traits, at any depth of a definition.
_FIELDS = ("trait", "traits", "drains", "opposed")


def stand_in_for(name: str, rules: Ruleset) -> str:
    """The name itself, unless it is a usual attribute that the campaign does without."""
    job = next((job for usual, job in _JOBS.items() if name_key(usual) == name_key(name)), None)
    return getattr(rules, job) if job and not attribute_named(name, rules) else name


def has_a_job(name: str) -> bool:
    return name_key(name) in map(name_key, _JOBS)


def traits_named(definition: Definition) -> list[str]:
    def found(value: Any, field: str = "") -> Iterator[str]:
        if isinstance(value, dict):
            yield from (name for key, each in value.items() for name in found(each, key))
        elif isinstance(value, list):
            yield from (name for each in value for name in found(each, field))
        elif field in _FIELDS and isinstance(value, str):
            yield value

    return list(found(definition.stored()))


def with_traits_renamed(definition: D, names: Mapping[str, str]) -> D:
    def renamed(value: Any, field: str = "") -> Any:
        if isinstance(value, dict):
            return {key: renamed(each, key) for key, each in value.items()}
        if isinstance(value, list):
            return [renamed(each, field) for each in value]
        return names.get(value, value) if field in _FIELDS else value

    return definition.model_validate(renamed(definition.stored())) if names else definition
