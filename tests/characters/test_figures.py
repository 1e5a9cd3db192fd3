"""Every place that lists a sheet gives the same numbers, in words that a person can read."""

import pytest
from django.urls import reverse

from campaigns.house_rules.actions import change_rules
from campaigns.journal import journal
from characters.building.calculator import figure
from characters.documents.reading import create_character
from characters.models import Pool
from characters.pools.actions import edit_pool
from rules.errors import Refused
from rules.ladder import COREBOOK
from settings.bestiary.queries import summaries
from tests.factories import browser_of

WOLF = {
    "name": "One-Eyed Wolf",
    "skills": {"Hunting": "Good+"},
    "gifts": [{"name": "Wolf", "modifier": 2, "applies_to": "sensing rolls", "odf": 1, "ddf": 3}],
    "gear": [{"name": "Spiked collar", "ddf": 1}],
}


def wolf(table, **fields):
    with journal(table.gm, "test.made") as entry:
        return create_character(entry, WOLF, **fields)


@pytest.mark.parametrize(
    ("path", "is_template"),
    [
        ("characters/{}/", False),
        ("transfer/print/sheet/{}/", False),
        ("transfer/print/party/", False),
        ("transfer/print/bestiary/", True),
        ("transfer/copy/sheet/{}/?form=text&download", False),
        ("transfer/copy/sheet/{}/?form=markdown&download", False),
        ("transfer/copy/party/", False),
    ],
)
def test_a_gifts_figures_are_wherever_its_sheet_is(table, path, is_template):
    page = browser_of(table.gm).get(table.url(path.format(wolf(table, is_template=is_template).pk))).text
    expected = ["Good+", "+2 on sensing rolls", "Offence +1", "Defence +3"]
    assert [each for each in expected if each in page] == expected


def test_a_bestiary_card_has_them_too(table):
    (card,) = summaries(table.gm, [wolf(table, is_template=True)]).values()
    assert card["traits"] == [("Hunting", "Good+")]
    assert card["figures"] == [
        ("Wolf", ["+2 on sensing rolls", "Offence +1", "Defence +3"]),
        ("Spiked collar", ["Defence +1"]),
    ]


def test_the_builders_review_lists_gear(table):
    page = browser_of(table.gm).get(
        reverse("building:step", args=[table.campaign.pk, wolf(table).pk, "review"])
    )
    assert "Spiked collar" in page.text


def test_a_changed_pool_is_logged_with_its_figures(table):
    edit_pool(table.gm, table.add(Pool, name="Credits", amount=1200).pk, amount=950)
    assert table.log()[0] == "The party: changed Credits (amount from 1200 to 950)."


def test_a_changed_row_of_a_house_rule_names_its_columns(table):
    change_rules(table.gm, gear=[{"name": "Bow", "odf": 0, "ranged": True}])
    assert "is now: Bow (Offence 0, Ranged) (was: None)" in table.log()[0]


@pytest.mark.parametrize(
    ("ladder", "told"),
    [
        ({"lowest": 0, "words": ["Only"]}, "List at least 2"),
        ({"lowest": 0, "words": ["Low", "low"]}, "“low” is there twice"),
        (COREBOOK.model_dump() | {"words": ["Bad", "Poor", "Fair"]}, "“Fair” is repeated under “Other words"),
    ],
)
def test_a_ladder_is_refused_in_plain_words(table, ladder, told):
    with pytest.raises(Refused, match=told):
        change_rules(table.gm, ladder=ladder)


def test_a_tiny_multiplier_is_written_out():
    assert [figure(each) for each in (6.8e-06, 0.15, 1, 9.97)] == ["0.0000068", "0.15", "1", "10"]
