import shutil

import pytest

from tests.penuche.installation import Installation
from tests.penuche.postgres import find_programs, running_cluster


@pytest.fixture
def site(tmp_path, migrated):
    (tmp_path / "data").mkdir(mode=0o700)
    shutil.copy(migrated, tmp_path / "data/penuche.sqlite3")
    with Installation(tmp_path) as installation:
        yield installation


@pytest.fixture
def postgres():
    if not find_programs():
        pytest.skip("PostgreSQL's programs were not found.")
    with running_cluster() as cluster:
        yield cluster
