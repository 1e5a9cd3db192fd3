"""An archive is a file that anyone can edit. Whatever the import takes, the pages must be able to show."""

import json
import random
from contextlib import suppress
from copy import deepcopy
from uuid import UUID, uuid4

import pytest
from django.db import models

from campaigns.log.lines import Line
from rules.errors import Refused
from tests.access.area import AreaTable, area_called
from tests.factories import UserFactory, browser_of
from tests.transfer.archives import ID, files_of, rows_in, zipped
from transfer.archive import importing, layout, shapes, stored
from transfer.archive.checking import checked_row
from transfer.archive.contents import Record
from transfer.archive.ids import NewIds

ODD = [None, 0, -1, 77, 30_000, 1.5, 1e300, "", "odd", [], {}, [[]], [1], ["odd"], {"odd": 1}]
#: Each is a way in which Python, Django or pydantic reads an id.
SPELLINGS = [
    str,
    lambda pk: pk.int,
    lambda pk: pk.hex.upper(),
    lambda pk: pk.urn,
    lambda pk: f"{{{pk}}}",
    lambda pk: f"----{pk.hex}",
    lambda pk: f"uuid:{pk.hex}",
]


class Edition:
    """An exported campaign, open for editing."""

    def __init__(self, area):
        self.area = area_called(area)
        self.table = AreaTable.for_area(self.area)
        self.files = files_of(self.table.gm)
        labels = json.loads(self.files["manifest.json"])["rows"]
        self.tables = {label: rows_in(self.files, label) for label in labels}
        self.ids = NewIds({row["id"]: label for label, rows in self.tables.items() for row in rows})

    def checked(self, label, row):
        with suppress(Refused):
            return checked_row(Record(label, "", row), self.ids, self.files, uuid4())

    def imported(self):
        parts = {layout.part_path(k, 1): "\n".join(map(json.dumps, rows)) for k, rows in self.tables.items()}
        return importing.import_campaign(UserFactory(), zipped(self.files | parts))


def places(value, path=()):
    """The path to everything inside a JSON value."""
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield (*path, key), item
        if isinstance(item, dict | list):
            yield from places(item, (*path, key))


def put(row, path, value):
    holder = row = deepcopy(row)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return row


def test_every_json_or_text_column_says_what_it_holds():
    unsaid = [
        f"{label}.{name}"
        for label, model in layout.tables().items()
        for name, field in layout.columns(model).items()
        if shapes.shape_of(model, field) is None
        and (
            isinstance(field, models.JSONField)
            or (isinstance(field, models.CharField | models.TextField) and name not in shapes.WORDS)
        )
    ]
    assert unsaid == [], "Name these in transfer/archive/shapes.py"
    for label, named in shapes.SHAPES.items():
        assert named.keys() <= layout.columns(layout.tables()[label]).keys(), label
    assert stored.Line.__annotations__.keys() == Line.__annotations__.keys()


@pytest.mark.parametrize("area", ["building", "fights", "magic", "rolls", "world", "wounds"])
def test_odd_values_that_the_import_takes_break_no_page(db, monkeypatch, area):
    edition, chance, taken = Edition(area), random.Random(area), 0
    for label, rows in edition.tables.items():
        # These would only have the whole archive refused, for contradicting other rows.
        spared = {"id", "number", "folded", "defender", "stepwise", "house_rules"}
        for at in [*range(len(rows))] * 8:
            path = chance.choice([path for path, _item in places(rows[at]) if path[0] not in spared])
            if edition.checked(label, row := put(rows[at], path, chance.choice(ODD))):
                rows[at], taken = row, taken + 1
    monkeypatch.setattr(importing, "NewIds", lambda known: edition.ids)
    browser = browser_of(edition.imported())
    paths = [route.path(edition.table) for route in edition.area.ROUTES if route.method == "GET"]
    paths += [edition.table.url(page) for page in ("table/", "log/", f"characters/{edition.table.hero.pk}/")]
    statuses = {browser.get(edition.ids.in_text(path)).status_code for path in paths}
    assert taken > 5
    assert 200 in statuses
    assert max(statuses) < 500


@pytest.mark.parametrize("area", ["fights", "magic", "wounds"])
def test_no_spelling_of_a_foreign_id_survives_where_an_id_belongs(db, area):
    edition, foreign, tried = Edition(area), UUID("8a6f3c1e-52b7-4d09-9e41-c07d2f5ab318"), set()
    for label, rows in edition.tables.items():
        ids = [(row, path) for row in rows for path, item in places(row) if is_id(item)]
        for row, path in ids:
            # One is a list of words to search by, and the other is looked up among a fight's own rows.
            if (label, path) in tried or path[-1] in ("subjects", "target"):
                continue
            tried.add((label, path))
            for spelling in SPELLINGS:
                if kept := edition.checked(label, put(row, path, spelling(foreign))):
                    text = str(vars(kept)).replace("-", "").lower()
                    assert foreign.hex not in text, (label, path)
                    assert str(foreign.int) not in text, (label, path)
    assert any(len(path) > 1 for _label, path in tried)


def is_id(value):
    return isinstance(value, str) and ID.fullmatch(value)


STRAYS = {
    "a roll without its working": ("rolls", "rolls.roll", {"withheld": True}, "lacks its working"),
    "a hit on nobody": ("fights", "fights.strike", {"defender": None}, "lacks its target"),
    "an empty conflict": ("conflicts", "conflicts.side", {"archived": True}, "nobody in it"),
    "a wound off the scale": ("wounds", "wounds.wound", {"grade": 77}, "grade has the wrong form"),
    "no audience": ("table", "characters.character", {"audience": ""}, "audience has the wrong form"),
    "a line about an account": (
        "table",
        "campaigns.entry",
        {"lines": [{"text": "", "about": [["accounts.user", str(uuid4())]], "readers": None, "card": True}]},
        "rows of a campaign",
    ),
    "a size that moves its character": (
        "building",
        "building.traitrequest",
        {"kind": "size", "size": {"campaign_id": str(uuid4())}},
        "size.campaign_id has the wrong form",
    ),
}


@pytest.mark.parametrize("fault", STRAYS)
def test_what_the_game_could_not_have_written_is_refused(db, fault):
    area, label, changes, cause = STRAYS[fault]
    edition = Edition(area)
    edition.tables[label] = [row | changes for row in edition.tables[label]]
    with pytest.raises(Refused, match=cause):
        edition.imported()
