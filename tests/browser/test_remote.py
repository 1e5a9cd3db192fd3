"""A player far away, through a stand-in for a tunnel that holds every reply back until it ends."""

import ssl
import subprocess
import threading
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from campaigns.models import Audience, Member
from story.scenes.actions.playing import name_scene
from story.stage.actions import make_link
from tests.browser.conftest import PLAIN_HOST
from tests.browser.pages import faults_of, go, newest, press, sign_up, visit
from tests.browser.test_flaky_phone import SET_HIDDEN
from tests.browser.test_live import note


class Buffering(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with (
            suppress(OSError, HTTPException),
            closing(HTTPConnection("127.0.0.1", self.server.behind)) as link,
        ):
            link.request(self.command, self.path, body or None, dict(self.headers))
            reply = link.getresponse()
            whole = reply.read()
            self.send_response_only(reply.status)
            for name, value in reply.getheaders():
                if name.lower() != "transfer-encoding":
                    self.send_header(name, value)
            self.end_headers()
            self.wfile.write(whole)

    do_POST = do_GET


@pytest.fixture
def proxy(host, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out certificate.pem -subj /CN=test"
    subprocess.run(certify.split(), cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "certificate.pem", tmp_path / "key.pem")
    with ThreadingHTTPServer(("127.0.0.1", 0), Buffering) as proxy:
        proxy.socket = tls.wrap_socket(proxy.socket, server_side=True, do_handshake_on_connect=False)
        # The browser drops connections that it opened on speculation.
        proxy.handle_error = lambda *_: None
        proxy.behind, proxy.asked, proxy.url = host.port, [], f"https://{PLAIN_HOST}:{proxy.server_port}"
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield proxy
        proxy.shutdown()


def test_a_player_is_invited_through_a_buffering_tunnel_and_misses_nothing(table, proxy, screen):
    table.gm.user.is_admin = True
    table.gm.user.save()
    gm = screen(table.gm, table.url("people/"))
    go(gm, "A player far away")
    gm.get_by_label("The tunnel’s address").fill(f"{proxy.url}/")
    assert faults_of(gm) == []
    go(gm, "Use this address", "button")
    press(gm, "Invite players")
    invitation = gm.get_by_label("Link", exact=True).input_value()
    assert invitation.startswith(f"{proxy.url}/join/")

    far = screen(None, invitation, ignore_https_errors=True)
    sign_up(far, "Wren", "Join")
    assert all(cookie["secure"] for cookie in far.context.cookies())
    owner = Member.objects.get(name="Wren")
    table.character("Ash", owner=owner, skills={"Spear": 1})
    visit(gm, table.url("table/"))
    # The next page knows already that the stream is held back.
    proxy.asked.clear()
    visit(far, proxy.url + table.url("table/"))
    assert all("poll=" in path for path in proxy.asked if "/stream/" in path)

    press(far, "Spear Good")
    for page in (far, gm):
        expect(newest(page, "Spear")).to_be_attached()
    note(table.gm, "A twig snaps.", audience=Audience.GM)
    for number in range(5):
        note(table.gm, f"Drip {number}.")
    expect(far.locator("[data-log] .entry", has_text="Drip")).to_contain_text(
        [f"Drip {4 - n}" for n in range(5)]
    )
    expect(far.locator("[data-log] .entry", has_text="Drip")).to_have_count(5)
    expect(far.locator("[data-log]")).not_to_contain_text("twig")
    expect(far.locator("#connection")).to_be_hidden()

    far.evaluate(SET_HIDDEN, True)
    far.evaluate(
        "() => { window.fetches = 0; const real = fetch; fetch = (...all) => (fetches++, real(...all)) }"
    )
    note(table.gm, "Night falls.")
    stage = screen(None, ignore_https_errors=True)
    stage.goto(f"{proxy.url}/stage/{make_link(table.gm).code}/")
    # While its stream is held back, and before it has noticed.
    name_scene(table.gm, "The drowned mill")
    expect(stage.get_by_text("The drowned mill").first).to_be_visible()
    assert far.evaluate("fetches") == 0
    far.evaluate(SET_HIDDEN, False)
    expect(far.locator("[data-log] .entry", has_text="Night falls.")).to_have_count(1)
