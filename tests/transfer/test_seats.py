import pytest

from campaigns.models import Member
from rules.errors import Refused
from tests.factories import seat
from transfer.archive.actions import hand_back
from transfer.archive.queries import newcomers


def test_someone_who_is_back_in_their_seat_is_not_offered_another(table):
    first, second = (table.add(Member, name=name) for name in ("Ann", "Bo"))
    hand_back(table.gm, first.pk, newcomer_id=seat(table.campaign, "Wren").pk)
    assert set(newcomers(table.gm)) == {table.player, table.other}
    with pytest.raises(Refused, match="back in a seat already"):
        hand_back(table.gm, second.pk, newcomer_id=first.pk)
