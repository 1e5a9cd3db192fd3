import pytest
from hypothesis import settings

from tests.caps import caps
from tests.factories import Table
from tests.seeding import seeded

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--luck", default="0", help="Any other value gives every test other ids and dice.")


@pytest.fixture(autouse=True)
def luck(request):
    # A rerun gets fresh ids, since caches in this process remember those of the try before.
    attempt = getattr(request.node, "execution_count", 1)
    with seeded(f"{request.config.option.luck} {request.node.nodeid} {attempt}"):
        yield


@pytest.fixture
def table(db):
    return Table.make()


@pytest.fixture
def capped():
    with caps():
        yield
