"""Who may see a sum, and how it is stored."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from campaigns.log.lines import reference
from campaigns.models import Audience, choose
from campaigns.prepared import prepared
from campaigns.readers import EVERYONE, GMS_ONLY
from characters.models import Character, Effect, Gear, Trait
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
    names = {str(step.label) for step in steps if not step.secret}
    ids = [] if audience["audience"] == Audience.GM else [character.pk for character in characters]
    cites = [reference(part) for model in _NAMED for part in _open_parts(ids, names, model=model)]
    return audience | {"steps": stored(steps), "cites": cites}


@prepared
def _open_parts(character_ids: Collection[UUID], names: Collection[str], *, model: Any) -> QuerySet:
    return model.objects.filter(character__in=character_ids, name__in=names, audience=Audience.TABLE)


def known_from(seen: Sheet, steps: Iterable[Step]) -> list[Step]:
    """Without the steps of traits that are missing from the sheet as someone sees it."""
    return [step for step in steps if not step.secret or seen.find(step.label)]


def stored(steps: Iterable[Step]) -> list[list[Any]]:
    return [[step.label, step.amount] for step in steps]


def in_words(steps: Iterable[Step]) -> str:
    return ", ".join(f"{step.label} " + f"{step.amount:+d}".replace("-", "−") for step in steps)
