from dataclasses import dataclass, replace
from uuid import UUID

from django.db.models import Max
from django.utils.translation import gettext as _

from campaigns.access import editable, require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.long_work.rehearsal import rehearsed_if_long
from campaigns.models import Audience, Member, UndoBy
from campaigns.readers import GMS_ONLY
from campaigns.tray.actions import deliver
from campaigns.tray.queries import DUTIES
from characters.building.writing import in_words, write_trait
from characters.models import Character, Pool, Trait
from characters.models.character import OUT_OF_TIME
from characters.pools.actions import change
from play.clock.countdowns.actions import fill
from play.clock.downtime.queries import minutes_to_go, under_way
from play.clock.models import Countdown, Downtime
from play.clock.passing import Rolling, pass_time
from play.rolls.actions.asking import ask
from play.rolls.attempts import Attempt
from rules.attributes import attribute_named
from rules.clock import check_span, duration
from rules.errors import Refused
from rules.sheets import TraitKind, name_key
from rules.signs import signed

#: The tray's kind for the GM's answer.
ANSWERED = "downtime-answer"
MAX_UNANSWERED = 10


@dataclass(frozen=True)
class Changes:
    """What an answer does besides telling. Each part is optional."""

    #: Its character, audience and label are the downtime's.
    roll: Attempt | None = None
    pool: tuple[UUID, int] | None = None
    countdown: tuple[UUID, int] | None = None
    trait: tuple[str, int] | None = None


def plan_downtime(
    actor: Member, character_id: UUID, *, text: str, minutes: int, private: bool = False
) -> Downtime:
    with journal(actor, "downtime.planned", undo_by=UndoBy.ACTOR) as entry:
        character = editable(Character, actor, character_id)
        if character.status in OUT_OF_TIME or character.is_template:
            raise Refused(_("%(name)s is out of play, so no time passes for them.") % {"name": character})
        if Downtime.objects.filter(character=character, ends_at=None).count() >= MAX_UNANSWERED:
            raise Refused(_("%(name)s has enough plans. Wait for the GM to answer.") % {"name": character})
        check_span(entry.campaign.clock, minutes)
        audience = Audience.OWNER if private else Audience.TABLE
        plan = entry.create(Downtime, character=character, text=text, minutes=minutes, audience=audience)
        entry.describe(_("%(name)s's downtime, %(span)s: %(text)s") % _words(plan), about=plan)
    return plan


def withdraw(actor: Member, downtime_id: UUID) -> None:
    with journal(actor, "downtime.withdrawn", undo_by=UndoBy.ACTOR) as entry:
        plan = editable(Downtime, actor, downtime_id)
        if plan.ends_at is not None and not actor.is_gm:
            raise Refused(_("The GM has answered that already. Ask them to remove it."))
        entry.describe(_("%(name)s's downtime is withdrawn.") % _words(plan), about=entry.archive(plan))


def answer(
    actor: Member,
    downtime_id: UUID,
    *,
    reply: str = "",
    minutes: int | None = None,
    changes: Changes | None = None,
) -> None:
    """It starts now, or when the character's earlier downtime ends. The GM may change how long it takes."""
    with journal(actor, "downtime.answered") as entry:
        plan = visible(Downtime, actor, downtime_id)
        require_gm(actor)
        if plan.ends_at is not None:
            raise Refused(_("That has been answered already."))
        minutes = plan.minutes if minutes is None else minutes
        earlier = under_way(actor).filter(character=plan.character).aggregate(end=Max("ends_at"))["end"]
        start = earlier or entry.campaign.clock
        check_span(start, minutes)
        entry.update(plan, remark=reply, minutes=minutes, ends_at=start + minutes)
        if reply:
            entry.describe(_("%(name)s's downtime is answered: %(reply)s") % _words(plan), about=plan)
        else:
            entry.describe(_("%(name)s's downtime goes ahead: %(text)s") % _words(plan), about=plan)
        _apply(entry, plan, changes or Changes())
        deliver(entry, ANSWERED, plan, to=filter(None, [plan.character.player]), awaited=False)


@rehearsed_if_long
def spend_downtime(actor: Member) -> int:
    """Move the clock once, to the end of all that has been answered. Returns the minutes that passed."""
    with journal(actor, "clock.advanced") as entry:
        require_gm(actor)
        if not (minutes := minutes_to_go(actor)):
            raise Refused(_("No downtime is waiting for the clock."))
        return pass_time(entry, minutes, rolling=Rolling.NPCS)


def follow_the_clock(entry: OpenEntry, minutes: int, activity: str) -> None:
    """Downtime ends as the clock passes it, with no change to its row."""
    start = entry.campaign.clock - minutes
    for plan in Downtime.objects.filter(campaign=entry.campaign, ends_at__gt=start).with_ancestors():
        entry.invalidate([DUTIES], GMS_ONLY)
        entry.invalidate([Downtime._meta.label_lower], plan.readers())


def _apply(entry: OpenEntry, plan: Downtime, changes: Changes) -> None:
    actor, character = entry.actor, plan.character
    if changes.pool:
        pool_id, by = changes.pool
        pool = change(entry, visible(Pool, actor, pool_id), by=by)
        words = {"pool": pool.full_name, "change": signed(by), "amount": pool.amount}
        entry.describe(_("%(pool)s: %(change)s, which makes %(amount)s.") % words, about=[pool, plan])
    if changes.countdown:
        countdown_id, by = changes.countdown
        fill(entry, visible(Countdown, actor, countdown_id), by=by)
    if changes.trait:
        name, level = changes.trait
        trait = write_trait(entry, character, _kind_of(entry, character, name), name, level=level)
        told = {"name": character, "trait": in_words(trait.name, level, actor.rules)}
        entry.describe(_("%(name)s now has %(trait)s.") % told, about=[trait, plan])
    if changes.roll:
        audience = Audience.OWNER if plan.is_secret else ""
        ask(entry, replace(changes.roll, character=character, audience=audience, label=_("Downtime")))


def _kind_of(entry: OpenEntry, character: Character, name: str) -> str:
    rated = Trait.objects.filter(character=character, level__isnull=False)
    held = next((each.kind for each in rated if name_key(each.name) == name_key(name)), "")
    return held or (TraitKind.ATTRIBUTE if attribute_named(name, entry.campaign.rules) else TraitKind.SKILL)


def _words(plan: Downtime) -> dict[str, object]:
    return {"name": plan.character, "span": duration(plan.minutes), "text": plan.text, "reply": plan.remark}
