import pytest

from campaigns.actions.undo import undo
from campaigns.tray.queries import tray_of
from characters.models import Pool, Trait
from play.clock.actions import advance_clock
from play.clock.countdowns.actions import start_countdown
from play.clock.downtime import actions
from play.clock.reminders.actions import set_reminder
from play.rolls.models import OwedRoll
from rules.clock import WEEK
from rules.errors import Refused
from rules.wounds.health import DAY
from tests.factories import browser_of


def tray(member):
    member.campaign.refresh_from_db()
    return [each.item.values.get("left", each.item.text) for each in tray_of(member).own]


def plan(member, character, minutes, text="Hunts", **more):
    return actions.plan_downtime(member, character.pk, text=text, minutes=minutes, **more)


def test_the_clock_moves_once_for_the_busiest_character(table):
    ash, birch = table.character(), table.character("Birch", owner=table.other)
    plans = [
        plan(table.player, ash, WEEK),
        plan(table.player, ash, 2 * DAY),
        plan(table.other, birch, 8 * DAY),
    ]
    assert (tray(table.gm)[0], tray(table.player)) == ("Ash's downtime, 1 week: Hunts", [])
    for each in plans:
        actions.answer(table.gm, each.pk, reply="A bison.")
    assert (tray(table.gm), tray(table.other)) == (["9 days"], ["Birch's downtime is answered: A bison."])
    assert (actions.spend_downtime(table.gm), tray(table.gm)) == (9 * DAY, [])
    undo(table.gm, table.last_entry().pk)
    assert tray(table.gm) == ["9 days"]


def test_time_that_has_passed_is_not_spent_again(table):
    actions.answer(table.gm, plan(table.player, table.character(), WEEK).pk)
    set_reminder(table.gm, name="Raid", at=3 * DAY)
    advance_clock(table.gm, DAY)
    assert [actions.spend_downtime(table.gm), actions.spend_downtime(table.gm)] == [2 * DAY, 4 * DAY]
    with pytest.raises(Refused, match="No downtime"):
        actions.spend_downtime(table.gm)


def test_a_private_answer_rolls_and_changes_and_undoes_as_one(table):
    ash = table.character(attributes={"Strength": 0})
    shells = table.add(Pool, character=ash, name="Shells", amount=9)
    canoe = start_countdown(table.player, name="Canoe", size=4, hidden=True)
    asked, heard = plan(table.player, ash, WEEK, private=True), table.log(table.other)
    values = {"roll": "Strength", "difficulty": 1, "pool": shells.pk, "amount": -4, "countdown": canoe.pk}
    values |= {"steps": 2, "trait": "strength", "level": 1}
    browser_of(table.gm, htmx=True).post(table.url(f"clock/downtime/{asked.pk}/answer/"), values)

    def state():
        canoe.refresh_from_db()
        owed = [each.audience for each in OwedRoll.objects.all()]
        return Pool.objects.get(pk=shells.pk).amount, canoe.filled, Trait.objects.get().level, owed

    assert (state(), table.log(table.other)) == ((5, 2, 1, ["owner"]), heard)
    undo(table.gm, table.last_entry().pk)
    assert (state(), tray(table.player)) == ((9, 0, 0, []), [])


def test_an_answered_plan_is_settled(table):
    asked = plan(table.player, table.character(), WEEK)
    actions.answer(table.gm, asked.pk, reply="Not in winter.", minutes=0)
    assert tray(table.gm) == []
    with pytest.raises(Refused, match="answered already"):
        actions.answer(table.gm, asked.pk)
    with pytest.raises(Refused, match="Ask them to remove it"):
        actions.withdraw(table.player, asked.pk)
