import pytest
from hypothesis import settings

from tests.factories import Table

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def table(db):
    return Table.make()
