"""A feat rests on the roll that earned it: it is as secret as that roll, and goes with it."""

import pytest

from campaigns.actions.undo import undo
from campaigns.journal import journal
from campaigns.log import reading
from characters.models import Trait
from play.rolls.actions.asking import roll_owed
from play.rolls.actions.correcting import correct_roll
from play.rolls.queries.owing import owed_rolls
from play.sessions.actions import end_session, start_session
from play.sessions.feats.actions import keep_success, mark_significant
from play.sessions.models import Feat
from play.sessions.queries import entries_in
from play.sessions.recap import draft_recap
from tests.play.harm.infirmary import undo_last, waiting
from tests.play.rolls.screens import words
from tests.play.sessions.rolling import roll


@pytest.fixture
def ash(table):
    return table.character(skills={"Swimming": 0})


@pytest.fixture
def session(table):
    return start_session(table.gm)


def keep(table, session, success):
    keep_success(table.gm, session.pk, character=success.character, skill=success.trait)


def mark(table, session, success):
    mark_significant(table.gm, success.pk)


def fail(table, success):
    correct_roll(table.gm, success.pk, result=-3, difficulty=0, verdict=None)


def take_back(table, success):
    undo(table.gm, success.entry_id)


def wrap_up(table, member, session):
    return words(table, member, f"sessions/{session.pk}/wrap-up/")


@pytest.mark.parametrize("choose", [keep, mark])
@pytest.mark.parametrize(("audience", "owner_knows"), [("gm", False), ("owner", True)])
def test_the_feat_of_a_secret_roll_is_as_secret(table, ash, session, choose, audience, owner_knows):
    def knows(member):
        sheet = words(table, member, f"characters/{ash.pk}/")
        return "Poisoning" in " ".join([*table.log(member), wrap_up(table, member, session), sheet])

    success = roll(table, ash, "Poisoning", 4, audience=audience)
    assert "Poisoning Poor Secret" in wrap_up(table, table.gm, session)
    for step in (
        lambda: choose(table, session, success),
        lambda: end_session(table.gm, session.pk),
        lambda: roll_owed(table.gm, waiting(ash)[0].pk, typed=4),
    ):
        step()
        session.refresh_from_db()
        assert (knows(table.gm), knows(table.player), knows(table.other)) == (True, owner_knows, False)
        assert "Poisoning" not in draft_recap(table.gm, session)
    assert Trait.objects.get(name="Poisoning").level == -1


def test_an_open_success_in_the_same_skill_makes_an_open_feat(table, ash, session):
    secret = roll(table, ash, "Swimming", 4, audience="gm")
    shown = roll(table, ash, "Swimming", 1)
    assert "1 was secret" in wrap_up(table, table.gm, session)
    keep(table, session, secret)
    assert Feat.objects.visible_to(table.other).get().earned_by == shown
    assert "Swimming made a difference" in draft_recap(table.gm, session)


def test_revealing_the_roll_reveals_its_waiting_feat(table, ash, session):
    keep(table, session, success := roll(table, ash, "Swimming", 4, audience="gm"))
    end_session(table.gm, session.pk)
    assert owed_rolls(table.player) == []
    with journal(table.gm, "secret.audience") as entry:
        entry.update(success, audience="table")
    assert len(owed_rolls(table.player)) == 1


@pytest.mark.parametrize("choose", [keep, mark])
@pytest.mark.parametrize("lose", [fail, take_back])
@pytest.mark.parametrize("stage", ["kept", "owed", "rolled"])
def test_a_feat_goes_with_its_success_and_comes_back_with_it(table, ash, session, choose, lose, stage):
    def standing():
        return Feat.objects.count(), len(waiting(ash)), Trait.objects.get().level

    choose(table, session, success := roll(table, ash, "Swimming", 1))
    if stage != "kept":
        end_session(table.gm, session.pk)
    if stage == "rolled":
        roll_owed(table.gm, waiting(ash)[0].pk, typed=4)
    before = standing()
    lose(table, success)
    assert standing() == (0, 0, 0)
    assert "goes with the success" in table.log(table.player)[0]
    undo_last(table)
    assert standing() == before


@pytest.mark.parametrize("lose", [fail, take_back])
def test_a_kept_skill_falls_back_on_another_success(table, ash, session, lose):
    first, second = roll(table, ash, "Swimming", 1), roll(table, ash, "Swimming", 2)
    keep(table, session, first)
    lose(table, first)
    assert Feat.objects.get().earned_by == second


def test_undoing_the_correction_that_made_it_a_success_loses_the_feat(table, ash, session):
    failure = roll(table, ash, "Swimming", -1)
    correct_roll(table.gm, failure.pk, result=2, difficulty=0, verdict=None)
    correction = table.last_entry()
    keep(table, session, failure)
    undo(table.gm, correction.pk)
    assert not Feat.objects.exists()


def test_a_feats_roll_is_filed_under_its_own_session(table, ash, session):
    keep(table, session, roll(table, ash, "Swimming", 1))
    session = end_session(table.gm, session.pk)
    roll_owed(table.player, waiting(ash)[0].pk, typed=4)
    following = start_session(table.gm)
    told = [
        [entry.text for entry in reading.visible_to(table.gm, entries_in(each))]
        for each in (session, following)
    ]
    assert ("rises to Good" in told[0][0], told[1]) == (True, ["Session 2 begins."])


@pytest.mark.parametrize("is_kept", [False, True])
def test_a_nomination_is_not_dropped_without_a_word(table, ash, session, is_kept):
    mark_significant(table.player, (success := roll(table, ash, "Swimming", 1)).pk)
    if is_kept:
        keep(table, session, success)
    assert ("unless you keep it: Swimming (Ash)" in wrap_up(table, table.gm, session)) is not is_kept
    end_session(table.gm, session.pk)
    assert ("nominated but not kept" in table.log(table.player)[0]) is not is_kept
