import re

import pytest
from django.conf import settings

from campaigns.panels import SLOTS
from tests.test_shape import sources

ROOT = settings.DOCS_DIR.parent
PAGES = [ROOT / "README.md", *sorted(settings.DOCS_DIR.rglob("*.md"))]
CODE = re.compile(r"```.*?```|`[^`]*`", re.DOTALL)


def files_linked_from(page):
    targets = re.findall(r"\]\(([^)#]+)[^)]*\)", CODE.sub("", page.read_text(encoding="utf-8")))
    return {(page.parent / target).resolve() for target in targets if not target.startswith(("http", "/"))}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_to_a_file(page):
    assert [target for target in files_linked_from(page) if not target.exists()] == []


def test_every_page_that_a_screen_links_to_exists():
    screens = " ".join(file.read_text(encoding="utf-8") for file in (ROOT / "templates").rglob("*.html"))
    linked = set(re.findall(r"url 'doc' '([^']+)'", screens))
    assert linked
    assert [name for name in linked if not (settings.DOCS_DIR / name).is_file()] == []


def test_every_page_can_be_reached_from_the_readme():
    reached, queue = set(), [PAGES[0]]
    while queue:
        reached.add(page := queue.pop())
        queue += [each for each in files_linked_from(page) - reached if each in PAGES]
    assert len(reached) > 1
    assert set(PAGES) - reached == set()


def test_the_architecture_names_every_slot_and_hook_and_only_files_that_exist():
    page = (settings.DOCS_DIR / "architecture.md").read_text(encoding="utf-8")
    named = set(re.findall(r"`([^`\n]+)`", page))
    code = "\n".join(sources().values())
    hooks = re.findall(r"^((?:on|when|before|after)_\w+): (?:Keyed)?Hook\[", code, re.MULTILINE)
    paths = [each for each in named if re.fullmatch(r"\w+/[\w/.]*", each)]
    assert hooks and paths
    assert {*SLOTS, *hooks} - named == set()
    assert [
        each for each in paths if not any((top / each).exists() for top in (ROOT, ROOT / "templates"))
    ] == []
