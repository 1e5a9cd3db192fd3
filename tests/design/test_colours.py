"""The palette is read from the style sheet itself, so a new colour is checked as soon as it is added."""

import re
from itertools import product
from pathlib import Path

import pytest

from campaigns.themes import THEMES, USUAL

SHEETS = Path(__file__).parents[2] / "static/css"
CSS = (SHEETS / "theme.css").read_text(encoding="utf-8")
ACCENTS = re.findall(r'"(\w+)"\] \{ --accent-deep: (#\w+); --accent-bright: (#\w+);', CSS)
TONES = ("good", "warn", "bad", "secret")
BACKGROUNDS = ("page", "surface", "raised", "sunken", "accent-soft")
AA = 4.5


def channels(colour):
    return [value / 255 for value in bytes.fromhex(colour[1:])]


def luminance(colour):
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted([luminance(one), luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def palette(look, theme, deep, bright):
    own = "" if look == USUAL else (SHEETS / f"themes/{look}.css").read_text(encoding="utf-8")
    css = "".join(each.partition("@media screen")[0] if theme == "light" else each for each in (CSS, own))
    colours = {name: channels(value) for name, value in re.findall(r"--([\w-]+): (#\w{6});", css)}
    share = int(re.findall(r"var\(--accent-bright\) (\d+)%", css)[-1]) / 100
    mixed = zip(channels(bright), colours["surface"], strict=True)
    return colours | {
        "accent": channels(deep if theme == "light" else bright),
        "accent-bright": channels(bright),
        "accent-soft": [share * tint + (1 - share) * surface for tint, surface in mixed],
    }


def test_there_are_eight_accents():
    assert len(ACCENTS) == 8


def test_every_themes_sheet_is_registered():
    assert {path.stem for path in SHEETS.glob("themes/*.css")} == set(THEMES) - {USUAL}


@pytest.mark.parametrize("look", THEMES)
@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize(("accent", "deep", "bright"), ACCENTS)
def test_every_text_colour_is_readable_on_every_background(look, theme, accent, deep, bright):
    colours = palette(look, theme, deep, bright)
    texts = ("ink", "muted", "accent", *TONES)
    pairs = [
        *product(texts, [*BACKGROUNDS, *(f"{tone}-soft" for tone in TONES)]),
        *product(("bar-ink", "bar-muted", "accent-bright"), ["bar"]),
        ("on-accent", "accent"),
        ("die-pip", "die-face"),
    ]
    assert [pair for pair in pairs if contrast(*map(colours.get, pair)) < AA] == []
    assert contrast(colours["line-strong"], colours["raised"]) >= 3
