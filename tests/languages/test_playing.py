"""A campaign plays in its own language, and still takes English."""

import re

import pytest
from django.utils import translation

from campaigns.models import Campaign, Member
from campaigns.people.actions import edit_campaign
from characters.models import Trait
from play.rolls.queries.choices import alternatives
from rules import catalogues
from rules.ladder import COREBOOK, STANDARD
from rules.presets import PRESETS, preset
from rules.sheets import TraitKind, name_key
from rules.wounds import locations
from settings.founding.actions import start_sample
from settings.packs.actions import import_pack
from settings.packs.shipped import shipped_pack, shipped_rules
from story.scenes.outline import Kind, read
from tests.campaigns.test_events import Watcher
from tests.factories import Table, UserFactory, api_of, browser_of
from transfer.readers.sheets import read_sheets
from translations.files import translated_languages

each_language = pytest.mark.parametrize("language", translated_languages())


def table_in(language, preset_name="classic"):
    with translation.override(language):
        return Table.make(preset_name)


@pytest.fixture
def german(db):
    table = table_in("de")
    table.hero = table.character("Ash", attributes={"Stärke": 1}, skills={"Klettern": 2})
    return table


def roll(table, **body):
    reply = api_of(table.player).post(f"/api/v1/characters/{table.hero.pk}/rolls", {"faces": [0] * 4, **body})
    assert reply.status_code == 200, reply.text
    return reply.json()


def test_the_api_starts_a_campaign_in_a_language_and_refuses_an_unknown_one(db):
    api = api_of(UserFactory())
    rules = api.post("/api/v1/campaigns", {"name": "Tauwetter", "language": "de"}).json()["rules"]
    assert rules["ladder"]["words"][5] == "Gut"
    assert rules["attributes"][0] == rules["strength_trait"] == "Stärke"
    refused = api.post("/api/v1/campaigns", {"name": "Thaw", "language": "tlh"})
    assert refused.status_code == 422
    assert "en, de, es, fr" in refused.text


@pytest.mark.parametrize("trait", ["Stärke", "strength"])
@pytest.mark.parametrize("difficulty", ["Großartig", "Great"])
def test_the_api_takes_either_language_and_answers_in_the_campaigns(german, trait, difficulty):
    rolled = roll(german, trait=trait, difficulty=difficulty)
    assert (rolled["trait"], rolled["result_name"], rolled["difficulty"]) == ("Stärke", "Gut", 2)


@pytest.mark.parametrize("line", ["Klettern vs Gut", "Climbing vs Good", "Great vs gut", "Großartig vs Good"])
def test_the_dice_box_takes_either_language(german, line):
    body = {"line": line, "character": str(german.hero.pk), "faces": [0] * 4}
    rolled = api_of(german.player).post(f"/api/v1/campaigns/{german.campaign.pk}/rolls", body).json()
    assert (rolled["result_name"], rolled["difficulty"]) == ("Großartig", 1)


def test_an_english_name_that_is_one_letter_off_its_translation_is_no_slip(db):
    table = table_in("fr")
    hero = table.character("Ash", attributes={"Agilité": 1})
    body = {"line": "Agility vs Bonne", "character": str(hero.pk), "faces": [0] * 4}
    rolled = api_of(table.player).post(f"/api/v1/campaigns/{table.campaign.pk}/rolls", body).json()
    assert (rolled["trait"], rolled["result_name"], rolled["difficulty"]) == ("Agilité", "Bon", 1)


def test_an_importer_takes_either_language():
    text = "Ash\nAttribute:\nStärke: Gut\nAgility: Great\nFertigkeiten:\nKlettern: Mäßig\nBow: Superb\n"
    with translation.override("de"):
        [draft] = read_sheets(text.encode(), rules=preset()).drafts
    found = {(each.kind.value, each.name): each.level for each in draft.traits}
    attributes = {("attribute", "Stärke"): 1, ("attribute", "Agility"): 2}
    assert found == attributes | {("skill", "Klettern"): -1, ("skill", "Bow"): 3}


@pytest.mark.slow
def test_an_english_worlds_calls_for_rolls_find_their_traits(db):
    def calls_that_find_a_trait(language):
        gm = start_sample(UserFactory(), shipped_pack("tioga"), language=language)
        hunt = next(each for each in shipped_pack("tioga").articles if each.name == "The Mammoth Hunt")
        calls = [each.text.rpartition(", ") for each in read(hunt.text).of_kind(Kind.BOLD)]
        traits = Trait.objects.filter(campaign=gm.campaign, character__is_npc=False)
        with translation.override(language):
            held = {name_key(trait.name) for trait in traits}
            levels = {
                (trait, gm.rules.ladder.find(level))
                for named, _comma, level in calls
                for trait in alternatives(named)
            }
            return {call for call in levels if name_key(call[0]) in held}, held

    (english, _held), (german, held) = calls_that_find_a_trait("en"), calls_that_find_a_trait("de")
    assert len(english) > 5
    assert german == english
    assert "stärke" in held


def test_two_campaigns_at_once_get_no_word_of_each_others_language(db):
    tables = {"de": table_in("de"), "fr": table_in("fr")}
    words = {"de": {"Gut", "Wunden"}, "fr": {"Bon", "Blessures"}}
    for table in tables.values():
        table.hero = table.character("Ash", attributes={"Strength": 1})
    watchers = {language: Watcher(table.player) for language, table in tables.items()}
    for language in ("de", "fr", "de", "fr"):
        table, other = tables[language], "fr" if language == "de" else "de"
        roll(table, trait="Strength")
        with translation.override(other):
            live = " ".join(watchers[language].news()["entries"])
        paths = ("table/", "log/", f"characters/{table.hero.pk}/")
        pages = [
            browser_of(table.player).get(table.url(each), headers={"Accept-Language": other})
            for each in paths
        ]
        seen = set(re.findall(r"\w+", " ".join([live, *(each.text for each in pages)])))
        assert words[language] <= seen
        assert not words[other] & seen
        assert words[language] & set(re.findall(r"\w+", live))


def test_outside_a_campaign_pages_follow_the_browser(german):
    assert '<html lang="es"' in browser_of(german.gm).get("/", headers={"Accept-Language": "es-MX,en"}).text
    assert '<html lang="en"' in browser_of(german.gm).get("/", headers={"Accept-Language": "ja"}).text


def test_a_change_of_language_takes_the_ladder_along_but_not_a_reworded_one(german):
    edit_campaign(german.gm, name="Thaw", accent="ice", language="fr")
    ladder = Campaign.objects.get().rules.ladder
    assert (ladder.name(1), ladder.find("Gut"), ladder.find("Good")) == ("Bon", 1, 1)

    german.use_rules(ladder={"lowest": -1, "words": ["Meh", "Okay", "Wow"]})
    edit_campaign(Member.objects.get(pk=german.gm.pk), name="Thaw", accent="ice", language="es")
    assert Campaign.objects.get().rules.ladder.name(1) == "Wow"


@each_language
def test_every_preset_and_ladder_is_translated_and_keeps_its_english(language):
    with translation.override(language):
        for english in (STANDARD, COREBOOK):
            local = english.localised()
            assert local.words != english.words
            assert [local.find(word) for word in english.words] == list(english.levels)
        translated = {name: preset(name) for name in PRESETS}
        for rules in translated.values():
            assert name_key(rules.strength_trait) in map(name_key, rules.attributes)
        arm = locations.parse_part(translated["gritty"], "left arm")
        assert locations.covers((translation.pgettext("body part", "arms"),), arm)
    assert all(rules.attributes != preset(name).attributes for name, rules in translated.items())


@each_language
@pytest.mark.parametrize("kind", [TraitKind.SKILL, TraitKind.GIFT, TraitKind.FAULT, TraitKind.POWER])
def test_each_entry_of_a_catalogue_keeps_a_name_of_its_own(language, kind):
    english = catalogues.entries(kind)
    with translation.override(language):
        assert [catalogues.find(kind, each.name) for each in english] == list(catalogues.entries(kind))


@pytest.mark.slow
@each_language
def test_every_rule_pack_joins_a_campaign_whole(db, language):
    def counts(table):
        with translation.override(table.campaign.language):
            for pack in shipped_rules().values():
                import_pack(table.gm, pack=pack)
            rules = table.gm.rules
        lists = [
            len(each) for each in (rules.attributes, rules.skills, rules.gifts, rules.powers, rules.gear)
        ]
        api, address = api_of(table.gm), f"/api/v1/campaigns/{table.campaign.pk}"
        return lists, [len(api.get(f"{address}/{kind}").json()["items"]) for kind in ("tracks", "moves")]

    table = table_in(language)
    assert counts(table) == counts(table_in("en"))
    hero = table.character("Ash")
    used = api_of(table.player).post(
        f"/api/v1/characters/{hero.pk}/moves", {"move": "Fear check", "faces": [1] * 4}
    )
    assert used.json()["outcome"] not in ("", "You keep your nerve.")
