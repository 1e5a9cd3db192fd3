import pytest
from hypothesis import settings

from tests.caps import caps
from tests.factories import Table

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def table(db):
    return Table.make()


@pytest.fixture
def capped():
    with caps():
        yield
