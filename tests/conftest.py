import pytest
from django.utils import translation

from tests.caps import caps
from tests.factories import Table
from tests.seeding import seed_hypothesis, seeded

pytest_plugins = ["tests.database", "tests.offline", "tests.tiers"]


def pytest_addoption(parser):
    parser.addoption("--luck", type=int, default=0, help="Another number gives other ids, dice and examples.")
    parser.addoption("--games", type=int, default=0, help="Play this many long games in tests/stateful.")
    parser.addoption("--steps-from", action="append", help="Take only this feature's steps in those games.")


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    seed_hypothesis(config)


@pytest.fixture(autouse=True)
def luck(request):
    # A rerun gets fresh ids, since caches in this process remember those of the try before.
    attempt = getattr(request.node, "execution_count", 1)
    with seeded(f"{request.config.option.luck} {request.node.nodeid} {attempt}"):
        yield


@pytest.fixture(autouse=True)
def english():
    """The test client leaves its last request's language active."""
    translation.deactivate()


@pytest.fixture
def table(db):
    return Table.make()


@pytest.fixture
def capped():
    with caps():
        yield
