from tests.settings.rule_packs.playing import FAIR, GOOD, GREAT, MEDIOCRE, SUPERB, TERRIBLE, Game

DRUG = "A drug or device helps"


def psi(table, *, skill, power, reservoir):
    sheet = {"skills": {"Use Telepathy": skill}, "attributes": {"Psychic Reservoir": reservoir}}
    return Game(table, "psi", powers={"Telepathy": power}, **sheet)


def test_time_and_a_drug_can_still_fall_short(table):
    game = psi(table, skill=FAIR, power=GOOD, reservoir=GOOD)
    roll = game.cast("Use psi", -1, difficulty=GREAT, options=["Double time", DRUG])
    assert roll["result"] == GOOD and "fails" in roll["outcome"]


def test_foes_augment_in_turn_until_one_gains_nothing(table):
    game = psi(table, skill=SUPERB, power=SUPERB, reservoir=MEDIOCRE)
    guard = table.npc(attributes={"Willpower": GOOD})

    def pushes_back(natural):
        return game.post(f"characters/{guard.pk}/moves", move="Augment willpower", total=natural)["outcome"]

    attack = game.cast("Psychic attack", -1, difficulty=SUPERB, options={DRUG: 2}, target=guard.pk)
    assert (attack["result"], game.resist(guard, 1)["result"]) == (SUPERB, GREAT)
    assert "may drain 1 " in pushes_back(2)
    game.mark(-1, "Reservoir", guard)
    assert "may drain 1 " in game.cast("Augment psi", -3, options={DRUG: 2})["outcome"]
    game.mark(-1, "Reservoir")
    assert pushes_back(1) == "You gain nothing."
    game.mark(-1, "Reservoir")
    assert game.value("Reservoir") == TERRIBLE


def test_desperation_is_paid_after_the_penalty_is_read_and_can_backfire(table):
    game = psi(table, skill=FAIR, power=FAIR, reservoir=FAIR)
    roll = game.cast("Use psi", 1, difficulty=FAIR, options={"Desperation": 2})
    assert roll["result"] == TERRIBLE and "backfires" in roll["outcome"]
    assert game.value("Reservoir") == TERRIBLE
    assert game.roll("Willpower")["result"] == FAIR
