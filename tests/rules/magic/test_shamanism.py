import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.errors import Refused
from rules.magic import shamanism
from rules.magic.shamanism import Cast, State
from rules.presets import preset
from rules.sheets import Sheet, Trait, TraitKind

RULES = preset(shamanism=True)
SHAMAN = Sheet("Otter", traits=(Trait(TraitKind.SKILL, "Banish", 2), Trait(TraitKind.SKILL, "Spirit", 0)))


@pytest.mark.parametrize(("success", "then"), [(True, State.IN_TRANCE), (False, State.AWAKE)])
def test_meditation_decides_the_trance(success, then):
    assert shamanism.after_meditating(success=success) is then


@pytest.mark.parametrize(
    ("margin", "natural", "cast"),
    [
        (0, 0, Cast(True, State.IN_TRANCE)),
        (-1, -1, Cast(False, State.IN_TRANCE)),
        (-2, -2, Cast(False, State.AWAKE)),
        (-5, -3, Cast(False, State.AWAKE)),
        (-4, -4, Cast(False, State.STUCK)),
        (1, -4, Cast(False, State.STUCK)),
    ],
)
def test_a_casting_follows_the_trance_table(margin, natural, cast):
    assert shamanism.after_casting(margin=margin, natural=natural) == cast


@pytest.mark.parametrize(
    ("success", "natural", "then"), [(True, 0, State.AWAKE), (False, 4, State.AWAKE), (False, 3, State.STUCK)]
)
def test_a_stuck_shaman_wakes_on_a_success_or_a_natural_four(success, natural, then):
    assert shamanism.after_stirring(success=success, natural=natural) is then


def test_good_meditation_entered_against_great_needs_one_and_then_nothing_to_wake():
    assert [shamanism.waking_difficulty(entered_at=2, tries_so_far=tries) - 1 for tries in (0, 1)] == [1, 0]


@given(st.integers(-2, 2), st.integers(0, 2), st.integers(0, 2))
def test_standing_and_hallucinogens_ease_a_trance_and_distraction_hinders(
    standing, hallucinogen, distraction
):
    sways = {"standing": standing, "hallucinogen": hallucinogen, "distraction": distraction}
    assert shamanism.trance_difficulty(RULES, **sways).value == 1 - standing - hallucinogen + distraction


def test_a_spell_rolls_its_lowest_word_and_an_unknown_word_is_untrained():
    assert shamanism.spell_skill(SHAMAN, ["Banish", "Spirit"], RULES).name == "Spirit"
    assert shamanism.spell_skill(SHAMAN, ["Banish", "Fire"], RULES).level == -2
    with pytest.raises(Refused, match="doesn't know the word Fire"):
        shamanism.spell_skill(SHAMAN, ["Banish", "Fire"], RULES.but(unknown_words=False))


def test_the_words_are_the_campaigns_own():
    rules = RULES.but(shaman_nouns=["Ice"])
    assert shamanism.spell_words(["ice ", "SHAPE"], rules) == ("Shape", "Ice")
    with pytest.raises(Refused, match="not a word of power"):
        shamanism.spell_words(["Shape", "Fire"], rules)
    with pytest.raises(Refused, match="one verb and one noun"):
        shamanism.spell_words(["Shape", "Summon"], rules)
