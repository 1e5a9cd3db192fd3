"""An import or export outlives its request, acts once, and appears whole or not at all."""

import sys
import zipfile
from datetime import timedelta
from io import BytesIO

import pytest
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from campaigns.jobs import actions, running
from campaigns.jobs.models import Job, jobs_folder
from campaigns.long_work import pacing, progress
from campaigns.models import Audience, Campaign, Entry, Member, Role
from characters.models import Character
from play.messages.actions import say
from settings.search import index
from tests.factories import UserFactory, api_of, browser_of
from tests.transfer.archives import comparable, files_of, zipped
from transfer.archive import arrivals, layout
from transfer.archive.importing import import_campaign
from transfer.archive.ordering import parents_first
from transfer.archive.spool import Spool
from transfer.deletion import erasing
from transfer.deletion.actions import delete_account, restore_account
from transfer.models import Arrival


@pytest.fixture(autouse=True)
def folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


@pytest.fixture
def archive(table):
    hero = table.character(skills={"Spear": 1})
    table.npc("Hound", keeper=hero)
    say(table.player, text="Onward.")
    return zipped(files_of(table.gm)).read()


@pytest.fixture
def user(db):
    return UserFactory()


def send(user, archive, **headers):
    form = {"archive": BytesIO(archive), "background": ""}
    return browser_of(user, htmx=True).post("/campaigns/import/", form, headers=headers)


def campaigns_of(user):
    return Campaign.objects.filter(pk__in=Member.objects.filter(user=user).values("campaign"))


def let_the_lease_lapse():
    Job.objects.update(leased_until=timezone.now())


def test_an_import_goes_on_without_its_tab_and_waits_in_the_lobby(user, archive):
    assert "<progress" in send(user, archive).text
    browser, job = browser_of(user), Job.objects.get()
    assert "<progress" in browser.get("/").text
    running.run_waiting()
    lobby = browser.get("/").text
    assert "The Long Thaw is ready." in lobby and f"/jobs/{job.pk}/result/" in lobby
    opened = browser.post(f"/jobs/{job.pk}/result/", follow=True)
    assert opened.redirect_chain[-1][0] == f"/c/{campaigns_of(user).get().pk}/"
    assert "is ready" not in browser.get("/").text
    assert not list(jobs_folder().iterdir())


def test_sending_the_file_again_is_a_retry_until_its_campaign_has_been_opened(user, archive):
    for key in "ab":
        send(user, archive, **{"Idempotency-Key": key})
        running.run_waiting()
    reply = api_of(user).post("/api/v1/campaigns/import", archive, "application/zip")
    assert reply.json()["id"] == str(campaigns_of(user).get().pk)
    for key, expected in ("a", 1), ("c", 2):
        send(user, archive, **{"Idempotency-Key": key})
        running.run_waiting()
        assert campaigns_of(user).count() == expected


def test_an_import_whose_server_died_is_unseen_and_then_made_once(table, user, archive, monkeypatch):
    send(user, archive)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(index, "rebuild", sys.exit)
        running.run_waiting()
    running.run_waiting()
    assert (Arrival.objects.count(), campaigns_of(user).count()) == (1, 0)
    let_the_lease_lapse()
    running.run_waiting()
    assert (Arrival.objects.count(), Campaign.objects.count(), Character.objects.count()) == (0, 2, 4)
    assert comparable(files_of(user.memberships.get())) == comparable(files_of(table.gm))


def test_an_attempt_that_was_given_up_for_dead_cannot_finish_too(user, archive):
    send(user, archive)
    with pytest.raises(actions.Superseded):
        job = Job.objects.get()
        Job.objects.update(attempt=1)
        import_campaign(user, BytesIO(archive), job=job)
    assert Campaign.objects.count() == 1


def test_a_job_that_keeps_killing_its_server_is_given_up(user, archive):
    send(user, archive)
    Job.objects.update(attempt=running.MAX_ATTEMPTS)
    running.run_waiting()
    assert "The server stopped each time" in browser_of(user).get("/").text


def test_a_failure_leaves_nothing_and_gives_a_reference_that_is_logged(user, archive, monkeypatch, caplog):
    send(user, archive)
    monkeypatch.setattr(index, "rebuild", lambda campaign_id: 1 / 0)
    running.run_waiting()
    assert caplog.records[-1].reference in Job.objects.get(state=Job.State.FAILED).message
    assert (Campaign.objects.count(), Entry.objects.values("campaign").distinct().count()) == (1, 1)
    assert not list(jobs_folder().iterdir())


def test_clearing_up_after_an_import_is_taken_up_again_if_it_is_cut_short(user, archive, monkeypatch):
    erase = erasing._erase_some
    send(user, archive)
    with monkeypatch.context() as patch:
        patch.setattr(index, "rebuild", lambda campaign_id: 1 / 0)
        patch.setattr(pacing, "STEP_SECONDS", 0)
        patch.setattr(
            erasing, "_erase_some", lambda rows, **of: 1 / 0 if rows.model is Member else erase(rows, **of)
        )
        running.run_waiting()
    assert Campaign.objects.count() == 2
    arrivals.discard_abandoned()
    assert Campaign.objects.count() == 1


def test_an_import_that_outlasts_its_account_goes_and_comes_back_with_it(user, archive):
    send(user, archive)
    delete_account(user)
    running.run_waiting()
    assert campaigns_of(user).get().deleted_at == user.deleted_at
    restore_account(user)
    assert campaigns_of(user).get().takes_changes


def test_a_jobs_progress_is_in_its_campaigns_language_and_not_the_browsers(table):
    Campaign.objects.update(language="de")
    browser = browser_of(table.gm, htmx=True)
    browser.post(table.url("transfer/export/start/"))
    reply = browser.get(
        reverse("jobs:status", args=[Job.objects.get().pk]), headers={"Accept-Language": "fr"}
    )
    assert reply["Content-Language"] == "de"


def test_every_write_of_an_import_leaves_the_database_sound_and_progress_only_grows(
    user, archive, monkeypatch
):
    write, heard, checked = Spool._write, [], []

    def write_and_check(spool, place):
        write(spool, place)
        checked.append(connection.check_constraints())

    monkeypatch.setattr(Spool, "_write", write_and_check)
    monkeypatch.setattr(pacing, "STEP_SECONDS", 0)
    with progress.watched(heard.append):
        gm = import_campaign(user, BytesIO(archive))
    assert len(checked) > 4
    assert heard == sorted(heard)
    assert heard[0] == 0 and 0.75 < heard[-1] < 1
    assert Character.objects.get(campaign=gm.campaign, name="Hound").keeper.campaign == gm.campaign


def test_only_a_link_that_may_be_empty_is_put_off():
    assert parents_first().keys() == set(layout.tables().values())
    assert [link for links in parents_first().values() for link in links if not link.null] == []


def test_an_export_is_handed_over_only_as_its_maker_may_see_it_now(table):
    table.npc("Lurker", audience=Audience.GM)
    browser = browser_of(table.gm, htmx=True)
    for _tap in range(2):
        browser.post(table.url("transfer/export/start/"))
    running.run_waiting()
    path = f"/jobs/{Job.objects.get().pk}/result/"

    def contents():
        with zipfile.ZipFile(BytesIO(browser.get(path).getvalue())) as file:
            return b"".join(map(file.read, file.namelist()))

    assert b"Lurker" in contents()
    Member.objects.filter(pk=table.gm.pk).update(role=Role.PLAYER)
    assert b"Lurker" not in contents()
    Member.objects.filter(pk=table.gm.pk).update(archived=True)
    assert browser.get(path).status_code == 404


def test_finished_work_and_stray_files_go_after_a_day(table, monkeypatch):
    browser_of(table.gm, htmx=True).post(table.url("transfer/export/start/"))
    running.run_waiting()
    (jobs_folder() / ("0" * 32)).touch()
    actions.forget_expired()
    assert len(list(jobs_folder().iterdir())) == 2
    monkeypatch.setattr(actions, "LIFETIME", -timedelta(hours=1))
    actions.forget_expired()
    assert (Job.objects.count(), list(jobs_folder().iterdir())) == (0, [])


def test_one_person_can_have_only_so_much_under_way(user):
    replies = [send(user, b"file %d" % number) for number in range(actions.MAX_UNFINISHED + 1)]
    assert [reply.status_code for reply in replies] == [200] * actions.MAX_UNFINISHED + [422]
    assert len(list(jobs_folder().iterdir())) == actions.MAX_UNFINISHED
    running.run_waiting()
    assert "not a ZIP archive" in browser_of(user).get("/campaigns/import/").text
