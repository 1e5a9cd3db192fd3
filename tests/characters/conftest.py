import pytest

from tests.factories import browser_of


@pytest.fixture
def send(table):
    """Post to a route of `characters` as a page's script would."""

    def post(member, path, **data):
        return browser_of(member, htmx=True).post(table.url(f"characters/{path}"), data)

    return post
