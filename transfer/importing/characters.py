"""Reading characters, and correcting them in the preview."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.db import transaction

from campaigns.models import Member
from rules.sheets import Trait, TraitKind
from transfer.importing import uploads
from transfer.importing.fitting import fitted
from transfer.importing.mending import candidates_of
from transfer.models import Candidate, Upload
from transfer.readers.drafts import ParsedCharacter
from transfer.readers.filling import Filler
from transfer.readers.own_json import read_character
from transfer.readers.sheets import prepared, read_for_preview, require_character
from transfer.readers.stat_blocks.blocks import read_more


def read_characters(actor: Member, data: bytes, filename: str) -> Upload:
    data, filename = prepared(data, filename)
    reading = read_for_preview(data, filename, rules=actor.rules)
    # A sheet on another ladder is empty until its words are mapped.
    if sum(len(draft.strange_words) for draft in reading.drafts) < 2:
        require_character(reading, actor.rules.ladder)
    with transaction.atomic():
        upload = uploads.hold(actor, Upload.Kind.CHARACTERS, [], reading.remarks)
        upload.source, upload.filename = data, filename
        upload.save()
        Candidate.objects.bulk_create(candidates_of(reading, upload, actor))
    return upload


def draft_of(candidate: Candidate, member: Member) -> ParsedCharacter:
    document, draft = uploads.document_of(candidate), ParsedCharacter()
    read_character(draft, document, Filler(member.rules))
    draft.unread, draft.remarks = document["unread"], document["remarks"]
    return draft


def correct_character(
    actor: Member,
    candidate: Candidate,
    *,
    traits: Sequence[tuple[TraitKind, str, int | None] | None],
    gear: Sequence[dict[str, Any] | None],
    lines: str,
    **heading: Any,
) -> None:
    """`traits` and `gear` have one item for each that was read; None drops it."""
    old = draft_of(candidate, actor)
    draft = replace(old, **heading, traits=[], details={}, unread=[], remarks=[])
    if old.strength_scale == old.scale:
        draft.strength_scale = None
    draft.gear = [item | changes for item, changes in zip(old.gear, gear, strict=True) if changes]
    for trait, corrected in zip(old.traits, traits, strict=True):
        if corrected:
            kind, name, level = corrected
            third = trait.third if level == trait.level else 0
            draft.add(Trait(kind, name, level, third, trait.difficulty))
            draft.details[kind, name] = old.details.get((trait.kind, trait.name), {})
    read_more(lines, Filler(actor.rules), draft)
    uploads.revise(candidate, fitted(draft, actor))
