import pytest

from campaigns.actions.undo import undo
from campaigns.journal import journal
from characters.models import Effect, Trait
from play.harm.injuries import deal_points
from play.rolls import owed as owing
from play.rolls.actions import asking, rolling, spending
from play.rolls.attempts import Attempt
from play.rolls.forms.dialogs import AskForm
from play.rolls.models import OwedRoll, Roll
from play.rolls.opposing import Opponent
from play.sessions.actions import end_session, start_session
from rules.errors import Refused
from tests.factories import api_of
from tests.play.rolls.screens import last_roll, post, sum_of, words
from tests.pressing import Page


@pytest.fixture
def followed(monkeypatch):
    """What follows an owed roll of the kind "trap"."""
    seen = []
    trap = owing.OwedKind(
        lambda entry, owed, answer: seen.append((owed.context, answer.success, answer.result)),
        cancelled=lambda entry, owed: seen.append("cancelled"),
    )
    monkeypatch.setattr(owing, "after_owed_roll", {**owing.after_owed_roll, "trap": trap})
    return seen


def owe(table, character, **fields):
    with journal(table.gm, "test.owed") as entry:
        attempt = Attempt(character, "Sword", **{"kind": "trap", "difficulty": 2} | fields)
        return owing.owe(entry, attempt, context={"pit": 1})


def test_the_wrap_up_calls_off_a_roll_that_nobody_answered(table, ash, followed):
    session = start_session(table.gm)
    owe(table, ash)
    end_session(table.gm, session.pk)
    wrap_up = table.url(f"sessions/{session.pk}/wrap-up/")
    assert "Call it off" not in Page(table.player, wrap_up).text
    Page(table.gm, wrap_up).press("Call it off")
    assert followed == ["cancelled"]
    assert "Call it off" not in Page(table.gm, wrap_up).text


def test_the_gm_asks_everyone_and_each_roll_waits_on_its_owner(table, ash):
    bea = table.character("Bea", owner=table.other)
    post(
        table, table.gm, "ask/", characters=[ash.pk, bea.pk], trait="Perception", difficulty=1, label="Ambush"
    )
    assert "Ash Perception against Good Ambush Roll" in words(table, table.player, f"rolls/owed/by/{ash.pk}/")
    assert words(table, table.player, f"rolls/owed/by/{bea.pk}/").endswith("Ambush")
    post(table, table.gm, "owed/all/")
    assert (Roll.objects.count(), owing.waiting(table.campaign).count()) == (2, 0)


def test_an_owed_roll_rolls_once_and_has_its_consequence(table, ash, followed):
    owe(table, ash, label="A pit")
    api = api_of(table.player)
    (listed,) = api.get(f"/api/v1/characters/{ash.pk}").json()["owed"]
    assert (listed["reason"], listed["difficulty"]) == ("A pit", 2)
    replies = [api.post(f"/api/v1/owed/{listed['id']}/roll", {"faces": [1, 1, 0, 0]}) for _ in "ab"]
    assert ([reply.status_code for reply in replies], followed) == ([200, 422], [({"pit": 1}, True, 3)])


def test_an_owed_roll_needs_no_body_in_the_api(table, ash):
    reply = api_of(table.player).generic("POST", f"/api/v1/owed/{owe(table, ash).pk}/roll")
    assert -4 <= reply.json()["natural"] <= 4


@pytest.mark.parametrize(("route", "then"), [("waive", ({"pit": 1}, True, 2)), ("cancel", "cancelled")])
def test_a_waived_roll_passes_and_a_cancelled_one_comes_to_nothing(table, ash, followed, route, then):
    post(table, table.gm, f"owed/{owe(table, ash).pk}/{route}/")
    assert (followed, Roll.objects.count(), owing.waiting(table.campaign).count()) == ([then], 0, 0)


def test_undoing_the_roll_makes_it_owed_again(table, ash):
    owed = owe(table, ash)
    undo(table.gm, asking.roll_owed(table.player, owed.pk).entry_id)
    assert list(owing.waiting(table.campaign)) == [owed]


@pytest.mark.parametrize(
    ("fields", "listed", "dice"),
    [
        ({}, ["Sword", "Hurt", "Blessed"], "4dF padded v+"),
        ({"ignores_wounds": True}, ["Sword", "Blessed"], "4dF padded v+"),
        ({"plain": True}, ["Sword"], "4dF"),
    ],
)
def test_an_owed_roll_can_leave_out_wounds_or_everything(table, ash, fields, listed, dice):
    table.use_rules(dice="4dF padded")
    Trait.objects.filter(pk=ash.sword.pk).update(third=1)
    table.add(Effect, character=ash, name="Blessed", modifier=1)
    with journal(table.gm, "test.hurt") as entry:
        deal_points(entry, ash, 3)
    roll = asking.roll_owed(table.player, owe(table, ash, **fields).pk, typed=0)
    assert ([label for label, _amount in sum_of(roll)], roll.dice) == ([*listed, "Dice"], dice)


def test_no_point_is_spent_on_a_plain_roll_before_or_after(table, ash):
    owed = owe(table, ash, plain=True)
    assert post(table, table.player, f"owed/{owed.pk}/", spend="four").status_code == 422
    roll = asking.roll_owed(table.player, owed.pk)
    with pytest.raises(Refused, match="settled"):
        spending.shift_roll(table.player, roll.pk, payer_id=ash.pk, up=True)


def test_a_point_spent_beforehand_reaches_the_consequence(table, ash, followed):
    post(table, table.player, f"owed/{owe(table, ash).pk}/", spend="succeed")
    assert (followed, last_roll().faces) == ([({"pit": 1}, True, 2)], [])


def test_a_request_with_impossible_dice_is_refused_before_it_waits(table, ash):
    reply = post(table, table.gm, "ask/", characters=ash.pk, trait="Sword", dice="1dF", setdice="set++")
    assert (reply.status_code, OwedRoll.objects.count()) == (422, 0)


def test_asking_leaves_spare_characters_out_unless_nobody_has_claimed_one(table):
    def ticked():
        return AskForm(member=table.gm).fields["characters"].initial

    spare = table.character("Spare", owner=None)
    assert ticked() == [spare]
    claimed = table.character("Claimed")
    assert ticked() == [claimed]


@pytest.mark.parametrize(("audience", "is_named"), [("table", True), ("gm", False)])
def test_an_owed_opposed_roll_says_against_whom_unless_they_are_hidden(table, ash, audience, is_named):
    thug = table.npc(audience=audience)
    rolling.roll(table.gm, Attempt(thug, "Sword", typed=0), opponent=Opponent(ash, "Sword"))
    shown = words(table, table.player, "table/")
    assert ("Opposed roll" in shown, "Opposed roll, against Thug" in shown) == (True, is_named)
