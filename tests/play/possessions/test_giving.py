from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.urls import reverse

from campaigns.access import member_of
from campaigns.actions.undo import undo
from campaigns.models import Audience
from characters.gear.actions import remove_gear
from characters.models import Character, Gear, Pool
from characters.pools.kinds import FUDGE
from play.possessions.actions import giving, ledger
from play.possessions.models import Line
from play.possessions.queries import Named
from rules.errors import Refused
from tests.factories import Table, api_of, browser_of
from tests.play.possessions.books import gear_of, give, lines, pools_of, record, take, tray
from tests.pressing import Page


def test_gear_goes_over_with_its_numbers_and_the_taker_is_told(party):
    assert (
        give(party.player, party.ash, party.birch, gear="flint KNIFE", amount=2, reason="a loan").status_code
        == 200
    )
    assert (gear_of(party.ash), gear_of(party.birch)) == ([("Flint knife", 1)], [("Flint knife", 2)])
    assert Gear.objects.values_list("odf", "price").get(character=party.birch) == (1, 20)
    assert party.log(party.other)[0] == "Ash gives Flint knife × 2 to Birch. (a loan)"
    assert (tray(party.other), tray(party.player)) == ([("gift", party.log()[0])], [])


def test_the_last_one_leaves_the_sheet_and_joins_only_its_like(party):
    party.add(Gear, character=party.birch, name="Flint knife", odf=2)
    for _each in range(3):
        give(party.player, party.ash, party.birch, gear="Flint knife")
    assert (gear_of(party.ash), gear_of(party.birch)) == ([], [("Flint knife", 1), ("Flint knife", 3)])


def test_armour_arrives_put_away_and_a_gun_keeps_its_size(party):
    giant = party.npc(
        "Giant", strength_scale=4, gear=[{"name": "Mail", "ddf": 3}, {"name": "Gun", "powered": True}]
    )
    for name in ("Mail", "Gun"):
        give(party.gm, giant, party.birch, gear=name)
    held = Gear.objects.filter(character=party.birch).values_list("in_use", "made_for")
    assert list(held) == [(False, None), (True, 4)]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"gear": "Flint knife", "amount": 4}, "4 is more than the 3"),
        ({"pool": "Credits", "amount": 101}, "101 is more than the 100"),
        ({"pool": "Credits", "amount": -5}, "amount"),
        ({"pool": "Fudge points"}, "can't change hands"),
        ({"gear": "Cursed ring"}, "Ash has no"),
        ({"gear": "Flint knife", "pool": "Credits"}, "either"),
        ({}, "either"),
    ],
)
def test_a_gift_that_cannot_be_made_changes_nothing(party, body, cause):
    party.add(Pool, character=party.ash, name="Fudge points", kind="fudge", amount=2)
    party.add(Gear, character=party.ash, name="Cursed ring", audience=Audience.GM)
    reply = give(party.player, party.ash, party.birch, **body)
    assert (reply.status_code, cause in str(reply.json())) == (422, True)
    assert (gear_of(party.birch), pools_of(party.birch), party.log()) == ([], {}, ["The Long Thaw begins."])


def test_nobody_gives_to_themselves(party):
    assert give(party.player, party.ash, party.ash, pool="Credits").status_code == 422


def test_what_is_given_is_as_visible_as_the_takers_sheet(party):
    spy = party.npc("Spy", secret_numbers=True, audience=Audience.GM)
    party.add(Gear, character=spy, name="Cipher", audience=Audience.GM, kept_secret=True)
    give(party.gm, spy, party.birch, gear="Cipher", reason="from the Spy")
    give(party.gm, party.ash, spy, gear="Flint knife")
    assert Gear.objects.get(character=party.birch).is_visible_to(party.player)
    assert Gear.objects.get(character=spy).audience == Audience.GM
    assert party.log(party.other)[:-1] == ["Ash parts with Flint knife.", "Birch receives Cipher."]
    assert tray(party.other) == [("gift", "Birch receives Cipher.")]


def test_the_ledger_does_not_name_a_hidden_giver(party):
    spy = party.npc("Spy", audience=Audience.GM)
    party.add(Pool, character=spy, name="Credits", amount=9)
    give(party.gm, spy, "party", pool="Credits", amount=9)
    assert (lines(party.gm), lines(party.player)) == ([("From Spy", 9, 9)], [("Paid in", 9, 9)])


def test_money_passes_over_a_pool_that_is_kept_from_its_holder(party):
    hidden = party.add(Pool, character=party.birch, name="Credits", amount=7, audience=Audience.GM)
    give(party.player, party.ash, party.birch, pool="Credits", amount=5)
    assert Pool.objects.visible_to(party.other).get(character=party.birch).amount == 5
    assert Pool.objects.get(pk=hidden.pk).amount == 7


def test_players_fill_the_stash_and_take_from_it_with_no_gm(party):
    give(party.player, party.ash, "party", pool="Credits", amount=60)
    give(party.player, party.ash, "party", gear="Flint knife", amount=2)
    take(party.other, party.birch, pool="credits", amount=25)
    take(party.other, party.birch, gear="Flint knife")
    assert take(party.other, party.birch, pool="Credits", amount=36).status_code == 422
    stash = api_of(party.other).get(f"/api/v1/campaigns/{party.campaign.pk}/stash").json()
    assert (stash["pools"], stash["gear"][0]["quantity"]) == ({"Credits": 35}, 1)
    assert lines(party.other) == [("To Birch", -25, 35), ("From Ash", 60, 60)]
    assert "Worth 20 in all" in browser_of(party.other).get(party.url("stash/")).text


def test_search_still_finds_gear_whose_like_is_in_the_stash(party):
    give(party.player, party.ash, "party", gear="Flint knife")
    give(party.player, party.ash, party.birch, gear="Flint knife")
    found = browser_of(party.player).get(party.url("search/?q=flint"))
    assert "Birch" in found.text


def test_a_player_undoes_what_touched_only_their_own_sheet_and_the_stash(party):
    give(party.player, party.ash, "party", gear="Flint knife", amount=3)
    undo(party.player, party.last_entry().pk)
    assert (gear_of(party.ash), gear_of(None)) == ([("Flint knife", 3)], [])
    give(party.player, party.ash, party.birch, pool="Credits", amount=5)
    assert not party.last_entry().is_undoable_by(party.player)
    undo(party.gm, party.last_entry().pk)
    assert (pools_of(party.ash), pools_of(party.birch), tray(party.other)) == ({"Credits": 100}, {}, [])


def test_a_gift_that_was_passed_on_cannot_be_undone(party):
    give(party.player, party.ash, party.birch, gear="Flint knife")
    first = party.last_entry()
    give(party.other, party.birch, "party", gear="Flint knife")
    with pytest.raises(Refused, match="later action"):
        undo(party.gm, first.pk)


def test_an_undo_puts_nothing_back_into_what_was_removed(party):
    give(party.player, party.ash, party.birch, gear="Flint knife")
    gift = party.last_entry()
    remove_gear(party.player, Gear.objects.get(character=party.ash).pk)
    with pytest.raises(Refused, match="removed since"):
        undo(party.gm, gift.pk)


def test_a_splits_remainder_stays_in_the_stash(party):
    party.character("Cedar", status="away")
    record(party.gm, 3_000_000_001)
    path = f"/api/v1/campaigns/{party.campaign.pk}/split"
    for amount in (1, 3_000_000_002):
        assert api_of(party.other).post(path, {"pool": "Credits", "amount": amount}).status_code == 422
    assert api_of(party.other).post(path, {"pool": "Credits", "amount": 3_000_000_001}).json() == {
        "share": 1_500_000_000
    }
    held = [pools_of(each)["Credits"] for each in (party.ash, party.birch, None)]
    assert held == [1_500_000_100, 1_500_000_000, 1]
    assert lines(party.player)[0] == ("Shared out", -3_000_000_000, 1)


@pytest.mark.parametrize("model", [Pool, Gear])
def test_twenty_simultaneous_takes_add_up(transactional_db, model):
    table = Table.make()
    takers = [table.character("Ash"), table.character("Birch", owner=table.other)]
    ledger.record(table.gm, pool="Credits", amount=100, reason="Sale")
    table.add(Gear, name="Credits", quantity=100)

    def take_seven(number):
        taker = takers[number % 2]
        try:
            member = member_of(taker.owner.user, table.campaign.pk)
            return giving.hand_over(
                member, giver_id=None, taker_id=taker.pk, thing=Named(model, "Credits"), amount=7
            )
        except Refused:
            return None
        finally:
            connection.close()

    with ThreadPoolExecutor(20) as threads:
        assert sum(map(bool, threads.map(take_seven, range(20)))) == 14
    left, *taken = (pools_of(each) if model is Pool else dict(gear_of(each)) for each in (None, *takers))
    assert (left["Credits"], sum(each.get("Credits", 0) for each in taken)) == (2, 98)
    assert sum(line.amount for line in Line.objects.all()) == pools_of(None)["Credits"]


def test_a_borrower_gives_for_the_character_and_hears_of_gifts_to_it(party):
    Character.objects.filter(pk=party.ash.pk).update(borrower=party.other)
    assert give(party.other, party.ash, "party", pool="Credits", amount=5).status_code == 200
    give(party.gm, party.npc(gear=[{"name": "Map"}]), party.ash, gear="Map")
    assert tray(party.other) == tray(party.player) == [("gift", "Thug gives Map to Ash.")]


def test_give_is_offered_in_the_dialog_of_what_can_be_given(party):
    points = party.add(Pool, character=party.ash, name="Fudge points", kind=FUDGE, amount=3)
    assert "Give" not in Page(party.gm, reverse("characters:pool", args=[party.campaign.pk, points.pk])).text

    purse = Page(party.player, reverse("characters:pool", args=[party.campaign.pk, party.purse.pk]))
    purse.press("Give").press("Birch", amount=40)
    assert Pool.objects.get(character=party.birch, name="Credits").amount == 40
