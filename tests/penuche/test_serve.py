import socket
import sys

import httpx
import pytest

from tests.penuche.installation import ROOT, Installation, client_for, eventually
from tests.penuche.postgres import free_port

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")


@pytest.mark.slow
def test_a_first_start_makes_all_that_it_needs_and_a_second_keeps_the_sign_in(tmp_path):
    with Installation(tmp_path) as site:
        server = site.serve(port=(port := free_port()))
        assert server.url == f"http://127.0.0.1:{port}"
        assert "one-time link" in httpx.get(server.url, trust_env=False).text
        user = site.first_user(server)
        assert "URLconf" not in user.get("/nowhere/").text
        server.stop()

        assert "/welcome/" not in site.serve(port=port).output
        assert "My campaigns" in eventually(lambda: user.get("/").text)


@on_linux
def test_letting_phones_join_opens_the_port_with_no_restart_and_is_remembered(site):
    def is_open_to_others():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.2", port)) == 0

    server = site.serve(port=(port := free_port()))
    admin = site.first_user(server)
    assert not is_open_to_others()
    admin.submit("/server/phones/", allowed="")
    eventually(is_open_to_others)
    with client_for(f"http://127.0.0.2:{port}") as phone:
        assert phone.get("/sign-in/").status_code == 200

    server.stop()
    site.serve(port=port)
    assert is_open_to_others()
    admin.submit("/server/phones/")
    eventually(lambda: not is_open_to_others())
    assert eventually(lambda: admin.get("/healthz").is_success)


@pytest.mark.parametrize(("proxy", "status"), [("", 301), ("127.0.0.9", 301), ("127.0.0.1", 200)])
def test_forwarded_headers_count_only_from_the_configured_proxy(site, proxy, status):
    site.variables |= {"PENUCHE_URL": "https://localhost", "PENUCHE_PROXY": proxy}
    site.serve(port=(port := free_port()))
    with client_for(f"http://127.0.0.1:{port}") as client:
        assert client.get("/sign-in/", headers={"X-Forwarded-Proto": "https"}).status_code == status
        assert client.get("/healthz").status_code == 200


def test_runserver_streams_too(site):
    port = free_port()
    server = site.launch([sys.executable, ROOT / "manage.py", "runserver", "--noreload", str(port)])
    eventually(lambda: "/welcome/" in server.output)
    gm = site.first_user(server, f"http://127.0.0.1:{port}").start_playing()
    with gm.listening() as entries:
        gm.roll("under runserver")
        assert "under runserver" in next(entries)
