import pytest

from campaigns.actions.undo import undo
from campaigns.people import actions
from characters.cast.actions import make_character
from rules.errors import Refused
from tests.factories import UserFactory, api_of, browser_of


def test_it_holds_for_pages_the_api_and_undo_until_it_is_lifted(table):
    make_character(table.player, name="Ash")
    made = table.last_entry()
    gm, player = browser_of(table.gm, htmx=True), api_of(table.player)
    say = f"/api/v1/campaigns/{table.campaign.pk}/messages"
    gm.post(table.url("people/campaign/read-only/"), {"read_only": "on"})

    for reply in (
        player.post(say, {"text": "Hello"}),
        gm.post(table.url("people/campaign/"), {"name": "Thaw", "accent": "ice"}),
    ):
        assert (reply.status_code, "read-only" in reply.text) == (422, True)
    with pytest.raises(Refused, match="read-only"):
        undo(table.gm, made.pk)
    assert "read-only" in browser_of(table.player).get(table.url("people/")).text

    gm.post(table.url("people/campaign/read-only/"), {"read_only": ""})
    assert player.post(say, {"text": "Hello"}).status_code < 300


def test_it_is_apart_from_archiving_and_people_can_still_come_and_go(table):
    actions.set_read_only(table.gm, read_only=True)
    reader = actions.accept(UserFactory(), actions.invite(table.gm, role="player").code)
    actions.leave(table.player)
    actions.remove(table.gm, reader.pk)
    assert not table.gm.campaign.archived

    actions.archive_campaign(table.gm, archived=True)
    actions.set_read_only(table.gm, read_only=False)
    assert make_character(table.other, name="Wren").campaign.archived
