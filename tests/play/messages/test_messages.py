import pytest
from django.core.exceptions import PermissionDenied

from campaigns import recipients
from campaigns.actions.undo import undo
from campaigns.models import Audience, Member, Role
from campaigns.tray.actions import dismiss
from campaigns.tray.queries import tray_of
from play.messages import queries
from play.messages.actions import say
from play.messages.forms import MAX_MESSAGE
from play.messages.models import Whisper
from rules.errors import Refused
from tests.factories import api_of, browser_of, seat
from tests.transfer.test_archive import copy_of


def readers(table, text):
    members = Member.objects.filter(campaign=table.campaign)
    return {each for each in members if any(text in line for line in table.log(each))}


def waiting(member):
    return [each.item.text for each in tray_of(member).own]


def post(table, member, **data):
    return browser_of(member, htmx=True).post(table.url("table/say/"), data)


def send(table, member, **body):
    return api_of(member).post(f"/api/v1/campaigns/{table.campaign.pk}/messages", body)


@pytest.mark.parametrize(("length", "status"), [(MAX_MESSAGE, 204), (MAX_MESSAGE + 1, 422)])
@pytest.mark.usefixtures("capped")
def test_a_message_has_a_limit(table, length, status):
    assert post(table, table.player, text="a" * length).status_code == status


def test_a_line_for_the_table_waits_in_no_tray(table):
    assert send(table, table.player, text="Hello").json()["id"] == str(table.last_entry().pk)
    assert readers(table, "Hello") == {table.gm, table.player, table.other}
    assert waiting(table.gm) == waiting(table.other) == []


def test_the_gm_whispers_to_a_player(table):
    assert send(table, table.gm, text="Psst", to=[str(table.player.pk)]).status_code == 200
    assert readers(table, "Psst") == {table.gm, table.player}
    [item] = api_of(table.player).get(f"/api/v1/campaigns/{table.campaign.pk}/waiting").json()["items"]
    assert (item["kind"], item["text"]) == ("whisper", "Game Master whispers to First Player\nPsst")
    assert [each.awaiting for each in tray_of(table.gm).awaited] == [["First Player"]]


def test_a_gm_whispers_to_another(table):
    second = seat(table.campaign, "Deputy", Role.GM)
    say(table.gm, text="/w deputy Your scene")
    assert readers(table, "Your scene") == {table.gm, second}
    assert waiting(second) == ["Game Master whispers to Deputy\nYour scene"]


@pytest.mark.parametrize(
    "data", [{"text": "Psst", "whisper": "on"}, {"text": " /w gm Psst"}, {"text": "/w Thug Psst"}]
)
def test_a_player_whispers_to_the_gm(table, data):
    table.npc()
    post(table, table.player, **data)
    assert readers(table, "Psst") == {table.gm, table.player}
    assert len(waiting(table.gm)) == 1


def test_players_whisper_to_each_other_only_by_a_house_rule(table):
    table.character("Birch", owner=table.other)
    with pytest.raises(Refused, match="only to the GM"):
        say(table.player, text="/w Birch Psst")
    table.use_rules(player_whispers=True)
    seat(table.campaign, "Third Player")
    say(table.player, text="/w Birch Psst")
    assert readers(table, "Psst") == {table.gm, table.player, table.other}
    assert (len(waiting(table.other)), waiting(table.gm)) == (1, [])


@pytest.mark.parametrize("text", ["/w Priya the butler did it", "/tell Priya the butler did it"])
def test_a_command_that_is_not_understood_is_never_sent(table, text):
    assert post(table, table.gm, text=text).status_code == send(table, table.gm, text=text).status_code == 422
    assert readers(table, "butler") == set()


def test_a_typed_whisper_stays_out_of_the_recap(table):
    hero = table.character()
    priya = seat(table.campaign, "Priya")
    post(table, table.gm, text="/w Priya the butler did it", speaker=hero.pk, everyone="on", has_picker="on")
    assert readers(table, "butler") == {table.gm, priya}
    assert table.last_entry().kind == "message.whispered"
    assert "butler" not in "".join(table.log(Member.spectator(table.campaign)))


def test_a_hidden_characters_name_is_as_unknown_as_any(table):
    table.npc("Lurker", audience=Audience.GM)
    with pytest.raises(Refused, match="Nobody here is called “Lurker”"):
        say(table.player, text="/w Lurker Hello")


def test_a_whisper_whose_readers_are_gone_does_not_go_to_the_table(table):
    Member.objects.filter(pk=table.other.pk).update(archived=True)
    replies = [
        post(table, table.gm, text="Psst", has_picker="on"),
        post(table, table.gm, text="Psst", to=table.other.pk),
        post(table, table.gm, text="Psst", group="scene"),
        send(table, table.gm, text="Psst", to=[]),
    ]
    assert [each.status_code for each in replies] == [422] * 4
    assert readers(table, "Psst") == set()


@pytest.mark.parametrize("allowed", [False, True])
def test_a_reply_goes_back_the_same_way(table, allowed):
    table.use_rules(player_whispers=allowed)
    seat(table.campaign, "Third Player")
    say(table.gm, text="Psst", to=[table.player.pk, table.other.pk])
    reply = tray_of(table.player).own[0].item.values["reply"]
    post(table, table.player, text="Noted", answers=reply["id"], to=reply["to"])
    assert readers(table, "Noted") == {table.gm, table.player, *[table.other] * allowed}
    assert waiting(table.player) == []
    assert [each.awaiting for each in tray_of(table.gm).awaited] == [["Second Player"]]


def test_the_gm_speaks_as_any_npc_and_a_hidden_one_keeps_its_name(table):
    away, lurker = table.npc("Miller", in_scene=False), table.npc("Lurker", audience=Audience.GM)
    assert queries.voices(table.gm) == [(lurker.pk, "Lurker", True), (away.pk, "Miller", False)]
    post(table, table.gm, text="Flour?", speaker=away.pk)
    post(table, table.gm, text="Boo", speaker=f"unnamed:{lurker.pk}")
    assert table.log(table.player)[:2] == ["A voice: “Boo”", "Miller: “Flour?”"]
    assert table.log()[0] == "A voice: “Boo”\nThe voice is Lurker."


def test_a_whisper_that_its_reader_could_not_see_is_refused(table):
    lurker = table.npc("Lurker", audience=Audience.GM)
    with pytest.raises(Refused, match="Lurker is hidden from First Player"):
        say(table.gm, text="Boo", speaker=lurker.pk, to=[table.player.pk])


def test_a_player_cannot_speak_unnamed(table):
    with pytest.raises(PermissionDenied):
        say(table.player, text="Boo", speaker=table.character().pk, unnamed=True)


def test_a_group_is_settled_when_the_line_is_written(table, monkeypatch):
    present = [table.other.pk]
    offered = [lambda member: [recipients.Group("cave", "Those in the cave", present, preselected=True)]]
    monkeypatch.setattr(recipients, "when_recipients_listed", offered)
    third = seat(table.campaign, "Third Player")
    assert "Those in the cave" in browser_of(table.player).get(table.url("table/")).text
    say(table.player, text="Echo", group="cave")
    present.append(third.pk)
    assert readers(table, "Echo") == {table.gm, table.player, table.other}
    assert waiting(table.other) == []


def test_a_whisper_can_be_undone_though_it_was_read(table):
    entry = say(table.gm, text="Psst", to=[table.player.pk, table.other.pk])
    dismiss(table.player, Whisper.objects.get().pk)
    third = seat(table.campaign, "Third Player")
    undo(table.gm, entry.pk)
    assert waiting(table.other) == tray_of(table.gm).awaited == []
    assert third not in readers(table, "Psst")


def test_a_copy_of_the_campaign_keeps_a_whisper_waiting(table):
    say(table.player, text="Psst", whisper=True)
    say(table.gm, text="Hush", to=[table.player.pk, table.other.pk])
    dismiss(table.player, Whisper.objects.get(text="Hush").pk)
    again = copy_of(table.gm)
    assert waiting(again) == ["First Player whispers to the GM\nPsst"]
    assert [each.awaiting for each in tray_of(again).awaited] == [["Second Player"]]
