"""Reading a definition, and refusing one that makes no sense. Every refusal names its field."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from math import inf
from typing import Any, TypeVar

from pydantic import ValidationError

from rules.complaints import in_plain_words
from rules.errors import Refused
from rules.own_rules.definitions import (
    MARGIN,
    QUALIFIERS,
    Amount,
    Consequence,
    MoveDefinition,
    OutcomeRow,
    Part,
    Pick,
    TrackDefinition,
    Who,
)
from rules.sheets import name_key
from rules.text import gettext as _

D = TypeVar("D", bound=Part)
#: The path to a field, such as "outcomes.0.margin", and what is wrong there.
Fault = tuple[str, str]


class Nonsense(Refused):
    def __init__(self, field: str, cause: str) -> None:
        self.field, self.cause = field, cause
        super().__init__(f"{field}: {cause}" if field else cause)


@dataclass(frozen=True)
class Known:
    """The names that a move may refer to."""

    tracks: Collection[str] = ()
    pools: Collection[str] = ()
    #: Those that roll dice, since only a roll can be owed.
    moves: Collection[str] = ()
    tables: Collection[str] = ()


def read(kind: type[D], given: Any) -> D:
    try:
        return kind.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        # Pydantic ends a path with the member of a union that it tried.
        path = (str(step) for step in first["loc"] if not str(step).startswith(("constrained-", "literal[")))
        raise Nonsense(".".join(path), f"{in_plain_words(first)}.") from None


def check_track(track: TrackDefinition) -> None:
    _refuse([*_bounds(track), *_stages(track), *_recovery(track)])


def check_move(move: MoveDefinition, known: Known) -> None:
    _refuse([*_roll(move), *_joining(move), *_prices(move, known), *_outcomes(move, known)])


def _refuse(faults: list[Fault]) -> None:
    if faults:
        raise Nonsense(*faults[0])


def _is_among(name: str, names: Iterable[str]) -> bool:
    return name_key(name) in map(name_key, names)


def _amount(field: str, amount: Amount | None) -> Iterator[Fault]:
    if amount and amount.trait and amount.gift:
        yield f"{field}.gift", _("It can follow a trait or a gift, but not both.")
    if amount and amount.is_plain and amount.base < 1:
        yield field, _("Give 1 or more.")


def _bounds(track: TrackDefinition) -> Iterator[Fault]:
    if (track.max is None) == (not track.drains):
        yield "max", _("Give a maximum or a trait to drain, one or the other.")
    yield from _amount("max", track.max)
    if track.drains and (track.rising or track.start is not None):
        yield "drains", _("A drained trait starts at its own level, and falls.")
    if track.who is Who.PARTY and (track.needs or not (track.max and track.max.is_plain)):
        yield "who", _("The party has no traits, so its track needs none, and has a plain maximum.")
    if track.start is not None and not _is_reachable(track, track.start):
        yield "start", _("It must lie between 0 and the maximum.")


def _is_reachable(track: TrackDefinition, value: int) -> bool:
    if track.max is None:
        return value >= track.floor
    return value >= 0 and not (track.max.is_plain and value > track.max.base)


def _stages(track: TrackDefinition) -> Iterator[Fault]:
    for place, stage in enumerate(track.stages):
        if not _is_reachable(track, stage.at):
            yield f"stages.{place}.at", _("The track never stands at %(value)s.") % {"value": stage.at}
        if stage.at in [each.at for each in track.stages[:place]]:
            yield f"stages.{place}.at", _("Another stage begins there already.")
        if stage.traits and not stage.modifier:
            yield f"stages.{place}.modifier", _("Give the modifier that reaches those rolls.")


def _recovery(track: TrackDefinition) -> Iterator[Fault]:
    seen = []
    for place, rate in enumerate(track.recovery):
        if not rate.amount:
            yield f"recovery.{place}.amount", _("An amount of 0 changes nothing.")
        if (rate.minutes is None) == (rate.per is None):
            yield (
                f"recovery.{place}.minutes",
                _("Give a length of time, or a scene or session, but not both."),
            )
        if rate.per and rate.activity:
            yield f"recovery.{place}.activity", _("Only a rate by the clock can need an activity.")
        if (key := (rate.per, name_key(rate.activity))) in seen:
            yield f"recovery.{place}.amount", _("Another rate covers that already. Make them one.")
        seen.append(key)


def _roll(move: MoveDefinition) -> Iterator[Fault]:
    if move.who is Who.PARTY:
        yield "who", _("A move is one character's. Give it to every player character instead.")
    if move.picking and (move.trait or move.level is not None):
        yield "traits", _("Roll one trait, a fixed level or a pick of traits, but only one of these.")
    if move.pick in (Pick.BEST, Pick.LOWEST) and not move.traits:
        yield "traits", _("List the traits to pick from.")
    yield from _amount("rerolls", move.rerolls)
    if not move.is_rolled:
        for field in ("difficulty", "ask_difficulty", "opposed", "modifier", "cap", "rerolls", "no_default"):
            if field in move.stored() and not (field == "modifier" and move.joins_roll):
                yield field, _("Nothing is rolled. Name a trait, or leave this out.")


def _joining(move: MoveDefinition) -> Iterator[Fault]:
    if move.joins_roll and (move.is_rolled or move.options or move.needs_target):
        yield "joins_roll", _("A move that joins a roll has no roll, options or target of its own.")
    if move.joins_roll and not move.modifier:
        yield "modifier", _("Give the modifier that it adds to the roll.")
    if move.about and not move.joins_roll:
        yield "about", _("Only a move that joins a roll can be about a trait.")
    if move.boxes and move.about != "aspect":
        yield "boxes", _("Only an aspect has boxes.")


def _prices(move: MoveDefinition, known: Known) -> Iterator[Fault]:
    prices: dict[str, Mapping[str, int]] = {"cost": move.cost}
    for place, option in enumerate(move.options):
        prices[f"options.{place}.cost"] = option.cost
        if _is_among(option.name, (each.name for each in move.options[:place])):
            yield f"options.{place}.name", _("Another option has that name.")
        if option.modifier and not move.is_rolled:
            yield f"options.{place}.modifier", _("Nothing is rolled. Name a trait, or leave this out.")
    for field, cost in prices.items():
        for name in cost:
            if not _is_among(name, (*known.tracks, *known.pools)):
                yield field, _("There is no track or pool called “%(name)s”. Make it first.") % {"name": name}


def _outcomes(move: MoveDefinition, known: Known) -> Iterator[Fault]:
    last = len(move.outcomes) - 1
    for place, row in enumerate(move.outcomes):
        here = f"outcomes.{place}"
        tested = [name for name in row.stored() if name not in ("text", "do")]
        field = f"{here}.{tested[0]}" if tested else here
        if row.bounds and not move.is_rolled:
            yield field, _("Nothing is rolled, so there is nothing to match.")
        if any(least > most for least, most in _ranges(row).values()):
            yield field, _("The least is more than the most, so it never matches.")
        if place == last and tested:
            yield field, _("The last outcome must match anything, so that every roll has one.")
        if any(_covers(earlier, row) for earlier in move.outcomes[:place]):
            yield field, _("An earlier outcome takes every roll that this would. Put the narrower first.")
        if not (row.text or row.do):
            yield f"{here}.text", _("Say what happens.")
        yield from _option(f"{here}.option", row.option, move)
        for number, each in enumerate(row.do):
            yield from _consequence(f"{here}.do.{number}", each, move, known)
            if each.owe and any(other.owe and other.on == each.on for other in row.do[:number]):
                yield f"{here}.do.{number}.owe", _("An outcome can have each character owe only one move.")


def _ranges(row: OutcomeRow) -> dict[str, tuple[float, float]]:
    return {
        name: (-inf if least is None else least, inf if most is None else most)
        for name, (least, most) in row.bounds.items()
    }


def _covers(earlier: OutcomeRow, row: OutcomeRow) -> bool:
    own = _ranges(row)
    return name_key(earlier.option) in ("", name_key(row.option)) and all(
        name in own and least <= own[name][0] and own[name][1] <= most
        for name, (least, most) in _ranges(earlier).items()
    )


def _option(field: str, name: str, move: MoveDefinition) -> Iterator[Fault]:
    if name and not _is_among(name, (option.name for option in move.options)):
        yield field, _("This move has no option called “%(name)s”.") % {"name": name}


def _consequence(here: str, each: Consequence, move: MoveDefinition, known: Known) -> Iterator[Fault]:
    if len(each.kinds) != 1:
        yield here, _("Give exactly one of: %(kinds)s.") % {"kinds": ", ".join(QUALIFIERS)}
        return
    kind = each.kind
    for field in each.stored():
        if field not in (kind, *QUALIFIERS[kind]):
            yield f"{here}.{field}", _("It doesn't go with “%(kind)s”.") % {"kind": kind}
    if "change" in QUALIFIERS[kind] and not each.change:
        yield f"{here}.change", _("Give a number other than 0, or the margin.")
    if each.minutes and each.rounds:
        yield f"{here}.rounds", _("It can last some minutes or some rounds, but not both.")
    if not each.times:
        yield f"{here}.times", _("Give a number other than 0.")
    if MARGIN in (each.change, each.damage) and not move.is_rolled:
        yield f"{here}.{'change' if each.change else kind}", _("Nothing is rolled, so there is no margin.")
    yield from _option(f"{here}.per", each.per, move)
    named = {
        "track": (known.tracks, _("There is no track called “%(name)s”. Make it first.")),
        "pool": (known.pools, _("Nobody has a pool called “%(name)s”. Add it to a sheet first.")),
        "owe": (
            (*known.moves, *([move.name] if move.is_rolled else [])),
            _("There is no move called “%(name)s” that rolls dice. Make it first."),
        ),
        "table": (known.tables, _("There is no random table called “%(name)s”. Make it first.")),
    }
    if kind in named and not _is_among(getattr(each, kind), named[kind][0]):
        yield f"{here}.{kind}", named[kind][1] % {"name": getattr(each, kind)}
