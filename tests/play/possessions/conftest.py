import pytest

from characters.models import Pool


@pytest.fixture
def party(table):
    table.ash = table.character("Ash", gear=[{"name": "Flint knife", "odf": 1, "quantity": 3, "price": 20}])
    table.birch = table.character("Birch", owner=table.other)
    table.purse = table.add(Pool, character=table.ash, name="Credits", amount=100)
    return table
