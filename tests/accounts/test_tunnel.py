import pytest
from django.test import Client

from accounts import first_run, tunnel
from campaigns.people.actions import invite
from tests.factories import PASSWORD, UserFactory, browser_of

HOST = "laptop.tail1234.ts.net"
ADDRESS = f"https://{HOST}"


@pytest.fixture(autouse=True)
def own_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


def visitor(**headers):
    """As a tunnel calls: from loopback, over plain HTTP."""
    return Client(enforce_csrf_checks=True, headers=headers or {"Host": HOST}, REMOTE_ADDR="127.0.0.1")


def sign_in(client, name, password, *, origin=ADDRESS, **headers):
    client.get("/sign-in/")
    headers |= {"Origin": origin, "X-CSRFToken": client.cookies["csrftoken"].value}
    return client.post("/sign-in/", {"username": name, "password": password}, headers=headers)


@pytest.mark.parametrize(
    ("pasted", "expected"),
    [
        (f"Available on the internet: {ADDRESS}/ |-- proxy http://127.0.0.1:8000", ADDRESS),
        (f" {HOST.upper()} ", ADDRESS),
        (f"{ADDRESS}:443/join/abc", ADDRESS),
        (f"{ADDRESS}:8443", f"{ADDRESS}:8443"),
        ("http://127.0.0.1:8000", ""),
        (f"http://{HOST}", ""),
        ("https://localhost", ""),
        ("https://game.localhost", ""),
        ("https://192.168.1.20", ""),
        (f"{ADDRESS}@example.org", ""),
        (f'{ADDRESS}"><b>', ""),
        ("tailscale funnel 8000", ""),
    ],
)
def test_the_address_is_found_in_what_is_pasted(pasted, expected):
    assert tunnel.address_in(pasted) == expected


def test_invitations_carry_the_address_from_when_the_admin_gives_it_until_they_stop(table):
    table.gm.user.is_admin = True
    table.gm.user.save()
    gm, people, code = browser_of(table.gm), table.url("people/"), invite(table.gm, role="player").code
    assert "starts with https://" in gm.post("/server/tunnel/", {"address": "http://127.0.0.1:8000"}).text
    shown = gm.post(f"/server/tunnel/?next={people}", {"address": ADDRESS}, follow=True)
    assert f"{ADDRESS}/join/{code}/" in shown.text
    gm.post("/server/tunnel/", {"stop": ""})
    assert HOST not in gm.get(people).text


def test_the_operators_address_outranks_a_tunnel(settings):
    tunnel.set_address(ADDRESS)
    settings.PUBLIC_URL = "https://fudge.example.org"
    assert tunnel.address() == ""


@pytest.mark.parametrize(
    "headers", [{"Host": HOST}, {"Host": "localhost:8000", "X-Forwarded-Host": HOST}, {"Host": "localhost"}]
)
def test_a_player_signs_in_through_it_and_gets_a_secure_cookie(db, headers):
    name = UserFactory().username
    assert sign_in(visitor(**headers), name, PASSWORD).status_code == 403
    tunnel.set_address(ADDRESS)
    assert sign_in(visitor(**headers), name, PASSWORD, origin="https://example.org").status_code == 403
    assert sign_in(visitor(**headers), name, PASSWORD).cookies["sessionid"]["secure"]


def test_its_visitors_cannot_name_their_own_address_or_lock_the_gm_out_of_the_laptop(db, settings):
    tunnel.set_address(ADDRESS)
    settings.SIGN_INS_PER_NAME = (2, settings.SIGN_INS_PER_NAME[1])
    name = UserFactory().username
    tries = [sign_in(visitor(), name, "wrong", **{"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(3)]
    assert ["Too many tries" in each.text for each in tries] == [False, False, True]
    at_home = sign_in(visitor(Host="localhost"), name, PASSWORD, origin="http://localhost")
    assert not at_home.cookies["sessionid"]["secure"]


@pytest.mark.parametrize("host", [HOST, "localhost"])
def test_calling_from_loopback_does_not_open_the_first_account(db, host):
    tunnel.set_address(ADDRESS)
    for path in ("/", "/sign-in/", "/welcome/guess/", "/server/tunnel/"):
        reply = visitor(Host=host).get(path, follow=True)
        assert "Almost ready" in reply.text
        assert first_run.landing_path() not in reply.text
