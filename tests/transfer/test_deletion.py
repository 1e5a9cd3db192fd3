import re
from argparse import Namespace
from datetime import timedelta

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.db import connection
from django.db.models import F

from accounts import receipts
from accounts.models import GRACE_PERIOD, Receipt, Token, User
from campaigns.actions.founding import found_campaign
from campaigns.actions.undo import undo
from campaigns.models import Campaign, Member
from campaigns.people import actions as people
from characters.cast.actions import make_character
from penuche.cli import token as token_command
from penuche.server import upkeep
from rules.errors import Refused
from rules.presets import preset
from settings.search import fulltext
from settings.search.words import Shelf
from story.stage.actions import make_link
from tests.factories import PASSWORD, Table, UserFactory, api_of, browser_of
from tests.transfer.played import play_everything
from transfer.archive import layout
from transfer.archive.exporting import export
from transfer.archive.importing import import_campaign
from transfer.deletion import actions, erasing
from transfer.reuse.actions import start_from

ID = re.compile(r"[0-9a-f]{8}-[0-9a-f-]{27}")


def let_pass(time):
    for model in (Campaign, User):
        model.objects.update(deleted_at=F("deleted_at") - time)
    Receipt.objects.update(expires_at=F("expires_at") - time)
    receipts.forget_expired()
    erasing.erase_what_is_due()


def every_row():
    """Of every model, so that one which is added later is covered."""
    return {
        (model._meta.label, row.pop(model._meta.pk.attname)): row
        for model in apps.get_models()
        for row in model._base_manager.values()
    }


def sign_in(user):
    return browser_of(None).post("/sign-in/", {"username": user.username, "password": PASSWORD})


@pytest.mark.slow
def test_erasing_a_campaign_leaves_no_row_of_it_and_touches_no_other_nor_its_copy(db):
    Table.make().character()
    others = every_row()
    table = play_everything()
    heir = start_from(table.gm, name="Heir")
    Token.objects.create(user=table.gm.user, name="Bot", digest="0", campaign_id=table.campaign.pk)
    before = every_row()
    own = {key for key, row in before.items() if row.get("campaign_id") == table.campaign.pk}
    ids = {str(pk) for _label, pk in own} | {str(table.campaign.pk)}

    actions.delete_campaign(table.gm)
    let_pass(GRACE_PERIOD)

    after = every_row()
    assert not own & after.keys()
    assert [key for key, row in after.items() if ids & set(ID.findall(f"{key} {row}"))] == []
    copied = {key: row for key, row in before.items() if row.get("campaign_id") == heir.campaign_id}
    assert {key: after.get(key) for key in others | copied} == others | copied
    # Playing everything is slow, so this also shows that a copy holds no credential and no play.
    tables = {label.lower() for label, _pk in copied}
    assert tables >= {"campaigns.picture", "tracks.track", "moves.move", "settings.map"}
    assert not tables & {*layout.LEFT_OUT, "rolls.roll", "wounds.wound", "game_sessions.gamesession"}


def test_erasing_takes_the_words_out_of_the_search_index(table):
    make_character(table.player, name="Quillfeather")
    assert list(fulltext.candidates(table.campaign.pk, Shelf.CHARACTERS, ["quillfeather"]))
    actions.delete_campaign(table.gm)
    let_pass(GRACE_PERIOD)
    assert not list(fulltext.candidates(table.campaign.pk, Shelf.CHARACTERS, ["quillfeather"]))
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            blocks = cursor.execute("SELECT block FROM settings_search_data").fetchall()
        assert not any(b"illfeather" in block for (block,) in blocks)


def test_a_deleted_campaign_can_be_read_exported_and_restored_but_its_links_are_dead(table):
    stage = f"/stage/{make_link(table.gm).code}/"
    join = f"/join/{people.invite(table.gm, role='player').code}/"
    gm, player, stranger = browser_of(table.gm), browser_of(table.player), browser_of(None)
    assert table.url("transfer/export/") in gm.get(table.url("delete/")).text
    gm.post(table.url("delete/"))
    let_pass(GRACE_PERIOD - timedelta(hours=1))

    assert [stranger.get(path).status_code for path in (stage, join)] == [404, 404]
    assert "To be erased on" in player.get("/").text
    assert "will be erased on" in player.get(table.url()).text
    assert table.campaign.name not in api_of(table.gm).get("/api/v1/campaigns").text
    with pytest.raises(Refused, match="deleted"):
        make_character(table.player, name="Ash")
    with export(table.gm) as file:
        assert import_campaign(UserFactory(), file).campaign.takes_changes

    gm.post(table.url("restore/"))
    let_pass(GRACE_PERIOD)
    assert [stranger.get(path).status_code for path in (stage, join)] == [200, 200]
    make_character(table.player, name="Ash")


def test_an_erasure_that_is_cut_short_is_out_of_reach_and_is_finished_by_the_chores(table, monkeypatch):
    actions.delete_campaign(table.gm)
    with monkeypatch.context() as broken:
        broken.setattr(erasing, "_erase_some", lambda *_rows, **_under: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            let_pass(GRACE_PERIOD)
    assert browser_of(table.gm).get(table.url()).status_code == 404
    actions.restore_campaign(table.gm)

    monkeypatch.setattr(upkeep.automatic, "back_up_daily", lambda: None)
    upkeep.do_chores()
    assert not Campaign.objects.exists()


def test_deleting_an_account_takes_its_password_and_shuts_every_door_until_they_sign_in(table):
    user = table.player.user
    own = found_campaign(user, name="Mine alone", rules=preset()).campaign
    earlier = found_campaign(user, name="Given up", rules=preset())
    actions.delete_campaign(earlier)
    laptop, phone, bot = browser_of(user), browser_of(user), api_of(user)
    assert "not your current password" in laptop.post("/account/delete/", {"password": "guess"}).text
    assert "will be erased" in laptop.post("/account/delete/", {"password": PASSWORD}, follow=True).text

    assert [each.get("/account/").status_code for each in (laptop, phone)] == [302, 302]
    assert bot.get("/api/v1/campaigns").status_code == 401
    assert browser_of(table.gm).post(table.url(f"people/{table.player.pk}/reset/")).status_code == 403
    assert Campaign.objects.get(pk=own.pk).deleted_at

    sign_in(user)
    let_pass(GRACE_PERIOD)
    assert User.objects.get(pk=user.pk).deleted_at is None
    assert set(Campaign.objects.all()) == {table.campaign, own}


def test_the_command_line_gives_a_deleted_account_no_token(table, monkeypatch):
    monkeypatch.setattr(upkeep, "migrate", lambda: None)
    actions.delete_account(table.player.user)
    with pytest.raises(Refused, match="is deleted"):
        token_command.run(Namespace(name=table.player.user.username, campaign=None, read_only=False))


def test_an_erased_account_leaves_no_row_and_its_table_stays_whole(table):
    user = table.player.user
    found_campaign(user, name="Mine alone", rules=preset())
    Member.objects.create(campaign=Table.make().campaign, user=user, name=user.username, archived=True)
    ash = make_character(table.player, name="Ash")
    make_character(table.player, name="Wren")
    made, log = table.last_entry(), table.log()
    browser_of(user), api_of(user)

    actions.delete_account(user)
    let_pass(GRACE_PERIOD)

    rows = every_row()
    assert [key for key, row in rows.items() if str(user.pk) in f"{key} {row}"] == []
    assert not any(text in str(rows) for text in (repr(user.username), "Mine alone"))
    assert rows["campaigns.Member", table.player.pk]["name"] == "A former member"
    assert not Session.objects.exists()
    assert table.log()[1:] == log
    undo(table.gm, made.pk)
    assert browser_of(table.other).post(table.url(f"characters/{ash.pk}/claim/")).status_code < 400
    with export(table.gm) as file:
        assert Table(None, import_campaign(UserFactory(), file), None, None).log() == table.log()


def test_a_table_is_never_left_without_a_gm(table):
    with pytest.raises(Refused, match="only GM of The Long Thaw"):
        actions.delete_account(table.gm.user)
    people.change_role(table.gm, table.player.pk, role="gm")
    actions.delete_account(table.gm.user)
    with pytest.raises(Refused, match="needs a GM"):
        people.leave(table.player)
    with pytest.raises(Refused, match="only GM"):
        actions.delete_account(table.player.user)

    let_pass(GRACE_PERIOD)
    assert Member.objects.get(campaign=table.campaign, role="gm") == table.player


def test_a_server_with_other_accounts_is_never_left_without_an_admin(db):
    first, second = UserFactory(is_admin=True), UserFactory(is_admin=True)
    actions.delete_account(first)
    with pytest.raises(Refused, match="only admin"):
        actions.delete_account(second)
    let_pass(GRACE_PERIOD)
    actions.delete_account(second)
    let_pass(GRACE_PERIOD)
    assert not User.objects.exists()
