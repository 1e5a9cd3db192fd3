"""Where feats and sessions meet other features. Every step is a request, as a page would send it."""

import pytest
from django.urls import reverse

from characters.models import Pool, Trait
from play.rolls.models import OwedRoll, Owing, Roll
from play.sessions.models import Feat, GameSession
from tests.factories import browser_of
from tests.play.fights.arena import Brawl, armed


class Evening:
    def __init__(self, table):
        self.table = table
        self.ash = table.character(skills={"Swimming": 0, "Tracking": 0, "Singing": 0})

    def url(self, route, *ids):
        return reverse(route, args=[self.table.campaign.pk, *ids])

    def press(self, route, *ids, by=None, status=204, **data):
        response = browser_of(by or self.table.gm, htmx=True).post(self.url(route, *ids), data)
        assert response.status_code == status, response.text
        return response

    def read(self, route, *ids, by=None):
        return browser_of(by or self.table.gm).get(self.url(route, *ids)).text

    def start(self):
        self.press("sessions:start")
        return GameSession.objects.first().pk

    def succeed(self, skill, **panel):
        usual = {"against": "difficulty", "audience": "table", "modifier": 0, "typed": "+4"}
        self.press("rolls:panel", self.ash.pk, by=self.table.player, skill=skill, **usual | panel)
        return Roll.objects.last().pk

    def earn(self, skill, **panel):
        self.press("sessions:mark", self.succeed(skill, **panel))

    def set_level(self, name, level):
        values = {"name": name, "level": level, "third": 0, "difficulty": "most"}
        self.press("characters:trait", skill(name).pk, by=self.table.player, **values)

    def set_status(self, status):
        url = self.url("characters:status", self.ash.pk)
        assert browser_of(self.table.gm, htmx=True).post(url, {"status": status}).status_code == 204

    def roll_feat(self, natural):
        self.press("rolls:owed", waiting()[0].pk, by=self.table.player, total=natural)


@pytest.fixture
def evening(table):
    return Evening(table)


def waiting():
    return list(OwedRoll.objects.filter(state=Owing.WAITING))


def skill(name):
    return Trait.objects.get(name=name)


def owe_swimming(evening):
    session = evening.start()
    evening.earn("Swimming")
    evening.press("sessions:end", session)
    return session


def test_a_waiting_feat_follows_an_edit_to_its_skill(evening):
    owe_swimming(evening)
    evening.set_level("Swimming", 2)
    assert "Swimming to Superb" in evening.read("table:table")
    evening.roll_feat(2)
    assert skill("Swimming").level == 2


def test_a_waiting_feat_follows_an_undone_edit_to_its_skill(evening, table):
    session = evening.start()
    evening.set_level("Swimming", -2)
    edit = table.last_entry()
    evening.earn("Swimming")
    evening.press("sessions:end", session)
    evening.press("campaigns:undo", edit.pk)
    evening.roll_feat(0)
    assert skill("Swimming").level == 0


def test_a_waiting_feat_is_hidden_with_its_skill(evening, table):
    owe_swimming(evening)
    evening.press("campaigns:audience", "characters.trait", skill("Swimming").pk, audience="gm")
    assert "Experience feat" not in evening.read("table:table", by=table.other)
    assert "Experience feat" in evening.read("table:table")


@pytest.mark.parametrize("marked_in_play", [True, False])
@pytest.mark.parametrize(("hardness", "default"), [("easy", -1), ("most", -2), ("hard", -3)])
def test_an_untrained_skill_is_tested_at_the_default_that_it_was_rolled_at(
    evening, marked_in_play, hardness, default
):
    session = evening.start()
    roll = evening.succeed("Juggling", hardness=hardness)
    if marked_in_play:
        evening.press("sessions:mark", roll)
    else:
        assert f'name="difficulty" value="{hardness}"' in evening.read("sessions:wrap_up", session)
        evening.press(
            "sessions:keep", session, character=evening.ash.pk, skill="Juggling", difficulty=hardness
        )
    evening.press("sessions:end", session)
    evening.roll_feat(4)
    assert (skill("Juggling").level, skill("Juggling").difficulty) == (default + 1, hardness)


def test_a_cancelled_feat_can_be_given_up_once_the_session_is_reopened(evening):
    session = owe_swimming(evening)
    evening.press("rolls:cancel", waiting()[0].pk)
    evening.press("sessions:reopen", session)
    feat = Feat.objects.get()
    assert evening.url("sessions:drop", feat.pk) in evening.read("sessions:wrap_up", session)
    evening.press("sessions:drop", feat.pk)
    assert not Feat.objects.exists()


@pytest.mark.parametrize("by_undo", [False, True])
def test_a_session_that_runs_on_keeps_its_limits_on_feats(evening, table, by_undo):
    table.use_rules(feats_per_session=2)
    session = owe_swimming(evening)
    ending = table.last_entry()
    evening.earn("Swimming")
    evening.earn("Tracking")
    evening.press(*(("campaigns:undo", ending.pk) if by_undo else ("sessions:reopen", session)))
    evening.press("sessions:end", session)
    assert sorted(Feat.objects.values_list("skill", "session")) == [
        ("Swimming", session),
        ("Tracking", session),
    ]
    assert len(waiting()) == 2


def test_a_feat_in_a_skill_that_left_the_sheet_frees_its_slot(evening, table):
    table.use_rules(feats_per_session=1)
    session = evening.start()
    evening.earn("Swimming")
    evening.press("characters:remove_trait", skill("Swimming").pk)
    evening.press("sessions:keep", session, character=evening.ash.pk, skill="Tracking")
    evening.press("sessions:end", session)
    assert ["Tracking" in each.reason for each in waiting()] == [True]


def test_undo_cannot_stretch_a_session_over_a_later_one(evening, table):
    first = evening.start()
    evening.press("sessions:end", first)
    ending = table.last_entry()
    evening.press("sessions:end", evening.start())
    evening.press("campaigns:undo", ending.pk, status=422)
    assert GameSession.objects.get(pk=first).until == ending


@pytest.mark.parametrize("is_latest", [True, False])
def test_points_awarded_in_the_wrap_up_outlast_a_second_ending(evening, table, is_latest):
    table.use_rules(points_lapse=True)
    first = evening.start()
    evening.press("sessions:end", first)
    if not is_latest:
        evening.press("sessions:end", evening.start())
    evening.press("rolls:award", characters=evening.ash.pk, amount=2)
    evening.press("sessions:reopen", first)
    evening.press("sessions:end", first)
    assert Pool.objects.get(character=evening.ash).amount == 2


def test_a_success_corrected_after_the_session_ends_loses_its_waiting_feat(evening):
    owe_swimming(evening)
    evening.press("rolls:correct", Roll.objects.get().pk, result=-2, difficulty=0)
    assert (waiting(), Feat.objects.count()) == ([], 0)


@pytest.mark.parametrize(
    ("route", "words"),
    [("rolls:correct", "Follows the new"), ("rolls:reroll", "will follow"), ("rolls:ignore", "will follow")],
)
def test_changing_a_feats_roll_says_what_becomes_of_the_skill(evening, route, words):
    owe_swimming(evening)
    evening.roll_feat(0)
    assert words in evening.read(route, Roll.objects.last().pk)


def test_a_removed_characters_roll_offers_no_button_that_leads_nowhere(evening):
    roll = evening.succeed("Swimming")
    assert evening.url("rolls:correct", roll) in evening.read("table:table")
    evening.press("characters:remove", evening.ash.pk)
    page = evening.read("table:table")
    assert "Swimming" in page
    assert f"{roll}/" not in page


@pytest.mark.parametrize(("status", "owed"), [("dead", 0), ("retired", 0), ("away", 1)])
@pytest.mark.parametrize("before_the_end", [True, False])
def test_the_dead_and_the_retired_owe_no_feats(evening, status, owed, before_the_end):
    session = evening.start()
    evening.earn("Swimming")
    if before_the_end:
        evening.set_status(status)
    evening.press("sessions:end", session)
    evening.set_status(status)
    assert len(waiting()) == owed


def test_undoing_a_death_brings_its_feats_back(evening, table):
    owe_swimming(evening)
    evening.set_status("dead")
    evening.press("campaigns:undo", table.last_entry().pk)
    assert len(waiting()) == 1


def test_a_skill_that_a_high_attribute_lifted_is_tested_at_its_own_default(evening):
    session = evening.start()
    evening.earn("Pilot", lifted="on")
    evening.press("sessions:end", session)
    evening.roll_feat(4)
    assert (skill("Pilot").level, skill("Pilot").difficulty) == (-1, "most")


@pytest.mark.parametrize("before_the_end", [True, False])
def test_a_character_who_comes_back_is_owed_their_feat_when_the_session_ends_again(evening, before_the_end):
    session = evening.start()
    evening.earn("Swimming")
    if before_the_end:
        evening.set_status("retired")
    evening.press("sessions:end", session)
    evening.set_status("retired")
    evening.set_status("active")
    evening.press("sessions:reopen", session)
    evening.press("sessions:end", session)
    assert len(waiting()) == 1


def test_a_fights_roll_that_goes_on_to_lose_earns_no_feat(evening, table):
    evening.start()
    fight = Brawl.started(table, [armed(table, "Alder")], [armed(table, "Birch", owner=table.other)])
    fight.roll("Alder", 2)
    evening.press("sessions:mark", Roll.objects.get().pk)
    assert Feat.objects.count() == 1
    fight.roll("Birch", 3)
    assert (Feat.objects.count(), Roll.objects.first().significance) == (0, "")
