"""The recap and the notes read as articles do."""

import json

import pytest

from campaigns.texts import version_of
from play.sessions import actions
from play.sessions.models import Purpose
from rules.errors import Refused
from settings.lore.actions import write_article
from tests.factories import browser_of
from transfer.archive.player_view import rows_for_player
from transfer.copying.sessions import session_markdown

RECAP = "We **crossed** the [[Ford]], past [[Plugh]].\n:::secret\nXyzzy follows.\n:::\nThen slept."


@pytest.fixture
def session(table):
    write_article(table.gm, name="Ford")
    write_article(table.gm, name="Plugh", audience="gm")
    session = actions.end_session(table.gm, actions.start_session(table.gm).pk)
    actions.write_text(table.gm, session.pk, Purpose.RECAP, text=RECAP, version="")
    return session


def test_a_recap_is_formatted_and_its_secret_is_the_gms(table, session):
    for path in ("", f"sessions/{session.pk}/", f"sessions/{session.pk}/wrap-up/"):
        page = browser_of(table.player).get(table.url(path)).text
        assert "<strong>crossed</strong>" in page
        assert ">Ford</a>" in page
        assert not any(word in page for word in ("Xyzzy", "Plugh", ":::"))
        assert "Xyzzy" in browser_of(table.gm).get(table.url(path)).text


def test_a_recaps_secret_is_in_no_copy_that_a_player_gets(table, session):
    exported = json.dumps([list(rows) for _label, rows in rows_for_player(table.player)], default=str)
    listed = browser_of(table.player).get(table.url("sessions/")).text
    for text in (exported, listed, session_markdown(table.player, session)):
        assert [word in text for word in ("crossed", "Xyzzy", "Plugh")] == [True, False, False]


@pytest.mark.parametrize(("word", "found"), [("slept", True), ("xyzzy", False), ("plugh", False)])
def test_search_finds_a_recap_only_by_what_the_player_reads(table, session, word, found):
    page = browser_of(table.player).get(table.url(f"search/?q={word}")).text
    assert (f"sessions/{session.pk}/" in page) == found


def test_the_list_of_sessions_keeps_a_recaps_headings_and_items_apart(table, session):
    drafted = "### Scenes\n- The mill\n- The ford"
    actions.write_text(table.gm, session.pk, Purpose.RECAP, text=drafted, version=version_of(RECAP))
    assert ">Scenes: The mill · The ford<" in browser_of(table.player).get(table.url("sessions/")).text


def test_rewording_only_the_secret_tells_the_players_nothing(table, session):
    reworded = RECAP.replace("follows", "waits")
    actions.write_text(table.gm, session.pk, Purpose.RECAP, text=reworded, version=version_of(RECAP))
    assert not table.last_entry().is_visible_to(table.player)


def test_the_tables_notes_are_formatted_and_take_no_secret(table, session):
    with pytest.raises(Refused, match="can't hold a secret"):
        actions.write_text(table.gm, session.pk, Purpose.SHARED, text=RECAP, version="")
    actions.write_text(table.player, session.pk, Purpose.SHARED, text="Buy **rope**.", version="")
    assert "<strong>rope</strong>" in browser_of(table.other).get(table.url(f"sessions/{session.pk}/")).text
