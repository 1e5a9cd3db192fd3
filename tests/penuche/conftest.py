import shutil

import pytest

from tests.penuche.installation import Installation
from tests.penuche.postgres import find_programs, running_cluster


@pytest.fixture(scope="package")
def migrated(tmp_path_factory):
    """A data folder to copy, which saves each test from making every table."""
    original = Installation(tmp_path_factory.mktemp("migrated"))
    assert original.run("manage", "migrate").returncode == 0
    return original.folder / "data"


@pytest.fixture
def site(tmp_path, migrated):
    shutil.copytree(migrated, tmp_path / "data")
    with Installation(tmp_path) as installation:
        yield installation


@pytest.fixture
def postgres():
    if not find_programs():
        pytest.skip("PostgreSQL's programs were not found.")
    with running_cluster() as cluster:
        yield cluster
