"""Two servers on one PostgreSQL, behind a real nginx that runs the shipped configuration."""

import os
import re
import shutil
import ssl
import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

from tests.access.areas.log import png
from tests.factories import PASSWORD
from tests.penuche.installation import ROOT, Installation, Person, client_for, eventually, ready
from tests.penuche.postgres import free_port

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")

pytestmark = pytest.mark.skipif(not (NGINX and shutil.which("openssl")), reason="needs nginx and openssl")

AROUND_THE_SITE = """
{user} daemon off; pid nginx.pid; events {{}}
http {{
    log_format upstreams $upstream_addr; access_log access.log upstreams;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path proxy; uwsgi_temp_path proxy; scgi_temp_path proxy;
    {site}
}}
"""


@contextmanager
def nginx(folder, *, port, upstreams):
    """Gives the TLS context that trusts it."""
    certify = (
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=test"
    )
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*certify.split(), *names], cwd=folder, check=True, capture_output=True)
    site = (ROOT / "deploy/nginx.conf").read_text()
    for shipped, here in {
        "server 127.0.0.1:8000;": " ".join(f"server 127.0.0.1:{each};" for each in upstreams),
        "listen 80": f"listen 127.0.0.1:{free_port()}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/letsencrypt/live/fudge.example.org": str(folder),
    }.items():
        assert shipped in site
        site = site.replace(shipped, here)
    user = "user root;" if os.geteuid() == 0 else ""
    (folder / "nginx.conf").write_text(AROUND_THE_SITE.format(user=user, site=site))
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            yield ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.terminate()


def test_a_table_plays_across_two_servers_behind_tls(tmp_path, postgres):
    port, upstreams = free_port(), [free_port(), free_port()]
    url = f"https://127.0.0.1:{port}"
    shared = {
        "DATABASE_URL": postgres.url,
        "PENUCHE_SECRET_KEY": "one key for both machines " * 2,
        "PENUCHE_URL": url,
        "PENUCHE_PROXY": "127.0.0.1",
    }
    with Installation(tmp_path / "one", **shared) as one, Installation(tmp_path / "two", **shared) as two:
        # Started together, so that both find the database empty.
        starting = [one.start(port=upstreams[0]), two.start(port=upstreams[1])]
        first, second = map(ready, starting)
        trust = one.enter_context(nginx(tmp_path, port=port, upstreams=upstreams))
        with client_for(url, verify=trust) as probe:
            assert "Strict-Transport-Security" in eventually(lambda: probe.get("/healthz").headers)

        gm = one.first_user(second, verify=trust).start_playing()
        assert all(cookie.secure for cookie in gm.cookies.jar)
        player = join(gm, one.enter_context(Person(url, verify=trust)))
        assert_pictures_are_shared(gm, player)
        with player.listening() as entries:
            for number in range(6):
                gm.roll(f"throw {number} of six").raise_for_status()
                assert f"throw {number} of six" in next(entries)

        seen = set((tmp_path / "access.log").read_text().split())
        assert seen == {f"127.0.0.1:{each}" for each in upstreams}
        first.stop()
        assert all(gm.roll("with one server left").is_success for _ in range(3))


def join(gm, player):
    link = gm.api(f"/campaigns/{gm.campaign}/invites", role="player")["url"]
    assert link.startswith(str(gm.base_url))
    player.submit(urlsplit(link).path, username="Second", password=PASSWORD)
    player.submit("/sign-out/")
    assert player.submit("/sign-in/", username="Second", password=PASSWORD).status_code == 302
    player.campaign = gm.campaign
    return player


def assert_pictures_are_shared(gm, player):
    sheet = f"/c/{gm.campaign}/characters/{gm.hero}/"
    # Past nginx's own default limit of a megabyte.
    gm.submit(f"{sheet}portrait/", files={"picture": ("ash.png", png().getvalue() + bytes(2**21))})
    address = re.search(r'"(/c/[^"]+/pictures/[^"]+)"', player.get(sheet).text)[1]
    assert [player.get(address).headers["Content-Type"][:6] for _ in "12"] == ["image/"] * 2
