"""Keeps the derived rows in step with the journal, undo included."""

from collections.abc import Iterable, Sequence
from uuid import UUID

from django.db.models import F, QuerySet

from campaigns.batches import BATCH, in_batches
from campaigns.log import subjects
from campaigns.long_work import pacing, progress
from campaigns.models import CampaignRow, Entry, Row
from campaigns.models.lookups import Unselective
from characters.models import Character, Gear, Note, Trait
from play.sessions.models import SessionText
from settings.markup import linked_names
from settings.models import Article, Mention, Passage, SearchRow
from settings.search.words import Shelf, shelved, words_of

SHELVES: dict[type[Row], Shelf] = {
    Article: Shelf.NAMES,
    Passage: Shelf.PASSAGES,
    Character: Shelf.CHARACTERS,
    Trait: Shelf.TRAITS,
    Gear: Shelf.GEAR,
    Note: Shelf.NOTES,
    SessionText: Shelf.SESSIONS,
    Entry: Shelf.LOG,
}


def text_of(row: Row) -> str:
    match row:
        case Article():
            return " ".join([row.name, *row.aliases, *row.tags, row.when])
        case Passage():
            return f"{row.article.name} {row.text}"
        case Character():
            return f"{row.name} {row.concept}"
        case Trait() | Gear():
            return f"{row.name} {row.description}"
        case Note():
            return f"{row.title} {row.text}"
        case SessionText():
            return row.text
        case Entry():
            return " ".join(line["text"] for line in row.lines)
    return ""


def keep_up(entry: Entry, changed: Sequence[Row]) -> None:
    rows = {row for row in changed if type(row) in SHELVES and isinstance(row, CampaignRow)}
    made = {change["id"] for change in entry.changes if change["before"] is None}
    # A passage is indexed with its article's name.
    if edited := [row for row in rows if isinstance(row, Article) and str(row.pk) not in made]:
        rows = set(Passage.objects.filter(article__in=edited).select_related("article")).union(rows)
    fresh = [row for row in rows if str(row.pk) in made]
    older = [row for row in rows if str(row.pk) not in made]
    stale = [row for batch in in_batches(older) for row in _forget(entry.campaign_id, batch)]
    _store(*_derived(entry.campaign_id, [*fresh, *stale, entry]))


def rebuild(campaign_id: UUID) -> None:
    """Derive everything afresh, for a campaign whose rows did not come through the journal.

    Each batch is a step of its own, so that other campaigns can write in between.
    """
    SearchRow.objects.filter(campaign_id=campaign_id).delete()
    Mention.objects.filter(campaign_id=campaign_id).delete()
    is_behind = True
    while is_behind:
        with pacing.step():
            is_behind = subjects.index_more(campaign_id)
    here = Unselective(F("campaign_id"), campaign_id)
    sources: list[QuerySet] = [
        *(model.objects.filter(here) for model in (Article, Character, Trait, Gear, Note, SessionText)),
        Passage.objects.filter(here).select_related("article"),
        Entry.objects.filter(here).only("lines").order_by("number"),
    ]
    # No cursor stays open: SQLite refuses a write from a reader that another writer has overtaken.
    batches = [(rows, ids) for rows in sources for ids in in_batches(list(rows.values_list("pk", flat=True)))]
    for rows, ids in progress.counted(batches, len(batches)):
        derived = _derived(campaign_id, rows.filter(pk__in=ids))
        with pacing.step():
            _store(*derived)


def _words(campaign_id: UUID, row: Row) -> str:
    return " ".join(shelved(words_of(text_of(row)), SHELVES[type(row)], campaign_id))


def _forget(campaign_id: UUID, rows: list[CampaignRow]) -> list[CampaignRow]:
    """Drop what is out of date, and return the rows that need indexing again."""
    held = dict(SearchRow.objects.filter(source__in=[row.pk for row in rows]).values_list("source", "words"))
    stale = [
        row
        for row in rows
        if row.archived or isinstance(row, Passage) or held.get(row.pk) != _words(campaign_id, row)
    ]
    SearchRow.objects.filter(source__in=[row.pk for row in stale]).delete()
    Mention.objects.filter(passage__in=[row for row in stale if isinstance(row, Passage)]).delete()
    return [row for row in stale if not row.archived]


def _derived(campaign_id: UUID, rows: Iterable[Row]) -> tuple[list[SearchRow], list[Mention]]:
    found, mentions = [], []
    for row in rows:
        if words := _words(campaign_id, row):
            found.append(SearchRow(campaign_id=campaign_id, source=row.pk, words=words))
        if isinstance(row, Passage):
            names = linked_names(row.text)
            mentions += [Mention(campaign_id=campaign_id, passage=row, folded=name) for name in names]
    return found, mentions


def _store(found: list[SearchRow], mentions: list[Mention]) -> None:
    SearchRow.objects.bulk_create(found, batch_size=BATCH)
    Mention.objects.bulk_create(mentions, batch_size=BATCH)
