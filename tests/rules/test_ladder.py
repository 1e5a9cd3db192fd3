import pytest

from rules.errors import Refused
from rules.ladder import COREBOOK, MAX_LEVEL, NUMBERS, STANDARD, Ladder


@pytest.mark.parametrize(
    ("level", "name"), [(0, "Fair"), (-4, "Abysmal"), (5, "Legendary+1"), (-5, "Abysmal-1")]
)
def test_results_are_never_clamped(level, name):
    assert STANDARD.name(level) == name


@pytest.mark.parametrize(
    ("text", "level"), [("Superb+2", 5), ("Legendary 2nd", 5), (" good ", 1), ("−2", -2)]
)
def test_levels_are_read_from_words_or_numbers(text, level):
    assert STANDARD.parse(text) == level


def test_the_same_word_has_another_value_on_the_corebook_ladder():
    assert [COREBOOK.parse(word) for word in ("Fair", "Poor", "Mid", "Extraordinary")] == [1, -1, 0, 3]


@pytest.mark.parametrize("ladder", [STANDARD, COREBOOK, NUMBERS])
def test_every_level_reads_back_from_its_name(ladder):
    levels = list(range(-MAX_LEVEL, MAX_LEVEL + 1))
    assert [ladder.parse(ladder.name(level)) for level in levels] == levels


@pytest.mark.parametrize("text", ["Splendid", "", "100", "Good+"])
def test_anything_else_is_refused_with_the_words_to_use(text):
    with pytest.raises(Refused, match="Mediocre, Fair, Good"):
        STANDARD.parse(text)


def test_a_ladder_of_numbers_names_every_level_by_its_number():
    assert [NUMBERS.name(level) for level in (-2, 3, 12)] == ["-2", "3", "12"]
    with pytest.raises(ValueError, match="its own level"):
        Ladder(lowest=0, words=("1", "2"))
