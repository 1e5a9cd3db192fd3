"""The style sheets allow for what Safari lacks on an iPhone with iOS 16. No test runs in one."""

import re

import pytest
from django.conf import settings

STYLES = "\n".join(each.read_text(encoding="utf-8") for each in settings.STATIC_DIR.glob("css/**/*.css"))


@pytest.mark.parametrize("name", ["backdrop-filter", "box-decoration-break", "hyphens", "user-select"])
def test_a_property_that_safari_knows_only_by_its_prefix_has_it(name):
    assert STYLES.count(f" {name}:") == STYLES.count(f" -webkit-{name}:")


def test_content_with_words_for_a_screen_reader_is_first_given_without_them():
    """Safari before 17.4 drops the whole declaration."""
    with_words = re.findall(r'content: ("[^"]*") / "', STYLES)
    assert with_words
    assert re.findall(r'content: ("[^"]*");\s+content: \1 / "', STYLES) == with_words
