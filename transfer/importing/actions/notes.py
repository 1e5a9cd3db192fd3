"""Making and updating articles from an upload of notes."""

from dataclasses import replace
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns import pictures
from campaigns.access import require_gm
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member
from characters.limits import require_room
from rules.errors import Refused
from settings import limits, markup
from settings.lore import writing
from settings.models import Article, Illustration, ImportedNote, Passage, Revision
from settings.vocabulary import key_of
from transfer import versions
from transfer.importing import changes, uploads
from transfer.importing.changes import Change
from transfer.importing.incoming import Incoming, Shown, incoming, new_names
from transfer.importing.notes import names_in_use
from transfer.importing.uploads import Document
from transfer.models import Upload


def import_notes(actor: Member, upload_id: UUID) -> int:
    """How many articles were made or updated. A new one is hidden, unless its export says otherwise."""
    with journal(actor, "article.imported") as entry:
        require_gm(actor)
        upload = uploads.upload_of(actor, upload_id)
        documents = uploads.wanted(upload)
        _name_freely([each for each in documents if not each.get("article")], names_in_use(actor))
        left_out = map(uploads.document_of, upload.candidates.filter(left_out=True))
        renamed = new_names([*(each for each in left_out if each.get("article")), *documents])
        # A preview that release 0.1 made has no digests.
        undigested = {"digests": dict.fromkeys(upload.attachments.values_list("path", flat=True), ("", ""))}
        notes = [incoming(undigested | each, renamed) for each in documents]
        made = _make_all(entry, [each for each in notes if not each.document.get("article")], upload)
        known = _update_all(entry, [each for each in notes if each.document.get("article")], upload)
        updated = {article: note for article, note in known.items() if note.document["change"] != Change.SAME}
        _give_holders(entry, made | updated, renamed)
        _remember(entry, made | known)
        if made:
            text = ngettext("%s article is imported.", "%s articles are imported.", len(made))
            entry.describe(text % len(made), audience=Audience.GM)
        if updated:
            text = ngettext(
                "%s article is updated from its note.",
                "%s articles are updated from their notes.",
                len(updated),
            )
            entry.describe(text % len(updated), audience=Audience.GM)
        upload.delete()
        return len(made) + len(updated)


def _name_freely(documents: list[Document], taken: set[str]) -> None:
    for document in documents:
        stem, number = document["name"][: limits.MAX_NAME - 6], 1
        while key_of(document["name"]) in taken:
            document["name"] = f"{stem} {(number := number + 1)}"
        taken.add(key_of(document["name"]))


def _make_all(entry: OpenEntry, notes: list[Incoming], upload: Upload) -> dict[Article, Incoming]:
    if notes:
        require_room(
            Article.objects.filter(campaign=entry.campaign, owner=None),
            limits.MAX_ARTICLES,
            adding=len(notes),
        )
    unsaved = list(map(_unsaved, notes))
    articles = entry.create_all(article for article, _passages in unsaved)
    entry.create_all(passage for _article, passages in unsaved for passage in passages)
    made = dict(zip(articles, notes, strict=True))
    for article, note in made.items():
        for shown in note.pictures.values():
            _illustrate(entry, article, shown, upload)
    return made


def _unsaved(note: Incoming) -> tuple[Article, list[Passage]]:
    revealed = note.revealed
    audience = writing.audience_if("article" not in revealed)
    article, passages = writing.unsaved_article(
        name=note.document["name"], text=note.text, audience=audience, **note.columns()
    )
    for passage in passages:
        if f"secret {passage.number}" in revealed:
            passage.audience = Audience.TABLE
    return article, passages


def _illustrate(
    entry: OpenEntry, article: Article, shown: Shown, upload: Upload, *, awaits_place: bool = False
) -> Illustration:
    held = upload.attachments.get(path=shown.path)
    picture = pictures.Encoded(bytes(held.data), held.width, held.height)
    return writing.add_picture(
        entry, article, picture, caption=shown.caption, secret=shown.is_hidden, awaits_place=awaits_place
    )


def _update_all(entry: OpenEntry, notes: list[Incoming], upload: Upload) -> dict[Article, Incoming]:
    ids = [UUID(each.document["article"]) for each in notes]
    stored = versions.stored(Article.objects.filter(campaign=entry.campaign, pk__in=ids))
    known = {}
    for pk, note in zip(ids, notes, strict=True):
        here = stored.get(pk)
        if note.document["change"] != Change.SAME:
            if not here or here.version(note.details) != note.document["against"]:
                message = _(
                    "“%(name)s” has changed since this preview. Keep the article, or choose the files again."
                )
                raise Refused(message % {"name": note.document["name"]})
            _update(entry, here, note, upload)
        if here:
            known[here.article] = note
    return known


def _update(entry: OpenEntry, here: versions.Stored, note: Incoming, upload: Upload) -> None:
    before, article, columns = here.text, here.article, note.columns()
    text = markup.renumbered(note.text, _update_pictures(entry, here, note, upload))
    writing.set_text(entry, article, markup.join(changes.numbered(text, here.passages)))
    if before and before != writing.source_of(Passage.objects.filter(article=article)):
        entry.create(Revision, article=article, editor=entry.actor.name, text=before)
    if "order" not in note.details and here.details(["order"])["order"] is not None:
        # The GM gave it a place, and the note gives only a date.
        columns |= {"order": article.order, "order_is_given": True}
    entry.update(article, **columns)


def _update_pictures(
    entry: OpenEntry, here: versions.Stored, note: Incoming, upload: Upload
) -> dict[int, int]:
    """The article's number for each of the note's. A picture that had no place in the text stays."""
    left, kept = dict(here.illustrations), {}
    for number, shown in note.pictures.items():
        if same := next((each for each, digest in left.items() if digest in shown.digests), None):
            kept[number] = same
            del left[same]
    placed = markup.placed_numbers(here.text)
    gone = [entry.archive(each) for each in left if each.number in placed]
    # A new picture may be a hidden one, redrawn.
    hides = any(each.audience != Audience.TABLE for each in gone)
    for number, shown in note.pictures.items():
        if number not in kept:
            new = replace(shown, is_hidden=shown.is_hidden or hides)
            kept[number] = _illustrate(entry, here.article, new, upload, awaits_place=shown.is_placed)
        elif versions.caption_in_a_note(kept[number].caption) != shown.caption:
            entry.update(kept[number], caption=shown.caption)
    return {number: each.number for number, each in kept.items()}


def _give_holders(entry: OpenEntry, notes: dict[Article, Incoming], renamed: dict[str, str]) -> None:
    world = Article.objects.filter(campaign=entry.campaign, owner=None)
    for article, note in notes.items():
        if (name := note.details.get("holder")) is not None:
            holder = world.filter(folded=key_of(renamed.get(key_of(name), name))).first() if name else None
            entry.update(article, holder=holder)


def _remember(entry: OpenEntry, notes: dict[Article, Incoming]) -> None:
    records = {each.article_id: each for each in ImportedNote.objects.filter(campaign=entry.campaign)}
    fresh = []
    for article, note in notes.items():
        values = {"path": note.document["path"], "version": note.document.get("version", "")}
        if article.pk in records:
            entry.update(records[article.pk], **values)
        else:
            fresh.append(ImportedNote(article=article, **values))
    entry.create_all(fresh)
