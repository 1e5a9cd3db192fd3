import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.access import member_of
from play.fights import lineup
from play.fights.actions import preparing, roster, rounds
from play.fights.models import Fight
from play.fights.queries.board import board
from play.fights.queries.lists import is_fighting
from rules.errors import Refused
from tests.factories import api_of, browser_of
from tests.play.fights.arena import Brawl, armed


def test_four_thugs_from_one_entry_each_have_their_own_wounds(table):
    fight = Brawl.prepared(table, [armed(table, "Ash", 4)], [])
    thugs = roster.add(
        table.gm, fight.id, character=armed(table, "Thug", npc=True, is_template=True), count=4
    )
    assert [str(thug) for thug in thugs] == ["Thug 1", "Thug 2", "Thug 3", "Thug 4"]
    rounds.start_fight(table.gm, fight.id)
    fight.exchange(Thug_1=0, Thug_2=0, Thug_3=0, Thug_4=0, Ash=0)
    fight.go_on()
    assert [fight.wounds(str(thug)) for thug in thugs] == [["Scratch"], [], [], []]


def test_a_side_typed_in_another_case_is_the_same_side(table):
    fight = Brawl.prepared(table, [], [armed(table, "Thug", npc=True)])
    assert roster.add(table.gm, fight.id, name="Wolf", side="foes")[0].side == "Foes"


def test_mistakes_in_setting_up_are_refused_with_their_cause(table, monkeypatch):
    ash = armed(table, "Ash")
    fight = Brawl.prepared(table, [ash], [])
    with pytest.raises(Refused, match="two sides"):
        rounds.start_fight(table.gm, fight.id)
    with pytest.raises(Refused, match="only once"):
        roster.add(table.gm, fight.id, character=ash)
    monkeypatch.setattr(lineup, "MAX_COMBATANTS", 3)
    with pytest.raises(Refused, match="3 combatants at most"):
        roster.add(table.gm, fight.id, name="Wolf", count=3)
    roster.add(table.gm, fight.id, name="Wolf")
    rounds.start_fight(table.gm, fight.id)
    with pytest.raises(Refused, match="begun already"):
        roster.add(table.gm, fight.id, name="Bear", arrives=1)
    with pytest.raises(Refused, match="End the fight first"):
        preparing.discard_fight(table.gm, fight.id)


def test_a_character_is_fighting_until_they_flee(table):
    ash = armed(table, "Ash")
    fight = Brawl.started(table, [ash], [armed(table, "Thug", npc=True)])
    assert is_fighting(ash)
    roster.flee(table.player, fight["Ash"].pk)
    assert not is_fighting(ash)


def test_the_screen_costs_no_more_queries_for_a_mob(table):
    fight = Brawl.started(table, [armed(table, "Ash")], [armed(table, "Thug", npc=True)])
    gm, counts = browser_of(table.gm, htmx=True), []
    for more in (1, 12):
        roster.add(table.gm, fight.id, name="Wolf", count=more)
        with CaptureQueriesContext(connection) as queries:
            assert gm.get(fight.url).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_table_sees_no_controls_for_rules_that_it_does_not_use(table):
    fight = Brawl.started(table, [armed(table, "Ash")], [armed(table, "Thug", npc=True)])
    url = table.url(f"fights/combatants/{fight['Ash'].pk}/orders/")

    def fields():
        return set(browser_of(table.player, htmx=True).get(url).context["form"].fields)

    plain = fields()
    assert plain == {"action", "target", "weapon", "skill", "modifier", "reason"}
    table.use_rules(all_out=True, hit_locations=True, stun_blows=True)
    assert fields() - plain == {"tactic", "called", "stun"}


def test_a_fight_goes_on_from_mid_round_in_an_imported_copy(table):
    foes = [armed(table, name, npc=True) for name in ("Thug", "Brute")]
    fight = Brawl.started(table, [armed(table, "Ash")], foes, structure="alternating")
    fight.initiative(Brute=2, Ash=1, Thug=0)
    fight.order("Ash", target=str(fight["Brute"].pk))
    fight.exchange(Brute=2, Ash=0)
    api = api_of(table.gm)
    archive = b"".join(api.get(f"/api/v1/campaigns/{table.campaign.pk}/export").streaming_content)
    campaign_id = api.post("/api/v1/campaigns/import", archive, content_type="application/zip").json()["id"]
    gm, copy = member_of(table.gm.user, campaign_id), Fight.objects.get(campaign=campaign_id)
    rounds.advance(gm, copy.pk, beat=copy.beat)
    copy.refresh_from_db()
    (move,) = board(gm, copy)["moves"]
    assert (move.verb, move.steps) == ("Attack Brute", [("Spear", 0), ("Wounds", -1)])
