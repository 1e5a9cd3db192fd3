from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.access import require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member
from characters.building import defining
from characters.building.models import Kit
from play.lists import queries
from play.moves.models import Move
from play.own_rules.defining import define_move, define_track
from play.tracks.models import Track
from rules.creation import lists, pasting
from rules.creation.kits import KitDefinition
from rules.errors import Refused
from rules.own_rules import sense
from rules.own_rules.definitions import MoveDefinition, TrackDefinition, Who
from rules.sheets import name_key


def save_entry(
    actor: Member,
    listing: str,
    values: Mapping[str, Any],
    *,
    was: str = "",
    grants: Collection[str] | None = None,
) -> None:
    """`grants` holds the ids of every track and move that it gives to whoever has it."""
    with _editing(actor) as entry:
        row = lists.read_row(listing, values)
        defining.store_lists(entry, lists.with_row_saved(entry.campaign.rules, listing, row, was=was))
        for rule in () if grants is None else queries.grantable(actor):
            _grant(entry, rule, row.name, was=was, granted=str(rule.pk) in (grants or ()))
        _tell(entry, _("%(name)s is saved in the campaign's lists.") % {"name": row.name})


def paste(actor: Member, listing: str, text: str) -> str:
    """Says what was done."""
    with _editing(actor) as entry:
        rows = pasting.read(listing, text)
        if not rows:
            raise Refused(_("There are no entries in that. Put one on each line."))
        added = len(defining.extend_list(entry, listing, (row.model_dump() for row in rows)))
        told = ngettext("%(n)s entry is added.", "%(n)s entries are added.", added) % {"n": added}
        if known := len(rows) - added:
            told += " " + ngettext("%(n)s was listed already.", "%(n)s were listed already.", known) % {
                "n": known
            }
        if added:
            _tell(entry, told)
        return told


def remove_entry(actor: Member, listing: str, name: str) -> None:
    with _editing(actor) as entry:
        if row := lists.row_called(entry.campaign.rules, listing, name):
            defining.store_lists(entry, lists.without_row(entry.campaign.rules, listing, name))
            _tell(entry, _("%(name)s is off the campaign's lists.") % {"name": row.name})


def hide(actor: Member, names: Iterable[str], *, hidden: bool) -> None:
    with _editing(actor) as entry:
        old = entry.campaign.rules
        new = lists.with_hidden(old, names, hidden=hidden)
        if changed := sorted(set(old.not_offered) ^ set(new.not_offered)):
            defining.store_lists(entry, new)
            told = _("No longer offered: %(names)s.") if hidden else _("Offered again: %(names)s.")
            _tell(entry, told % {"names": ", ".join([*changed[:5], *(["…"] if changed[5:] else [])])})


def save_kit(actor: Member, definition: KitDefinition, kit_id: UUID | None = None) -> Kit:
    with _editing(actor) as entry:
        kit = defining.define_kit(entry, definition, visible(Kit, actor, kit_id) if kit_id else None)
        told = _("The kit %(name)s is changed.") if kit_id else _("A new kit: %(name)s.")
        entry.describe(told % {"name": kit}, about=kit)
        return kit


def remove_kit(actor: Member, kit_id: UUID) -> None:
    with _editing(actor) as entry:
        kit = entry.archive(visible(Kit, actor, kit_id))
        entry.describe(_("%(name)s is off the campaign's lists.") % {"name": kit}, about=kit)


@contextmanager
def _editing(actor: Member) -> Iterator[OpenEntry]:
    with journal(actor, "lists.changed") as entry:
        require_gm(actor)
        yield entry


def _tell(entry: OpenEntry, text: str) -> None:
    entry.describe(text, audience=Audience.GM)


def _grant(entry: OpenEntry, rule: Track | Move, name: str, *, was: str, granted: bool) -> None:
    """A rule names the gifts that it needs. An old name stays among them, since sheets still bear it."""
    old = rule.definition
    if granted == queries.needs(old, name) and (granted or not queries.needs(old, was)):
        return
    who: Who
    if granted:
        needs, who = [*old.needs, name], Who.EVERYONE if old.who is Who.CHOSEN else old.who
    else:
        needs = [each for each in old.needs if name_key(each) not in (name_key(name), name_key(was))]
        # A rule that needed nothing would pass to everyone.
        who = old.who if needs else Who.CHOSEN
    changed = old.stored() | {"needs": needs, "who": who}
    if isinstance(rule, Track):
        define_track(entry, sense.read(TrackDefinition, changed), rule)
    else:
        define_move(entry, sense.read(MoveDefinition, changed), rule)
