"""A move's outcome can roll on a table, inside an open journal entry. Only the GM sees the result."""

from random import SystemRandom

from campaigns.folding import fold
from campaigns.journal import OpenEntry
from campaigns.models import Campaign
from settings.lore.rendering import Links, to_plain
from settings.models import RandomTable, TableResult
from settings.tables.rolling import draw


def names(campaign: Campaign) -> list[str]:
    return list(RandomTable.objects.filter(campaign=campaign).values_list("name", flat=True))


def roll(entry: OpenEntry, name: str) -> bool:
    tables = {each.name: each.lines() for each in RandomTable.objects.filter(campaign=entry.campaign)}
    if fold(name) not in map(fold, tables):
        return False
    result = entry.create(TableResult, table=name, text=draw(name, tables, SystemRandom()))
    entry.describe(f"{name} → {to_plain(result.text, Links({}, knows_names=True))}", about=result)
    return True
