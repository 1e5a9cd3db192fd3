"""Whoever can't act does nothing of their own choosing, and whoever is out of play is out of time."""

import pytest

from campaigns.readers import GMS_ONLY
from characters import acting
from characters.cast.actions import set_status
from characters.models import Character, Effect
from play.clock.actions import advance_clock
from play.clock.passing import Rolling
from play.conflicts.actions import begin_conflict
from play.harm.actions.conditions import set_conditions
from play.harm.actions.damage import strike
from play.harm.actions.treatments import treat
from play.magic.curses.actions import cast, propose
from play.magic.curses.terms import Casting
from play.rolls.actions import asking, rolling
from play.rolls.attempts import Attempt
from play.rolls.queries.owing import owed_rolls
from rules.errors import Refused
from rules.magic.curses import CURSES, spell_called
from rules.wounds.health import DAY, State
from rules.wounds.systems import SYSTEMS
from tests.play.fights.arena import Brawl, armed
from tests.play.harm.infirmary import BEST, answer, deal, seen, undo_last, waiting


@pytest.fixture
def ash(table):
    table.use_rules(curses=True)
    return table.character(skills={"Healing": 0})


@pytest.fixture
def birch(table):
    birch = table.character("Birch")
    deal(table, birch, 3)
    return birch


def heal(member, healer, patient, **how):
    treat(member, patient.pk, treatment="healing:", healer_id=healer.pk, trait="Healing", typed="-4", **how)


ACTIONS = {
    "roll": lambda member, ash, birch: rolling.roll(member, Attempt(ash, "Healing")),
    "treat": heal,
    "strike": lambda member, ash, birch: strike(member, birch.pk, attacker_id=ash.pk, relative_degree=1),
    "curse": lambda member, ash, birch: propose(
        member, Casting(spell=CURSES[0], victims=[birch.pk], caster=ash.pk)
    ),
}
STOPS = {
    "Incapacitated": lambda table, ash: deal(table, ash, 7),
    "Dead": lambda table, ash: Character.objects.filter(pk=ash.pk).update(status="dead"),
    "Asleep": lambda table, ash: table.add(Effect, character=ash, name="Asleep", stops_actions=True),
    "just now": lambda table, ash: table.add(
        Effect, character=ash, name="Hexed", stops_actions=True, audience="gm"
    ),
}


@pytest.mark.parametrize("reason", STOPS)
def test_every_action_is_refused_with_its_reason_and_the_gm_can_overrule(table, ash, birch, reason):
    STOPS[reason](table, ash)
    for act in ACTIONS.values():
        with pytest.raises(Refused, match=f"can't act.*{reason}"):
            act(table.player, ash, birch)
        act(table.gm, ash, birch)


def test_an_incapacitated_character_begins_no_conflict(table, ash):
    table.use_rules(wounds="margin", margin_conflicts=True)
    set_conditions(table.gm, ash.pk, states=[State.INCAPACITATED], stunned=False)
    with pytest.raises(Refused, match="Incapacitated"):
        begin_conflict(table.player, character=ash, goal="Win", difficulty=1)


def test_the_merely_hurt_can_do_them_all(table, ash, birch):
    deal(table, ash, 5)
    for act in ACTIONS.values():
        before = table.last_entry()
        act(table.player, ash, birch)
        assert table.last_entry() != before


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_wound_system_can_stop_a_character(table, ash, system):
    table.use_rules(wounds=system)
    deal(table, ash, 60)
    while waiting(ash):
        answer(table, ash, [-1] * 4)
    ash.refresh_from_db()
    assert list(acting.stops_of([ash], table.gm.rules)) == [ash.pk]


def test_another_rule_can_stop_a_character_without_saying_why(table, ash, monkeypatch):
    def catatonic(characters, rules):
        return [acting.Stop(each.pk, "Catatonic", GMS_ONLY) for each in characters]

    monkeypatch.setattr(acting, "before_acting", [catatonic])
    with pytest.raises(Refused, match="can't act just now"):
        rolling.roll(table.player, Attempt(ash, "Healing"))


def test_a_fight_does_not_wait_for_someone_whom_another_rule_has_stopped(table, monkeypatch):
    ash, birch = armed(table, "Ash"), armed(table, "Birch")
    fight = Brawl.started(table, [ash, birch], [armed(table, "Thug", npc=True)])
    monkeypatch.setattr(
        acting, "before_acting", [lambda characters, rules: [acting.Stop(ash.pk, "Catatonic")]]
    )
    assert {str(strike.attacker) for strike in fight.exchange(Thug=0, Birch=3)} >= {"Birch"}


def test_a_healer_who_falls_asleep_cannot_make_the_roll_that_waits(table, ash, birch):
    heal(table.gm, ash, birch, waits=True)
    STOPS["Asleep"](table, ash)
    with pytest.raises(Refused, match="Asleep"):
        asking.roll_owed(table.player, waiting(ash)[0].pk)


@pytest.mark.parametrize(
    "new_occasion",
    [
        lambda table, birch: advance_clock(table.gm, 1),
        lambda table, birch: deal(table, birch, 1),
        lambda table, birch: undo_last(table),
    ],
)
def test_a_treatment_is_tried_once_until_something_changes(table, ash, birch, new_occasion):
    heal(table.player, ash, birch)
    with pytest.raises(Refused, match="has just tried"):
        heal(table.player, ash, birch)
    new_occasion(table, birch)
    heal(table.player, ash, birch)
    assert "Healing roll" in table.log()[0]


@pytest.mark.parametrize("status", ["away", "retired"])
def test_nothing_befalls_a_character_who_is_out_of_play_until_they_return(table, ash, status):
    table.use_rules(wounds="non-linear")
    deal(table, ash, 4)
    cast(table.gm, Casting(spell=spell_called("Dancing", CURSES), victims=[ash.pk], willpower=2))
    before, [resistance] = seen(table, ash), waiting(ash)
    set_status(table.gm, ash.pk, status=status)

    assert advance_clock(table.gm, 30 * DAY) == 30 * DAY
    advance_clock(table.gm, 30 * DAY, rolling=Rolling.ALL)
    with pytest.raises(Refused, match="Nobody owes"):
        asking.roll_all_owed(table.gm)
    assert (seen(table, ash), waiting(ash), owed_rolls(table.gm)) == (before, [resistance], [])

    set_status(table.gm, ash.pk, status="active")
    answer(table, ash, BEST)
    assert advance_clock(table.gm, 30 * DAY) <= DAY
