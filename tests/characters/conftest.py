import pytest

from tests.factories import browser_of


@pytest.fixture
def send(table):
    """Post to a route of `characters` as a page's script would."""

    def post(member, path, **data):
        return browser_of(member, htmx=True).post(table.url(f"characters/{path}"), data)

    return post


@pytest.fixture
def logged(table):
    """What the log has said to a member since the campaign was founded, newest first."""
    return lambda member=None: table.log(member)[:-1]
