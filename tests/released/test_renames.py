"""Stored rules, entries and archives outlive the names that they were written with."""

import json

import pytest
from django.db import migrations
from django.db.migrations.loader import MigrationLoader

from campaigns.actions.undo import undo
from campaigns.house_rules.actions import change_rules
from campaigns.journal import journal
from campaigns.models import Campaign, Entry
from characters.models import Character, Note
from rules import renames
from rules.errors import Refused
from rules.presets import preset
from rules.ruleset import Ruleset, options_of
from tests.factories import UserFactory, browser_of
from tests.transfer.archives import comparable, files_of, zipped
from transfer.archive.importing import import_campaign

#: As though a release had used the names on the left.
PRETEND = {
    "characters.hero": "characters.character",
    "characters.character.idea": "concept",
    "characters.character.patron": "owner",
    "characters.character.zodiac": None,
    "characters.horoscope": None,
    "option:crits": "criticals",
    "option:criticals=nat": "natural",
    "option:npc_dice=d20": None,
    "option:horoscopes": None,
}
OLD_NAMES = {"characters.character": "characters.hero", '"concept"': '"idea"', '"owner_id"': '"patron_id"'}


@pytest.fixture
def renamed(monkeypatch):
    monkeypatch.setattr(renames, "RENAMES", renames.RENAMES | PRETEND)


def as_of_old(text):
    for new, old in OLD_NAMES.items():
        text = text.replace(new, old)
    return text


def store_rules(table, values):
    Campaign.objects.filter(pk=table.campaign.pk).update(house_rules=values)
    table.campaign.refresh_from_db()


def test_whatever_a_migration_renames_or_removes_is_in_the_map():
    gone = set()
    for (app, _name), migration in MigrationLoader(None).disk_migrations.items():
        for step in () if app in ("auth", "contenttypes") else migration.operations:
            match step:
                case migrations.RenameModel():
                    gone.add(f"{app}.{step.old_name_lower}")
                case migrations.DeleteModel():
                    gone.add(f"{app}.{step.name_lower}")
                case migrations.RenameField(old_name=name) | migrations.RemoveField(name=name):
                    if label := renames.model_label(f"{app}.{step.model_name_lower}"):
                        gone.add(f"{label}.{name}")
    assert "campaigns.entry.stirred" in gone
    assert gone - set(renames.RENAMES) == set(), "Add a row to rules/renames.py for each."


def test_an_entrys_topics_keep_their_released_name(table):
    entry = table.last_entry()
    assert entry.stirred is entry.invalidated
    assert Entry(stirred={"topic": None}).invalidated == {"topic": None}


def test_old_names_of_options_and_choices_are_read(renamed):
    old = {"crits": "nat", "npc_dice": "d20", "horoscopes": True}
    assert Ruleset.from_stored(old).criticals == "natural"
    assert Ruleset.of(old) == preset().but(**old) == preset(criticals="natural")


@pytest.mark.parametrize(
    "stale", [{"long_retired": True}, {"npc_dice": "d20"}, {"dice": "2d6"}, {"roll_kinds": [{"old": 1}]}]
)
def test_a_stored_rule_that_is_no_longer_allowed_costs_only_itself(table, stale):
    store_rules(table, preset(criticals="natural").stored() | stale)
    assert table.campaign.rules.stored() == preset(criticals="natural").stored()
    assert browser_of(table.gm).get(table.url("table/")).status_code == 200
    change_rules(table.gm, real_dice=False)
    assert Campaign.objects.get().house_rules == preset(criticals="natural", real_dice=False).stored()


def test_stored_rules_that_now_clash_still_open_and_can_be_mended(table, monkeypatch):
    store_rules(table, preset(criticals="margin", broad_skills=True).stored())
    group = next(each for each in Ruleset.__bases__ if "criticals" in each.model_fields)
    monkeypatch.setattr(group, "conflicts", lambda rules: ["No margins."] * (rules.criticals == "margin"))
    assert browser_of(table.gm).get(table.url("rules/")).status_code == 200
    with pytest.raises(Refused, match="No margins"):
        change_rules(table.gm, real_dice=False)
    change_rules(table.gm, criticals="off")
    assert Campaign.objects.get().rules == preset(broad_skills=True)


def test_a_new_default_reaches_neither_a_running_nor_an_imported_campaign(table, monkeypatch):
    monkeypatch.setitem(vars(options_of(Ruleset)["real_dice"]), "in_older_campaigns", False)
    store_rules(table, {name: value for name, value in preset().stored().items() if name != "real_dice"})
    imported = import_campaign(UserFactory(), zipped(files_of(table.gm)))
    assert [each.real_dice for each in (table.campaign.rules, imported.campaign.rules)] == [False, False]
    assert preset().real_dice


@pytest.fixture
def handed_over(table):
    hero = table.character(concept="Scout")
    with journal(table.gm, "test.handed") as entry:
        entry.update(hero, concept="Chief", owner=table.other)
        entry.create(Note, character=hero, text="A debt")
        entry.describe("Ash is chief.", about=hero)
    return entry.row


def test_an_entry_with_old_names_is_read_and_undone(table, handed_over, renamed):
    lines, changes = json.loads(as_of_old(json.dumps([handed_over.lines, handed_over.changes])))
    changes[0]["before"]["zodiac"], changes[0]["after"]["zodiac"] = "Ram", "Crab"
    del changes[1]["after"]["title"]  # As though the column came later.
    changes.append({"model": "characters.horoscope", "id": str(table.gm.pk), "before": None, "after": {}})
    Entry.objects.filter(pk=handed_over.pk).update(lines=lines, changes=changes)
    assert table.log(table.player)[0] == "Ash is chief."
    undo(table.gm, handed_over.pk)
    assert list(Character.objects.values_list("concept", "owner")) == [("Scout", table.player.pk)]
    assert not Note.objects.exists()


def test_an_archive_with_old_names_comes_in_equal(table, handed_over, renamed):
    files = files_of(table.gm)
    old = {as_of_old(path): as_of_old(data.decode()) for path, data in files.items()}
    heroes = "rows/characters.hero/00001.jsonl"
    old[heroes] = old[heroes].replace('"owner"', '"zodiac": "Ram", "patron"')
    old["manifest.json"] = old["manifest.json"].replace('"rows": {', '"rows": {"characters.horoscope": 1,')
    old["rows/characters.horoscope/00001.jsonl"] = '{"id": "x"}'
    assert comparable(files_of(import_campaign(UserFactory(), zipped(old)))) == comparable(files)
