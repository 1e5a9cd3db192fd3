"""An upload as plain values, for its preview."""

from typing import Any

from campaigns.models import Member
from settings.lore import markup
from settings.vocabulary import ArticleKind, key_of
from transfer.importing import uploads
from transfer.importing.notes import names_in_use
from transfer.models import Upload
from transfer.outlines import outline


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
    return {
        "kind": ArticleKind(document["kind"]).label,
        "secrets": sum(piece.secret for piece in pieces),
        "is_taken": key_of(document["name"]) in taken,
    }
