"""The guard, as a function. Nothing here opens a connection or looks a name up."""

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import pytest
from django.core.exceptions import ImproperlyConfigured
from hypothesis import given
from hypothesis import strategies as st

from penuche import environment
from rules.errors import Refused
from transfer.webhooks import addresses

PUBLIC, LAN = ip_address("162.159.135.232"), ip_address("192.168.1.7")


@pytest.mark.parametrize(
    "address",
    """0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 168.63.129.16 169.254.169.254 172.16.0.1 192.0.0.100 192.168.0.1
    198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::7f00:1 fc00::1 fe80::1 fe80::1%eth0 fec0::1
    ff0e::1 2001:db8::1 2001::1 64:ff9b:1::a00:1""".split(),  # noqa: SIM905
)
def test_what_is_not_public_is_not_called(address):
    assert not addresses.may_call(ip_address(address), allowed=[], only_allowed=False)


@given(st.ip_addresses(v=4))
def test_an_ipv4_address_inside_an_ipv6_one_is_judged_as_itself(inner: IPv4Address):
    forms = [f"::ffff:{inner}", f"64:ff9b::{inner}", (0x2002 << 112) | (int(inner) << 80)]
    assert {addresses.is_public(IPv6Address(each)) for each in forms} == {addresses.is_public(inner)}


@pytest.mark.parametrize(
    ("address", "only_allowed", "is_called"),
    [
        (PUBLIC, False, True),
        (ip_address("2606:4700::1"), False, True),
        (PUBLIC, True, False),
        (LAN, False, True),
        (LAN, True, True),
        (ip_address("192.168.2.7"), False, False),
    ],
)
def test_the_operator_can_allow_a_network(address, only_allowed, is_called):
    allowed = [ip_network("192.168.1.0/24")]
    assert addresses.may_call(address, allowed=allowed, only_allowed=only_allowed) is is_called


@pytest.mark.parametrize(
    ("url", "kind", "leads_to", "refusal"),
    [
        (" https://discord.com/api/webhooks/1/a-b?thread_id=2 ", "discord", LAN, None),
        ("https://hooks.example/in", "json", PUBLIC, None),
        ("https://hooks.example/in", "json", LAN, "Only public"),
        ("http://hooks.example/in", "json", PUBLIC, "Only public"),
        ("https://discord.com.example/api/webhooks/1/a", "discord", PUBLIC, "not a Discord"),
        ("https://discord.com/channels/1/2", "discord", PUBLIC, "not a Discord"),
        ("https://me:word@hooks.example/", "json", PUBLIC, "user name"),
        *(
            (each, "json", PUBLIC, "not a web address")
            for each in [
                "",
                "hooks",
                "file:///a",
                "https://",
                "https://a..b/",
                "https://a:99999/",
                "https://a/\0",
            ]
        ),
    ],
)
def test_an_address_is_checked_as_it_is_added(monkeypatch, url, kind, leads_to, refusal):
    monkeypatch.setattr(addresses, "look_up", lambda host: [leads_to])
    if refusal:
        with pytest.raises(Refused, match=refusal):
            addresses.checked(url, kind)
    else:
        assert addresses.checked(url, kind) == url.strip()


def test_the_list_of_allowed_networks_is_read_or_refused_by_name(monkeypatch):
    monkeypatch.setenv("PENUCHE_WEBHOOK_ALLOW", "127.0.0.1, 192.168.1.5/24,")
    assert list(map(str, environment.networks("PENUCHE_WEBHOOK_ALLOW"))) == ["127.0.0.1/32", "192.168.1.0/24"]
    monkeypatch.setenv("PENUCHE_WEBHOOK_ALLOW", "my-laptop")
    with pytest.raises(ImproperlyConfigured, match="PENUCHE_WEBHOOK_ALLOW should list"):
        environment.networks("PENUCHE_WEBHOOK_ALLOW")
