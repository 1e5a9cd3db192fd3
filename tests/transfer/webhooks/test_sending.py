"""Failures, signatures, and what must never leave."""

import json
import logging
import shutil
import ssl
import subprocess

import pytest
import standardwebhooks
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from campaigns.actions.undo import undo
from campaigns.models import Campaign, Entry
from campaigns.people.actions import set_read_only
from campaigns.tray.queries import tray_of
from play.messages.actions import say
from play.rolls.actions.correcting import correct_roll
from rules.errors import Refused
from tests.access.area import AreaTable, area_called, each_area
from tests.factories import api_of, browser_of
from tests.transfer.archives import files_of
from tests.transfer.webhooks.playing import roll, send, wait_of
from tests.transfer.webhooks.stand_ins import TOKEN, Discord, Receiver
from transfer.reuse.actions import start_from
from transfer.webhooks import actions, calls, sending
from transfer.webhooks.models import Topic, Webhook


def say_all(table, *texts):
    for text in texts:
        say(table.gm, text=text)


def test_json_is_signed_with_the_secret_that_the_api_gave_once(table, allowed):
    gm, path = api_of(table.gm), f"/api/v1/campaigns/{table.campaign.pk}/webhooks"
    say(table.gm, text="Before")
    with Receiver() as program:
        secret = gm.post(path, {"url": program.url, "kind": "json"}).json()["secret"]
        made = roll(table.player, table.character(skills={"Spear": 1}))
        say(table.player, text="Psst", whisper=True)
        send()
        correct_roll(table.gm, made["id"], result=0, difficulty=None, verdict=None)
        send()
        undoing = undo(table.gm, table.last_entry().pk)
        program.mishaps.append((500, {}))
        send()
        send()
    events = [standardwebhooks.Webhook(secret).verify(call.body, call.headers) for call in program.accepted]
    assert [(each["type"], each["data"]["rolls"][0]["result_name"]) for each in events] == [
        ("log.rolls", "Great"),
        ("log.rolls", "Fair"),
        ("log.undo", "Great"),
    ]
    assert events[2]["data"]["entries"] == [{"id": events[1]["data"]["id"], "undone": True}]
    assert [call.headers["webhook-id"] for call in program.calls[-2:]] == [f"msg_{undoing.pk.hex}"] * 2
    assert not {secret, TOKEN} & set(gm.get(path).text.replace("/", '"').split('"'))


def test_a_private_address_is_refused_when_added_and_at_each_connection(table, program, settings):
    settings.WEBHOOK_ALLOW = []
    path = f"/api/v1/campaigns/{table.campaign.pk}/webhooks"
    for url in (program.url, "https://127.0.0.1/", "https://localhost/"):
        for kind in ("json", "discord"):
            assert api_of(table.gm).post(path, {"url": url, "kind": kind}).status_code == 422
    say_all(table, "Hello")
    send()
    assert program.calls == []
    assert Webhook.objects.values_list("is_stopped", "trouble").get() == (True, "private")


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_a_certificate_must_be_trusted_and_for_the_name_that_was_given(table, allowed, tmp_path, monkeypatch):
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key -out certificate -subj /CN=test"
    names = ["-addext", "subjectAltName=DNS:localhost"]
    subprocess.run([*certify.split(), *names], cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "certificate", tmp_path / "key")
    program = Receiver()
    program.server.socket = context.wrap_socket(program.server.socket, server_side=True)
    with program:
        for host in ("localhost", "127.0.0.1"):
            actions.add(table.gm, kind="json", url=f"https://{host}:{program.server.server_port}/")
        say_all(table, "Hello")
        send()
        assert list(Webhook.objects.values_list("trouble", flat=True)) == ["untrusted", "untrusted"]
        monkeypatch.setattr(
            calls, "_trust", lambda: ssl.create_default_context(cafile=tmp_path / "certificate")
        )
        send()
    assert list(Webhook.objects.values_list("trouble", flat=True)) == ["", "untrusted"]
    assert len(program.calls) == 1


def drip(handler):
    for letter in b"HTTP/1.1 200 OK\r\nX: " + b"x" * 100:
        if handler.server.receiver.released.wait(0.02):
            return
        handler.wfile.write(bytes([letter]))


@pytest.mark.parametrize(
    ("mishap", "trouble"),
    [
        ((503, {}), "failing"),
        ((404, {}), "failing"),
        ((307, {}, {"Location": "/elsewhere"}), "moved"),
        (lambda handler: None, "unreachable"),
        (lambda handler: handler.server.receiver.hang(handler), "slow"),
        (drip, "slow"),
    ],
    ids=["5xx", "404", "redirect", "dropped", "silent", "dripping"],
)
def test_an_outage_delays_messages_and_keeps_their_order(table, discord, monkeypatch, mishap, trouble):
    say_all(table, "One")
    send()
    say_all(table, "Two", "Three")
    discord.mishaps.append(mishap)
    with monkeypatch.context() as patch:
        if trouble == "slow":
            patch.setattr(calls, "TIMEOUT_SECONDS", 0.3)
        send()
    assert 0 < wait_of(discord) <= 2
    assert (discord.texts, discord.webhook.trouble) == (["One"], trouble)
    send()
    assert discord.texts == ["One", "Two", "Three"]
    assert {call.path for call in discord.calls} == {discord.path}
    assert Webhook.objects.values_list("failures", "trouble").get() == (0, "")


def test_discords_pauses_are_kept(table, discord):
    say_all(table, "One", "Two")
    discord.mishaps.append((429, {"retry_after": 90.5, "global": False}))
    send()
    sending.take_turn(discord.webhook.pk)
    assert len(discord.calls) == 1
    assert 60 < wait_of(discord) <= 90.5
    used_up = {"X-RateLimit-Remaining": 0, "X-RateLimit-Reset-After": 40}
    discord.mishaps.append(lambda handler: (*discord.answer(handler.call), used_up))
    send()
    assert discord.texts == ["One"]
    assert 10 < wait_of(discord) <= 40
    send()
    assert discord.texts == ["One", "Two"]


def test_a_message_that_discord_refuses_holds_up_no_other(table, discord):
    say_all(table, "Rude", "Polite")
    discord.mishaps.append((400, {"code": 200000}))
    send()
    assert discord.texts == ["Polite"]
    assert "Discord refused a message" in browser_of(table.gm).get(table.url("webhooks/")).text


def test_a_deleted_webhook_stops_and_tells_the_gm_and_a_new_address_catches_up(table, discord):
    discord.is_deleted = True
    say_all(table, "One", "Two")
    send()
    send()
    assert len(discord.calls) == 1
    assert [each.item.heading for each in tray_of(table.gm).own] == ["A webhook has stopped: Discord"]
    assert table.log(table.player)[0] == "Two"
    with pytest.raises(Refused, match="no longer exists"):
        actions.send_test(table.gm, discord.webhook.pk)
    with Discord() as new:
        actions.change(table.gm, discord.webhook.pk, sends=["messages"], url=new.url)
        send()
    assert new.texts == ["One", "Two"]
    assert tray_of(table.gm).own == []


@pytest.mark.parametrize(("status", "failures"), [(410, 0), (500, sending.MAX_FAILURES - 1)])
def test_a_dead_program_stops_until_a_test_arrives(table, program, status, failures):
    say_all(table, "One")
    Webhook.objects.update(failures=failures)
    program.mishaps.append((status, {}))
    send()
    assert Webhook.objects.get().is_stopped
    actions.send_test(table.gm, program.webhook.pk)
    send()
    assert [call.payload["type"] for call in program.accepted] == ["webhook.test", "log.messages"]


def test_a_campaign_that_is_read_only_or_deleted_sends_nothing(table, discord):
    say_all(table, "One")
    set_read_only(table.gm, read_only=True)
    send()
    with pytest.raises(Refused, match="read-only"):
        actions.send_test(table.gm, discord.webhook.pk)
    Campaign.objects.update(read_only=False, deleted_at=timezone.now())
    send()
    assert discord.calls == []


def test_a_roll_does_no_work_for_a_webhook(table, discord):
    ash = table.character(skills={"Spear": 1})
    with CaptureQueriesContext(connection) as queries:
        roll(table.player, ash)
    assert not [each for each in queries if "webhook" in each["sql"]]
    assert discord.calls == []


def test_addresses_and_secrets_are_in_no_log_journal_export_or_copy(table, discord, program, caplog):
    caplog.set_level(logging.DEBUG)
    say_all(table, "One")
    for mishap in (lambda handler: None, (500, {"echo": discord.url}), (410, {})):
        discord.mishaps.append(mishap)
        program.mishaps.append(mishap)
        send()
    assert not Webhook.objects.visible_to(start_from(table.gm, name="The sequel")).exists()
    actions.change(table.gm, discord.webhook.pk, sends=["rolls"], url=f"{discord.url}?thread_id=1")
    actions.remove(table.gm, discord.webhook.pk)
    exported = files_of(table.gm)
    kept = caplog.text + json.dumps(list(Entry.objects.values()), default=str) + repr(exported)
    for credential in (TOKEN, "127.0.0.1", program.webhook.secret):
        assert credential not in kept
    assert TOKEN not in browser_of(table.gm).get(table.url("webhooks/")).text
    assert Webhook.objects.including_archived().get(archived=True).url == ""


@pytest.mark.slow
@each_area
def test_no_marker_word_is_sent(db, allowed, name):
    table = AreaTable.for_area(area_called(name))
    Campaign.objects.update(read_only=False, deleted_at=None)
    with Discord() as discord, Receiver() as program:
        for kind, stand_in in (("discord", discord), ("json", program)):
            actions.add(table.gm, kind=kind, url=stand_in.url, sends=Topic.values)
        say(table.gm, text="The end")
        Webhook.objects.update(cursor=0)
        send()
    sent = b"".join(call.body for call in (*discord.calls, *program.calls)).decode(errors="replace").lower()
    assert [word for word in table.markers if word.lower() in sent] == []
    assert (discord.texts[-1], program.calls[-1].payload["data"]["text"]) == ("The end", "The end")
    assert discord.accepted == discord.calls
