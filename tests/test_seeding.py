from uuid import uuid4

from play.rolls.recording import server_dice
from rules.chance import D6
from tests.seeding import seeded


def drawn():
    return uuid4(), [server_dice.throw(D6) for _ in range(20)]


def test_a_seed_settles_ids_and_the_servers_dice():
    def drawn_with(seed):
        with seeded(seed):
            return drawn()

    assert drawn_with(1) == drawn_with(1)
    assert all(one != other for one, other in zip(drawn_with(1), drawn_with(2), strict=True))
