import pytest

from tests.play.own_rules.seance import SANITY, WARD, Seance


@pytest.fixture
def seance(table):
    made = Seance(table)
    made.track(**SANITY)
    made.move(**WARD)
    return made
