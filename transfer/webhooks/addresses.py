"""Which addresses a webhook may call. Anyone can be a GM, so none may reach into the server's network."""

import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

import httpx
from django.conf import settings
from django.utils.translation import gettext as _

from rules.errors import Refused
from transfer.webhooks.models import MAX_URL, Kind

Address = IPv4Address | IPv6Address
Network = IPv4Network | IPv6Network

_DISCORD_HOST = re.compile(r"((ptb|canary)\.)?discord(app)?\.com")
_DISCORD_PATH = re.compile(r"/api(/v\d+)?/webhooks/\d+/[\w-]+/?")
_GLOBAL_UNICAST = IPv6Network("2000::/3")
_NAT64 = IPv6Network("64:ff9b::/96")
#: Some releases of Python take these for global. The last is Azure's own host, in a public range.
_NOT_PUBLIC = (IPv4Network("192.0.0.0/24"), IPv6Network("2001::/23"), IPv4Network("168.63.129.16/32"))


def is_public(address: Address) -> bool:
    if isinstance(address, IPv6Address):
        carried = IPv4Address(address.packed[-4:]) if address in _NAT64 else address.sixtofour
        if inner := carried or address.ipv4_mapped:
            return is_public(inner)
        if address not in _GLOBAL_UNICAST:
            return False
    return address.is_global and not address.is_multicast and not any(address in net for net in _NOT_PUBLIC)


def may_call(address: Address, *, allowed: Iterable[Network], only_allowed: bool) -> bool:
    return any(address in network for network in allowed) or (is_public(address) and not only_allowed)


def needs_allowing(url: httpx.URL, kind: str) -> bool:
    """Plain HTTP, and a Discord that is not Discord, are only for networks that the operator has listed."""
    return url.scheme != "https" or (kind == Kind.DISCORD and not _is_discords(url))


def _is_discords(url: httpx.URL) -> bool:
    return bool(_DISCORD_HOST.fullmatch(url.host) and _DISCORD_PATH.fullmatch(url.path) and not url.port)


def look_up(host: str) -> list[Address]:
    found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(ip_address(each[4][0]) for each in found))


def callable_at(url: httpx.URL, kind: str) -> list[Address]:
    """Those of its host's addresses that may be called. An unknown host raises `OSError`."""
    allowed, only_allowed = settings.WEBHOOK_ALLOW, needs_allowing(url, kind)
    if only_allowed and not allowed:
        return []
    found = look_up(url.raw_host.decode())
    return [each for each in found if may_call(each, allowed=allowed, only_allowed=only_allowed)]


def checked(typed: str, kind: str) -> str:
    """An address as it is stored, or a refusal that doesn't quote it."""
    url = _parsed(typed.strip())
    try:
        is_callable = (url.scheme == "https" and _is_discords(url)) or bool(callable_at(url, kind))
    except OSError:
        # A laptop may be offline just now, and each connection is checked anyway.
        is_callable = not needs_allowing(url, kind)
    if is_callable:
        return str(url)
    if kind == Kind.DISCORD:
        raise Refused(
            _("That is not a Discord webhook's address. One starts with https://discord.com/api/webhooks/.")
        )
    raise Refused(
        _(
            "Only public addresses that start with https:// are called. "
            "Whoever runs this server can allow others with PENUCHE_WEBHOOK_ALLOW."
        )
    )


def _parsed(typed: str) -> httpx.URL:
    malformed = Refused(_("That is not a web address. Paste all of it, from https:// on."))
    try:
        url = httpx.URL(typed).copy_with(fragment=None)
        # As the resolver will, which refuses an empty or overlong label.
        url.raw_host.decode().encode("idna")
        is_whole = url.scheme in ("http", "https") and url.host and 0 < (url.port or 1) < 2**16
    except (httpx.InvalidURL, ValueError):
        raise malformed from None
    if not is_whole or len(str(url)) > MAX_URL:
        raise malformed
    if url.userinfo:
        raise Refused(_("The address can't hold a user name or a password."))
    return url
