"""Keeping what was read until it is confirmed. Only the member who sent it can see it."""

import json
from collections.abc import Container, Iterable, Mapping
from dataclasses import asdict
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.access import not_found
from campaigns.models import Member
from campaigns.pictures import Encoded
from rules.errors import Refused
from rules.sheets import TraitKind
from transfer.models import Attachment, Candidate, Upload

#: For each member.
MAX_WAITING = 5
KEPT_FOR = timedelta(days=7)

Document = dict[str, Any]


@transaction.atomic
def hold(
    member: Member,
    kind: Upload.Kind,
    documents: Iterable[Document],
    remarks: list[str],
    pictures: Mapping[str, Encoded] | None = None,
    *,
    left_out: Container[int] = (),
) -> Upload:
    surplus = Upload.objects.filter(member=member).order_by("-created")[MAX_WAITING - 1 :]
    Upload.objects.filter(pk__in=list(surplus.values_list("pk", flat=True))).delete()
    Upload.objects.filter(created__lt=timezone.now() - KEPT_FOR).delete()
    upload = Upload.objects.create(member=member, kind=kind, remarks=remarks)
    Candidate.objects.bulk_create(
        Candidate(
            upload=upload, position=position, document=json.dumps(document), left_out=position in left_out
        )
        for position, document in enumerate(documents)
    )
    for path, picture in (pictures or {}).items():
        Attachment.objects.create(upload=upload, path=path, **asdict(picture))
    return upload


def upload_of(member: Member, upload_id: UUID) -> Upload:
    upload = Upload.objects.filter(member=member, pk=upload_id).first()
    if upload is None or (upload.kind == Upload.Kind.NOTES and not member.is_gm):
        raise not_found()
    return upload


def candidate_of(member: Member, upload_id: UUID, position: int) -> Candidate:
    found = upload_of(member, upload_id).candidates.filter(position=position).first()
    if found is None:
        raise not_found()
    return found


def document_of(candidate: Candidate) -> Document:
    return json.loads(candidate.document)


def revise(candidate: Candidate, document: Document) -> None:
    Candidate.objects.filter(pk=candidate.pk).update(document=json.dumps(document))


def leave_out(member: Member, upload_id: UUID, position: int, *, left_out: bool) -> None:
    Candidate.objects.filter(pk=candidate_of(member, upload_id, position).pk).update(left_out=left_out)


def is_empty(character: Document) -> bool:
    parts = (*(f"{kind}s" for kind in TraitKind), "gear")
    return not any(map(character.get, parts)) and character.get("overall_level") is None


def wanted(upload: Upload) -> list[Document]:
    documents = [document_of(candidate) for candidate in upload.candidates.filter(left_out=False)]
    if upload.kind == Upload.Kind.CHARACTERS:
        documents = [document for document in documents if not is_empty(document)]
    if not documents:
        raise Refused(_("Everything is left out, so there is nothing to import."))
    return documents


def discard(member: Member, upload_id: UUID) -> None:
    upload_of(member, upload_id).delete()
