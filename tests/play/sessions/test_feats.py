import pytest

from campaigns.actions.undo import undo
from campaigns.journal import journal
from characters.models import Effect, Trait
from play.rolls import owed, revising
from play.sessions.actions import end_session, reopen_session, start_session
from play.sessions.feats.actions import drop_success, keep_success, mark_significant
from play.sessions.feats.queries import learners
from play.sessions.models import Feat
from rules.errors import Refused
from rules.explained import Step
from tests.factories import api_of
from tests.play.sessions.rolling import roll

SKILLS = {"Swimming": 0, "Quarterstaff": 1, "Climbing": -1, "Tracking": 0, "Singing": 3}


@pytest.fixture
def ash(table):
    return table.character(attributes={"Strength": 1}, skills=SKILLS)


@pytest.fixture
def session(table):
    return start_session(table.gm)


def roll_feat(table, natural, **details):
    with journal(table.player, "owed.rolled") as entry:
        owed.roll_owed(entry, owed.waiting(table.campaign).first(), typed=natural, **details)


def level_of(skill):
    return Trait.objects.filter(name=skill).values_list("level", flat=True).first()


def kept():
    return list(Feat.objects.values_list("skill", flat=True))


@pytest.mark.parametrize(("natural", "level"), [(2, 1), (1, 0)])
def test_fair_swimming_rises_on_a_natural_two_whatever_ails_the_swimmer(table, ash, session, natural, level):
    mark_significant(table.gm, roll(table, ash, "Swimming", 1).pk)
    table.add(Effect, character=ash, name="Exhausted", modifier=-2)
    end_session(table.gm, session.pk)
    roll_feat(table, natural)
    assert level_of("Swimming") == level


def test_an_unknown_skill_joins_the_sheet_one_above_its_default(table, ash, session):
    mark_significant(table.gm, roll(table, ash, "Pilot", 3).pk)
    end_session(table.gm, session.pk)
    roll_feat(table, 0)
    assert level_of("Pilot") == -1


def test_an_invented_skill_joins_the_sheet_and_the_known_one_stays(table, ash, session):
    keep_success(
        table.gm, session.pk, character=ash, skill="Vaulting kick", known_skill="Quarterstaff", penalty=2
    )
    end_session(table.gm, session.pk)
    roll_feat(table, 1)
    assert (level_of("Vaulting kick"), level_of("Quarterstaff")) == (0, 1)


def test_a_nomination_earns_nothing_until_the_gm_confirms_it(table, ash, session):
    swim = roll(table, ash, "Swimming", 1)
    mark_significant(table.player, swim.pk)
    [line] = learners(table.gm, session)[0].lines
    assert (line.flagged, line.chance, kept()) == (True, "18.5%", [])

    mark_significant(table.gm, swim.pk)
    assert kept() == ["Swimming"]


def test_the_wrap_up_lists_successes_that_nobody_nominated(table, ash, session):
    for trait, natural in (("Climbing", 1), ("Climbing", 2), ("Swimming", -1), ("Strength", 2)):
        roll(table, ash, trait, natural)
    assert [(line.terms.skill, line.successes) for line in learners(table.gm, session)[0].lines] == [
        ("Climbing", 2)
    ]


@pytest.mark.parametrize(
    ("trait", "natural", "difficulty", "cause"),
    [
        ("Swimming", -1, 0, "failed roll"),
        ("Swimming", -1, None, "failed roll"),
        ("Strength", 3, 0, "Only a skill"),
    ],
)
def test_failures_and_attributes_never_qualify(table, ash, session, trait, natural, difficulty, cause):
    with pytest.raises(Refused, match=cause):
        mark_significant(table.gm, roll(table, ash, trait, natural, difficulty=difficulty).pk)


def test_an_attribute_cannot_be_recorded_by_hand_either(table, ash, session):
    with pytest.raises(Refused, match="not a skill"):
        keep_success(table.gm, session.pk, character=ash, skill="agility")


def test_a_character_keeps_three_feats_one_for_each_skill_and_none_that_is_hopeless(table, ash, session):
    skills = ["Singing", "Swimming", "Swimming", "Climbing", "Quarterstaff", "Tracking"]
    notes = [mark_significant(table.gm, roll(table, ash, skill, 2).pk) for skill in skills]
    assert kept() == ["Swimming", "Climbing", "Quarterstaff"]
    assert ("cannot succeed" in notes[0], "already" in notes[2], "at most" in notes[5]) == (True, True, True)

    drop_success(table.gm, Feat.objects.first().pk)
    keep_success(table.gm, session.pk, character=ash, skill="tracking")
    assert kept() == ["Climbing", "Quarterstaff", "Tracking"]


def test_no_point_can_be_spent_on_a_feat(table, ash, session):
    keep_success(table.gm, session.pk, character=ash, skill="Swimming")
    end_session(table.gm, session.pk)
    with pytest.raises(Refused, match="can't be spent"):
        roll_feat(table, None, spend="succeed")


def test_a_feat_is_rolled_once_however_often_the_session_is_reopened(table, ash, session):
    keep_success(table.gm, session.pk, character=ash, skill="Swimming")
    end_session(table.gm, session.pk)
    roll_feat(table, -1)
    reopen_session(table.gm, session.pk)
    with pytest.raises(Refused, match="already"):
        keep_success(table.gm, session.pk, character=ash, skill="Swimming")
    end_session(table.gm, session.pk)
    assert not owed.waiting(table.campaign)


def test_a_success_before_the_session_starts_is_adopted(table, ash):
    mark_significant(table.gm, roll(table, ash, "Swimming", 1).pk)
    end_session(table.gm, start_session(table.gm).pk)
    assert [each.reason for each in owed.waiting(table.campaign)] == ["Experience feat: Swimming to Good"]


def test_an_absent_players_feats_wait_and_are_tested_against_the_level_of_the_day(table, ash):
    for _week in range(2):
        session = start_session(table.gm)
        keep_success(table.gm, session.pk, character=ash, skill="Swimming")
        end_session(table.gm, session.pk)
    roll_feat(table, 2)
    roll_feat(table, 2)
    assert level_of("Swimming") == 1


def test_a_success_corrected_into_a_failure_earns_no_feat(table, ash, session):
    swim = roll(table, ash, "Swimming", 0)
    mark_significant(table.gm, swim.pk)
    swim.refresh_from_db()
    with journal(table.gm, "roll.corrected") as entry:
        revising.shift(entry, swim, Step("Corrected", -1))
    assert kept() == []


def test_undoing_a_feat_puts_the_skill_and_the_roll_back(table, ash, session):
    keep_success(table.gm, session.pk, character=ash, skill="Swimming")
    end_session(table.gm, session.pk)
    roll_feat(table, 4)
    undo(table.gm, table.last_entry().pk)
    assert (level_of("Swimming"), owed.waiting(table.campaign).count()) == (0, 1)


def test_a_table_without_feats_is_offered_none(table, ash, session):
    table.use_rules(advancement="awards")
    with pytest.raises(Refused, match="doesn't use"):
        mark_significant(table.gm, roll(table, ash, "Swimming", 1).pk)


def test_a_whole_session_runs_through_the_api(table, ash):
    gm, player = api_of(table.gm), api_of(table.player)
    session = gm.post(f"/api/v1/campaigns/{table.campaign.pk}/sessions", {"title": "The ford"}).json()
    swim = player.post(
        f"/api/v1/characters/{ash.pk}/rolls", {"trait": "Swimming", "faces": [1, 1, 0, 0]}
    ).json()
    assert gm.post(f"/api/v1/rolls/{swim['id']}/significant").json()["id"] == swim["id"]
    assert gm.post(f"/api/v1/sessions/{session['id']}/end", "").json()["open"] is False

    [feat] = player.get(f"/api/v1/characters/{ash.pk}").json()["owed"]
    assert player.post(f"/api/v1/owed/{feat['id']}/roll", {"faces": [1, 1, 1, -1]}).json()["success"]
    assert player.get(f"/api/v1/characters/{ash.pk}").json()["skills"]["Swimming"] == 1
