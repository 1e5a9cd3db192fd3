"""The sweeps type all sorts of things as a webhook's address. None is looked up, and so none is called."""

import socket
from ipaddress import ip_address

import pytest

from transfer.webhooks import addresses


def loopback_only(host):
    if host in ("127.0.0.1", "localhost"):
        return [ip_address("127.0.0.1")]
    raise socket.gaierror("Tests know no host but this one.")


@pytest.fixture(autouse=True, scope="session")
def no_lookups():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(addresses, "look_up", loopback_only)
        yield
