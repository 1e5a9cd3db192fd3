from tests.settings.rule_packs.playing import DAY, FAIR, GOOD, Game


def test_fear_costs_the_margin_and_a_bad_miss_is_panic(table):
    game = Game(table, "horror", attributes={"Willpower": GOOD})
    game.cast("Fear check", -2)
    assert (game.value(), game.effects()) == (8, [])
    game.cast("Fear check", -4, difficulty=2)
    assert (game.value(), game.stage("Sanity")) == (3, "Shaken") and "Panicked" in game.effects()
    game.wait(DAY)
    assert (game.value(), game.stage("Sanity")) == (4, None)


def test_forbidden_lore_costs_sanity_and_leaves_a_taint_that_helps(table):
    game = Game(table, "horror", skills={"Forbidden Lore": FAIR})
    game.cast("Study forbidden lore", 0)
    game.cast("Study forbidden lore", -1)
    assert (game.value(), game.value("Taint"), len(game.owed())) == (6, 2, 1)
    assert game.roll("Forbidden Lore")["result"] == GOOD
