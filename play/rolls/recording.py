"""Making a roll, inside an open journal entry."""

from collections.abc import Sequence
from dataclasses import replace
from random import SystemRandom
from typing import Any

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.log.lines import reference
from campaigns.models import Audience, Member, Row, choose
from campaigns.readers import EVERYONE, GMS_ONLY
from play.rolls import figures, wording
from play.rolls.attempts import Attempt, Prepared, prepare
from play.rolls.models import FIGHT, Roll, Stepwise, Working
from play.rolls.points import spend_points
from play.rolls.sums import Sum
from play.rolls.surroundings import surroundings
from rules.chance import FaceSource, GivenFaces, RandomFaces
from rules.checks.one_at_a_time import with_next_die
from rules.checks.spending import Use, before_the_dice
from rules.dice.parts import Throw
from rules.dice.typed import Typed, read_face, read_typed
from rules.errors import Refused

server_dice: FaceSource = RandomFaces(SystemRandom())


def make_roll(
    entry: OpenEntry, attempt: Attempt, *, logged: bool = True, chosen_by: Member | None = None
) -> Roll:
    """Rules should read the outcome from `roll.truth`. A caller with a card of its own leaves it unlogged."""
    rules = entry.campaign.rules
    prepared = prepare(attempt, rules, chosen_by=chosen_by)
    roll = _unsaved_roll(entry, attempt, prepared)
    if roll.stepwise and roll.audience == Audience.GM and not entry.actor.is_gm:
        raise Refused(
            _("You couldn't go on with a roll that only the GM sees. Choose “One at a time, blind”.")
        )
    truth = _bought(entry, roll, attempt, prepared) if attempt.spend else _thrown(entry, attempt, prepared)
    shown = truth.without_secret_modifiers() if roll.important else truth
    roll.withheld = any(step.secret for step in shown.check.steps)
    for name, value in figures.open_columns(roll, truth, rules).items():
        setattr(roll, name, value)
    named = [] if roll.withheld else [row for row in prepared.modifying if not row.is_secret]
    roll.cites = [reference(row) for row in named]
    entry.create_all([roll])
    if roll.has_working:
        _keep_working(entry, roll, truth, prepared)
    if roll.opponent:
        figures.store(entry, roll.opponent, Sum.of(roll.opponent.truth, rules), opponent=roll)
    for effect in prepared.spent:
        entry.archive(effect)
    if logged:
        log_roll(entry, roll, about=named)
    return roll


def log_roll(entry: OpenEntry, roll: Roll, *, about: Sequence[Row] = ()) -> None:
    rules = entry.campaign.rules
    entry.describe(wording.sentence(roll, roll, rules), card=roll, about=about)
    if roll.important or roll.truth.trait != roll.trait:
        in_full = _("In full: %(roll)s") % {"roll": wording.sentence(roll, roll.truth, rules)}
        entry.describe(in_full, about=[roll.truth, *roll.truth.cited])


def refuse_typed_dice(actor: Member, typed: Typed) -> None:
    if typed is not None and not (actor.is_gm or actor.rules.real_dice):
        raise Refused(_("At this table the server throws players' dice. Roll without typing any in."))


def real_die(actor: Member, stepwise: str, typed: Typed) -> FaceSource:
    """The next die of a roll that is thrown one at a time."""
    refuse_typed_dice(actor, typed)
    if stepwise == Stepwise.BLIND and not actor.is_gm:
        raise Refused(_("In a blind roll only the GM sees the dice, so only the GM can type them in."))
    return GivenFaces([read_face(typed)])


def _unsaved_roll(entry: OpenEntry, attempt: Attempt, prepared: Prepared) -> Roll:
    actor, character, against = entry.actor, attempt.character, attempt.against
    seen = audience_of(actor, attempt)
    if prepared.is_detection and not (actor.is_gm and attempt.audience):
        seen = {"audience": Audience.GM}
    owner_id = (
        character.owner_id if character and not character.is_shared else None if actor.is_gm else actor.pk
    )
    return Roll(
        entry_id=entry.id,
        character=character,
        source=prepared.trait if prepared.trait and not prepared.trait.is_secret else None,
        owner_id=owner_id,
        roller="" if character else attempt.roller or actor.name,
        kind=attempt.kind,
        label=attempt.label,
        difficulty=attempt.difficulty,
        opposed=attempt.opposed or against is not None,
        opponent=against,
        on_ladder=prepared.check.method.dice.on_ladder,
        typed=attempt.typed is not None and attempt.spend in ("", Use.SHIFT),
        important=attempt.important or bool(against and against.important),
        final=attempt.final or attempt.plain,
        stepwise=attempt.stepwise,
        **seen,
    )


def audience_of(actor: Member, attempt: Attempt) -> dict[str, Any]:
    """With none chosen, a roll is for those in the scene. A fight's are for whoever sees the fight."""
    if attempt.audience == Audience.CHOSEN and attempt.against:
        return {"audience": Audience.CHOSEN, "chosen": attempt.against.chosen}
    if attempt.audience or attempt.kind == FIGHT or not actor.campaign.splits:
        return {"audience": attempt.audience or Audience.TABLE}
    return surroundings(actor, attempt.character).audience


def _sum(prepared: Prepared, throw: Throw) -> Sum:
    if (rated := prepared.rating) is None:
        return Sum(prepared.check, throw)
    return Sum(prepared.check, throw, rated.name, rated.kind or "", rated.level, on_sheet=rated.trained)


def _thrown(entry: OpenEntry, attempt: Attempt, prepared: Prepared) -> Sum:
    refuse_typed_dice(entry.actor, attempt.typed)
    method = prepared.check.method
    if attempt.typed is None:
        throw = with_next_die(method, (), server_dice) if attempt.stepwise else method.throw(server_dice)
        return _sum(prepared, throw)
    if prepared.is_detection and not entry.actor.is_gm:
        raise Refused(_("The GM rolls this trait in secret, so leave the dice out."))
    if attempt.stepwise:
        if any(die.is_set for die in method.hand):
            raise Refused(_("With set dice, throw real ones all at once, or let the server throw."))
        return _sum(
            prepared, with_next_die(method, (), real_die(entry.actor, attempt.stepwise, attempt.typed))
        )
    return _sum(prepared, read_typed(method, attempt.typed))


def _bought(entry: OpenEntry, roll: Roll, attempt: Attempt, prepared: Prepared) -> Sum:
    if attempt.character is None or attempt.plain or not roll.on_ladder:
        raise Refused(_("Fudge points can't be spent on this roll."))
    if attempt.stepwise:
        raise Refused(_("Spend a point, or throw one die at a time, but not both."))
    use, rules = Use(attempt.spend), entry.campaign.rules
    check, cost = before_the_dice(use, prepared.check, rules, opposed=roll.opposed, by_gm=entry.actor.is_gm)
    spend_points(entry, attempt.character, points=cost, reason=use.reason, about=[roll])
    if use is Use.SUCCEED:
        roll.verdict = True
    prepared = replace(prepared, check=check)
    return _thrown(entry, attempt, prepared) if use is Use.SHIFT else _sum(prepared, Throw(0))


def _keep_working(entry: OpenEntry, roll: Roll, truth: Sum, prepared: Prepared) -> None:
    readers, rows = prepared.readers, (prepared.trait, *prepared.modifying)
    if roll.important or roll.stepwise == Stepwise.BLIND or readers == EVERYONE:
        readers = GMS_ONLY
    entry.create(
        Working,
        roll=roll,
        audience=Audience.CHOSEN if readers.players else Audience.GM,
        chosen=choose(readers.players or ()),
        cites=[reference(row) for row in rows if row] if readers.players else [],
        **figures.true_columns(roll, truth, entry.campaign.rules),
    )
