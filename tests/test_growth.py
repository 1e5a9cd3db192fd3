"""An old campaign's pages make no more queries, and load no more rows, than a young one's."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.caches import drawn_parts
from campaigns.models import Row
from campaigns.texts import version_of
from characters.cast import queries as cast
from characters.models import Status, Trait
from play.fights.actions.preparing import create_fight
from play.fights.models import Fight, FightPhase
from play.fights.queries import lists
from play.rolls.actions.rolling import roll_trait
from play.sessions import queries as sessions
from play.sessions.actions import end_session, start_session, write_text
from play.sessions.models import Purpose
from settings.lore import contents
from settings.lore.actions import write_article
from tests.factories import browser_of

PAGES = [
    "",
    "table/",
    "characters/{hero}/",
    "log/?about={hero}&size=1",
    "characters/cast/",
    "sessions/",
    "sessions/{past}/",
    "sessions/{latest}/wrap-up/",
    "world/",
    "fights/",
    "clock/",
]


def play(table, hero, *, sessions):
    """Each leaves rolls, a recap, an article, a fight, a retired character and an NPC behind."""
    played = []
    for _ in range(sessions):
        played.append(session := start_session(table.gm))
        name = f"of session {session.number}"
        table.character(f"Veteran {name}", skills={"Spear": 1, "Lore": 2}, status=Status.RETIRED)
        table.character(f"Wolf {name}", skills={"Bite": 1}, is_npc=True)
        write_article(table.gm, name=f"Place {name}", text="Cold.")
        create_fight(table.gm, name=f"Fight {name}", structure="simultaneous", characters=[hero])
        Fight.objects.update(stage=FightPhase.OVER)
        for _ in range(3):
            roll_trait(table.player, Trait.objects.get(character=hero).pk)
        end_session(table.gm, session.pk)
        write_text(table.gm, session.pk, Purpose.RECAP, text=f"[[Place {name}]]", version=version_of(""))
    return played


@pytest.fixture
def costs(table, monkeypatch):
    for module, name in (
        (cast, "PAGE_SIZE"),
        (sessions, "PAGE_SIZE"),
        (contents, "SHELF_PREVIEW"),
        (lists, "PAST_FIGHTS"),
    ):
        monkeypatch.setattr(module, name, 2)
    loaded, from_db = [], Row.from_db.__func__
    monkeypatch.setattr(Row, "from_db", classmethod(lambda *row: loaded.append(row) or from_db(*row)))
    clients = {"GM": browser_of(table.gm), "player": browser_of(table.player)}

    def costs(**ids):
        found = {}
        for who, client in clients.items():
            for page in PAGES:
                drawn_parts._place_for.cache_clear()
                loaded.clear()
                with CaptureQueriesContext(connection) as queries:
                    assert client.get(table.url(page.format(**ids))).status_code == 200
                found[who, page] = {"queries": len(queries), "rows": len(loaded)}
        return found

    return costs


@pytest.mark.slow
def test_no_main_page_grows_with_the_campaign(table, costs):
    table.use_rules(advancement="feats")
    hero = table.character(skills={"Spear": 1})
    measured = []
    for _ in range(2):
        past = play(table, hero, sessions=5)[2]
        latest = start_session(table.gm)
        measured.append(costs(hero=hero.pk, past=past.pk, latest=latest.pk))
        end_session(table.gm, latest.pk)
    young, old = measured
    grown = {key: (young[key], now) for key, now in old.items() if any(now[n] > young[key][n] for n in now)}
    assert grown == {}
