"""Every topic has the same shape, so that each line can be found from what it does."""

import re
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
#: Every package but the project's own, which has no topics.
APPS = sorted(
    {each.parent.name for each in ROOT.glob("*/__init__.py")} - {"benchmarks", "compat", "penuche", "tests"}
)

#: For each kind of module, the lines that may stand only in one of that kind, or in a package of its name.
MARKS = {
    "actions": r"\bjournal\(",
    "api": r"\bRouter\(|^@\w*router\.",
    "forms": r"^class \w+\((.*[ .])?\w*Form\b",
    "models": r"^class \w+\((.*[ .])?(models\.Model|CampaignRow|SecretRow)\b",
    "panels": r"^@panel\(|^add_link\(",
    "urls": r"^urlpatterns\b",
    "views": r"^@(member_view|gm_view)\b",
}
#: Where `journal` is defined.
JOURNAL = Path("campaigns/journal.py")


@cache
def sources():
    files = (each for app in APPS for each in (ROOT / app).rglob("*.py") if "migrations" not in each.parts)
    return {each.relative_to(ROOT): each.read_text(encoding="utf-8") for each in files}


def is_in(kind, path):
    return kind in path.with_suffix("").parts


@pytest.mark.parametrize("kind", MARKS)
def test_each_line_stands_in_its_own_kind_of_module(kind):
    marked = [path for path, text in sources().items() if re.search(MARKS[kind], text, re.MULTILINE)]
    assert marked
    assert [str(path) for path in marked if not is_in(kind, path) and path != JOURNAL] == []


def test_queries_never_write():
    queries = {path: text for path, text in sources().items() if is_in("queries", path)}
    assert queries
    writing = [str(path) for path, text in queries.items() if re.search(r"\bOpenEntry\b", text)]
    assert writing == []


def test_nothing_takes_a_characters_owner_for_its_player():
    """It would leave out a borrower. `has_holder`, `held_by` and `player_id` don't."""
    by_owner = re.compile(r"character__owner=|character\.owner_id [=!]=")
    asking = [path for path, text in sources().items() if by_owner.search(text)]
    assert [str(path) for path in asking if not is_in("lending", path)] == []
