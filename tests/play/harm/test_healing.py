import pytest

from campaigns.house_rules.effects import effect_of
from campaigns.models import Audience
from characters.models import Status, Trait
from characters.wounds.models import Wound
from play.harm.actions import conditions, treatments, wounds
from rules.errors import Refused
from rules.wounds.health import State
from rules.wounds.systems import SYSTEMS
from tests.factories import browser_of
from tests.play.harm.infirmary import WORST, answer, deal, give_points, seen, undo_last, waiting


@pytest.fixture
def ash(table):
    return table.character(skills={"Healing": 1})


def test_a_wound_is_healed_or_removed_by_hand(table, ash):
    deal(table, ash, 5, 3, 1)
    wounds.lower_wound(table.player, ash.pk, 2)
    wounds.remove_wound(table.player, ash.pk, 3)
    assert seen(table, ash).wounds == ("Very Hurt", "Scratch")
    wounds.heal_fully(table.player, ash.pk)
    assert seen(table, ash).wounds == ()


class TestCorrecting:
    def test_a_wound_moves_as_one_action_and_later_ones_fall_back(self, table, ash):
        birch = table.character("Birch")
        deal(table, ash, 3, 3)
        wounds.correct_wound(table.gm, ash.pk, 1, to_id=birch.pk, grade=2)
        assert (seen(table, ash).wounds, seen(table, birch).wounds) == (("Hurt",), ("Hurt",))
        undo_last(table)
        assert (seen(table, ash).wounds, seen(table, birch).wounds) == (("Hurt", "Very Hurt"), ())

    def test_a_fatal_wound_takes_the_death_with_it_and_its_roll_is_owed_afresh(self, table, ash):
        table.use_rules(wounds="non-linear")
        thug = table.npc()
        deal(table, thug, 21)
        answer(table, thug, WORST)
        wounds.correct_wound(table.gm, thug.pk, 1, to_id=ash.pk, grade=4)
        thug.refresh_from_db()
        assert (thug.status, [roll.difficulty for roll in waiting(ash)]) == (Status.ACTIVE, [5])

    def test_removing_a_wound_ends_its_stun_and_its_roll(self, table, ash):
        table.use_rules(wounds="hit-points")
        deal(table, ash, 7)
        wounds.correct_wound(table.gm, ash.pk, 1, to_id=ash.pk, points=1)
        assert seen(table, ash).conditions == ("Stunned",)
        wounds.remove_wound(table.gm, ash.pk, 2)
        assert seen(table, ash).conditions == ()

    def test_a_new_location_leaves_the_rest_alone(self, table, ash):
        table.use_rules("gritty")
        deal(table, ash, 5, location="head")
        (owed,) = waiting(ash)
        wounds.correct_wound(table.gm, ash.pk, 1, to_id=ash.pk, grade=2, location="left arm")
        assert (Wound.objects.get().location, waiting(ash)) == ("left arm", [owed])


class TestDeath:
    @pytest.fixture(autouse=True)
    def doomed(self, table, ash):
        deal(table, ash, 9, 9)

    def test_it_waits_for_the_gm(self, table, ash):
        assert "Dead" not in seen(table, ash).conditions
        with pytest.raises(Refused, match="for the GM to say"):
            wounds.heal_fully(table.player, ash.pk)
        conditions.confirm_death(table.gm, ash.pk)
        assert "Dead" in seen(table, ash).conditions
        with pytest.raises(Refused, match="no longer"):
            conditions.confirm_death(table.gm, ash.pk)

    def test_the_gm_can_spare_them(self, table, ash):
        conditions.spare(table.gm, ash.pk)
        assert seen(table, ash).conditions == ("Incapacitated",)

    def test_a_point_turns_it_aside_only_under_that_guard(self, table, ash):
        pool = give_points(table, ash)
        with pytest.raises(Refused, match="can’t turn death aside"):
            conditions.cheat_death(table.player, ash.pk)
        table.use_rules(guard_fudge_point=True)
        conditions.cheat_death(table.player, ash.pk)
        pool.refresh_from_db()
        assert (seen(table, ash).conditions, pool.amount) == (("Incapacitated",), 1)


def test_the_gm_sets_and_clears_conditions(table, ash):
    conditions.set_conditions(table.gm, ash.pk, states=[State.DYING], stunned=True, minutes=5)
    assert seen(table, ash).conditions == ("Dying", "Stunned")
    conditions.set_conditions(table.gm, ash.pk, states=[State.DEAD], stunned=False)
    assert seen(table, ash).tone == "dead"
    conditions.set_conditions(table.gm, ash.pk, states=[], stunned=False)
    assert seen(table, ash).conditions == ()


def test_a_condition_that_wounds_hold_in_place_says_so(table, ash):
    deal(table, ash, 7)
    with pytest.raises(Refused, match="Heal or remove"):
        conditions.set_conditions(table.gm, ash.pk, states=[], stunned=False)


class TestFudgePoints:
    @pytest.mark.parametrize(
        ("use", "left"),
        [("one", ("Hurt", "Scratch")), ("two", ("Scratch",)), ("scratch", ("Scratch", "Hurt"))],
    )
    def test_a_point_eases_wounds(self, table, ash, use, left):
        table.use_rules(points_heal=use)
        give_points(table, ash, 1)
        deal(table, ash, 5, 3)
        conditions.ease_wounds(table.player, ash.pk, number=1)
        assert seen(table, ash).wounds == left
        deal(table, ash, 5)
        with pytest.raises(Refused, match="GM can award more"):
            conditions.ease_wounds(table.player, ash.pk, number=3)

    def test_no_point_is_spent_on_the_unhurt(self, table, ash):
        give_points(table, ash)
        with pytest.raises(Refused, match="change nothing"):
            conditions.ease_wounds(table.player, ash.pk)

    def test_it_can_be_barred_in_a_fight(self, table, ash, monkeypatch):
        table.use_rules(points_heal_in_combat=False)
        monkeypatch.setattr(conditions, "before_point_heals", [lambda character: True])
        with pytest.raises(Refused, match="once the fight is over"):
            conditions.ease_wounds(table.player, ash.pk)


class TestTreatment:
    def treat(self, member, patient, healer, **how):
        treatments.treat(
            member, patient.pk, healer_id=healer.pk, **{"treatment": "healing:", "trait": "Healing"} | how
        )

    @pytest.mark.parametrize(("dice", "left"), [("-1", ("Very Hurt",)), ("0", ("Hurt",)), ("+1", ())])
    def test_a_player_heals_another_character(self, table, ash, dice, left):
        birch = table.character("Birch", owner=table.other)
        deal(table, birch, 5)
        self.treat(table.player, birch, ash, typed=dice, difficulty=-9)
        assert seen(table, birch).wounds == left

    def test_the_gm_can_leave_the_roll_to_the_healer(self, table, ash):
        thug = table.npc("Lurker", audience=Audience.GM)
        deal(table, thug, 3)
        self.treat(table.gm, thug, ash, waits=True)
        answer(table, ash, [0, 0, 0, 0])
        assert seen(table, thug).wounds == ()
        assert "Lurker" not in " ".join(table.log(table.player))

    def test_a_hidden_skill_rolls_as_if_it_were_missing(self, table, ash):
        Trait.objects.update(audience=Audience.GM)
        deal(table, ash, 1)
        self.treat(table.player, ash, ash, typed="+2")
        assert seen(table, ash).wounds == ("Scratch",)

    def test_a_treatment_that_is_not_needed_is_refused(self, table, ash):
        with pytest.raises(Refused, match="no longer needs"):
            self.treat(table.gm, ash, ash)


class TestChangingSystem:
    def test_wounds_lie_dormant_and_come_back(self, table, ash):
        deal(table, ash, 9)
        before = seen(table, ash)
        told = effect_of(table.gm, table.campaign.rules.but(wounds="hit-points")).consequences
        assert "Ash goes from Dying (−2) to Unhurt." in told
        table.use_rules(wounds="hit-points")
        deal(table, ash, 1)
        wounds.heal_fully(table.gm, ash.pk)
        table.use_rules(wounds="track")
        assert seen(table, ash).rows == before.rows
        assert "Dying" in seen(table, ash).conditions

    @pytest.mark.parametrize(
        ("system", "carried"),
        [
            ("non-linear", "Severe"),
            ("hit-points", "Poor"),
            ("body-parts", "Wounded"),
            ("margin", "Heavily wounded"),
        ],
    )
    def test_the_gm_can_carry_them_over(self, table, ash, system, carried):
        deal(table, ash, 5)
        table.use_rules(wounds=system)
        wounds.carry_over(table.gm, ash.pk)
        assert (seen(table, ash).wounds, waiting(ash)) == ((carried,), [])


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_dialog_opens_in_every_system_and_refuses_nonsense(table, ash, system):
    table.use_rules(
        wounds=system, hit_locations=True, stun_blows=True, pulled_punches=True, damage_roll="4dF"
    )
    deal(table, ash, 5)
    client = browser_of(table.gm, htmx=True)
    nonsense = dict.fromkeys(
        ("points", "grade", "location", "attack", "skill", "to_id", "states", "cost"), "∞"
    )
    for path in ("damage/", "strike/", "treat/", "conditions/", "wounds/1/"):
        assert client.get(table.url(f"harm/{ash.pk}/{path}")).status_code == 200, path
    for path in (
        "damage/",
        "strike/",
        "treat/",
        "conditions/",
        "ease/",
        "wounds/1/correct/",
        "wounds/1/nurse/",
    ):
        assert client.post(table.url(f"harm/{ash.pk}/{path}"), nonsense).status_code == 422, path
    assert client.post(table.url(f"harm/{ash.pk}/wounds/{10**30}/lower/")).status_code == 404
