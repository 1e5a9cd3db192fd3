import pytest

from characters.models import Pool, Trait
from play.rolls import recording
from rules.chance import GivenFaces


@pytest.fixture
def dice(monkeypatch):
    """Say what the server will throw next."""
    source = GivenFaces([])
    monkeypatch.setattr(recording, "server_dice", source)
    return lambda *faces: source.left.extend(faces)


@pytest.fixture
def ash(table):
    ash = table.character(attributes={"Perception": 0}, skills={"Sword": 1})
    ash.sword = Trait.objects.get(character=ash, name="Sword")
    ash.points = table.add(Pool, character=ash, kind="fudge", name="Fudge points", amount=3)
    return ash
