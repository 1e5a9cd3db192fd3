"""Awarding and spending Fudge points and Grace."""

from collections.abc import Iterable
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from campaigns.access import editable, require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Member
from characters.models import Character, Pool
from characters.pools.actions import change, pool_of
from characters.pools.kinds import GRACE
from play.rolls import points, revising
from play.rolls.models import Roll
from rules.checks import spending
from rules.checks.spending import Use
from rules.errors import Refused


def award_points(actor: Member, character_ids: Iterable[UUID], *, amount: int) -> None:
    require_gm(actor)
    with journal(actor, "points.awarded") as entry:
        if not actor.rules.fudge_points:
            raise Refused(_("This table plays without Fudge points."))
        characters = [visible(Character, actor, each) for each in character_ids]
        points.award_points(entry, characters, points=amount)


def shift_roll(actor: Member, roll_id: UUID, *, payer_id: UUID, up: bool) -> Roll:
    with journal(actor, "points.spent") as entry:
        roll, payer = _open_to_points(entry, roll_id, payer_id, Use.SHIFT)
        points.spend_points(entry, payer, reason=Use.SHIFT.reason, about=[roll])
        revising.shift(entry, roll, spending.point(1 if up else -1))
        return roll


def buy_success(actor: Member, roll_id: UUID, *, payer_id: UUID) -> Roll:
    with journal(actor, "points.spent") as entry:
        roll, payer = _open_to_points(entry, roll_id, payer_id, Use.SUCCEED)
        if payer.pk != roll.character_id:
            raise Refused(_("A point buys a success only for the character who spends it."))
        if roll.success:
            raise Refused(_("That roll has succeeded already."))
        points.spend_points(entry, payer, reason=Use.SUCCEED.reason, about=[roll])
        gap = 0 if roll.difficulty is None else max(roll.difficulty - (roll.result or 0), 0)
        step = spending.point(gap)
        revising.revise(entry, roll, revising.sum_of(entry, roll).then(step), why=step.label, verdict=True)
        return roll


def _open_to_points(entry: OpenEntry, roll_id: UUID, payer_id: UUID, use: Use) -> tuple[Roll, Character]:
    actor = entry.actor
    roll, payer = visible(Roll, actor, roll_id), editable(Character, actor, payer_id)
    if roll.character_id != payer.pk and not roll.is_the_gms:
        raise PermissionDenied(_("A point shifts your own roll, or the GM's roll about your character."))
    if roll.character_id != payer.pk and not (actor.is_gm or _is_against(roll, payer, actor)):
        raise Refused(
            _("Only the GM can say that this roll is about %(name)s. Ask them to spend the point.")
            % {"name": payer}
        )
    if not roll.takes_points or any(has_passed(entry, roll) for has_passed in points.before_point_spent):
        raise Refused(_("That roll is settled, so points can't change it. The GM can undo or correct it."))
    spending.refuse_unless_allowed(
        use, actor.rules, opposed=roll.is_contested, difficulty=roll.difficulty, by_gm=actor.is_gm
    )
    return roll, payer


def _is_against(roll: Roll, character: Character, actor: Member) -> bool:
    answer = roll.answer_known_to(actor)
    return answer is not None and answer.character_id == character.pk


def buy_coincidence(actor: Member, character_id: UUID, *, luck: str, price: int) -> None:
    with journal(actor, "points.spent") as entry:
        character = editable(Character, actor, character_id)
        if not actor.rules.points_coincidence:
            raise Refused(_("At this table, Fudge points can't buy coincidences."))
        reason = _("a lucky coincidence. %(luck)s") % {"luck": luck}
        points.spend_points(entry, character, points=price, reason=reason)


def award_grace(actor: Member, *, amount: int) -> None:
    require_gm(actor)
    with journal(actor, "grace.awarded") as entry:
        _refuse_without_grace(actor)
        pool = change(entry, pool_of(entry, None, GRACE), by=amount)
        entry.describe(_("The party gains %(points)s Grace.") % {"points": amount}, about=pool)


def spend_grace(actor: Member, *, amount: int, purpose: str) -> None:
    with journal(actor, "grace.spent") as entry:
        _refuse_without_grace(actor)
        pool = Pool.objects.visible_to(actor).filter(kind=GRACE, character=None).first()
        if pool is None or pool.amount < amount:
            has = pool.amount if pool else 0
            raise Refused(_("The party has %(has)s Grace. The GM can award more.") % {"has": has})
        entry.update(pool, amount=pool.amount - amount)
        text = _("%(name)s spends %(points)s Grace") % {"name": actor, "points": amount}
        entry.describe(f"{text}: {purpose}" if purpose else f"{text}.", about=pool)


def _refuse_without_grace(actor: Member) -> None:
    if not actor.rules.grace:
        raise Refused(_("This table plays without Grace."))
