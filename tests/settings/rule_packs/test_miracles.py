from tests.settings.rule_packs.playing import FAIR, MEDIOCRE, SUPERB, Game

FAVOURED, NOTHING = "Petition with Favor", "Nothing happens."


def test_two_steps_of_favor_allow_two_rerolls_and_the_last_stands(table):
    game = Game(table, "miracles", powers={"Divine Favor (Odin) x2": None})
    again = f"rolls/{game.cast(FAVOURED, 1, apply=False)['id']}/again"
    game.post(again, table.player, total=0)
    last = game.post(again, table.player, total=-1)
    assert (last["result"], last["outcome"]) == (MEDIOCRE, NOTHING)
    game.post(again, table.player, status=422, total=4)


def test_anger_hinders_the_next_petition_and_no_other_roll(table):
    game = Game(table, "miracles", skills={"Occult Lore": FAIR})
    assert game.moves() == ["Petition"]
    game.cast("Petition", 0)
    assert game.roll()["result"] == FAIR and game.effects() == ["Divine anger"]
    roll = game.cast("Petition", 3)
    assert (roll["result"], roll["outcome"], game.effects()) == (FAIR, NOTHING, [])


def test_a_devout_petition_in_the_deitys_sphere_can_be_superb(table):
    game = Game(table, "miracles", powers={"Divine Favor": None})
    roll = game.cast(FAVOURED, 1, options=["Devout conduct", "In the deity's sphere"])
    assert roll["result"] == SUPERB and "granted" in roll["outcome"]
