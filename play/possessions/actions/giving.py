"""Handing things over. It is immediate, and needs no GM."""

from collections.abc import Collection
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable, not_found, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member, UndoBy
from campaigns.readers import EVERYONE, Readers
from characters import editing
from characters.models import Character, Gear, Pool
from characters.queries import active_party, in_play
from play.possessions import moving, queries
from rules import money
from rules.errors import Refused


def hand_over(
    actor: Member,
    *,
    giver_id: UUID | None,
    taker_id: UUID | None,
    thing: queries.Thing,
    amount: int = 1,
    reason: str = "",
) -> Gear | Pool:
    """An id of None is the party's stash. Returns what the taker now holds of it."""
    with journal(actor, "possession.given") as entry:
        giver = _in_play(editable(Character, actor, giver_id)) if giver_id else None
        taker = _in_play(visible(Character, actor, taker_id)) if taker_id else None
        if giver == taker:
            raise Refused(_("It is there already. Choose someone else."))
        # Nobody else's sheet is touched, so a slip of the thumb is theirs to take back.
        if taker is None or taker.is_editable_by(actor):
            entry.row.undo_by = UndoBy.ACTOR
        source = queries.held(actor, giver, thing, at_least=amount)
        lot: Gear | Pool
        if isinstance(source, Gear):
            lot = moving.move_gear(entry, source, taker, count=amount)
        else:
            line = {"reason": reason, "is_transfer": True, "character": giver or taker}
            moving.withdraw(entry, source, amount=amount, **line)
            lot = moving.deposit(entry, taker, source.name, amount=amount, **line)
        _tell(entry, source, lot, what=moving.lot_in_words(source, amount), reason=reason)
        return lot


def _in_play(character: Character) -> Character:
    if character.is_template:
        raise Refused(
            _("%(name)s is an entry of the bestiary. Bring one into play first.") % {"name": character}
        )
    return character


def _tell(entry: OpenEntry, source: Gear | Pool, lot: Gear | Pool, *, what: str, reason: str) -> None:
    """Whoever sees either side is told, but of a hidden character they hear nothing."""
    giver, taker = source.character, lot.character
    words = {"giver": giver, "taker": taker, "what": what}
    if giver and taker:
        text = _("%(giver)s gives %(what)s to %(taker)s.") % words
    elif giver:
        text = _("%(giver)s puts %(what)s in the stash.") % words
    else:
        text = _("%(taker)s gets %(what)s from the stash.") % words
    text += f" ({reason})" if reason else ""
    know_both = (giver.readers() if giver else EVERYONE) & (taker.readers() if taker else EVERYONE)
    _describe(entry, text, about=[giver, taker], to=source.readers() | lot.readers())
    receives = _("%(name)s receives %(what)s.") % {"name": editing.holder_of(lot), "what": what}
    parts_with = _("%(name)s parts with %(what)s.") % {"name": editing.holder_of(source), "what": what}
    for side, half in ((source, parts_with), (lot, receives)):
        if not side.readers() <= know_both:
            editing.record(entry, half, about=side)
    moving.send_word(entry, lot, text if lot.readers() <= know_both else receives)


def _describe(entry: OpenEntry, text: str, *, about: list[Character | None], to: Readers) -> None:
    audience = Audience.TABLE if to == EVERYONE else Audience.CHOSEN
    entry.describe(text, about=about, audience=audience, chosen=to.players or ())


def split(actor: Member, pool_id: UUID, *, amount: int, among: Collection[UUID] | None = None) -> int:
    """Equal shares from the stash, for those present unless others are named. Returns the share."""
    with journal(actor, "possession.split") as entry:
        pool = visible(Pool, actor, pool_id)
        if pool.character_id:
            raise Refused(_("Put it in the stash first, and split it from there."))
        takers = active_party(actor) if among is None else list(in_play(actor).filter(pk__in=among))
        if among is not None and len(takers) != len(set(among)):
            raise not_found()
        if not takers:
            raise Refused(_("Choose at least one character to have a share."))
        share, rest = divmod(amount, len(takers))
        if amount > pool.amount or share < 1:
            words = {"least": len(takers), "held": moving.lot_in_words(pool, pool.amount)}
            raise Refused(_("Split at least %(least)s, and no more than the %(held)s in the stash.") % words)
        moving.withdraw(entry, pool, amount=amount - rest, reason=_("Shared out"), is_transfer=True)
        what = moving.lot_in_words(pool, share)
        text = _("The party shares out %(what)s each.") % {"what": what}
        if rest:
            text += " " + _("The remainder, %(rest)s, stays in the stash.") % {"rest": money.written(rest)}
        editing.record(entry, text, about=pool)
        for taker in takers:
            lot = moving.deposit(entry, taker, pool.name, amount=share)
            told = _("%(name)s gets a share: %(what)s.") % {"name": taker, "what": what}
            editing.record(entry, told, about=lot)
            moving.send_word(entry, lot, told)
        return share
