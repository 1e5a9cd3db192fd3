from campaigns.fragments import render_cached
from campaigns.models import Audience, Role
from characters.models import Character, Trait
from play.messages.actions import say
from tests.factories import browser_of


def test_a_remembered_drawing_follows_its_values_and_the_rules(table, settings):
    loader = ("django.template.loaders.locmem.Loader", {"probe": "{{ word }} {{ rules.dice }}"})
    settings.TEMPLATES = [{"BACKEND": settings.TEMPLATES[0]["BACKEND"], "OPTIONS": {"loaders": [loader]}}]
    assert render_cached("probe", {"word": "<one>"}, table.campaign) == "&lt;one&gt; 4dF"
    assert render_cached("probe", {"word": "two"}, table.campaign) == "two 4dF"
    table.use_rules(dice="3d6")
    assert render_cached("probe", {"word": "two"}, table.campaign) == "two 3d6"


def test_an_entry_drawn_for_the_gm_is_drawn_afresh_for_a_player(table):
    say(table.other, text="Hello")
    assert b"entry-undo" in browser_of(table.gm).get(table.url("log/")).content
    page = browser_of(table.player).get(table.url("log/")).content
    assert b"Hello" in page
    assert b"entry-undo" not in page


def test_a_remembered_filter_holds_no_rows_and_follows_a_change_of_role(table):
    assert not Character.objects.visible_to(table.gm)
    lurker = table.npc(audience=Audience.GM)
    assert list(Character.objects.visible_to(table.gm)) == [lurker]
    table.gm.role = Role.PLAYER
    assert not Character.objects.visible_to(table.gm)


def test_rows_of_a_few_characters_are_not_found_by_reading_the_whole_campaign(table):
    party = [table.character(f"Hero {number}") for number in range(18)]
    rows = Trait.objects.visible_to(table.gm).filter(character__in=party)
    assert "(campaign_id=?)" not in rows.explain()
