import re

import pytest
from django.conf import settings

ROOT = settings.DOCS_DIR.parent
PAGES = [ROOT / "README.md", *sorted(settings.DOCS_DIR.rglob("*.md"))]
CODE = re.compile(r"```.*?```|`[^`]*`", re.DOTALL)


def files_linked_from(page):
    targets = re.findall(r"\]\(([^)#]+)[^)]*\)", CODE.sub("", page.read_text(encoding="utf-8")))
    return {(page.parent / target).resolve() for target in targets if not target.startswith(("http", "/"))}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_to_a_file(page):
    assert [target for target in files_linked_from(page) if not target.exists()] == []


def test_every_page_can_be_reached_from_the_readme():
    reached, queue = set(), [PAGES[0]]
    while queue:
        reached.add(page := queue.pop())
        queue += [each for each in files_linked_from(page) - reached if each in PAGES]
    assert len(reached) > 1
    assert set(PAGES) - reached == set()
