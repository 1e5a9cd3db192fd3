"""A campaign's choices: one frozen, validated value."""

from collections.abc import Mapping
from typing import Any, Self

from pydantic import ValidationError, ValidationInfo, model_validator

from rules import renames
from rules.complaints import in_plain_words
from rules.errors import Refused
from rules.options.base import Option, OptionGroup
from rules.options.combat import CombatOptions
from rules.options.conflicts import ConflictOptions
from rules.options.creation import CreationOptions
from rules.options.damage import DamageOptions
from rules.options.dice import DiceOptions
from rules.options.experience import ExperienceOptions
from rules.options.feats import FeatOptions
from rules.options.lists import ListOptions
from rules.options.magic import MagicOptions
from rules.options.points import PointOptions
from rules.options.scale import ScaleOptions
from rules.options.talk import TalkOptions
from rules.options.traits import TraitOptions
from rules.options.wounds import WoundOptions
from rules.text import gettext as _

_AS_STORED = {"stored": True}


class Ruleset(
    TraitOptions,
    ListOptions,
    DiceOptions,
    PointOptions,
    CreationOptions,
    ScaleOptions,
    FeatOptions,
    ExperienceOptions,
    CombatOptions,
    DamageOptions,
    WoundOptions,
    ConflictOptions,
    MagicOptions,
    TalkOptions,
):
    @model_validator(mode="after")
    def _choices_combine(self, info: ValidationInfo) -> Self:
        if info.context == _AS_STORED:
            return self
        if reasons := [reason for group in GROUPS for reason in group.conflicts(self)]:
            raise Refused(" ".join(reasons))
        return self

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> Self:
        """Validate values from a person or a file, naming each option that is wrong."""
        try:
            return cls.model_validate(renames.options(values))
        except ValidationError as error:
            raise Refused(" ".join(map(_reason, error.errors()[:5]))) from None

    @classmethod
    def from_stored(cls, values: Mapping[str, Any]) -> Self:
        """A running campaign's rules, whichever release wrote them.

        It never refuses, since the page that mends the rules needs them too. A value that is no longer
        allowed takes its default, and a clash stands until the GM next changes a rule.
        """
        try:
            return cls.model_validate(upgraded(values), context=_AS_STORED)
        except ValidationError as error:
            wrong = {each["loc"][0] for each in error.errors()}
        allowed = {name: value for name, value in renames.options(values).items() if name not in wrong}
        return cls.model_validate(upgraded(allowed), context=_AS_STORED)

    def but(self, **changes: Any) -> Self:
        return self.of(self.stored() | changes)

    def stored(self) -> dict[str, Any]:
        """Every value, so that a new default in a later release never changes a running game."""
        return self.model_dump(mode="json")


GROUPS: tuple[type[OptionGroup], ...] = Ruleset.__bases__


def options_of(group: type[OptionGroup]) -> dict[str, Option]:
    return {
        name: note
        for name, field in group.model_fields.items()
        for note in field.metadata
        if isinstance(note, Option)
    }


def upgraded(stored: Mapping[str, Any]) -> dict[str, Any]:
    """A campaign's stored rules under today's names, with what it keeps of the options added since."""
    kept = {name: option.in_older_campaigns for name, option in options_of(Ruleset).items()}
    return {name: value for name, value in kept.items() if value is not ...} | renames.options(stored)


def _reason(error: Mapping[str, Any]) -> str:
    message = in_plain_words(error)
    if not error["loc"]:
        return f"{message}."
    name = str(error["loc"][0])
    if option := options_of(Ruleset).get(name):
        return f"{_(option.title)} ({name}): {message}."
    return _("There is no house rule called “%(name)s”.") % {"name": name[:40]}
