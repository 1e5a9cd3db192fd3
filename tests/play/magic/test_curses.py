import pytest

from campaigns.actions.undo import undo
from campaigns.models import Entry
from characters.documents.writing import reply_for
from characters.effects.actions import end_effect
from characters.models import Character, Effect, Pool
from characters.wounds.models import Condition, Wound
from play.clock.actions import advance_clock
from play.harm.actions import damage
from play.magic.actions import set_energy
from play.magic.curses import actions, queries
from play.magic.curses.queries import reckoning
from play.magic.curses.terms import Casting
from play.magic.models import Curse
from play.messages.actions import say
from play.rolls import owed, recording
from play.rolls.actions import asking, rolling
from play.rolls.attempts import Attempt
from rules.chance import GivenFaces
from rules.errors import Refused
from rules.magic.curses import CURSES, Hold, Spell, spell_called
from rules.wounds.health import DAY, HOUR
from tests.factories import Table, api_of, browser_of


@pytest.fixture
def table(db):
    return Table.make(curses=True)


@pytest.fixture
def ash(table):
    return table.character(
        attributes={"Strength": 2, "Reasoning": 1, "Willpower": 0},
        skills={"Spear": 1},
        gear=[{"name": "Axe", "odf": 3}],
    )


def curse(table, victim, name, *, difficulty=None, **terms):
    actions.cast(
        table.gm,
        Casting(spell=spell_called(name, CURSES), victims=[victim.pk], **terms),
        difficulty=difficulty,
    )
    return Curse.objects.last()


def sheet(table, character, member=None):
    return reply_for(member or table.gm, Character.objects.get(pk=character.pk))


def answer(table, natural):
    asking.roll_owed(table.gm, owed.waiting(table.campaign).get().pk, typed=natural)


@pytest.mark.parametrize(("important", "result"), [(True, -1), (False, 1)])
def test_bad_luck_touches_important_rolls_and_no_others(table, ash, important, result):
    curse(table, ash, "Bad Luck", modifier=-2)
    assert rolling.roll(table.gm, Attempt(ash, "Spear", typed=0, important=important)).truth.result == result


@pytest.mark.parametrize("wounds", ["track", "non-linear", "hit-points", "body-parts", "margin"])
def test_dancing_fells_but_never_kills_under_any_wound_system(table, ash, wounds):
    table.use_rules(wounds=wounds)
    curse(table, ash, "Dancing")
    advance_clock(table.gm, HOUR)
    assert "Incapacitated" not in sheet(table, ash)["conditions"]
    advance_clock(table.gm, 5 * HOUR)
    conditions = sheet(table, ash)["conditions"]
    assert "Incapacitated" in conditions
    assert not {"Dancing", "Dead", "Dying"} & set(conditions)


def test_dancing_can_resume_on_waking_until_its_time_is_up(table, ash):
    curse(table, ash, "Dancing", resumes=True)
    advance_clock(table.gm, 4 * HOUR)
    assert len(sheet(table, ash)["wounds"]) == 6
    Wound.objects.update(archived=True)
    Condition.objects.update(archived=True)
    advance_clock(table.gm, HOUR)
    assert (sheet(table, ash)["wounds"], Curse.objects.count()) == (["Scratch", "Scratch"], 0)


def test_a_shapeshift_borrows_a_body_keeps_the_mind_and_comes_back_whole_with_its_wounds(table, ash):
    body = {"attributes": {"Strength": -1, "Reasoning": -3}, "gifts": ["Night eyes"]}
    toad = table.npc("Toad", is_template=True, mass_scale=-12, strength_scale=-12, **body)
    before = sheet(table, ash)
    held = curse(table, ash, "Shapeshifting", shape=toad.pk)
    changed = sheet(table, ash)
    assert (changed["scale"], changed["gifts"], changed["skills"]) == (-12, ["Night eyes"], {"Spear": 1})
    assert changed["attributes"] == {"Strength": -1, "Reasoning": 1, "Willpower": 0}
    with pytest.raises(Refused, match="can't speak"):
        say(table.player, text="Help", speaker=ash.pk)
    with pytest.raises(Refused, match="another shape"):
        curse(table, ash, "Shapeshifting")

    damage.hurt(table.gm, [ash.pk], points=1)
    actions.end_curse(table.gm, held.pk)
    assert sheet(table, ash) == before | {"wounds": ["Scratch"]}


def test_a_sleeper_can_do_nothing_for_as_long_as_it_takes(table, ash):
    curse(table, ash, "Sleeping")
    advance_clock(table.gm, 3650 * DAY)
    with pytest.raises(Refused, match="Sleeping"):
        rolling.roll(table.player, Attempt(ash, "Spear"))


@pytest.mark.parametrize("name", ["Dancing", "Shapeshifting", "Sleeping"])
def test_a_hidden_curse_shows_its_effects_and_never_its_cause(table, ash, name):
    witch = table.npc("Witch")
    held = curse(table, ash, name, hidden=True, caster=witch.pk)
    assert sheet(table, ash, table.player)["conditions"] == [spell_called(name, CURSES).hold.symptom]
    actions.break_magic(table.gm, held.pk, breaker=witch, difficulty=None)

    received = browser_of(table.player).get(table.url("stream/")).text.lower()
    assert [word for word in (name.lower(), "curse", "witch", "magic") if word in received] == []


def test_a_curse_ends_when_its_time_runs_out(table, ash):
    curse(table, ash, "Bad Luck")
    advance_clock(table.gm, 30 * DAY - 1)
    assert sheet(table, ash)["conditions"] == ["Bad Luck"]
    advance_clock(table.gm, 1)
    assert sheet(table, ash)["conditions"] == []


def test_break_magic_takes_a_roll_and_can_be_reserved_to_the_caster(table, ash):
    witch = table.npc("Witch", skills={"Break": 2, "Magic": 1})
    held = curse(table, ash, "Sleeping", caster=witch.pk, only_caster_breaks=True)
    with pytest.raises(Refused, match="Only its caster"):
        actions.break_magic(table.gm, held.pk, breaker=ash, difficulty=None)
    for natural, left in ((0, 1), (1, 0)):
        actions.break_magic(table.gm, held.pk, breaker=witch, difficulty=2)
        answer(table, natural)
        assert Curse.objects.count() == left


def test_a_written_condition_ends_a_curse_and_undo_brings_it_back(table, ash):
    held = curse(table, ash, "Shapeshifting", ends_when="a kiss")
    actions.end_curse(table.gm, held.pk)
    assert "Shapeshifting ends: a kiss" in table.log(table.player)[0]
    undo(table.gm, table.last_entry().pk)
    assert (sheet(table, ash)["conditions"], sheet(table, ash)["scale"]) == (["Shapeshifting"], -8)


def test_willpower_gets_a_try_each_day_and_under_strain(table, ash):
    held = curse(table, ash, "Sleeping", willpower=2)
    assert advance_clock(table.gm, 7 * DAY) == DAY
    answer(table, 1)
    actions.strain(table.gm, held.pk, difficulty=1)
    answer(table, 1)
    assert not Curse.objects.exists()


def test_ending_its_effect_from_the_sheet_ends_the_curse(table, ash):
    curse(table, ash, "Shapeshifting")
    end_effect(table.gm, Effect.objects.get().pk)
    assert (Curse.objects.count(), sheet(table, ash)["scale"]) == (0, 0)


def test_casting_shows_a_shortfall_spends_energy_and_can_hang_on_the_lower_word(table, ash):
    table.use_rules(magic_word="mana")
    witch = table.npc("Witch", skills={"Control": 3, "Spirit": 0})
    set_energy(table.gm, witch.pk, amount=15)
    terms = {"caster": witch.pk, "props": (0, 1), "ritual": 2}
    assert (
        reckoning(table.gm, Casting(spell=CURSES[0], victims=[], caster=witch.pk, ritual=2))["shortfall"] == 1
    )

    curse(table, ash, "Bad Luck", difficulty=1, **terms)
    assert "It costs 11 mana, of which they spend 9." in table.log()[0]
    answer(table, 0)
    assert (Curse.objects.count(), Pool.objects.get(name="Mana").amount) == (0, 6)
    curse(table, ash, "Bad Luck", difficulty=1, **terms)
    answer(table, 1)
    assert (Curse.objects.count(), Pool.objects.get(name="Mana").amount) == (1, 0)


def test_the_roll_for_a_hidden_curse_is_made_at_once(table, ash, monkeypatch):
    monkeypatch.setattr(recording, "server_dice", GivenFaces([1, 1, 1, 1]))
    assert curse(table, ash, "Bad Luck", hidden=True, caster=table.npc().pk, difficulty=0).is_secret
    assert table.log(table.player) == ["The Long Thaw begins."]


def test_the_gms_own_spell_is_saved_beside_the_four_and_acts(table, ash):
    palsy = Spell(
        name="Palsy", college="Control", realm="Body", effect=7, minutes=60, hold=Hold.MODIFIER, modifier=-2
    )
    actions.save_spell(table.gm, palsy)
    with pytest.raises(Refused, match="already"):
        actions.save_spell(table.gm, palsy)
    assert [len(queries.pages(member)) for member in (table.gm, table.player)] == [5, 4]

    reply = api_of(table.gm).post(f"/api/v1/characters/{ash.pk}/curses", {"curse": "palsy"})
    assert reply.json()["conditions"] == ["Palsy"]
    assert rolling.roll(table.player, Attempt(ash, "Spear", typed=0)).result == -1


@pytest.mark.parametrize("one_owner", [False, True])
def test_the_victim_of_a_hidden_curse_does_not_see_the_casters_energy_fall(table, ash, one_owner):
    witch = table.character("Witch", owner=table.player if one_owner else table.other)
    set_energy(table.gm, witch.pk, amount=30)
    before, told = sheet(table, witch, table.player), Entry.objects.told_to(table.player).count()
    for _casting in range(2):
        curse(table, ash, "Bad Luck", hidden=True, caster=witch.pk)
    assert (sheet(table, witch, table.player), Entry.objects.told_to(table.player).count()) == (before, told)
    assert "of which they spend 12" in table.log()[0]

    again = Casting(spell=CURSES[0], victims=[], caster=witch.pk)
    assert [reckoning(each, again)["energy"] for each in (table.gm, witch.owner)] == [
        0,
        30 if one_owner else 0,
    ]
    set_energy(table.gm, witch.pk, amount=30)
    assert reckoning(table.gm, again)["energy"] == 30


def test_a_symptom_is_told_in_a_sentence(table, ash):
    held = curse(table, ash, "Dancing", hidden=True)
    actions.end_curse(table.gm, held.pk)
    assert table.log(table.player)[:2] == ["Ash's feet are still again.", "Ash's feet won't stop moving."]
