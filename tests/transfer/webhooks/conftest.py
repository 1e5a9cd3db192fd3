from ipaddress import ip_network

import pytest

from tests.transfer.webhooks.stand_ins import Discord, Receiver
from transfer.webhooks import actions


@pytest.fixture
def allowed(settings):
    settings.WEBHOOK_ALLOW = [ip_network("127.0.0.1")]


@pytest.fixture
def discord(table, allowed):
    with Discord() as stand_in:
        stand_in.webhook = actions.add(table.gm, kind="discord", url=stand_in.url)
        yield stand_in


@pytest.fixture
def program(table, allowed):
    with Receiver() as stand_in:
        stand_in.webhook = actions.add(table.gm, kind="json", url=stand_in.url)
        yield stand_in
