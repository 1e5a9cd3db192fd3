"""Random definitions that make sense, from a seeded generator."""

from rules.own_rules import sense
from rules.own_rules.definitions import MoveDefinition, TrackDefinition
from rules.own_rules.sense import Known, Nonsense

TRAITS = ["Willpower", "Health", "Occult Lore", "Sword, Two-handed"]


def some(chance, **fields):
    """Each field is there half of the time."""
    return {name: value for name, value in fields.items() if chance.random() < 0.5}


def until_it_makes_sense(make, check):
    while True:
        made = make()
        try:
            check(made)
        except Nonsense:
            continue
        return made


def any_track(chance, name="Strain"):
    def amount():
        return chance.choice([-2, -1, 1, 3, "all"])

    def make():
        follows = {"base": chance.randint(0, 6), chance.choice(["trait", "gift"]): "Willpower", "times": 2}
        counter = {"max": chance.choice([chance.randint(1, 9), follows])} | some(
            chance, start=chance.randint(0, 3), rising=True
        )
        stages = [
            {"at": at, "name": f"Stage {at}", "modifier": chance.choice([-2, -1, 1])}
            | some(chance, traits=chance.sample(TRAITS, 2))
            for at in chance.sample(range(-2, 5), chance.randint(0, 3))
        ]
        rates = [
            *(
                {"amount": amount(), "minutes": chance.choice([7, 60, 1440]), "activity": each}
                for each in ("", "rest")
            ),
            {"amount": amount(), "per": chance.choice(["scene", "session"])},
        ]
        return TrackDefinition(
            name=name,
            stages=stages,
            recovery=chance.sample(rates, chance.randint(0, 3)),
            **chance.choice([counter, counter, {"drains": chance.choice(TRAITS)}]),
        )

    return until_it_makes_sense(make, sense.check_track)


def any_move(chance, name="Feat", *, tracks=("Strain",), owes=(), opposed=False):
    def consequence():
        lasting = chance.choice([{"minutes": 90}, {"rounds": 2}, {"until": "roll"}, {}])
        return chance.choice(
            [
                {"track": chance.choice(tracks), "change": chance.choice(["margin", -1, 2])}
                | some(chance, times=-2),
                {"effect": "Dazed", "modifier": -1, **lasting} | some(chance, traits=[name]),
                {"end": "Dazed"},
                {"damage": chance.choice([1, 2])},
                {"heal": chance.choice([1, "all"])},
                *({"owe": each} for each in owes for _weight in range(3)),
            ]
        )

    def row(*tests):
        do = [consequence() for _each in range(chance.randint(0, 2))]
        return {"text": f"Row {chance.random()}", "do": do} | {test: chance.randint(-3, 3) for test in tests}

    def make():
        tests = ["margin", "margin_max", "result", "result_max", "natural", "natural_max"]
        rows = [row(*chance.sample(tests, chance.randint(1, 2))) for _each in range(chance.randint(0, 3))]
        picked = {"traits": chance.sample(TRAITS, 2), "pick": chance.choice(["choice", "best", "lowest"])}
        return MoveDefinition(
            name=name,
            outcomes=[*rows, row()],
            opposed=["Willpower"] if opposed else [],
            **chance.choice([{"trait": chance.choice(TRAITS)}, {"level": chance.randint(-2, 2)}, picked]),
            **some(
                chance,
                difficulty=chance.randint(-2, 3),
                modifier=chance.randint(-2, 3),
                cap=chance.randint(0, 2),
                cost={chance.choice(tracks): 1},
                rerolls=1,
                options=[{"name": "Effort", "modifier": 1, "most": 2, "cost": {tracks[0]: -1}}],
            ),
        )

    return until_it_makes_sense(make, lambda move: sense.check_move(move, Known(tracks=tracks, moves=owes)))
