from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable, not_found, require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member, UndoBy
from characters import editing, making
from characters.cast.actions import write_secret_numbers
from characters.models import Character, Trait
from characters.models.pool import PARTY_POOLS
from characters.things import keeping
from rules.errors import Refused
from rules.sheets import TraitKind, name_key

PARTY, NOBODY = "party", "gm"
#: A character's id, or one of those two.
Whose = UUID | str


def make_thing(
    actor: Member,
    *,
    name: str,
    whose: Whose = PARTY,
    concept: str = "",
    scale: int | None = None,
    capacity: int | None = None,
    attributes: Iterable[str] = (),
) -> Character:
    with journal(actor, "thing.made", undo_by=UndoBy.ACTOR) as entry:
        columns = _columns(actor, whose)
        keeper, size = columns["keeper"], entry.campaign.rules.scale_zero if scale is None else scale
        is_the_gms = not (columns["is_shared"] or (keeper and not keeper.is_npc))
        thing = making.begin_character(
            entry,
            name=name,
            concept=concept,
            is_thing=True,
            is_npc=True,
            secret_numbers=is_the_gms,
            mass_scale=size,
            strength_scale=size,
            capacity=capacity,
            **({"audience": keeper.audience, "chosen": keeper.chosen} if keeper else {}),
            **columns,
        )
        placed = {"character": thing, "audience": thing.audience_of_numbers}
        once_each = {name_key(each): each for each in attributes}.values()
        entry.create_all(
            Trait(kind=TraitKind.ATTRIBUTE.value, name=each, level=0, **placed) for each in once_each
        )
        editing.record(entry, _("New in the cast: %(names)s.") % {"names": thing}, about=thing)
        _refresh_lists(entry, thing)
        return making.finish_character(entry, thing)


def change_thing(actor: Member, thing_id: UUID, *, whose: Whose | None = None, **values: Any) -> None:
    """Only what is named changes."""
    with journal(actor, "thing.changed", undo_by=UndoBy.ACTOR) as entry:
        thing = editable(Character, actor, thing_id)
        if not thing.is_thing:
            raise not_found()
        if values.get("capacity", thing.capacity) != thing.capacity:
            entry.update(thing, capacity=values["capacity"])
            told = (
                _("%(name)s has no hold now.")
                if thing.capacity is None
                else _("%(name)s now holds %(most)s.")
            )
            editing.record(entry, told % {"name": thing, "most": thing.capacity}, about=thing)
        if whose is not None:
            _hand_over(entry, thing, _columns(actor, whose))


def _columns(actor: Member, whose: Whose) -> dict[str, Any]:
    if whose == NOBODY:
        require_gm(actor)
    if whose in (PARTY, NOBODY):
        return keeping.columns_for(None, shared=whose == PARTY)
    keeper = visible(Character, actor, whose)
    if keeper.is_thing or keeper.is_template or (keeper.is_npc and not actor.is_gm):
        raise Refused(_("%(name)s can't keep a thing. Choose someone else.") % {"name": keeper})
    return keeping.columns_for(keeper)


def _hand_over(entry: OpenEntry, thing: Character, columns: dict[str, Any]) -> None:
    if (thing.keeper, thing.is_shared) == (columns["keeper"], columns["is_shared"]):
        return
    if thing.is_template:
        raise Refused(_("%(name)s is an entry of the bestiary. Bring one into play first.") % {"name": thing})
    entry.update(thing, **columns)
    if thing.is_players_thing and thing.audience == Audience.GM:
        entry.update(thing, audience=Audience.TABLE if thing.is_shared else Audience.OWNER)
    if thing.is_players_thing and thing.secret_numbers:
        write_secret_numbers(entry, thing, secret=False)
    _refresh_lists(entry, thing)
    if thing.keeper:
        told = _("%(name)s now belongs to %(keeper)s.") % {"name": thing, "keeper": thing.keeper}
        entry.describe(told, about=[thing, thing.keeper])
    else:
        told = _("%(name)s now belongs to the party.") if thing.is_shared else _("%(name)s is now the GM's.")
        editing.record(entry, told % {"name": thing}, about=thing)


def _refresh_lists(entry: OpenEntry, thing: Character) -> None:
    """People's sheets list their things, and every sheet watches this topic."""
    entry.invalidate([PARTY_POOLS], thing.readers())
