"""A tunnel that gives a laptop's server a public address. Its admin runs it, and says what that address is.

A tunnel calls from this very machine, on behalf of anyone at all. So nothing may be allowed because its
request comes from loopback, and nothing that a tunnel says of its visitors is believed.
"""

import re
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest

_ADDRESS = re.compile(
    r"https://(?P<host>(?:[a-z0-9-]{1,63}\.){1,8}[a-z][a-z0-9-]{1,62})(?P<port>:\d{1,5})?(?![^\s/?#])"
)


def address() -> str:
    """Empty without a tunnel, or where the operator has set the server's address."""
    if settings.PUBLIC_URL:
        return ""
    try:
        return address_in(_file().read_text("ascii", errors="replace"))
    except FileNotFoundError:
        return ""


def set_address(given: str) -> None:
    if given:
        _file().write_text(f"{given}\n")
    else:
        _file().unlink(missing_ok=True)


def address_in(text: str) -> str:
    """The first HTTPS origin in whatever was pasted, as a browser would write it. Empty if there is none."""
    text = text.strip().lower()
    found = _ADDRESS.search(text if "://" in text else f"https://{text}")
    if not found or found["host"].endswith(".localhost"):
        return ""
    return f"https://{found['host']}{found['port'] or ''}".removesuffix(":443")


def recognise(request: HttpRequest) -> bool:
    """Whether a request came through the tunnel. One that did is given the tunnel's host and HTTPS.

    A sender can claim so falsely, but gains nothing by it.
    """
    if not (origin := address()):
        return False
    host, meta = origin.removeprefix("https://"), request.META
    # Most tunnels pass the host on. Some put the laptop's in its place.
    named = (
        meta.get(name, "").lower().removesuffix(":443") for name in ("HTTP_HOST", "HTTP_X_FORWARDED_HOST")
    )
    if host not in named and meta.get("HTTP_ORIGIN") != origin:
        return False
    key, secure = settings.SECURE_PROXY_SSL_HEADER
    meta |= {"HTTP_HOST": host, key: secure}
    # Its visitors share one allowance of sign-ins, which is not that of the GM at the laptop.
    if meta.get("REMOTE_ADDR") in ("127.0.0.1", "::1"):
        meta["REMOTE_ADDR"] = "tunnel"
    return True


def _file() -> Path:
    return settings.DATA_DIR / "tunnel-address"
