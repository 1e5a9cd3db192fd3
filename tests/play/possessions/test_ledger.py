import csv
import io
import random
from contextlib import suppress

import pytest
from django.core.exceptions import PermissionDenied

from campaigns.actions.undo import undo
from campaigns.models import Entry
from characters.models import Gear, Pool
from characters.pools.actions import adjust_pool
from play.clock.actions import advance_clock
from play.clock.due import what_falls_due
from play.possessions.actions import giving, ledger
from play.possessions.models import Line, Payment
from play.possessions.queries import Named
from rules import money
from rules.errors import Refused
from rules.wounds.health import DAY
from tests.factories import browser_of
from tests.play.possessions.books import give, lines, pools_of, record


def test_the_gms_first_line_makes_the_pool_and_then_anyone_writes(table):
    assert record(table.player, 5).status_code == 422
    record(table.gm, -240_000, "Mortgage")
    assert record(table.player, 7_000_000_000, pool="credits").json()["balance"] == 6_999_760_000
    assert lines(table.other) == [("Sale", 7_000_000_000, 6_999_760_000), ("Mortgage", -240_000, -240_000)]
    assert table.log()[0] == "Sale: +7,000,000,000 Credits. The party has 6,999,760,000."


def test_a_named_currency_lets_a_player_begin(table):
    table.use_rules(currency="Shells")
    assert record(table.player, 5, pool="shells").json()["pool"] == "Shells"


@pytest.mark.parametrize(
    "values", [{"amount": 0}, {"amount": 1.5}, {"reason": " "}, {"pool": "Grace"}, {"amount": money.MAX_SUM}]
)
def test_a_line_that_makes_no_sense_is_refused(table, values):
    record(table.gm, 1)
    assert record(table.gm, **{"amount": 1} | values).status_code == 422
    assert lines(table.gm) == [("Sale", 1, 1)]


def test_each_currency_has_its_own_balance_on_every_page(table):
    for _each in range(52):
        ledger.record(table.gm, pool="Credits", amount=2, reason="Fare")
    record(table.gm, 5, pool="Gold")
    assert lines(table.gm)[:2] == [("Sale", 5, 5), ("Fare", 2, 104)]
    older = browser_of(table.player).get(table.url("stash/?page=2")).context["lines"]
    assert [each.balance for each in older] == [6, 4, 2]


def test_a_pool_that_the_party_had_is_brought_forward(table):
    pool = table.add(Pool, name="Credits", amount=90)
    adjust_pool(table.gm, pool.pk, by=10)
    adjustment = table.last_entry()
    record(table.player, -130, "Fuel")
    first = table.last_entry()
    record(table.player, 50)
    with pytest.raises(Refused):
        undo(table.gm, first.pk)
    undo(table.gm, adjustment.pk)
    assert lines(table.gm) == [
        ("Adjustment", -10, 10),
        ("Sale", 50, 20),
        ("Fuel", -130, -30),
        ("Brought forward", 100, 100),
    ]


def test_a_line_in_the_middle_can_be_undone_while_in_debt(table):
    record(table.gm, -500, "Mortgage")
    record(table.player, 40)
    sale = table.last_entry()
    record(table.other, -10, "Lunch")
    undo(table.player, sale.pk)
    assert lines(table.gm) == [("Lunch", -10, -510), ("Mortgage", -500, -500)]


def test_a_line_is_corrected_by_its_writer_but_a_transfer_by_nobody(party):
    give(party.player, party.ash, "party", pool="Credits", amount=10)
    line = ledger.record(party.player, pool="Credits", amount=400, reason="Slae")
    with pytest.raises(PermissionDenied):
        ledger.strike_line(party.other, line.pk)
    with pytest.raises(Refused, match="changed hands"):
        ledger.strike_line(party.gm, Line.objects.get(is_transfer=True).pk)
    ledger.correct_line(party.player, line.pk, amount=40, reason="Sale")
    assert (lines(party.gm)[0], pools_of(None)) == (("Sale", 40, 50), {"Credits": 50})


@pytest.mark.parametrize(
    ("typed", "out", "amount"), [("1,500", "", 1500), ("−40", "", -40), ("40", "on", -40), ("-40", "on", -40)]
)
def test_the_form_reads_a_sum_as_people_type_it(table, typed, out, amount):
    sent = {"pool": "Credits", "amount": typed, "reason": "Sale", "out": out}
    browser_of(table.gm, htmx=True).post(table.url("stash/lines/"), sent)
    assert pools_of(None) == {"Credits": amount}


@pytest.mark.parametrize("typed", ["1.000", "1,50", "12 credits", "--4", "9" * 16, "٤"])
def test_a_doubtful_sum_is_refused(typed):
    with pytest.raises(Refused):
        money.read(typed)


def test_payments_fall_on_their_own_dates_and_undo_with_the_clock(table):
    ledger.add_payment(table.gm, pool="Credits", amount=-1000, reason="Mortgage", every=1, unit="month")
    ledger.add_payment(
        table.player, pool="Credits", amount=7, reason="Rent", every=2, unit="week", first_in=2, times=3
    )
    assert [each.text for each in what_falls_due(table.other)] == [
        "Rent: +7 Credits",
        "Mortgage: −1,000 Credits",
    ]
    advance_clock(table.gm, 65 * DAY)
    assert [(line.at // DAY, line.amount) for line in Line.objects.all()] == [
        (2, 7),
        (16, 7),
        (30, -1000),
        (30, 7),
        (60, -1000),
    ]
    assert (pools_of(None), Payment.objects.get().due) == ({"Credits": -1979}, 90 * DAY)
    undo(table.gm, table.last_entry().pk)
    assert (pools_of(None), lines(table.gm), Payment.objects.count()) == ({"Credits": 0}, [], 2)


def test_a_payment_that_would_overflow_does_not_stop_the_clock(table):
    ledger.add_payment(table.gm, pool="Credits", amount=money.MAX_SUM, reason="Tribute", every=1, unit="day")
    assert advance_clock(table.gm, 3 * DAY) == 3 * DAY
    assert (pools_of(None), Payment.objects.count()) == ({"Credits": money.MAX_SUM}, 0)


def test_the_csv_runs_oldest_first_and_keeps_text_as_text(table):
    record(table.gm, -5, '=1+1, "café"')
    advance_clock(table.gm, DAY)
    record(table.player, 20)
    sent = browser_of(table.other).get(table.url("stash/ledger.csv")).content
    assert list(csv.reader(io.StringIO(sent.decode("utf-8-sig"))))[1:] == [
        ["Day 1", '\'=1+1, "café"', "-5", "-5", "Credits", "Game Master"],
        ["Day 2", "Sale", "20", "15", "Credits", "First Player"],
    ]


@pytest.mark.parametrize("seed", range(3))
def test_nothing_is_made_or_lost_whatever_is_undone(party, seed):
    chance, gm = random.Random(seed), party.gm
    holders = [None, party.ash.pk, party.birch.pk]
    stash = party.add(Pool, name="Credits")
    ledger.record(gm, pool="Credits", amount=50, reason="Sale")

    def hand_over():
        giver, taker = chance.sample(holders, 2)
        thing, amount = chance.choice([(Named(Gear, "Flint knife"), 1), (Named(Pool, "Credits"), 20)])
        giving.hand_over(gm, giver_id=giver, taker_id=taker, thing=thing, amount=amount)

    def undo_any():
        undo(gm, chance.choice(Entry.objects.filter(undone=False).order_by("-number")[:6]).pk)

    def write():
        ledger.record(gm, pool="Credits", amount=chance.randint(-60, 60), reason="Sale")

    for _step in range(70):
        with suppress(Refused):
            chance.choice(
                [
                    hand_over,
                    hand_over,
                    undo_any,
                    undo_any,
                    write,
                    lambda: giving.split(gm, stash.pk, amount=11),
                ]
            )()
        entered = list(Line.objects.all())
        stash.refresh_from_db()
        if stash.is_money:
            assert sum(line.amount for line in entered) == stash.amount
        assert sum(each.quantity for each in Gear.objects.all()) == 3
        earned = sum(line.amount for line in entered if line.reason == "Sale")
        assert sum(each.amount for each in Pool.objects.all()) == 100 + earned
