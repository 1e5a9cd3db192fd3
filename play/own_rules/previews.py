"""What a definition would do, before it is saved or removed."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.utils.translation import gettext as _

from campaigns.models import Member
from characters.models import Character
from characters.snapshots import sheets_of
from play.moves import queries as moves
from play.moves.models import Move
from play.tracks import queries as tracks
from play.tracks.models import OwnRule, Track
from rules.own_rules import references
from rules.own_rules.moves import terms_for
from rules.own_rules.tracks import Reading, carried_over

#: A list of those who gain or lose a rule names this many.
MOST_NAMED = 8


def tried_on(member: Member, new: OwnRule, character: Character, *, old: OwnRule | None) -> dict[str, Any]:
    """As it would stand on a real sheet. It is shown even on one that wouldn't have it."""
    lacks = not new.is_held_by(sheets_of([character])[character.pk])
    if isinstance(new, Track):
        anyway = Track(
            pk=new.pk, name=new.name, data=new.data, audience=new.audience, ticked=[str(character.pk)]
        )
        held = tracks.each_once(tracks.tracks_of(member.campaign, [character], [anyway]))[0]
        if isinstance(old, Track) and (was := _readings(member, old, [character]).get(held.character)):
            held.reading = carried_over(was, held.reading)
        return {"lacks": lacks, "track": tracks.track_values(member, held)}
    assert isinstance(new, Move)
    user = moves.user_of(member, character)
    rival = next((each for each in tracks.every_character(member.campaign) if each != character), character)
    outlook = user.outlook(terms_for(new.definition, user.sheet, member.rules), target=rival)
    return {"lacks": lacks, "outlook": outlook, "rival": rival.name if new.definition.opposed else ""}


def effects_of(member: Member, old: OwnRule, new: OwnRule | None) -> list[str]:
    """Of an edit; or, with no `new` one, of a removal."""
    characters = tracks.every_character(member.campaign)
    lines = list(_holders(old, new, characters))
    if isinstance(old, Track):
        lines += _values(member, old, new, characters) if isinstance(new, Track) else []
        lines += _moves_that_name(member, old, new)
        if new is None:
            lines.append(_("Its stages stop counting. Its values are kept, and return if you bring it back."))
        return lines
    lines += _moves_that_owe(member, old) if new is None else []
    return [*lines, _("Rolls that are already made or owed keep the outcomes that they had.")]


def _listed(names: Sequence[object]) -> str:
    return ", ".join(map(str, names[:MOST_NAMED])) + ("…" if len(names) > MOST_NAMED else "")


def _holders(old: OwnRule, new: OwnRule | None, characters: Sequence[Character]) -> Iterator[str]:
    sheets = sheets_of(characters).values()
    had = {sheet.id for sheet in sheets if old.is_held_by(sheet)}
    has = {sheet.id for sheet in sheets if new and new.is_held_by(sheet)}
    for ids, text in (
        (had - has, _("It leaves these sheets: %(names)s.")),
        (has - had, _("It joins these sheets: %(names)s.")),
    ):
        if ids:
            yield text % {"names": _listed([sheet.name for sheet in sheets if sheet.id in ids])}


def _readings(
    member: Member, track: Track, characters: Sequence[Character]
) -> dict[Character | None, Reading]:
    held = tracks.each_once(tracks.tracks_of(member.campaign, characters, [track]))
    return {each.character: each.reading for each in held}


def _values(member: Member, old: Track, new: Track, characters: Sequence[Character]) -> Iterator[str]:
    def said(reading: Reading) -> str:
        figure = tracks.figure(reading, member.rules)
        return f"{figure} ({reading.stage.name})" if reading.stage else figure

    before = _readings(member, old, characters)
    for holder, fresh in _readings(member, new, characters).items():
        if (was := before.get(holder)) and said(was) != said(now := carried_over(was, fresh)):
            words = {"name": holder or _("The party"), "was": said(was), "now": said(now)}
            yield _("%(name)s goes from %(was)s to %(now)s.") % words


def _moves_that_name(member: Member, old: Track, new: OwnRule | None) -> Iterator[str]:
    defined = moves.defined(member.campaign_id)
    paying = [move for move in defined if references.costs(move.definition, old.name)]
    changing = [move for move in defined if references.leads_to(move.definition, "track", old.name)]
    if new is None and paying:
        yield _("These moves cost it, so nobody can pay until you edit them: %(names)s.") % {
            "names": _listed(paying)
        }
    if new is None and changing:
        yield _("These moves change it, and will leave that to you: %(names)s.") % {
            "names": _listed(changing)
        }
    if new and new.name != old.name and (naming := list(dict.fromkeys(paying + changing))):
        yield _("These moves follow its new name: %(names)s.") % {"names": _listed(naming)}


def _moves_that_owe(member: Member, old: OwnRule) -> Iterator[str]:
    others = (move for move in moves.defined(member.campaign_id) if move != old)
    if owing := [move for move in others if references.leads_to(move.definition, "owe", old.name)]:
        yield _("These moves ask for it, and will leave that to you: %(names)s.") % {"names": _listed(owing)}
