import re
from html import unescape

import pytest
from django.urls import reverse

from characters.models import Character, Trait
from play.rolls.models import Roll
from settings.packs.actions import import_pack
from settings.packs.shipped import shipped
from tests.factories import browser_of
from tests.settings.rule_packs.playing import FAIR, GREAT, MEDIOCRE, POOR, Game


@pytest.fixture
def game(table):
    table.use_rules(fudge_points=False)
    game = Game(table, "aspects")
    sheet = {"name": "Mara", "skills": {"Occult Lore": FAIR}, "aspects": {"Veteran": 2, "Deserter": 1}}
    made = game.post(f"{game.campaign}/characters", table.player, **sheet)
    game.ash = Character.objects.get(pk=made["id"])
    return game


class Panel:
    def __init__(self, table, character, member=None):
        self.browser = browser_of(member or table.player, htmx=True)
        self.url = reverse("rolls:panel", args=[table.campaign.pk, character.pk])
        found = re.findall(r'name="offers" value="([^"]+)"[^>]*>\s*([^<]+)', self.browser.get(self.url).text)
        self.offers = {re.split(" [-+−]", unescape(label))[0]: key for key, label in found}

    def roll(self, *names, **more):
        fields = {"skill": "Occult Lore", "typed": "0", "audience": "table", "against": "difficulty"}
        return self.browser.post(self.url, fields | more | {"offers": [self.offers[name] for name in names]})


def ticked(name):
    return Trait.objects.get(name=name).ticked


def result():
    return Roll.objects.latest("created").result


def test_invoking_from_the_roll_panel_ticks_a_box_and_undoes_with_the_roll(game, table):
    panel = Panel(table, game.ash)
    panel.roll("Invoke: Deserter")
    assert (result(), ticked("Deserter"), game.effects()) == (GREAT, 1, [])
    assert "Invoke: Deserter" not in Panel(table, game.ash).offers
    assert panel.roll("Invoke: Deserter").status_code == 422 and Roll.objects.count() == 1
    game.undo()
    assert (ticked("Deserter"), Roll.objects.count()) == (0, 0)


def test_a_compel_hinders_the_roll_and_earns_a_fudge_point(game, table):
    before = game.sheet()["pools"]["Fudge points"]
    Panel(table, game.ash).roll("Compel: Deserter")
    assert (result(), game.sheet()["pools"]["Fudge points"], ticked("Deserter")) == (POOR, before + 1, 0)


def test_invoking_from_the_sheet_waits_for_the_next_roll(game):
    assert "one of these" in str(game.use("Invoke", status=422))
    game.use("Invoke", about="deserter")
    assert "too few boxes" in str(game.use("Invoke", about="Deserter", status=422))
    assert [game.roll()["result"] for _roll in range(2)] == [GREAT, FAIR]


def test_a_secret_roll_or_aspect_is_not_told_of(game, table):
    Panel(table, game.ash).roll("Invoke: Veteran", audience="owner")
    assert not any("Invoke" in line or "Veteran" in line for line in table.log(table.other))
    Trait.objects.filter(name="Deserter").update(audience="owner")
    Panel(table, game.ash).roll("Invoke: Deserter")
    assert (result(), ticked("Deserter")) == (GREAT, 1)
    assert "Deserter" not in browser_of(table.other).get(table.url("table/")).text + str(
        table.log(table.other)
    )


def test_a_consequence_passes_within_the_hour_or_with_the_session(game):
    session = game.post(f"{game.campaign}/sessions")
    game.use("Take a mild consequence")
    assert game.roll()["result"] == MEDIOCRE
    game.use("Take a severe consequence")
    game.wait(60)
    assert game.effects() == ["Severe consequence"]
    game.post(f"sessions/{session['id']}/end")
    assert game.effects() == []


def test_jumpstrikes_aspects_are_offered(game, table):
    import_pack(table.gm, pack=shipped()["jumpstrike"])
    mara = Character.objects.get(name="Mara Quill")
    assert {"Invoke: Veteran of Paradise", "Compel: Deserter"} < Panel(table, mara, table.gm).offers.keys()
