import pytest

from campaigns.journal import journal
from campaigns.log import reading, subjects
from campaigns.models import Audience, Entry, Subject
from tests.factories import Table


def tell(table, text, about, **how):
    with journal(table.gm, "note.made") as entry:
        entry.describe(text, about=about, **how)


def history(member, row, *, size):
    found, before = [], None
    while True:
        page = reading.page(member, about=row.pk, before=before, size=size)
        found += [each.text for each in page.entries]
        if not (before := page.last_id):
            return found


@pytest.mark.parametrize("every", [1, 7, 1000])
def test_a_history_is_the_same_however_far_the_index_has_got(table, monkeypatch, every):
    monkeypatch.setattr(subjects, "EVERY", every)
    ash, birch = table.character(), table.character("Birch")
    for number in range(24):
        is_secret = 3 < number < 20
        tell(table, str(number), ash, audience=Audience.GM if is_secret else Audience.TABLE)
        if number % 6 == 0:
            tell(table, "Another's", birch)
    assert Subject.objects.exists() == (every < 1000)
    assert history(table.gm, ash, size=5) == [str(number) for number in reversed(range(24))]
    assert history(table.player, ash, size=2) == ["23", "22", "21", "20", "3", "2", "1", "0"]
    assert history(Table.make().gm, ash, size=5) == []


def test_imported_subjects_that_are_no_ids_are_passed_over(table):
    ash = table.character()
    tell(table, "Hello", ash)
    Entry.objects.filter(kind="note.made").update(subjects=f"nonsense {ash.pk} {ash.pk}")
    subjects.index_more(table.campaign.pk)
    assert Subject.objects.filter(row=ash.pk).count() == 1
    assert history(table.gm, ash, size=5) == ["Hello"]
