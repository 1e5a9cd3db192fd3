import contextlib
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.chance import RandomFaces
from rules.checks import Check
from rules.dice.box import parse_box
from rules.dice.method import PLAIN
from rules.dice.notation import MAX_LENGTH, METHOD_WORDS, parse_method
from rules.dice.typed import read_typed
from rules.errors import Refused
from rules.ladder import COREBOOK, NUMBERS, STANDARD

TRAITS = (
    "Sword",
    "Climbing",
    "Stealth",
    "Perception",
    "Great Axe",
    "C#",
    "Body",
    "Craft/Masonry",
    "Éloquence",
)


def read(line, ladder=STANDARD):
    roll = parse_box(line, ladder, TRAITS)
    found = {name: value for name, value in vars(roll).items() if value or (value == 0 and name != "third")}
    del found["notation"]
    return str(roll.notation.on(PLAIN)), found


@pytest.mark.parametrize(
    ("line", "dice", "rest"),
    [
        ("4dF", "4dF", {}),
        ("dF", "1dF", {}),
        ("4df+1", "4dF+1", {}),
        ("  4 d F  +  1 ", "4dF+1", {}),
        ("/r 4dF + 2", "4dF+2", {}),
        ("/r4dF+2-1", "4dF+1", {}),
        ("/roll 4dF+-1", "4dF-1", {}),
        ("!r 4dF + (-1)", "4dF-1", {}),
        ("4dF - (-1)", "4dF+1", {}),
        ("4dF−1", "4dF-1", {}),
        ("+2", "4dF+2", {}),
        ("4dF+2 # climbing", "4dF+2", {"label": "climbing"}),
        ("4dF+2#up – and over", "4dF+2", {"label": "up – and over"}),
        ("4df ! sneaking", "4dF", {"label": "sneaking"}),
        ("4dF+2 Rolling Body", "4dF+2", {"label": "Rolling Body"}),
        ("4dF+2 Dodge the dart", "4dF+2", {"label": "Dodge the dart"}),
        ("4dF+2 dfficult one", "4dF+2", {"label": "dfficult one"}),
        ("4dF # paded", "4dF", {"label": "paded"}),
        ("Great", "4dF", {"level": 2}),
        ("Fair", "4dF", {"level": 0}),
        ("Good+", "4dF", {"level": 1, "third": 1}),
        ("Superb- vs Good", "4dF", {"level": 3, "third": -1, "difficulty": 1}),
        ("Good+1", "4dF+1", {"level": 1}),
        ("Good + 1", "4dF+1", {"level": 1}),
        ("Good+ +1", "4dF+1", {"level": 1, "third": 1}),
        ("Good+-1", "4dF-1", {"level": 1}),
        ("Legendary 2nd", "4dF", {"level": 5}),
        ("Sword", "4dF", {"trait": "Sword"}),
        ("Great  Axe", "4dF", {"trait": "Great Axe"}),
        ("C# # debugging", "4dF", {"trait": "C#", "label": "debugging"}),
        ("Éloquence", "4dF", {"trait": "Éloquence"}),
        ("Sword+1 vs Good", "4dF+1", {"trait": "Sword", "difficulty": 1}),
        ("Sword+1vs Good", "4dF+1", {"trait": "Sword", "difficulty": 1}),
        ("Sword vs. Superb+2 padded", "4dF padded", {"trait": "Sword", "difficulty": 5}),
        ("4dF vs -1 # gap", "4dF", {"difficulty": -1, "label": "gap"}),
        ("Climbing v+ vs Great", "4dF v+", {"trait": "Climbing", "difficulty": 2}),
        ("Deep Diving-1 vs Fair", "4dF-1", {"trait": "Deep Diving", "difficulty": 0}),
        ("Craft/Armour", "4dF", {"trait": "Craft/Armour"}),
        ("/gmroll Stealth", "4dF", {"audience": "roller", "trait": "Stealth"}),
        ("/gmr 4dF", "4dF", {"audience": "roller"}),
        ("/blindroll Perception", "4dF", {"audience": "gm", "trait": "Perception"}),
        ("/br dF", "1dF", {"audience": "gm"}),
        ("2d6", "2d6", {}),
        ("d20+3", "d20+3", {}),
        ("d%", "d% sum", {}),
        ("3d6", "3d6 sum", {}),
        ("3d6 fudge", "3d6", {}),
        ("Sword d%", "d%", {"trait": "Sword"}),
        ("4dF+1 padded green # climbing", "4dF+1 green padded", {"label": "climbing"}),
        ("4dF set+0+1", "4dF+1 set+0", {}),
        ("4dF v++ -1", "4dF-1 v++", {}),
        ("5dFdl1", "5dF dl1", {}),
        ("5dFkh4+2", "5dF+2 kh4", {}),
        ("/roll dFate", "4dF", {}),
        ("4dFate+1", "4dF+1", {}),
        ("3dFudge", "3dF", {}),
        ("!roll 4f", "4dF", {}),
        ("roll 4dF+1", "4dF+1", {}),
        ("1d6-1d6", "d6-d6", {}),
        ("Sword d6 - d6 + 1", "d6-d6+1", {"trait": "Sword"}),
        ("4dF x3", "4dF", {"times": 3}),
        ("4dF 3 times", "4dF", {"times": 3}),
        ("3x Sword", "4dF", {"trait": "Sword", "times": 3}),
        ("Juggling ×2 vs Good", "4dF", {"trait": "Juggling", "difficulty": 1, "times": 2}),
        ("repeat (4dF+1, 6) # stats", "4dF+1", {"label": "stats", "times": 6}),
        ("/r 6#4dF", "4dF", {"times": 6}),
        ("4dF # x3", "4dF", {"label": "x3"}),
        ("4dF at goblin 2", "4dF", {"label": "at goblin 2"}),
        ("4dF v—", "4dF v--", {}),
        ("4dF set—", "4dF set--", {}),
        ("*dF doubleneg", "*dF doubleneg", {}),
    ],
)
def test_the_box_reads_every_form_in_any_letter_case(line, dice, rest):
    assert read(line) == (dice, rest)
    shouted_dice, shouted = read(line.upper())
    assert (shouted_dice, str(shouted).casefold()) == (dice, str(rest).casefold())


def test_level_words_are_the_campaigns_own():
    assert read("Fair vs Poor", COREBOOK) == ("4dF", {"level": 1, "difficulty": -1})
    assert read("3 vs 12", NUMBERS) == ("4dF", {"level": 3, "difficulty": 12})
    assert read("4 dF", NUMBERS) == ("4dF", {})


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("/sr 4dF", "/gmroll"),
        ("/me waves", "no command"),
        ("", "Type what to roll"),
        ("/gmroll # nothing", "Type what to roll"),
        ("4dF paded", "did you mean “padded”"),
        ("4dF up the wall grene", "did you mean “green”"),
        ("4dF+1 Swrod", "did you mean “Sword”"),
        ("Sward", "did you mean “Sword”"),
        ("Graet", "did you mean “Great”"),
        ("Swimming paded", "did you mean “padded”"),
        ("Sword vs Godo", "did you mean “Good”"),
        ("Sword vs", "not a level"),
        ("4dF leaping padded", "before the comment"),
        ("4dF+1d6", "can't be read"),
        ("4dF 2d6", "can't be read"),
        ("4dF+", "can't be read"),
        ("4dF+1.5", "can't be read"),
        ("4dF*2", "can't be read"),
        ("4dF x21", "1 to 20 rolls"),
        ("0#4dF", "1 to 20 rolls"),
        ("2#4dF x3", "can't be read"),
        ("4dF twice", "can't be read"),
        ("4dF climbing x3", "can't be read"),
        ("4dF Sword +1", "can't be read"),
        ("4dF+4f", "can't be read"),
        ("4dF dc 2", "can't be read"),
        ("d6-d8", "can't be read"),
        ("dFates", "did you mean “dFate”"),
        ("Sword Good", "vs Good"),
        ("Sword against Great", "vs Great"),
        ("Juggling Good", "vs Good"),
        ("4dF+100", "±99"),
        ("21dF", "20 dice"),
        ("0d6", "1 to 20"),
        ("1d101", "100 sides"),
        ("4dF green5", "too few dice"),
        ("4dF dl4", "keep at least one"),
        ("*dF green", "works on Fudge dice"),
        ("2d6 padded", "works on Fudge dice"),
        ("4dF halveneg doubleneg", "Choose one"),
        ("4dF" + " v+" * 17, "16 method words"),
        ("4dF #".ljust(MAX_LENGTH + 1, "x"), "too long"),
    ],
)
@pytest.mark.usefixtures("capped")
def test_a_line_that_cannot_be_read_is_refused_with_a_hint(line, hint):
    with pytest.raises(Refused) as refusal:
        read(line)
    assert hint in str(refusal.value)


@pytest.mark.parametrize(
    "line", ["20dF", "20d100", "4dF+99", "4dF" + " v+" * 16, "4dF #".ljust(MAX_LENGTH, "x")]
)
@pytest.mark.usefixtures("capped")
def test_each_limit_itself_is_allowed(line):
    assert parse_method(read(line)[0]).hand


@pytest.mark.parametrize(
    ("typed", "natural"), [("++—", 0), ("——", -4), ("+ 0 —", -1), ("—-0", -3), ("+ — 0 0", 0), ("—2", -2)]
)
def test_an_iphones_long_dash_is_two_minuses(typed, natural):
    assert read_typed(PLAIN, typed).natural == natural


PIECES = [
    "x3",
    "d6-d6",
    "repeat (",
    ", 2)",
    "4f",
    *METHOD_WORDS,
    *TRAITS,
    *STANDARD.words,
    *"+-−()#!/*%d0149 ",
    "dF",
    "4dF",
    "d6",
    "vs",
    "kh",
    "/r",
    "İ",
    "ſ",
    "٣",
]
LINES = st.one_of(
    st.text(max_size=30),
    st.lists(st.sampled_from(PIECES), max_size=7).map("".join),
    st.lists(st.sampled_from(PIECES), max_size=7).map(" ".join),
)


@settings(max_examples=600)
@given(LINES)
def test_any_line_is_refused_or_rolls_dice_whose_notation_reads_back(line):
    with contextlib.suppress(Refused):
        read_typed(PLAIN, line)
    try:
        method = parse_box(line, STANDARD, TRAITS).notation.on(PLAIN)
    except Refused:
        return
    outcome = Check(method=method).roll(RandomFaces(random.Random(0)))
    assert sum(step.amount for step in outcome.steps) == outcome.result
    assert str(parse_method(str(method))) == str(method)
