"""What came of a roll follows it through Correct and undo, and never contradicts it."""

import pytest

from campaigns.actions.undo import undo
from characters.models import Pool, Trait
from play.conflicts import actions as conflicts
from play.conflicts.efforts import Effort
from play.conflicts.queries import boards_or_outcome
from play.conflicts.settling import sides_of
from play.harm.actions.treatments import treat
from play.harm.actions.wounds import heal_fully
from play.magic.curses.actions import break_magic, cast
from play.magic.curses.terms import Casting
from play.magic.models import Curse
from play.magic.shamans import actions as shamans
from play.magic.shamans.trances import state_of
from play.rolls.actions import asking, correcting, rolling, spending
from play.rolls.attempts import Attempt
from play.rolls.forms.dialogs import CorrectForm
from play.rolls.models import Roll
from play.sessions.actions import end_session, start_session
from play.sessions.feats.actions import keep_success
from rules.errors import Refused
from rules.magic.curses import CURSES, spell_called
from rules.magic.shamanism import State
from tests.factories import Table, UserFactory, browser_of
from tests.play.fights.arena import Brawl, armed
from tests.play.harm.infirmary import deal, give_points, seen, undo_last, waiting
from tests.play.rolls.screens import last_roll, post, words
from tests.transfer.archives import files_of, zipped
from transfer.archive.importing import import_campaign


def correct(table, roll, result, **how):
    how = {"difficulty": roll.difficulty, "verdict": None} | how
    correcting.correct_roll(table.gm, roll.pk, result=result, **how)


def answer(table, character, natural):
    return asking.roll_owed(table.gm, waiting(character)[0].pk, typed=natural)


def log(table):
    return "\n".join(table.log(table.player))


class TestAFeat:
    @pytest.fixture
    def feat(self, table):
        ash, session = table.character(skills={"Swimming": 0}), start_session(table.gm)
        keep_success(table.gm, session.pk, character=ash, skill="Swimming")
        end_session(table.gm, session.pk)
        return answer(table, ash, 3)

    def level(self):
        return Trait.objects.get(name="Swimming").level

    def test_after_an_import_its_rise_stands_and_the_log_says_so(self, table, feat):
        gm = import_campaign(UserFactory(), zipped(files_of(table.gm)))
        copy = Roll.objects.get(campaign=gm.campaign)
        correcting.correct_roll(gm, copy.pk, result=-4, difficulty=copy.difficulty, verdict=None)
        assert Trait.objects.get(campaign=gm.campaign, name="Swimming").level == 1
        assert "What the roll led to stays as it was." in table.log(gm)[0]
        assert "From before the roll was changed: Ash's Swimming rises" in table.log(gm)[1]
        undo(gm, gm.last_entry.pk)
        assert not any("From before" in text for text in table.log(gm))

    def test_its_rise_goes_comes_back_and_is_undone_with_each_correction(self, table, feat):
        correct(table, feat, -4)
        assert self.level() == 0
        assert "Taken back: Ash's Swimming rises to Good!" in log(table)
        assert "Swimming stays Fair" in table.log(table.player)[0]
        correct(table, feat, 4)
        assert self.level() == 1
        undo_last(table)
        assert self.level() == 0

    def test_undoing_the_correction_restores_the_rise_and_its_line(self, table, feat):
        correct(table, feat, -4)
        undo_last(table)
        assert (self.level(), "Taken back" in log(table)) == (1, False)

    def test_a_correction_that_leaves_the_verdict_leaves_the_rise(self, table, feat):
        correct(table, feat, 4)
        assert (self.level(), "Taken back" in log(table)) == (1, False)

    def test_the_gm_can_let_it_stand_and_the_log_says_so(self, table, feat):
        post(table, table.gm, f"{feat.pk}/correct/", result=-4, difficulty=feat.difficulty, take_back="no")
        assert self.level() == 1
        assert "From before the roll was changed: Ash's Swimming rises" in log(table)
        correct(table, feat, 4)
        assert (self.level(), "From before" in log(table)) == (1, False)

    def test_it_stands_once_the_skill_has_changed_again(self, table, feat):
        Trait.objects.update(level=3)
        assert "stays as it is, since play has gone on" in words(table, table.gm, f"rolls/{feat.pk}/correct/")
        correct(table, feat, -4)
        assert (self.level(), "stays as it was" in log(table)) == (3, True)


class TestAConflict:
    @pytest.fixture
    def table(self, db):
        return Table.make("margin")

    @pytest.fixture
    def duel(self, table):
        ash, birch = table.character(), table.character("Birch")
        begun = conflicts.begin_conflict(
            table.gm, character=ash, goal="Cross", opponent=birch, opponent_goal="Hold"
        )
        for side, natural in zip(sides_of(begun), (3, 0), strict=True):
            conflicts.roll_side(table.gm, side.pk, Effort("Force", typed=natural))
        assert seen(table, birch).wounds == ("Wounded",)
        return ash, birch, *Roll.objects.all()

    def test_correcting_either_side_moves_the_harm(self, table, duel):
        ash, birch, first, second = duel
        correct(table, second, first.result + 3)
        assert (seen(table, ash).wounds, seen(table, birch).wounds) == (("Wounded",), ())
        correct(table, first, first.result + 3)
        assert (seen(table, ash).wounds, seen(table, birch).wounds) == ((), ())

    def test_a_margin_that_leaves_a_choice_goes_back_to_the_gm(self, table, duel):
        _ash, birch, first, _second = duel
        correct(table, first, first.result + 3)
        [board] = boards_or_outcome(table.gm)
        assert (board.is_open, seen(table, birch).wounds) == (True, ())

    def test_the_outcome_names_no_harm_that_never_landed(self, table, duel):
        ash, _birch, first, _second = duel
        correct(table, first, first.result - 6, take_back=False)
        page = words(table, table.player, "table/")
        assert ("changed after the end" in page, "Ash: Wounded" in page) == (True, False)
        assert seen(table, ash).wounds == ()

    def test_undoing_the_first_roll_takes_the_harm_back_and_reopens_it(self, table, duel):
        _ash, birch, first, _second = duel
        undo(table.gm, first.entry_id)
        [board] = boards_or_outcome(table.gm)
        assert (board.is_open, board.margin, seen(table, birch).wounds) == (True, None, ())

    def test_that_is_refused_once_the_wound_has_healed(self, table, duel):
        _ash, birch, first, _second = duel
        heal_fully(table.gm, birch.pk)
        with pytest.raises(Refused, match="Use Correct"):
            undo(table.gm, first.entry_id)


class TestMagic:
    @pytest.fixture
    def otter(self, table):
        table.use_rules(shamanism=True, curses=True)
        skills = {"Meditation": 0, "Banish": 0, "Spirit": 0}
        otter = table.character("Otter", skills=skills, gifts=["Respected by the Spirits"])
        return shamans.meditate(table.player, otter.pk, difficulty=0, now=True, typed=1)

    def spell(self, table, otter, natural, difficulty=0):
        shamans.cast(
            table.gm, otter.pk, words=["Banish", "Spirit"], difficulty=difficulty, now=True, typed=natural
        )
        return last_roll()

    def test_a_trance_follows_its_roll_until_a_spell_is_cast_in_it(self, table, otter):
        entering = last_roll()
        correct(table, entering, -1)
        assert state_of(otter) is State.AWAKE
        correct(table, entering, 1)
        self.spell(table, otter, 1)
        correct(table, entering, -1)
        assert state_of(otter) is State.IN_TRANCE

    def test_a_spell_follows_a_corrected_difficulty(self, table, otter):
        spell = self.spell(table, otter, -2)
        assert state_of(otter) is State.AWAKE
        correct(table, spell, -2, difficulty=-1)
        assert state_of(otter) is State.IN_TRANCE

    def test_the_gms_verdict_overrules_a_natural_minus_four(self, table, otter):
        spell = self.spell(table, otter, -4, difficulty=-4)
        assert (state_of(otter), "Failure all the same" in log(table)) == (State.STUCK, True)
        correct(table, spell, -4, verdict=True)
        assert (state_of(otter), last_roll().success) == (State.IN_TRANCE, True)

    def test_a_curse_follows_the_roll_that_cast_it_and_the_one_that_broke_it(self, table, otter):
        birch = table.character("Birch", attributes={"Strength": 2})
        casting = Casting(spell=spell_called("Shapeshifting", CURSES), victims=[birch.pk], caster=otter.pk)
        cast(table.gm, casting, difficulty=0)
        laying = answer(table, otter, 4)
        correct(table, laying, -3)
        birch.refresh_from_db()
        assert (Curse.objects.count(), birch.mass_scale, Trait.objects.filter(character=birch).count()) == (
            0,
            0,
            1,
        )
        correct(table, laying, 3)
        break_magic(table.gm, Curse.objects.get().pk, breaker=otter, difficulty=0)
        correct(table, answer(table, otter, 4), -3)
        assert seen(table, birch).conditions == ("Shapeshifting",)


def test_a_corrected_blow_is_offered_again_until_its_wound_is_accepted_and_then_said_to_stand(table):
    ash = armed(table, "Ash")
    fight = Brawl.started(table, [ash], [armed(table, "Thug", npc=True)])
    fight.exchange(Thug=0, Ash=2)
    blow = Roll.objects.get(character=ash)
    correct(table, blow, 3)
    assert (fight.board()["is_stale"], "hits and wounds stay" in log(table)) == (True, False)
    for step in ("rework", "accept"):
        assert (
            browser_of(table.gm, htmx=True).post(f"{fight.url}{step}/", {"beat": fight.beat}).status_code
            == 204
        )
    wounds = fight.wounds("Thug")
    correct(table, blow, -2)
    assert fight.wounds("Thug") == wounds != []
    assert "its hits and wounds stay" in table.log(table.player)[0]


def test_a_blows_card_offers_a_point_until_the_fight_goes_on(table):
    ash = armed(table, "Ash")
    give_points(table, ash)
    fight = Brawl.started(table, [ash], [armed(table, "Thug", npc=True)])
    fight.exchange(Thug=0, Ash=0)
    offer = f"rolls/{Roll.objects.get(character=ash).pk}/point/"
    assert offer in browser_of(table.player).get(table.url("log/")).text
    fight.go_on()
    assert offer not in browser_of(table.player).get(table.url("log/")).text


def test_the_log_marks_what_a_treatment_no_longer_did(table):
    ash = table.character()
    deal(table, ash, 9)
    treat(table.gm, ash.pk, treatment="first-aid:", healer_id=table.character().pk, trait="Aid", typed="4")
    correct(table, last_roll(), -3)
    assert "Taken back: Ash: No longer dying." in log(table)


class TestAPoint:
    @pytest.fixture
    def ash(self, table):
        ash = table.character(skills={"Sword": 0})
        give_points(table, ash, 1)
        rolling.roll(table.player, Attempt(ash, "Sword", typed=0, difficulty=1))
        return ash

    def test_a_bought_success_does_not_outlive_a_corrected_result(self, table, ash):
        spending.buy_success(table.player, last_roll().pk, payer_id=ash.pk)
        offered = post(table, table.gm, f"{last_roll().pk}/correct/", result=-3, difficulty=1, verdict="true")
        assert offered.status_code == 204
        assert "Terrible against Good. Success all the same." in log(table)

    def test_correct_starts_from_the_numbers_when_the_verdict_agrees_with_them(self, table, ash):
        spending.buy_success(table.player, last_roll().pk, payer_id=ash.pk)
        assert CorrectForm(member=table.gm, roll=last_roll()).initial["verdict"] == ""

    def test_its_spending_can_be_undone_after_an_award(self, table, ash):
        spending.shift_roll(table.player, last_roll().pk, payer_id=ash.pk, up=True)
        spent = table.last_entry()
        spending.award_points(table.gm, [ash.pk], amount=2)
        undo(table.gm, spent.pk)
        assert (Pool.objects.get().amount, last_roll().result) == (3, 0)
        undo_last(table)
        assert (Pool.objects.get().amount, last_roll().result) == (2, 1)

    def test_an_award_stands_once_it_is_spent(self, table, ash):
        spending.award_points(table.gm, [ash.pk], amount=1)
        award = table.last_entry()
        for _point in range(2):
            spending.shift_roll(table.player, last_roll().pk, payer_id=ash.pk, up=True)
        with pytest.raises(Refused, match="builds on this"):
            undo(table.gm, award.pk)

    def test_none_is_spent_on_a_roll_of_an_ended_session(self, table, ash):
        end_session(table.gm, start_session(table.gm).pk)
        with pytest.raises(Refused, match="settled"):
            spending.shift_roll(table.player, last_roll().pk, payer_id=ash.pk, up=True)

    def test_the_card_offers_one_only_while_there_is_one(self, table, ash):
        assert "Spend a point" in words(table, table.player, "table/")
        spending.shift_roll(table.player, last_roll().pk, payer_id=ash.pk, up=True)
        assert "Spend a point" not in words(table, table.player, "table/")
        spending.award_points(table.gm, [ash.pk], amount=1)
        assert table.last_entry().invalidated[str(last_roll().pk)] == [str(table.player.pk)]
