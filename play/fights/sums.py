"""Who may see a sum, and how it is stored."""

from collections.abc import Iterable, Sequence
from typing import Any

from campaigns.log.lines import reference
from campaigns.models import Audience, choose
from campaigns.readers import EVERYONE, GMS_ONLY
from characters.models import Character, Effect, Gear, Trait
from characters.parts import parts_of
from play.fights.models import Strike
from rules.explained import Step
from rules.sheets import Sheet

_NAMED: tuple[type[Trait | Gear | Effect], ...] = (Trait, Gear, Effect)


def audience_of(steps: Iterable[Step], *characters: Character) -> dict[str, Any]:
    """The audience of a sum that was read off these characters' sheets."""
    readers = GMS_ONLY if any(step.secret for step in steps) else EVERYONE
    for character in characters:
        # Even a trait that such a sheet lacks says something about it.
        readers &= (
            GMS_ONLY if character.secret_numbers or character.overall_level_is_secret else character.readers()
        )
    if readers == EVERYONE:
        return {"audience": Audience.TABLE, "chosen": {}}
    return {
        "audience": Audience.CHOSEN if readers.players else Audience.GM,
        "chosen": choose(readers.players or ()),
    }


def columns_for(strike: Strike, steps: Sequence[Step], *characters: Character) -> dict[str, Any]:
    """A `Working`'s steps, who may see them, and what they name on these characters' sheets."""
    audience = (
        {"audience": Audience.GM, "chosen": {}} if strike.is_veiled else audience_of(steps, *characters)
    )
    names = {step.label for step in steps if not step.secret}
    ids = [] if audience["audience"] == Audience.GM else [character.pk for character in characters]
    parts = (part for model in _NAMED for held in parts_of(model, ids).values() for part in held)
    cites = [reference(part) for part in parts if part.name in names and not part.is_secret]
    return audience | {"steps": stored(steps), "cites": cites}


def known_from(seen: Sheet, steps: Iterable[Step]) -> list[Step]:
    """Without the steps of traits that are missing from the sheet as someone sees it."""
    return [step for step in steps if not step.secret or seen.find(step.label)]


def stored(steps: Iterable[Step]) -> list[list[Any]]:
    return [[step.label, step.amount] for step in steps]


def in_words(steps: Iterable[Step]) -> str:
    return ", ".join(f"{step.label} {step.amount:+d}".replace("-", "−") for step in steps)
