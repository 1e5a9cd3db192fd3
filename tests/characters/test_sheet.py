import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Audience
from characters.gear.forms import GearForm
from characters.models import Effect, Gear, Note, Pool, Trait
from characters.sheet.queries import sheet
from tests.factories import api_of, browser_of


def lines(member, character, kind):
    (section,) = (each for each in sheet(member, character.pk)["sections"] if each.kind == kind)
    return {line["name"]: line for line in section.traits}


def page_of(table, member, character, mode=""):
    return browser_of(member).get(table.url(f"characters/{character.pk}/{mode}")).text


def test_a_level_shows_after_wounds_and_effects_beside_the_base(table):
    ash = table.character(skills={"Spear": 2})
    api_of(table.gm).post(f"/api/v1/characters/{ash.pk}/damage", {"points": 3})
    table.add(Effect, character=ash, name="Drunk", modifier=-1)
    table.add(Effect, character=ash, name="Guarded", modifier=2, scope="defence")
    spear = lines(table.player, ash, "skill")["Spear"]
    assert (spear["word"], spear["base"]) == ("Fair", "Great")
    assert sheet(table.player, ash.pk)["shift_steps"] == ["Hurt −1", "Drunk −1"]


def test_a_hidden_effect_does_not_show_in_the_players_levels(table):
    ash = table.character(skills={"Spear": 2})
    table.add(Effect, character=ash, name="Hexed", modifier=-1, audience=Audience.GM)
    assert [lines(member, ash, "skill")["Spear"]["word"] for member in (table.player, table.gm)] == [
        "Great",
        "Good",
    ]


def test_a_quick_npc_has_every_attribute_at_its_level_for_the_gm_alone(table):
    thug = table.npc(overall_level=2)
    assert {line["word"] for line in lines(table.gm, thug, "attribute").values()} == {"Great"}
    assert lines(table.player, thug, "attribute") == {}
    assert "Great" not in page_of(table, table.player, thug)


def test_the_corebook_sheet_uses_its_own_words_and_a_plain_number_for_initiative(table):
    table.use_rules("corebook")
    ash = table.character(attributes={"Fighter": 1, "Initiative": 5}, gifts=["Lucky"], mass_scale=-2)
    attributes, page = lines(table.player, ash, "attribute"), page_of(table, table.player, ash)
    assert [attributes[name]["word"] for name in ("Fighter", "Mage", "Initiative")] == ["High", "Mid", "5"]
    assert not attributes["Initiative"]["roll_url"]
    assert all(words in page for words in ("Boons", "small human"))


def test_only_those_who_may_roll_a_trait_get_a_button(table):
    ash = table.character(skills={"Spear": 1})
    people = (table.gm, table.player, table.other)
    assert [bool(lines(member, ash, "skill")["Spear"]["roll_url"]) for member in people] == [
        True,
        True,
        False,
    ]
    assert "?only=" not in page_of(table, table.other, ash, "edit/")


def test_a_long_list_of_skills_is_grouped_with_the_ungrouped_last(table):
    ash = table.character(skills={"Apnoea": 0})
    for number in range(12):
        table.add(Trait, character=ash, kind="skill", name=f"Skill {number}", level=0, group="XY"[number % 2])
    headings = [line["heading"] for line in lines(table.player, ash, "skill").values() if line["heading"]]
    assert headings == ["X", "Y", "Other"]


@pytest.mark.parametrize(
    ("rule", "field"),
    [
        ({"shields": True}, "shield"),
        ({"hit_locations": True}, "covers"),
        ({"scale_piercing": True}, "pierces_scale"),
        ({"blunt_halves_armour": True}, "heavy_blunt"),
        ({"damage_method": "padded"}, "wound_rating"),
        ({"tech_and_wizardry": True}, "tech"),
    ],
)
def test_gear_asks_only_about_rules_in_use(table, rule, field):
    rules = table.campaign.rules
    assert [field in GearForm(gear=Gear(), rules=each).fields for each in (rules, rules.but(**rule))] == [
        False,
        True,
    ]


@pytest.mark.parametrize("mode", ["", "edit/"])
def test_what_people_write_stays_text(table, mode):
    markup = '"><marquee>'
    ash = table.character(
        markup, concept=markup, skills={markup: 1}, gear=[{"name": markup, "covers": [markup]}]
    )
    table.add(
        Trait, character=ash, kind="gift", name=markup, description=markup, modifier=1, applies_to=markup
    )
    table.add(Trait, character=ash, kind="aspect", name=markup, level=1)
    table.add(Effect, character=ash, name=markup, modifier=1, ends_when=markup)
    table.add(Note, character=ash, title=markup, text=markup)
    table.add(Pool, character=ash, name=markup)
    for member in (table.gm, table.other):
        page = page_of(table, member, ash, mode)
        assert ("&lt;marquee" in page, "<marquee" in page) == (True, False)


@pytest.mark.parametrize("mode", ["", "edit/"])
def test_a_long_sheet_takes_no_more_queries_than_a_short_one(table, mode):
    client, counts = browser_of(table.player), []
    for size in (1, 30):
        names = [f"Thing {number}" for number in range(size)]
        ash = table.character(
            skills=dict.fromkeys(names, 1), gifts=names, gear=[{"name": name} for name in names]
        )
        for name in names[:5]:
            for model, field in ((Pool, "name"), (Effect, "name"), (Note, "text")):
                table.add(model, character=ash, **{field: name})
        with CaptureQueriesContext(connection) as queries:
            assert client.get(table.url(f"characters/{ash.pk}/{mode}")).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_passions_are_offered_under_margin_conflicts_and_kept_without_them(table, send):
    ash = table.character()
    assert "Passions" not in page_of(table, table.player, ash, "edit/")
    table.use_rules("margin")
    assert all(title in page_of(table, table.player, ash, "edit/") for title in ("Passions", "Aptitudes"))
    send(table.player, f"{ash.pk}/traits/passion/", name="Loves the sea", level=2)
    table.use_rules("classic")
    assert lines(table.player, ash, "passion")["Loves the sea"]["word"] == "Great"
