from datetime import datetime, timedelta

import pytest
from django.contrib.auth import get_user
from django.contrib.auth.tokens import default_token_generator
from django.test import Client

from accounts import first_run, resets
from accounts.models import User
from accounts.signals import sessions_ended
from tests.factories import PASSWORD, UserFactory, browser_of

pytestmark = pytest.mark.django_db

NEW = "a long way round"


@pytest.fixture
def ended():
    """The users whose sessions were reported ended."""
    users = []

    def note(user, **_):
        users.append(user)

    sessions_ended.connect(note)
    yield users
    sessions_ended.disconnect(note)


def signs_in(name, password=PASSWORD):
    client = Client()
    client.post("/sign-in/", {"username": name, "password": password})
    return get_user(client).is_authenticated


@pytest.mark.parametrize("path", ["/", "/sign-in/"])
def test_a_new_server_points_to_the_printed_link_without_giving_it_away(client, path):
    page = client.get(path).text
    assert "one-time link" in page
    assert first_run.landing_path() not in page


def test_only_the_printed_link_makes_the_first_account_and_only_once(client):
    link = first_run.landing_path()
    client.post("/welcome/0123456789abcdef/", {"username": "Guess", "password": NEW})
    assert not User.objects.exists()

    assert client.post(link, {"username": "First", "password": NEW}).status_code == 302
    assert get_user(client).is_admin

    Client().post(link, {"username": "Second", "password": NEW})
    assert User.objects.count() == 1


@pytest.mark.parametrize("typed", ["Åsa Ray", "åsa ray", " ÅSA  RAY ", "A\u030asa Ray"])
def test_a_name_signs_in_however_a_phone_types_it(typed):
    UserFactory(username="Åsa Ray")
    assert signs_in(typed)
    assert not signs_in(typed, "something else")


def test_a_sign_in_lasts_for_months(client):
    client.post("/sign-in/", {"username": UserFactory().username, "password": PASSWORD})
    assert client.cookies["sessionid"]["max-age"] > timedelta(days=90).total_seconds()


def test_signing_in_never_leads_off_the_site(client):
    form = {"username": UserFactory().username, "password": PASSWORD, "next": "//elsewhere.invalid/"}
    assert client.post("/sign-in/", form).url == "/"


def test_signing_out_takes_a_post_and_is_reported(ended):
    user = UserFactory()
    client = browser_of(user)
    assert client.get("/sign-out/").status_code == 405
    client.post("/sign-out/")
    assert not get_user(client).is_authenticated
    assert ended == [user]


def test_a_new_password_signs_out_every_other_device(ended):
    user = UserFactory()
    laptop, phone = browser_of(user), browser_of(user)
    laptop.post("/account/password/", {"current": PASSWORD, "password": NEW})

    assert get_user(laptop).is_authenticated
    assert not get_user(phone).is_authenticated
    assert signs_in(user.username, NEW)
    assert ended == [user]


@pytest.mark.parametrize(
    ("current", "password", "complaint"),
    [
        ("a guess", NEW, "not your current password"),
        (PASSWORD, "brief", "too short"),
        (PASSWORD, "password", "too common"),
        (PASSWORD, "x" * 201, "at most 200"),
    ],
)
def test_a_bad_change_of_password_says_why_and_changes_nothing(current, password, complaint):
    user = UserFactory()
    reply = browser_of(user).post("/account/password/", {"current": current, "password": password})
    assert complaint in reply.text
    assert signs_in(user.username)


def test_a_reset_link_works_once(client, ended):
    user = UserFactory()
    link = resets.reset_path(user)
    assert client.get(link).status_code == 200
    client.post(link, {"password": NEW})

    assert get_user(client) == user
    assert ended == [user]
    assert Client().post(link, {"password": "yet another one"}).status_code == 404
    assert signs_in(user.username, NEW)


@pytest.mark.parametrize(("hours", "status"), [(23, 200), (25, 404)])
def test_a_reset_link_lasts_a_day(client, monkeypatch, hours, status):
    link = resets.reset_path(UserFactory())
    monkeypatch.setattr(default_token_generator, "_now", lambda: datetime.now() + timedelta(hours=hours))
    assert client.get(link).status_code == status


def test_an_account_that_the_admin_adds_opens_only_by_its_link():
    reply = browser_of(UserFactory(is_admin=True)).post("/server/", {"username": "Second GM"})
    assert not User.objects.get(username="Second GM").has_usable_password()
    Client().post(reply.context["link"].url, {"password": NEW})
    assert signs_in("Second GM", NEW)


def test_an_admin_can_promote_another_but_not_demote_themselves():
    admin, other = UserFactory(is_admin=True), UserFactory()
    client = browser_of(admin)
    client.post(f"/server/accounts/{other.pk}/admin/", {"is_admin": ""})
    assert client.post(f"/server/accounts/{admin.pk}/admin/").status_code == 422
    assert User.objects.filter(is_admin=True).count() == 2
