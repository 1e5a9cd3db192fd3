"""Mending a preview: the source is read again with what the user has said of it."""

import json
from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any
from uuid import UUID

from django.db import transaction

from campaigns.access import not_found
from campaigns.models import Member
from transfer.importing import uploads
from transfer.importing.fitting import fitted
from transfer.models import Candidate, Upload
from transfer.readers.drafts import ParsedCharacter, Reading
from transfer.readers.excerpts import places
from transfer.readers.pieces import Mends, Piece, Role, stretches
from transfer.readers.sheets import read_for_preview

_MISSING = object()


def candidates_of(reading: Reading, upload: Upload, member: Member) -> list[Candidate]:
    found = []
    for position, draft in enumerate(reading.drafts):
        shown = _origin(draft, reading.source)
        document = fitted(draft, member)
        origin = json.dumps(shown | {"document": document})
        found.append(
            Candidate(upload=upload, position=position, document=json.dumps(document), origin=origin)
        )
    return found


def _origin(draft: ParsedCharacter, source: str) -> dict[str, Any]:
    starts = [piece.start for piece in draft.pieces if places(piece.text)]
    named = [piece.start for piece in draft.pieces if piece.role is Role.NAME]
    return {
        "starts": starts,
        "name_at": next(iter(named or starts), None),
        "strange_words": draft.strange_words,
        "stretches": [
            {"text": text, "piece": piece and _shown(piece)}
            for text, piece in stretches(source, draft.pieces)
        ],
    }


def _shown(piece: Piece) -> dict[str, Any]:
    fields = ("start", "role", "section", "fate", "is_remarked")
    return {"text": piece.text[:200]} | {name: getattr(piece, name) for name in fields}


def origin_of(candidate: Candidate) -> dict[str, Any]:
    """Where in the source it came from, and its `document` before any correction."""
    return json.loads(candidate.origin or "{}")


def mends_of(upload: Upload) -> Mends:
    """JSON has only text for keys."""
    moves, cuts = (
        {int(at): to for at, to in upload.mends.get(name, {}).items()} for name in ("moves", "cuts")
    )
    return Mends(moves, cuts, upload.mends.get("words", {}))


def piece_of(upload: Upload, start: int) -> dict[str, Any]:
    for origin in map(origin_of, upload.candidates.all()):
        if start in origin.get("starts", ()):
            piece = next(
                s["piece"] for s in origin["stretches"] if s["piece"] and s["piece"]["start"] == start
            )
            return piece | {"is_first": start == min(origin["starts"])}
    raise not_found()


def move_piece(actor: Member, upload_id: UUID, start: int, *, to: str) -> None:
    def mend(mends: Mends) -> Mends:
        piece_of(uploads.upload_of(actor, upload_id), start)
        return replace(mends, moves=mends.moves | {start: to})

    _read_again(actor, upload_id, mend)


def split_character(actor: Member, upload_id: UUID, start: int) -> None:
    def mend(mends: Mends) -> Mends:
        piece_of(uploads.upload_of(actor, upload_id), start)
        return replace(mends, cuts=mends.cuts | {start: True})

    _read_again(actor, upload_id, mend)


def join_character(actor: Member, upload_id: UUID, name_at: int) -> None:
    """To the one above it. It is known by its place in the source, so a second tap joins no other."""

    def mend(mends: Mends) -> Mends:
        origins = map(origin_of, uploads.upload_of(actor, upload_id).candidates.all())
        own = next((origin["starts"] for origin in origins if origin.get("name_at") == name_at), None)
        if own is None:
            return mends
        cuts = {at: is_cut for at, is_cut in mends.cuts.items() if not (is_cut and at in own)}
        return replace(mends, cuts=cuts | {name_at: False})

    _read_again(actor, upload_id, mend)


def map_words(actor: Member, upload_id: UUID, words: dict[str, int]) -> None:
    _read_again(actor, upload_id, lambda mends: replace(mends, words=words))


@transaction.atomic
def _read_again(actor: Member, upload_id: UUID, mend: Callable[[Mends], Mends]) -> None:
    upload = Upload.objects.select_for_update().get(pk=uploads.upload_of(actor, upload_id).pk)
    if not upload.source:
        raise not_found()
    mends = mend(mends_of(upload))
    reading = read_for_preview(bytes(upload.source), upload.filename, rules=actor.rules, mends=mends)
    olds = [(old, origin_of(old)) for old in upload.candidates.all()]
    edited = [(old, was) for old, was in olds if old.left_out or uploads.document_of(old) != was["document"]]
    news = candidates_of(reading, upload, actor)
    for new in news:
        _keep_corrections(new, edited)
    upload.candidates.all().delete()
    Candidate.objects.bulk_create(news)
    Upload.objects.filter(pk=upload.pk).update(mends=asdict(mends))


def _keep_corrections(new: Candidate, edited: list[tuple[Candidate, dict[str, Any]]]) -> None:
    document, origin = uploads.document_of(new), origin_of(new)
    for old, was in edited:
        is_heir = was["name_at"] in origin["starts"] if was["starts"] else old.position == new.position
        if is_heir or set(was["starts"]) & set(origin["starts"]):
            document = _merged(was["document"], uploads.document_of(old), document, adds=is_heir)
            new.left_out |= old.left_out and was["name_at"] == origin["name_at"] and is_heir
    new.document = json.dumps(document)


def _merged(before: Any, corrected: Any, now: Any, *, adds: bool) -> Any:
    """Make the changes from `before` to `corrected` again, on what is read `now`."""
    if before == corrected:
        return now
    if isinstance(now, list) and isinstance(before, list) and isinstance(corrected, list):
        added = [item for item in corrected if adds and item not in before and item not in now]
        return [item for item in now if item in corrected or item not in before] + added
    if any(isinstance(each, dict) for each in (before, corrected)) and isinstance(now, dict):
        before, corrected = (each if isinstance(each, dict) else {} for each in (before, corrected))
        values = {
            name: _merged(*(each.get(name, _MISSING) for each in (before, corrected, now)), adds=adds)
            for name in now | corrected
        }
        return {name: value for name, value in values.items() if value is not _MISSING}
    return corrected if now == before and (adds or before is not _MISSING) else now
