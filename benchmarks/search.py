"""What the search box costs in a campaign, and in one ten times the size.

    python -m pytest benchmarks/search.py -s

It runs under pytest for the throwaway database; `DATABASE_URL` selects PostgreSQL.
"""

from random import Random
from statistics import median
from time import perf_counter

import pytest
from django.db import connection

from campaigns.log.lines import Line
from campaigns.models import Entry, Member
from settings.lore.writing import unsaved_article
from settings.models import Article, Passage
from settings.search.index import rebuild
from settings.search.queries import Search, first
from tests.factories import Table

QUERIES = {"rare word": "quagga", "word in every row": "spear", "no match": "zebra"}


def fill(gm: Member, *, articles: int, entries: int) -> None:
    generator = Random(0)

    def prose(number: int, words: int) -> str:
        filler = (f"w{generator.randrange(5000)}" for _ in range(words))
        return " ".join(["spear", *filler, "quagga" if number < 5 else ""])

    campaign = gm.campaign
    made = [unsaved_article(name=f"Place {n}", text=prose(n, 60), campaign=campaign) for n in range(articles)]
    for _article, (passage,) in made:
        passage.campaign = campaign
    Article.objects.bulk_create(article for article, _passages in made)
    Passage.objects.bulk_create(passages[0] for _article, passages in made)
    lines = (Line(text=prose(n, 6), about=[], readers=None, card=False) for n in range(entries))
    log = (Entry(campaign=campaign, actor=gm, number=n + 2, lines=[line]) for n, line in enumerate(lines))
    Entry.objects.bulk_create(log, batch_size=1000)
    rebuild(campaign.pk)
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")


def milliseconds(member: Member, query: str) -> float:
    start, search = perf_counter(), Search(member, query)
    for hits in (search.articles(), search.characters(), search.log()):
        first(hits, 6)
    return 1000 * (perf_counter() - start)


@pytest.mark.django_db
@pytest.mark.parametrize(("articles", "entries"), [(300, 3_000), (3_000, 30_000)])
def test_search(articles: int, entries: int) -> None:
    table = Table.make()
    fill(table.gm, articles=articles, entries=entries)
    assert len(list(Search(table.player, "quagga").articles())) == 5
    print(f"\n{articles} articles and {entries} log entries")
    for label, query in QUERIES.items():
        times = [milliseconds(table.player, query) for _ in range(21)]
        print(f"{label}: best {min(times):.0f} ms, median {median(times):.0f} ms")
