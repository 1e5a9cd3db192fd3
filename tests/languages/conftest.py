import pytest

from translations import extracting


@pytest.fixture(scope="session")
def wanted():
    return extracting.messages()
