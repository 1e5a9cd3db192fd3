import pytest
from django.urls import reverse

from campaigns.actions.undo import undo
from characters.models import Pool, Trait
from characters.pools.actions import adjust_pool
from characters.snapshots import sheet_of
from play.experience import actions, ledger, queries
from play.experience.models import Purchase
from rules.errors import Refused
from tests.factories import api_of, browser_of
from tests.play.rolls.screens import words


@pytest.fixture
def ash(table):
    table.use_rules(advancement="experience")
    character = table.character(attributes={"Agility": 1}, skills={"Spear": 1, "Bow": 2})
    actions.award(table.gm, {character.pk: 10}, reason="The ford")
    return character


def raise_spear(member, character, **more):
    return actions.advance(member, character.pk, **{"kind": "skill", "name": "Spear", "level": 2} | more)


def state(table, character):
    return sheet_of(character).level("Spear"), ledger.balance(table.player, character.pk)


def lines(table, character):
    return [(line["amount"], line["balance"]) for line in queries.account(table.player, character)["lines"]]


def test_a_purchase_waits_for_the_gm_and_then_enters_the_ledger(table, ash):
    assert raise_spear(table.player, ash) is False
    assert state(table, ash) == (1, 10)
    actions.grant(table.gm, Purchase.objects.get().pk)
    assert state(table, ash) == (2, 6)
    assert lines(table, ash) == [(-4, 6), (10, 10)]


def test_undoing_a_grant_restores_the_level_the_points_and_the_request(table, ash):
    raise_spear(table.player, ash)
    actions.grant(table.gm, Purchase.objects.get().pk)
    undo(table.gm, table.last_entry().pk)
    assert (state(table, ash), lines(table, ash), len(queries.waiting(table.gm))) == ((1, 10), [(10, 10)], 1)


def test_points_held_back_cannot_be_spent_twice(table, ash):
    raise_spear(table.player, ash)
    with pytest.raises(Refused, match="costs 8 EP, and Ash has 6"):
        raise_spear(table.player, ash, name="Bow", level=3)
    actions.drop(table.player, Purchase.objects.get().pk)
    assert ledger.held_back(table.player, ash.pk) == 0


def test_an_ordinary_raise_can_do_without_approval_and_a_stale_offer_is_refused(table, ash):
    table.use_rules(ep_approval="exceptional", ep_surcharge=2)
    assert raise_spear(table.player, ash, related="Agility", cost=0) is True
    with pytest.raises(Refused, match="has changed"):
        raise_spear(table.player, ash)
    assert state(table, ash) == (2, 4)


def test_the_gm_can_name_another_price(table, ash):
    actions.advance(table.player, ash.pk, kind="gift", name="Keen Eyes", level=None)
    actions.grant(table.gm, Purchase.objects.get().pk, cost=9)
    assert (sheet_of(ash).find("Keen Eyes").modifier, state(table, ash)[1]) == (1, 1)


def test_a_fault_is_bought_off_at_a_gifts_price(table, ash):
    table.add(Trait, character=ash, kind="fault", name="Vain")
    actions.advance(table.gm, ash.pk, kind="fault", name="Vain", level=None)
    assert (sheet_of(ash).find("Vain"), state(table, ash)[1]) == (None, 4)


def test_under_awards_the_player_asks_and_nothing_is_paid(table, ash):
    table.use_rules(advancement="awards")
    assert raise_spear(table.player, ash) is False
    actions.grant(table.gm, Purchase.objects.get().pk)
    assert state(table, ash) == (2, 10)


def test_under_feats_nothing_is_bought_or_awarded(table, ash):
    table.use_rules(advancement="feats")
    with pytest.raises(Refused, match="feats"):
        raise_spear(table.gm, ash)
    with pytest.raises(Refused, match="without experience points"):
        actions.award(table.gm, {ash.pk: 1})


def test_fudge_points_and_ep_trade_both_ways(table, ash):
    table.use_rules(fudge_points=True, points_per_ep=3, ep_per_point=2)
    fudge = table.add(Pool, character=ash, kind="fudge", name="Fudge points", amount=4)
    actions.buy_ep(table.player, ash.pk)
    with pytest.raises(Refused, match="only 1"):
        actions.buy_ep(table.player, ash.pk)
    actions.buy_point(table.player, ash.pk)
    fudge.refresh_from_db()
    assert (fudge.amount, state(table, ash)[1]) == (2, 9)


def test_the_ledger_adds_up_after_the_pool_is_changed_by_hand(table, ash):
    adjust_pool(table.gm, Pool.objects.get().pk, by=-3)
    actions.award(table.gm, {ash.pk: 1})
    assert lines(table, ash) == [(1, 8), (-3, 7), (10, 10)]


def test_the_wrap_up_awards_the_whole_party(table, ash):
    birch = table.character("Birch", owner=table.other)
    session = api_of(table.gm).post(f"/api/v1/campaigns/{table.campaign.pk}/sessions").json()
    api_of(table.gm).post(f"/api/v1/sessions/{session['id']}/end")
    gm = browser_of(table.gm)
    assert table.url("experience/award/") in gm.get(table.url(f"sessions/{session['id']}/wrap-up/")).text
    gm.post(table.url("experience/award/"), {str(ash.pk): 2, str(birch.pk): 3})
    assert [each["balance"] for each in queries.standings(table.gm)] == [12, 3]


@pytest.mark.parametrize(("chosen", "cost"), [("", 4), ("Strength", 6)])
def test_the_dialog_shows_the_price_that_is_charged(table, ash, chosen, cost):
    table.use_rules(ep_surcharge=2)
    Trait.objects.filter(name="Agility").update(level=2)
    url = reverse("experience:advance", args=[table.campaign.pk, ash.pk])
    path = f"{url.removeprefix(table.url())}?kind=skill&name=Spear&related={chosen}"
    assert f"Cost {cost} EP Related attribute Agility" in words(table, table.gm, path)
    raise_spear(table.gm, ash, related=chosen or "Agility")
    assert state(table, ash) == (2, 10 - cost)


def test_a_surcharge_that_no_attribute_avoids_is_in_the_listed_price(table, ash):
    table.use_rules(ep_surcharge=2)
    offers = {each["name"]: each["cost"] for each in queries.account(table.player, ash)["offers"]}
    raise_spear(table.gm, ash)
    assert (offers["Spear"], state(table, ash)) == (6, (2, 4))
