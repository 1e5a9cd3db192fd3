import socket
from types import SimpleNamespace

import psutil
import pytest

from accounts import network


@pytest.fixture(autouse=True)
def own_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


@pytest.fixture
def interfaces(monkeypatch):
    def fit(addresses, down=()):
        found = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in addresses.items()}
        states = {name: SimpleNamespace(isup=name not in down) for name in addresses}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)

    return fit


@pytest.mark.parametrize(
    ("addresses", "expected"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.7"}, "10.0.0.7"),
        ({"vEthernet (WSL)": "172.20.0.1", "Wi-Fi": "192.168.1.20"}, "192.168.1.20"),
        ({"Ethernet 2": "192.168.56.1", "Wi-Fi": "192.168.68.4"}, "192.168.68.4"),
        ({"VMware Network Adapter VMnet8": "192.168.0.1", "Wi-Fi": "10.1.1.2"}, "10.1.1.2"),
        ({"utun3": "100.64.0.2", "en0": "172.20.10.2"}, "172.20.10.2"),
        ({"unplugged": "192.168.1.3", "wlan0": "10.0.0.7"}, "10.0.0.7"),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4"}, None),
    ],
)
def test_the_address_for_phones_is_the_real_networks(interfaces, addresses, expected):
    interfaces(addresses, down=["unplugged"])
    assert network.network_ip() == expected


@pytest.mark.parametrize(
    ("listening", "public", "opened_at", "expected"),
    [
        ("0.0.0.0", "", "localhost:8000", "http://192.168.1.20:8000"),
        ("0.0.0.0", "", "127.0.0.1:9000", "http://192.168.1.20:9000"),
        ("0.0.0.0", "", "[::1]:8000", "http://192.168.1.20:8000"),
        ("0.0.0.0", "", "0.0.0.0:8000", "http://192.168.1.20:8000"),
        ("0.0.0.0", "", "10.0.0.7:8000", "http://10.0.0.7:8000"),
        ("127.0.0.1", "https://fudge.example.org", "localhost:8000", "https://fudge.example.org"),
        ("127.0.0.1", "", "localhost:8000", None),
        ("", "", "localhost:8000", None),
    ],
)
def test_links_for_others_never_say_localhost(
    rf, settings, interfaces, listening, public, opened_at, expected
):
    interfaces({"wlan0": "192.168.1.20"})
    settings.LISTEN_HOST, settings.PUBLIC_URL = listening, public
    assert network.address_for_others(rf.get("/", headers={"Host": opened_at})) == expected


def test_the_choice_to_let_phones_join_is_remembered_and_a_host_overrides_it(settings):
    assert network.listening_host() == "127.0.0.1"
    network.let_phones_join(allowed=True)
    assert network.listening_host() == "0.0.0.0"
    settings.LISTEN_HOST = "127.0.0.1"
    assert network.listening_host() == "127.0.0.1"
