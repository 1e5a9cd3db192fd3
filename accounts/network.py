"""Where other devices can reach this server, for the links that people hand to each other."""

import socket
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path

import psutil
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from accounts import tunnel

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
# Containers, virtual machines and VPNs, as Linux, macOS and Windows name them.
VIRTUAL_INTERFACES = (
    "br-",
    "bridge",
    "docker",
    "tailscale",
    "tun",
    "utun",
    "vbox",
    "veth",
    "vir",
    "vm",
    "wg",
)


@dataclass(frozen=True)
class Reach:
    address: str | None
    is_public: bool
    choice_decides: bool
    phones_may_join: bool
    by_tunnel: bool = False


def reach(request: HttpRequest) -> Reach:
    return Reach(
        address=address_for_others(request),
        is_public=bool(settings.PUBLIC_URL),
        choice_decides=not (settings.LISTEN_HOST or settings.PUBLIC_URL),
        phones_may_join=phones_may_join(),
        by_tunnel=bool(tunnel.address()),
    )


def phones_may_join() -> bool:
    return _choice_file().exists()


def let_phones_join(*, allowed: bool) -> None:
    if allowed:
        _choice_file().write_text("While this file exists, Penuche listens on the local network.\n")
    else:
        _choice_file().unlink(missing_ok=True)


def chosen_host() -> str:
    return EVERYWHERE if phones_may_join() else LOOPBACK


def listening_host() -> str:
    return settings.LISTEN_HOST or chosen_host()


def own_address(port: int | str) -> str:
    host = listening_host()
    return _address({EVERYWHERE: LOOPBACK, "::": "::1"}.get(host, host), port)


def shared_address(port: int | str) -> str | None:
    """The server's address on the local network, if it listens there."""
    host = listening_host()
    reachable = network_ip() if host == EVERYWHERE else host
    return _address(reachable, port) if reachable and not _is_local(reachable) else None


def address_for_others(request: HttpRequest) -> str | None:
    """The start of a link that works on someone else's device, if any can."""
    if public := settings.PUBLIC_URL or tunnel.address():
        return public
    host, port = split_domain_port(request.get_host())
    if _is_local(host.strip("[]")):
        return shared_address(port or 80)
    return f"{request.scheme}://{request.get_host()}"


def network_ip() -> str | None:
    """This machine's likeliest address on a home network, read from its own list of interfaces."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name, entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
        if not (_is_local(entry.address) or ip_address(entry.address).is_link_local)
    ]
    return min(found, key=_unlikeliness)[1] if found else None


def _unlikeliness(interface: tuple[str, str]) -> tuple[bool, ...]:
    name, ip = interface
    # A router takes the first address, so a laptop that has one is itself the router of some virtual network.
    return name.lower().startswith(VIRTUAL_INTERFACES), ip.endswith(".1"), not ip.startswith("192.168.")


def _is_local(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def _address(host: str, port: int | str) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _choice_file() -> Path:
    return settings.DATA_DIR / "let-phones-join"
