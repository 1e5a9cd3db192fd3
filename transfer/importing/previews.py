"""An upload as plain values, for its preview."""

from typing import Any

from campaigns.models import Member
from settings import markup
from settings.lore.rendering import Links, to_plain
from settings.vocabulary import ArticleKind, key_of
from transfer.importing import uploads
from transfer.importing.notes import PICTURE, names_in_use
from transfer.models import Upload
from transfer.outlines import outline

#: How much of a note's source is turned into words for its card.
OPENING = 400


def preview(member: Member, upload: Upload) -> dict[str, Any]:
    is_notes = upload.kind == Upload.Kind.NOTES
    taken = names_in_use(member) if is_notes else set()
    candidates = []
    for candidate in upload.candidates.all():
        document = uploads.document_of(candidate)
        shown = _note(document, taken) if is_notes else {"sheet": outline(document, member.rules)}
        candidates.append(document | shown | {"position": candidate.position, "left_out": candidate.left_out})
    return {
        "upload_id": upload.pk,
        "is_notes": is_notes,
        "remarks": upload.remarks,
        "candidates": candidates,
        "count": sum(not candidate["left_out"] for candidate in candidates),
    }


def waiting(member: Member) -> list[dict[str, Any]]:
    return [dict(upload) for upload in Upload.objects.filter(member=member).order_by("-created").values()]


def _note(document: dict[str, Any], taken: set[str]) -> dict[str, Any]:
    pieces = markup.split(document["text"])
    opening = next((piece.text for piece in pieces if not piece.secret), "")[:OPENING]
    return {
        "opening": to_plain(PICTURE.sub("", opening), Links({}, knows_names=True)),
        "kind": ArticleKind(document["kind"]).label,
        "secrets": sum(piece.secret for piece in pieces),
        "is_taken": key_of(document["name"]) in taken,
    }
