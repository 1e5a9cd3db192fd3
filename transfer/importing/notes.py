"""Reading notes, and holding them for the preview."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from io import BytesIO
from typing import IO, Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from campaigns import pictures
from campaigns.access import require_gm
from campaigns.folding import fold
from campaigns.models import Member
from rules.errors import Refused
from settings import limits
from settings.lore import writing
from settings.lore.forms import ArticleForm
from settings.models import Article
from settings.packs.archives import Archive, Limits
from settings.vocabulary import ArticleKind, checked_name, key_of
from transfer import versions
from transfer.importing import changes, uploads
from transfer.importing.changes import Change
from transfer.importing.incoming import incoming
from transfer.importing.uploads import Document
from transfer.models import Candidate, Upload
from transfer.readers.decoding import storable
from transfer.readers.notes import MAX_NOTE_BYTES, Note, read_notes
from transfer.readers.word_and_html import MAX_DOCUMENT_BYTES

MAX_PICTURES = 300
LIMITS = Limits(file_bytes=50 * 2**20, total_bytes=500 * 2**20)

#: What people call the folder, or the `type`, of each kind of article.
_KINDS = {
    ArticleKind.PLACE: r"places?|locations?|regions?|cit(?:y|ies)|towns?|settlements?|planets?",
    ArticleKind.POWER: r"powers?|factions?|organi[sz]ations?|nations?|guilds?",
    ArticleKind.PERSON: r"people|persons?|npcs?|characters?|suspects?|witness(?:es)?|villains?",
    ArticleKind.CREATURE: r"creatures?|monsters?|bestiary",
    ArticleKind.ITEM: r"items?|artifacts?|artefacts?|treasures?",
    ArticleKind.TECHNOLOGY: r"tech|technology",
    ArticleKind.EVENT: r"events?|history|timeline",
    ArticleKind.SCENARIO: r"scenarios?|adventures?",
    ArticleKind.QUEST: r"quests?",
}


def read_vault(actor: Member, files: Mapping[str, IO[bytes]]) -> Upload:
    """One ZIP archive, or any number of loose notes, documents and pictures."""
    require_gm(actor)
    if zipped := next((file for name, file in files.items() if name.lower().endswith(".zip")), None):
        if len(files) > 1:
            raise Refused(_("Choose one ZIP archive, or loose files, but not both."))
        with Archive(zipped, LIMITS) as archive:
            return _hold(actor, archive)
    most = max(MAX_NOTE_BYTES, MAX_DOCUMENT_BYTES, pictures.MAX_BYTES) + 1
    return _hold(actor, {name: file.read(most) for name, file in files.items()})


def _hold(actor: Member, files: Mapping[str, bytes]) -> Upload:
    vault = read_notes(files)
    paths = list(dict.fromkeys(path for note in vault.notes for path in note.pictures))
    if len(paths) > MAX_PICTURES:
        raise Refused(_("One import takes up to %s pictures. Import a folder at a time.") % MAX_PICTURES)
    encoded, digests, documents = {}, {}, []
    for path in paths:
        try:
            data = vault.held.get(path) or files.get(path, b"")
            encoded[path] = pictures.encode(BytesIO(data))
            digests[path] = (versions.digest(data), versions.digest(encoded[path].data))
        except Refused as refusal:
            vault.unread.append(f"{storable(path)}: {refusal}")
    for note in vault.notes:
        try:
            documents.append(_fitted(note, digests))
        except Refused as refusal:
            vault.unread.append(f"{storable(note.path)}: {refusal}")
    if not documents:
        raise Refused(_("No note could be read. %s") % vault.unread[0])
    changes.compare(actor, documents)
    documents.sort(key=lambda each: list(Change).index(each["change"]))
    # Nothing that was written here is replaced unless the GM says so.
    kept = [at for at, each in enumerate(documents) if each["change"] in (Change.BOTH, Change.HERE)]
    return uploads.hold(actor, Upload.Kind.NOTES, documents, vault.unread, encoded, left_out=kept)


def _fitted(note: Note, digests: Mapping[str, tuple[str, str]]) -> Document:
    aliases = [name[: limits.MAX_NAME] for alias in note.aliases if (name := re.sub(r"[\[\]|]", "", alias))]
    if max(len(note.tags), len(aliases)) > limits.MAX_TAGS:
        note.remarks.append(_("Only the first %s tags and other names are kept.") % limits.MAX_TAGS)
    note.tags = writing.tidy_tags(note.tags[: limits.MAX_TAGS])
    note.aliases = writing.tidy_aliases(aliases[: limits.MAX_TAGS])
    note.kind = _kind_of(note)
    details = {name: _detail(note, name) for name in note.details}
    document = asdict(note) | {
        "path": storable(note.path),
        "linked_as": note.name,
        "details": details,
        "digests": {path: digests[path] for path in note.pictures if path in digests},
        "remarks": list(dict.fromkeys(note.remarks)),
    }
    # Refuse now what the confirmation would.
    writing.unsaved_article(name=note.name, text=incoming(document, {}).text)
    return document


def _kind_of(note: Note) -> ArticleKind:
    """Its type or folder says, or else its tags, if they agree. A tag such as "history" is only a topic."""
    if said := _kinds_called(note.kind):
        return said.pop()
    tagged = _kinds_called(*note.tags) - {ArticleKind.EVENT, ArticleKind.TECHNOLOGY}
    return tagged.pop() if len(tagged) == 1 and fold(note.kind) != ArticleKind.NOTE else ArticleKind.NOTE


def _kinds_called(*names: str) -> set[ArticleKind]:
    return {kind for kind, words in _KINDS.items() for name in names if re.fullmatch(words, fold(name))}


def _detail(note: Note, name: str) -> Any:
    """As the article's own form would take it."""
    field = ArticleForm.base_fields["era" if name == "holder" else name]
    try:
        return field.clean(note.details[name])
    except ValidationError as error:
        words = {"name": name, "why": error.messages[0]}
        note.remarks.append(_("Its property “%(name)s” is left out. %(why)s") % words)
        return field.clean("")


def correct_note(candidate: Candidate, *, name: str, kind: str, text: str) -> None:
    """Under another name, a note becomes a new article, and leaves the one that it matched alone."""
    before = uploads.document_of(candidate)
    document = before | {"name": checked_name(name), "kind": kind, "text": text}
    note = incoming(document, {})
    writing.unsaved_article(name=name, text=note.text)
    matched = versions.stored(Article.objects.filter(pk__in=[before.get("article")]))
    if not matched or key_of(name) != key_of(before["name"]):
        document |= {"article": None, "change": Change.NEW, "effects": None}
    else:
        document["effects"] = changes.effects(note, *matched.values())
    uploads.revise(candidate, document)


def names_in_use(member: Member) -> set[str]:
    return set(Article.objects.visible_to(member).filter(owner=None).values_list("folded", flat=True))
