"""Reading notes, and holding them for the preview."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from io import BytesIO
from typing import IO, Any

from django.utils.translation import gettext as _

from campaigns import pictures
from campaigns.access import require_gm
from campaigns.folding import fold
from campaigns.models import Member
from rules.errors import Refused
from settings import limits
from settings.lore import writing
from settings.models import Article
from settings.packs.archives import Archive, Limits
from settings.vocabulary import ArticleKind, checked_name
from transfer.importing import uploads
from transfer.models import Candidate, Upload
from transfer.readers.decoding import storable
from transfer.readers.notes import MAX_NOTE_BYTES, Note, read_notes

MAX_PICTURES = 300
LIMITS = Limits(file_bytes=50 * 2**20, total_bytes=500 * 2**20)

PICTURE = re.compile(r"!\[([^\[\]\n]*)\]\(picture:([0-9]{1,4})\)")
#: What people call the folder, or the `type`, of each kind of article.
_KINDS = {
    ArticleKind.PLACE: r"places?|locations?|regions?|cit(?:y|ies)|towns?|settlements?|planets?",
    ArticleKind.POWER: r"powers?|factions?|organi[sz]ations?|nations?|guilds?",
    ArticleKind.PERSON: r"people|persons?|npcs?|characters?",
    ArticleKind.CREATURE: r"creatures?|monsters?|bestiary",
    ArticleKind.ITEM: r"items?|artifacts?|artefacts?|treasures?",
    ArticleKind.TECHNOLOGY: r"tech|technology",
    ArticleKind.EVENT: r"events?|history|timeline",
    ArticleKind.SCENARIO: r"scenarios?|adventures?",
    ArticleKind.QUEST: r"quests?",
}


def read_vault(actor: Member, files: Mapping[str, IO[bytes]]) -> Upload:
    """One ZIP archive, or any number of loose notes and pictures."""
    require_gm(actor)
    if zipped := next((file for name, file in files.items() if name.lower().endswith(".zip")), None):
        if len(files) > 1:
            raise Refused(_("Choose one ZIP archive, or loose files, but not both."))
        with Archive(zipped, LIMITS) as archive:
            return _hold(actor, archive)
    most = max(MAX_NOTE_BYTES, pictures.MAX_BYTES) + 1
    return _hold(actor, {name: file.read(most) for name, file in files.items()})


def _hold(actor: Member, files: Mapping[str, bytes]) -> Upload:
    vault = read_notes(files)
    paths = list(dict.fromkeys(path for note in vault.notes for path in note.pictures))
    if len(paths) > MAX_PICTURES:
        raise Refused(_("One import takes up to %s pictures. Import a folder at a time.") % MAX_PICTURES)
    encoded, documents = {}, []
    for path in paths:
        try:
            encoded[path] = pictures.encode(BytesIO(files[path]))
        except Refused as refusal:
            vault.unread.append(f"{storable(path)}: {refusal}")
    for note in vault.notes:
        try:
            documents.append(_fitted(note))
        except Refused as refusal:
            vault.unread.append(f"{storable(note.path)}: {refusal}")
    if not documents:
        raise Refused(_("No note could be read. %s") % vault.unread[0])
    return uploads.hold(actor, Upload.Kind.NOTES, documents, vault.unread, encoded)


def _fitted(note: Note) -> dict[str, Any]:
    aliases = [name[: limits.MAX_NAME] for alias in note.aliases if (name := re.sub(r"[\[\]|]", "", alias))]
    if max(len(note.tags), len(aliases)) > limits.MAX_TAGS:
        note.remarks.append(_("Only the first %s tags and other names are kept.") % limits.MAX_TAGS)
    if len(note.pictures) > limits.MAX_ARTICLE_PICTURES:
        note.remarks.append(_("Only the first %s pictures are kept.") % limits.MAX_ARTICLE_PICTURES)
    note.tags, note.aliases = note.tags[: limits.MAX_TAGS], aliases[: limits.MAX_TAGS]
    note.kind = next(
        (k for k, words in _KINDS.items() if re.fullmatch(words, fold(note.kind))), ArticleKind.NOTE
    )
    # Refuse now what the confirmation would.
    writing.unsaved_article(name=note.name, text=note.text, tags=note.tags, aliases=note.aliases)
    return asdict(note) | {"linked_as": note.name, "remarks": list(dict.fromkeys(note.remarks))}


def correct_note(candidate: Candidate, *, name: str, kind: str, text: str) -> None:
    document = uploads.document_of(candidate) | {"name": checked_name(name), "kind": kind, "text": text}
    writing.unsaved_article(name=name, text=text)
    uploads.revise(candidate, document)


def names_in_use(member: Member) -> set[str]:
    return set(Article.objects.visible_to(member).filter(owner=None).values_list("folded", flat=True))
