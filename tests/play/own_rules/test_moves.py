import pytest

from characters.models import Pool
from characters.pools.kinds import FUDGE
from play.moves.models import Move
from play.rolls.actions import correcting, rolling
from play.rolls.models import Roll
from rules.own_rules.moves import MAX_CHAIN
from settings.models import RandomTable
from tests.factories import browser_of
from tests.play.fights.arena import Brawl, armed
from tests.play.own_rules.seance import WARD, always
from tests.pressing import Page

DUEL = {
    "name": "Mesmerise",
    "trait": "Occult Lore",
    "opposed": ["Willpower", "Mind Shield"],
    "outcomes": [
        {
            "margin": 1,
            "text": "Enthralled.",
            "do": [{"effect": "Thrall", "stops_actions": True, "on": "target"}],
        },
        {"text": "Resisted."},
    ],
}


def test_the_odds_are_exact_and_follow_the_stage(seance):
    def odds():
        return seance.get(f"characters/{seance.ash.pk}/moves")["items"][0]["odds"]

    assert odds() == ["31/81", "50/81"]
    seance.mark(-5)
    assert odds() == ["5/27", "22/27"]


def test_a_success_pays_the_cost_and_adds_a_timed_effect(seance):
    reply = seance.use(faces=[1, 0, 0, 0])
    assert (reply["outcome"], reply["result"], reply["success"]) == ("The ward holds.", 1, True)
    assert (seance.value(), seance.effects()) == (7, ["Warded"])
    seance.use(total=0)
    assert seance.effects() == ["Warded"]
    seance.wait(60)
    assert seance.effects() == []


def test_a_miss_marks_by_the_margin_and_undoes_as_one(seance):
    assert seance.use(total=-3)["outcome"] == "It looks back."
    assert (seance.value(), seance.effects()) == (3, ["Shaken"])
    seance.undo()
    assert (seance.value(), seance.effects()) == (8, [])


def test_the_cost_is_paid_after_the_modifiers_are_read(seance):
    seance.mark(-4)
    assert seance.use(total=1)["outcome"] == "The ward holds."


def test_a_cost_that_cant_be_paid_changes_nothing(seance, table):
    seance.move(name="Great Work", cost={"Sanity": 9}, outcomes=always())
    before = table.last_entry()
    assert "9 Sanity" in seance.use("Great Work", status=422)["detail"]
    assert table.last_entry() == before


def test_a_point_can_be_spent_before_the_consequences(seance, table):
    table.add(Pool, character=seance.ash, kind=FUDGE, name="Fudge points", amount=1)
    roll = seance.use(total=0, apply=False)
    assert (roll["outcome"], seance.value()) == ("It looks back.", 7)
    seance.post(f"rolls/{roll['id']}/point", table.player, character=str(seance.ash.pk))
    assert seance.post(f"rolls/{roll['id']}/apply", table.player)["outcome"] == "The ward holds."
    seance.post(f"rolls/{roll['id']}/apply", table.player, status=422)
    assert (seance.value(), seance.effects()) == (7, ["Warded"])


def test_correct_takes_back_what_came_of_it_by_the_rule_as_it_was(seance, table):
    roll = seance.use(total=-3)
    seance.post(f"moves/{Move.objects.get().pk}", **WARD | {"outcomes": always()})
    correcting.correct_roll(table.gm, roll["id"], result=1, difficulty=1, verdict=None)
    assert (seance.value(), seance.effects()) == (7, ["Warded"])
    seance.undo()
    assert (seance.value(), seance.effects()) == (3, ["Shaken"])


def test_undoing_the_roll_takes_back_consequences_applied_later(seance, table):
    roll = seance.use(total=-3, apply=False)
    rolled = table.last_entry()
    seance.post(f"rolls/{roll['id']}/apply")
    seance.undo(rolled)
    assert (seance.value(), seance.effects()) == (8, [])


def test_options_multiply_and_the_cap_follows_them(seance):
    options = [
        {"name": "Effort", "modifier": 1, "cost": {"Sanity": 1}, "most": 3},
        {"name": "Slow", "modifier": 1},
    ]
    seance.move(**WARD | {"name": "Cast", "cap": 2, "options": options})
    assert seance.use("Cast", total=-1, options={"Effort": 2, "Slow": 1})["result"] == 1
    assert seance.value() == 5
    assert "Effort" in seance.use("Cast", status=422, options={"Effort": 4})["detail"]


def test_anger_waits_for_the_next_petition_and_covers_its_rerolls(seance):
    anger = {"effect": "Anger", "modifier": -1, "traits": ["Petition"], "until": "roll"}
    rows = [
        {"result": 1, "text": "Granted."},
        {"result": -1, "text": "Nothing."},
        {"text": "Anger.", "do": [anger]},
    ]
    seance.move(name="Petition", trait="Petitioning", level=-2, rerolls=1, outcomes=rows)
    assert seance.use("Petition", total=0)["outcome"] == "Anger."
    assert seance.roll()["result"] == 0
    second = seance.use("Petition", total=3, apply=False)
    assert (second["result"], second["outcome"], seance.effects()) == (0, "Nothing.", [])
    assert seance.post(f"rolls/{second['id']}/again", total=4)["outcome"] == "Granted."
    seance.post(f"rolls/{second['id']}/again", status=422)


def test_an_opposed_move_waits_for_the_targets_best_defence(seance, table):
    seance.move(**DUEL)
    guard = table.npc("Guard", attributes={"Willpower": 0}, skills={"Mind Shield": 1})
    assert seance.use("Mesmerise", total=2, target=str(guard.pk))["outcome"] is None
    [owed] = seance.owed(guard)
    assert owed["trait"] == "Mind Shield"
    seance.post(f"owed/{owed['id']}/roll", total=0)
    assert seance.effects(guard) == ["Thrall"]
    seance.undo()
    assert seance.effects(guard) == []
    seance.post(f"owed/{owed['id']}/roll", total=1)
    assert seance.effects(guard) == []
    assert "target" in seance.use("Mesmerise", status=422)["detail"]


def test_a_move_with_no_roll_hurts_and_heals_at_once(seance):
    def wounds():
        return seance.get(f"characters/{seance.ash.pk}")["wounds"]

    seance.move(name="Bleed", outcomes=always({"damage": 5}))
    seance.move(name="Healing Hands", outcomes=always({"heal": 1, "on": "target"}))
    assert seance.use("Bleed")["outcome"] == "So be it."
    assert wounds() == ["Very Hurt"]
    for left in (["Hurt"], []):
        seance.use("Healing Hands", target=str(seance.ash.pk))
        assert wounds() == left


def test_a_trade_pays_by_the_margin_for_each_lot(seance, table):
    purse = table.add(Pool, name="Credits", amount=100)
    gain = {"pool": "Credits", "change": "margin", "times": 50, "per": "Lots"}
    seance.move(
        name="Trade", trait="Occult Lore", options=[{"name": "Lots", "most": 9}], outcomes=always(gain)
    )
    seance.use("Trade", total=2, options={"Lots": 3})
    purse.refresh_from_db()
    assert purse.amount == 400


def test_a_table_is_rolled_for_the_gm(seance, table):
    table.add(RandomTable, name="Madness", rows="Counts spoons")
    seance.move(name="Crack", outcomes=always({"table": "Madness"}))
    assert seance.use("Crack")["consequences"] == []
    assert "Counts spoons" in table.log()[0]
    assert "spoons" not in table.log(table.player)[0]


def test_a_move_that_owes_itself_ends(seance, table):
    seance.move(name="Dread", trait="Willpower", who="chosen", outcomes=always({"owe": "Dread"}))
    seance.use("Dread", status=422)
    seance.post(f"characters/{seance.ash.pk}/owed-moves", move="Dread", difficulty="Good")
    rolls = 0
    while (owed := seance.owed()) and rolls < 20:
        roll = seance.post(f"owed/{owed[0]['id']}/roll", table.player)
        seance.post(f"rolls/{roll['id']}/apply", table.player)
        rolls += 1
    assert rolls == MAX_CHAIN + 1


def test_only_a_move_that_says_so_can_be_used_while_stopped(seance):
    seance.move(
        name="Wake", trait="Health", while_stopped=True, outcomes=always({"track": "Sanity", "change": 1})
    )
    seance.move(name="Shout", outcomes=always())
    seance.mark(-8)
    assert "Catatonic" in seance.use("Shout", status=422)["detail"]
    seance.use("Wake")
    seance.use("Shout")


def test_a_hidden_track_is_left_out_of_what_players_read(seance, table):
    seance.track(name="Taint", max=1, hidden=True)
    seance.move(name="Peek", cost={"Taint": 1}, outcomes=always({"track": "Taint", "change": -1}))
    told = [seance.use("Peek"), seance.use("Peek", status=422), table.log(table.player)]
    told += [
        seance.get(path, table.player)
        for path in (f"{seance.campaign}/moves", f"characters/{seance.ash.pk}/moves")
    ]
    assert "Taint" not in str(told)
    assert seance.value("Taint") == 0


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"cost": {"Sanitty": 1}}, "cost"),
        ({"cost": {"Sanity": 0}}, "cost"),
        ({"outcomes": []}, "outcomes"),
        ({"outcomes": [{"margin": 0, "text": "Yes"}]}, "outcomes.0.margin"),
        ({"outcomes": [{"text": "Any"}, {"text": "Never"}]}, "outcomes.1"),
        (
            {"outcomes": [{"margin": 0, "text": "A"}, {"margin": 2, "text": "B"}, {"text": "C"}]},
            "outcomes.1.margin",
        ),
        ({"outcomes": [{"margin": 2, "margin_max": 1, "text": "A"}, {"text": "B"}]}, "outcomes.0.margin"),
        ({"outcomes": always({"track": "Luck", "change": 1})}, "outcomes.0.do.0.track"),
        ({"outcomes": always({"track": "Sanity"})}, "outcomes.0.do.0.change"),
        ({"outcomes": always({"owe": "Nothing"})}, "outcomes.0.do.0.owe"),
        ({"outcomes": always({"damage": 1, "minutes": 5})}, "outcomes.0.do.0.minutes"),
        ({"outcomes": always({})}, "outcomes.0.do.0"),
        ({"trait": ""}, "difficulty"),
    ],
)
def test_a_move_that_makes_no_sense_is_refused_by_field(seance, change, field):
    assert seance.move(status=422, **WARD | {"name": "Other"} | change)["detail"].startswith(field)


def test_real_dice_are_asked_for_with_the_choices_kept(seance, table):
    seance.move(**WARD | {"name": "Cast", "options": [{"name": "Slow", "modifier": 1}]})
    rolling.use_real_dice(table.player, wanted=True)
    path = table.url(f"moves/{Move.objects.get(name='Cast').pk}/{seance.ash.pk}/")
    phone = browser_of(table.player, htmx=True)
    assert 'name="option0" value="on"' in phone.post(path, {"option0": "on"}).text
    assert seance.value() == 8
    assert phone.post(path, {"option0": "on", "total": "0"}).status_code == 204
    assert (seance.value(), Roll.objects.get().result) == (7, 1)


def test_a_fight_offers_moves_and_counts_stages(seance, table):
    seance.mark(-5)
    brawl = Brawl.started(table, [seance.ash], [armed(table, "Thug", npc=True)])
    moves = Page(table.player, table.url(f"fights/{brawl.id}/"))
    assert "Shaken" in moves.text
    assert moves.press("Moves").press("Ward of Salt").status_code == 204
    assert seance.value() == 2
