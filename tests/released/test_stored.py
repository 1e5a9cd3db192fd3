"""What a release stored opens whole, plays on, and can be undone. `keep.py` made the files."""

import json
import lzma
from io import BytesIO
from pathlib import Path

import pytest
from django.db import transaction

from campaigns.actions.undo import undo
from campaigns.log import reading
from campaigns.models import Campaign, Member
from characters.models import Character
from rules import renames
from rules.ruleset import Ruleset, options_of
from settings.founding.actions import start_campaign
from settings.models import Article
from settings.packs.archives import Archive
from settings.packs.reading import read_pack
from tests.factories import UserFactory, api_of, browser_of
from tests.penuche.installation import Installation
from transfer.archive import layout
from transfer.archive.importing import import_campaign
from transfer.backups.restoring import restore


@pytest.fixture(params=sorted(Path(__file__).parent.glob("[0-9]*")), ids=lambda folder: folder.name)
def release(request, db):
    return request.param


@pytest.fixture
def campaigns(release):
    return json.loads(lzma.decompress((release / "facts.json.xz").read_bytes()))


def unpack(release, name, folder):
    folder.mkdir(exist_ok=True)
    (folder / name).write_bytes(lzma.decompress((release / f"{name}.xz").read_bytes()))
    return folder / name


def seat(facts, role="gm"):
    return Member.objects.get(pk=facts[role])


def log_of(member):
    return [entry.text for entry in reading.visible_to(member)]


def assert_whole(gm, facts):
    for old_label, count in facts["rows"].items():
        if label := renames.model_label(old_label):
            assert layout.tables()[label]._base_manager.filter(campaign=gm.campaign).count() >= count, label
    assert len(log_of(gm)) == len(facts["logs"]["gm"])
    older = {name: each.in_older_campaigns for name, each in options_of(Ruleset).items()}
    wanted = {name: value for name, value in older.items() if value is not ...} | facts["rules"]
    assert Campaign.objects.get(pk=gm.campaign_id).rules.stored() == Ruleset.of(wanted).stored()


def assert_plays_on(gm):
    for page in ("", "table/", "log/", "characters/cast/", "rules/"):
        assert browser_of(gm).get(f"/c/{gm.campaign_id}/{page}").status_code == 200, page
    api = api_of(gm)
    hero = api.post(f"/api/v1/campaigns/{gm.campaign_id}/characters", {"name": "Wren", "skills": {"Bow": 1}})
    api.post(f"/api/v1/characters/{hero.json()['id']}/rolls", {"trait": "Bow", "label": "Playing on"})
    assert "Playing on" in log_of(gm)[0]


@pytest.mark.slow
def test_a_released_database_is_upgraded_in_place_and_its_entries_can_be_undone(release, campaigns, tmp_path):
    database = unpack(release, "penuche.sqlite3", tmp_path / "data")
    upgrade = Installation(tmp_path).run("add-user", "Newcomer", stdin="a long enough password\n")
    assert upgrade.returncode == 0, upgrade.stderr
    restore(database, may_overwrite=lambda: True)
    for facts in campaigns.values():
        gm = seat(facts)
        assert_whole(gm, facts)
        assert {role: log_of(seat(facts, role)) for role in facts["logs"]} == facts["logs"]
        for entry_id in facts["undoable"]:
            undo(gm, entry_id)
            assert reading.one(gm, entry_id).undone
    assert len(campaigns["everything"]["undoable"]) > 20
    assert_plays_on(seat(campaigns["everything"]))


@pytest.mark.slow
def test_a_released_backup_is_restored_and_every_game_goes_on_from_there(release, campaigns, tmp_path):
    restore(unpack(release, "game.backup", tmp_path), may_overwrite=lambda: True)
    failed, made = [], 0
    for facts in campaigns.values():
        gm = seat(facts)
        assert_whole(gm, facts)
        browser, api = browser_of(gm), api_of(gm)
        for method, path, body, options in facts["requests"]:
            with transaction.atomic():
                client = api if path.startswith("/api/") else browser
                status = getattr(client, method.lower())(path, body, **options).status_code
                transaction.set_rollback(True)
            made += 1
            # A page's form may have gained a field since. Reading, and the API, must work as they did.
            if status >= 400 and not (status == 422 and method == "POST" and client is browser):
                failed.append(f"{method} {path}: {status}")
    assert made > 200
    assert not failed, "\n".join(failed)


def test_a_released_archive_is_imported_whole(release, campaigns):
    gm = import_campaign(UserFactory(), BytesIO((release / "archive.zip").read_bytes()))
    assert_whole(gm, campaigns["everything"])
    assert log_of(gm) == campaigns["everything"]["logs"]["gm"]
    assert_plays_on(gm)


def test_a_players_released_archive_is_imported(release, campaigns):
    gm = import_campaign(UserFactory(), BytesIO((release / "player-archive.zip").read_bytes()))
    assert len(log_of(gm)) == len(campaigns["everything"]["logs"]["player"])
    assert_plays_on(gm)


def test_a_released_world_pack_starts_a_campaign(release):
    with Archive((release / "pack.zip").read_bytes()) as files:
        pack, paths = read_pack(files), list(files)
    gm = start_campaign(UserFactory(), name="Again", pack=pack)
    for model, folder in ((Article, "articles/"), (Character, "characters/")):
        assert model.objects.visible_to(gm).count() >= sum(folder in path for path in paths) > 0
    assert "not in stars.csv, and now have none: Albion" in log_of(gm)[0]
    assert gm.campaign.rules == gm.campaign.rules.but(**pack.manifest.rules)
    assert_plays_on(gm)
