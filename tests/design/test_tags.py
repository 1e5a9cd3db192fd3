import re
from pathlib import Path

import pytest

from rules.presets import preset
from rules.templatetags.icons import icon
from rules.templatetags.levels import signed, word

ROOT = Path(__file__).parents[2]
DRAWN = set(re.findall(r'id="([\w-]+)"', (ROOT / "static/img/icons.svg").read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    ("name", "level", "expected"),
    [("classic", 0, "Fair"), ("classic", 5, "Legendary+1"), ("corebook", 0, "Mid"), ("classic", None, "")],
)
def test_a_level_reads_in_the_campaigns_own_words(name, level, expected):
    assert word(level, preset(name)) == expected


@pytest.mark.parametrize(("number", "expected"), [(2, "+2"), (0, "0"), (-1, "−1"), (None, "")])
def test_a_signed_number_has_a_true_minus(number, expected):
    assert signed(number) == expected


def test_an_icons_label_stays_text():
    assert "&lt;b&gt;" in icon("dice", "<b>")


def test_every_icon_that_a_template_names_is_drawn():
    named = {
        (name, template.name)
        for template in (ROOT / "templates").rglob("*.html")
        for name in re.findall(r"""\{% icon ["']([\w-]+)""", template.read_text(encoding="utf-8"))
    }
    assert named
    assert {(name, template) for name, template in named if name not in DRAWN} == set()


def test_the_reference_lists_every_icon():
    reference = (ROOT / "docs/design-system.md").read_text(encoding="utf-8")
    assert DRAWN
    assert {name for name in DRAWN if f"`{name}`" not in reference} == set()
