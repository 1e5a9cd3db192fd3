"""The worlds of release 0.1.0, which kept no receipts, can be brought up to date."""

import json
from io import BytesIO
from pathlib import Path

import pytest

from campaigns.actions.undo import undo
from characters.models import Character
from settings.founding.actions import start_campaign
from settings.lore.queries import source
from settings.models import Article, Receipt
from settings.packs.actions import import_pack
from settings.packs.archives import Archive
from settings.packs.exporting import Exporter
from settings.packs.previews import newer_editions
from settings.packs.reading import read_pack
from settings.packs.shipped import FIRST_EDITIONS, shipped
from tests.factories import UserFactory
from transfer.archive.importing import import_campaign

RELEASE = Path(__file__).with_name("0.1.0")

pytestmark = pytest.mark.slow


def started(pack):
    return start_campaign(UserFactory(), name="A", pack=pack)


def contents(gm):
    """New encounters follow the old ones, so their order is left out."""
    pack = read_pack({p: c.encode() if isinstance(c, str) else c for p, c in Exporter(gm).files()})
    return {
        **{("article", each.name): each.model_dump(exclude={"encounters"}) for each in pack.articles},
        **{("encounter", one.name, each.name): each for one in pack.articles for each in one.encounters},
        **{("sheet", each.name): each.sheet.model_dump() for each in pack.characters},
        **{("table", each.name): each for each in pack.tables},
        **{("map", each.name): each for each in pack.maps},
        **{each.key: each for each in pack.definitions},
        "world": pack.manifest.model_dump(),
    }


@pytest.mark.parametrize("world", ["tioga", "jumpstrike"])
def test_an_untouched_first_edition_becomes_todays_and_one_undo_takes_that_back(db, world):
    with Archive((RELEASE / f"{world}.zip").read_bytes()) as files:
        gm = started(read_pack(files))
    receipt = Receipt.objects.get()
    assert receipt.marks == json.loads(FIRST_EDITIONS.read_bytes())[receipt.name]
    receipt.delete()
    before = contents(gm)
    assert [each["key"] for each in newer_editions(gm)] == [world]

    done = import_pack(gm, pack=shipped()[world])
    assert (done.kept, done.removed, done.clashes, newer_editions(gm)) == ({}, {}, {}, [])
    now, fresh = contents(gm), contents(started(shipped()[world]))
    assert now.keys() - fresh.keys() == {("article", "Our rulings")}
    assert {key: now[key] for key in fresh} == fresh

    undo(gm, gm.last_entry.pk)
    assert contents(gm) == before
    assert newer_editions(gm)


def test_a_campaign_that_the_release_exported_gets_the_new_text(db):
    gm = import_campaign(UserFactory(), BytesIO((RELEASE / "archive.zip").read_bytes()))
    assert "jumpstrike" in [each["key"] for each in newer_editions(gm)]
    rules = gm.campaign.rules
    import_pack(gm, pack=shipped()["jumpstrike"])
    assert "Forty casks" in source(gm, Article.objects.get(name="Accidental envoy"))
    assert Character.objects.get(name="Martin Holm").portrait_id
    assert gm.campaign.rules == rules
