import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction
from django.utils import translation

from campaigns.caches.shared_loads import shared
from campaigns.journal import journal
from campaigns.models import Campaign

pytestmark = pytest.mark.django_db(transaction=True)


def counting_reader():
    loads = []

    @shared
    def name_of(campaign_id):
        loads.append(campaign_id)
        time.sleep(0.01)  # Long enough for another thread to ask.
        return Campaign.objects.get(pk=campaign_id).name

    return name_of, loads


def rename(gm, name):
    with journal(gm, "test.renamed") as entry:
        entry.update(entry.campaign, name=name)


def test_there_is_one_load_for_each_entry_and_language_however_many_ask_at_once(table):
    name_of, loads = counting_reader()

    def ask(_viewer):
        try:
            return name_of(table.campaign.pk)
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(ask, range(4))) == {"The Long Thaw"}
    assert len(loads) == 1
    rename(table.gm, "Spring")
    assert [name_of(table.campaign.pk), name_of(table.campaign.pk), len(loads)] == ["Spring", "Spring", 2]
    with translation.override("de"):
        name_of(table.campaign.pk)
    assert len(loads) == 3


def test_a_load_does_not_outlive_a_rollback(table):
    name_of, _loads = counting_reader()
    assert name_of(table.campaign.pk) == "The Long Thaw"
    with transaction.atomic():
        with journal(table.gm, "test.renamed") as entry:
            entry.update(entry.campaign, name="Never")
            assert name_of(table.campaign.pk) == "Never"
        assert name_of(table.campaign.pk) == "Never"
        transaction.set_rollback(True)
    assert name_of(table.campaign.pk) == "The Long Thaw"
    # This entry takes the number of the one that was rolled back.
    rename(table.gm, "Spring")
    assert name_of(table.campaign.pk) == "Spring"
