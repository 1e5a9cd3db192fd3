"""What is typed or imported at a table of another language is read as it would be in English."""

import json

import pytest
from django.utils import translation

from characters.documents.writing import documents_of
from characters.models import Character
from rules.sheets import Trait, TraitKind
from settings.founding.actions import start_sample
from settings.lore import dates
from settings.lore.dates import Moment
from settings.packs.shipped import shipped_pack
from story.loot.queries import Thing, likely_money
from tests.factories import UserFactory
from tests.languages.test_playing import each_language, table_in
from tests.transfer.test_importing import ACTOR, imported
from transfer.copying.party import party_csv
from transfer.copying.sheets import written
from transfer.outlines import outline
from transfer.readers.drafts import ParsedCharacter
from transfer.readers.sheets import read_sheets


def test_a_trait_listed_in_both_languages_is_imported_once():
    draft = ParsedCharacter("Ash")
    with translation.override("de"):
        for name in ("Stärke", "Strength"):
            draft.add(Trait(name=name, kind=TraitKind.ATTRIBUTE, level=1))
    assert [each.name for each in draft.traits] == ["Stärke"]


@pytest.mark.parametrize(
    ("language", "when", "moment"),
    [
        ("de", "Frühling 1204", Moment(1204, 3)),
        ("de", "14. Oktober 1066", Moment(1066, 10, 14)),
        ("de", "44 v. Chr.", Moment(-44)),
        ("de", "March 44 BC", Moment(-44, 3)),
        ("es", "Otoño de 1204", Moment(1204, 9)),
        ("es", "15 de marzo del 44 a. C.", Moment(-44, 3, 15)),
        ("fr", "Été 52 av. J.-C.", Moment(-52, 6)),
        ("en", "300 A.C.", Moment(300)),
    ],
)
def test_an_events_date_is_read_in_the_tables_language(language, when, moment):
    with translation.override(language):
        assert dates.read(when) == moment


def test_a_foundry_actor_keeps_its_wounds_and_points_at_a_german_table(db):
    table = table_in("de")
    with translation.override("de"):
        (wren,) = imported(table.gm, json.dumps(ACTOR))
    assert (len(wren["wounds"]), wren["penalty"]) == (3, -2)
    assert wren["pools"]["Fudge-Punkte"] == 3


def test_loot_finds_the_currency_by_its_english_name(db):
    table = table_in("de")
    table.use_rules(currency="Fudge-Punkte")
    things = [Thing(name, 3, is_handed_out=False) for name in ("Fudge points", "Rope")]
    with translation.override("de"):
        assert likely_money(table.gm, things) == {"Fudge points"}


@pytest.mark.slow
@each_language
def test_a_copied_sheet_and_the_partys_table_read_back(db, language):
    gm = start_sample(UserFactory(), shipped_pack("tioga"), language=language)
    party = list(Character.objects.filter(campaign=gm.campaign, is_npc=False))
    with translation.override(language):
        sheets = list(documents_of(gm, party).values())
        texts = {
            "party.csv": party_csv([outline(each, gm.rules) for each in sheets]),
            "party.txt": "\n\n".join(written(each, gm.rules, "text") for each in sheets),
        }
        for name, text in texts.items():
            drafts = read_sheets(text.encode(), name, rules=gm.rules).drafts
            for sheet, read in zip(sheets, (each.as_json() for each in drafts), strict=True):
                kept = ("name", "attributes", "skills", "gifts", "faults", "pools")
                assert {key: read.get(key) or None for key in kept} == {
                    key: sheet.get(key) or None for key in kept
                }
                assert read["unread"] == []
