import pytest

from campaigns.initials import initial_of
from tests.factories import browser_of


@pytest.mark.parametrize(
    ("name", "letter"),
    [
        ("Miss Vane", "V"),
        ("Dr. Oakes", "O"),
        ("The Rev. Pike", "P"),
        ("The Doctor", "D"),
        ("L’ombre", "O"),
        ("Captain 2", "C"),
        ("Theodora", "T"),
        ("", ""),
    ],
)
def test_an_initial_passes_over_titles_and_articles(name, letter):
    assert initial_of(name) == letter


def test_a_sheet_without_a_portrait_shows_the_initial(table):
    sheet = table.url(f"characters/{table.character('Miss Vane').pk}/")
    assert 'class="avatar" aria-hidden="true">V<' in browser_of(table.player).get(sheet).text
