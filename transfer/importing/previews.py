"""An upload as plain values, for its preview."""

from collections import Counter
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from settings import markup
from settings.lore.rendering import Links, to_plain
from settings.vocabulary import ArticleKind, key_of
from transfer.importing import mending, uploads
from transfer.importing.changes import Change
from transfer.importing.incoming import incoming
from transfer.importing.notes import names_in_use
from transfer.models import Upload
from transfer.outlines import outline
from transfer.readers.pieces import Fate, Role
from transfer.readers.vocabulary import Section

#: How much of a note's source is turned into words for its card.
OPENING = 400
#: How many words of another ladder are offered for mapping.
MAX_WORDS = 30

#: Where a piece of the source can be moved to.
DESTINATIONS = {
    Section.ATTRIBUTES: _("Attribute"),
    Section.SKILLS: _("Skill"),
    Section.PASSIONS: _("Passion"),
    Section.GIFTS: _("Gift"),
    Section.FAULTS: _("Fault"),
    Section.POWERS: _("Power"),
    Section.ASPECTS: _("Aspect"),
    Section.GEAR: _("Gear"),
    Section.WEAPONS: _("Weapon"),
    Section.ARMOUR: _("Armour"),
    Section.POOLS: _("Pool"),
    Section.NOTES: _("Note"),
    Section.GM_NOTES: _("GM note"),
    Role.NAME: _("Name"),
}
_CHANGES = {
    Change.BOTH: _("Changed on both sides"),
    Change.CHANGED: _("Changed in the note"),
    Change.NEW: _("New"),
    Change.HERE: _("Changed only here"),
    Change.SAME: _("Unchanged"),
}
_ROLES = {
    Role.NAME: _("Name"),
    Role.CONCEPT: _("Concept"),
    Role.HEADING: _("Heading"),
    Role.DETAIL: _("Detail"),
    Role.DESCRIPTION: _("Description"),
}


def preview(member: Member, upload: Upload) -> dict[str, Any]:
    is_notes = upload.kind == Upload.Kind.NOTES
    taken = names_in_use(member) if is_notes else set()
    candidates = []
    for candidate in upload.candidates.all():
        document = uploads.document_of(candidate)
        shown = (
            _note(document, taken) if is_notes else _character(document, mending.origin_of(candidate), member)
        )
        candidates.append(document | shown | {"position": candidate.position, "left_out": candidate.left_out})
    tally = Counter(each.get("change", Change.NEW) for each in candidates)
    candidates = [each for each in candidates if each.get("change") != Change.SAME]
    return {
        "tally": [(label, tally[each]) for each, label in _CHANGES.items() if tally[each]]
        if set(tally) - {Change.NEW}
        else [],
        "upload_id": upload.pk,
        "is_notes": is_notes,
        "remarks": upload.remarks,
        "candidates": candidates,
        "count": sum(not (candidate["left_out"] or candidate.get("is_empty")) for candidate in candidates),
    }


def waiting(member: Member) -> list[dict[str, Any]]:
    found = Upload.objects.filter(member=member).order_by("-created")
    return [dict(upload) for upload in found.values("id", "created", "member_id", "kind", "remarks")]


def strange_words(upload: Upload) -> dict[str, int | None]:
    """Those that stood where a level should, each with the level that the user has given it."""
    mapped = mending.mends_of(upload).words
    origins = map(mending.origin_of, upload.candidates.all())
    found = Counter(word.title() for origin in origins for word in origin.get("strange_words", ()))
    offered = {*mapped, *(word for word, _count in found.most_common(max(MAX_WORDS - len(mapped), 0)))}
    return {word: mapped.get(word) for word in sorted(offered)}


def _character(document: dict[str, Any], origin: dict[str, Any], member: Member) -> dict[str, Any]:
    stretches = origin.get("stretches", [])
    for piece in filter(None, (stretch["piece"] for stretch in stretches)):
        if piece["fate"] == Fate.UNREAD and not document["unread"]:
            piece |= {"fate": Fate.PLACED, "label": _("Corrected")}
        else:
            piece["label"] = _label(piece)
    return {
        "sheet": outline(document, member.rules),
        "is_empty": uploads.is_empty(document),
        "stretches": stretches,
        "name_at": origin.get("name_at"),
    }


def _label(piece: dict[str, Any]) -> Any:
    if piece["fate"] == Fate.UNREAD:
        return _("Unread")
    if piece["fate"] == Fate.NOTE:
        return DESTINATIONS[Section.GM_NOTES if piece["section"] == Section.GM_NOTES else Section.NOTES]
    return _ROLES.get(piece["role"]) or DESTINATIONS.get(piece["section"], _("Repeated"))


def _note(document: dict[str, Any], taken: set[str]) -> dict[str, Any]:
    note = incoming(document, {})
    pieces, effects = markup.split(note.text), document.get("effects")
    opening = next((piece.text for piece in pieces if not piece.secret), "")[:OPENING]
    return {
        "opening": to_plain(opening, Links({}, knows_names=True)),
        "kind": ArticleKind(document["kind"]).label,
        "secrets": sum(piece.secret for piece in pieces),
        "picture_count": len(note.pictures),
        "change_label": _CHANGES[document.get("change", Change.NEW)],
        "is_seen": effects["is_seen"] if effects else "article" in note.revealed,
        "is_taken": not document.get("article") and key_of(document["name"]) in taken,
    }
