from play.fights.sums import in_words
from rules.explained import Step


def test_only_a_number_gets_a_minus_sign():
    assert in_words([Step("Off-balance", -1), Step("Dice", 0)]) == "Off-balance −1, Dice +0"
