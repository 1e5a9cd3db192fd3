from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.utils import timezone

from accounts import rates
from accounts.models import Tally
from campaigns.people import actions
from tests.factories import PASSWORD, UserFactory, api_of, browser_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("capped")]

MINUTE = timedelta(minutes=1)


def sign_in(user, password=PASSWORD, **request):
    client = Client()
    reply = client.post("/sign-in/", {"username": user.username, "password": password}, **request)
    return "in" if get_user(client).is_authenticated else "barred" if "Too many" in reply.text else "wrong"


def guess(user, times):
    return {sign_in(user, "a guess") for _ in range(times)}


def test_the_last_allowed_try_signs_in_and_clears_the_count(settings):
    user, (limit, _window) = UserFactory(), settings.SIGN_INS_PER_NAME
    assert guess(user, limit - 1) == {"wrong"}
    assert sign_in(user) == "in"
    assert guess(user, limit) == {"wrong"}


def test_one_try_past_the_limit_is_barred_there_until_the_window_ends(settings):
    user = UserFactory()
    guess(user, settings.SIGN_INS_PER_NAME[0])
    assert sign_in(user) == "barred"
    assert sign_in(user, headers={"X-Forwarded-For": "127.0.0.9"}) == "barred"
    assert sign_in(user, REMOTE_ADDR="127.0.0.9") == "in"
    assert sign_in(UserFactory()) == "in"

    Tally.objects.update(ends_at=timezone.now())
    assert sign_in(user) == "in"


def test_one_address_can_try_only_so_many_names(settings):
    limit, _window = settings.SIGN_INS_PER_ADDRESS
    assert [sign_in(UserFactory(), "a guess") for _ in range(limit + 1)] == ["wrong"] * limit + ["barred"]


def test_one_address_can_make_only_so_many_accounts(table, settings):
    limit, _window = settings.NEW_ACCOUNTS_PER_ADDRESS
    path = f"/join/{actions.invite(table.gm, role='player').code}/"
    Client().post(path, {"username": "First", "password": PASSWORD})
    Tally.objects.update(count=limit - 1)
    last, past = [Client().post(path, {"username": name, "password": PASSWORD}) for name in ("Last", "Past")]
    assert (last.status_code, past.status_code) == (302, 422)
    assert "Too many" in past.text


def test_the_default_write_limit_is_met_exactly_and_then_holds(settings):
    user, meter, (limit, _window) = UserFactory(), rates.WriteMeter(), settings.WRITES_PER_USER
    assert limit >= 2000
    for _ in range(limit):
        meter.count(user.pk)
    for _ in range(2):
        with pytest.raises(rates.TooOften, match="Try again in 5 minutes"):
            meter.count(user.pk)


def test_pages_and_the_api_share_one_write_limit_that_spares_reads_and_other_users(table, settings):
    settings.WRITES_PER_USER = (2 * rates.WriteMeter.BATCH, MINUTE)
    api, page = api_of(table.gm), browser_of(table.gm, htmx=True)
    write = "/api/v1/invites/none/accept"
    for _ in range(settings.WRITES_PER_USER[0]):
        rates.writes.count(table.gm.user_id)

    refusal = api.post(write)
    assert (refusal.status_code, int(refusal["Retry-After"]) <= 60) == (429, True)
    assert page.post(table.url("people/leave/")).status_code == 429
    assert api.get(f"/api/v1/campaigns/{table.campaign.pk}").status_code == 200
    assert api_of(table.player).post(write).status_code == 404


def test_only_finished_windows_are_swept_away():
    rates.count("over", (1, -MINUTE))
    rates.count("running", (1, MINUTE))
    rates.forget_expired()
    assert Tally.objects.get().ends_at > timezone.now()
