"""Moving gear and pools between holders, inside an open journal entry. A holder of None is the party."""

from typing import Any

from django.utils.translation import gettext as _

from campaigns.changes import columns_of
from campaigns.journal import OpenEntry
from campaigns.models import Audience
from campaigns.tray.actions import deliver
from characters.editing import audience_for
from characters.limits import MAX_GEAR, MAX_OTHER_PARTS, MAX_QUANTITY, require_room
from characters.models import Character, Gear, Pool
from characters.pools import kinds
from play.possessions import balancing, queries
from play.possessions.models import Gift
from rules import money
from rules.errors import Refused
from rules.sheets import name_key

#: The columns that tell one lot of an item from another, rather than one item from another.
_OF_THE_LOT = {
    "created",
    "archived",
    "character_id",
    "quantity",
    "in_use",
    "audience",
    "chosen",
    "kept_secret",
}


def move_gear(entry: OpenEntry, gear: Gear, taker: Character | None, *, count: int) -> Gear:
    """Returns the taker's lot."""
    _require(gear, held=gear.quantity, wanted=count)
    item = {name: getattr(gear, name) for name in columns_of(gear) if name not in _OF_THE_LOT}
    if gear.powered and gear.made_for is None:
        # It hits as hard as it did for its last owner, whatever the size of the next.
        usual = entry.campaign.rules.scale_zero
        was, now = (each.strength_scale if each else usual for each in (gear.character, taker))
        item["made_for"] = None if was == now else was
    entry.update(gear, quantity=gear.quantity - count, archived=gear.quantity == count)
    return add_gear(entry, taker, item, count=count)


def add_gear(entry: OpenEntry, taker: Character | None, item: dict[str, Any], *, count: int) -> Gear:
    """It joins a lot that is just like it. Armour and shields arrive put away, since they count unasked."""
    new, audience = Gear(**item), audience_for(taker)
    held = Gear.objects.filter(campaign=entry.campaign, character=taker).with_ancestors()
    alike = (each for each in held.filter(audience=audience, kept_secret=False) if _are_alike(each, new))
    lot = next(alike, None)
    if (lot.quantity if lot else 0) + count > MAX_QUANTITY:
        raise Refused(_("One item can be counted up to %(most)s.") % {"most": money.written(MAX_QUANTITY)})
    if lot:
        return entry.update(lot, quantity=lot.quantity + count)
    require_room(held.filter(audience=audience), MAX_GEAR)
    in_use = not (new.ddf or new.shield)
    return entry.create(Gear, **item, character=taker, quantity=count, in_use=in_use, audience=audience)


def _are_alike(one: Gear, other: Gear) -> bool:
    columns = set(columns_of(one)) - _OF_THE_LOT - {"name"}
    is_namesake = name_key(one.name) == name_key(other.name)
    return is_namesake and all(getattr(one, name) == getattr(other, name) for name in columns)


def withdraw(entry: OpenEntry, pool: Pool, *, amount: int, **line: Any) -> None:
    """Only what is there can be handed over, even from a pool that may run into debt."""
    if pool.kind not in queries.HANDED_OVER:
        raise Refused(_("The rules give out %(pool)s, so they can't change hands.") % {"pool": pool})
    _require(pool, held=pool.amount, wanted=amount)
    _change(entry, pool, -amount, line)


def deposit(entry: OpenEntry, taker: Character | None, name: str, *, amount: int, **line: Any) -> Pool:
    """Into the taker's pool of that name, which is made if it is missing. `line` is for the ledger."""
    pool = _pool_called(entry, taker, name)
    _change(entry, pool, amount, line)
    return pool


def _change(entry: OpenEntry, pool: Pool, by: int, line: dict[str, Any]) -> None:
    if pool.character_id is None and name_key(pool.name) == name_key(entry.campaign.rules.currency):
        balancing.keep_lines_for(entry, pool)
    if pool.is_money:
        balancing.post(entry, pool, amount=by, **line)
    else:
        balancing.move_balance(entry, pool, by=by)


def _pool_called(entry: OpenEntry, holder: Character | None, name: str) -> Pool:
    """One that the GM keeps from its holder is passed over: what went into it would seem lost."""
    pools = Pool.objects.filter(campaign=entry.campaign, character=holder).with_ancestors()
    known = {audience_for(holder), Audience.TABLE, *([Audience.OWNER, Audience.CHOSEN] if holder else [])}
    pools = pools.filter(audience__in=known)
    if found := queries.called(name, pools.filter(kind__in=queries.HANDED_OVER)):
        return found
    if holder is None:
        return balancing.open_ledger(entry, name)
    if kinds.kinds_of([name], entry.campaign.rules):
        raise Refused(_("The rules give out %(pool)s, so they can't change hands.") % {"pool": name})
    require_room(pools, MAX_OTHER_PARTS)
    return entry.create(Pool, character=holder, name=name, audience=audience_for(holder))


def _require(thing: Gear | Pool, *, held: int, wanted: int) -> None:
    if wanted < 1:
        raise Refused(_("Hand over at least 1."))
    if wanted > held:
        words = {"what": thing, "held": money.written(max(held, 0)), "wanted": money.written(wanted)}
        raise Refused(_("%(what)s: %(wanted)s is more than the %(held)s to hand.") % words)


def lot_in_words(thing: Gear | Pool, count: int) -> str:
    if isinstance(thing, Pool):
        return f"{money.written(count)} {thing}"
    return str(thing) if count == 1 else f"{thing} × {money.written(count)}"


def send_word(entry: OpenEntry, lot: Gear | Pool, text: str) -> None:
    """Tell whoever plays the lot's new holder, if they can see it and didn't do it themselves."""
    taker = lot.character
    players = [each for each in queries.players_of(taker) if each != entry.actor] if taker else []
    if players := [each for each in players if lot.is_visible_to(each)]:
        gift = entry.create(Gift, character=taker, text=text)
        deliver(entry, "gift", gift, to=players, awaited=False)
