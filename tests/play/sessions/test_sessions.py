import pytest
from django.conf import settings
from django.core.exceptions import PermissionDenied

from campaigns.actions.undo import undo
from campaigns.journal import journal
from campaigns.log import reading
from campaigns.models import Audience
from campaigns.texts import version_of
from play.messages.actions import say
from play.sessions import actions, queries
from play.sessions.feats.actions import keep_success, mark_significant
from play.sessions.models import GameSession, Purpose
from play.sessions.recap import STORY_KINDS, draft_recap
from play.sessions.statistics import dice_statistics
from rules.errors import Refused
from tests.factories import browser_of
from tests.play.sessions.rolling import roll


def said_in(table, session):
    session.refresh_from_db()
    entries = queries.entries_in(session, kind="messages")
    return [entry.text for entry in reading.visible_to(table.gm, entries, oldest_first=True)]


def test_a_session_started_late_adopts_what_came_before_it(table):
    say(table.gm, text="early")
    first = actions.start_session(table.gm)
    say(table.gm, text="during")
    actions.end_session(table.gm, first.pk)
    say(table.gm, text="between")
    second = actions.start_session(table.gm, title="The ford")

    assert (said_in(table, first), said_in(table, second)) == (["early", "during"], ["between"])
    assert str(second) == "Session 2: The ford"


def test_the_latest_session_runs_on_when_reopened_and_an_earlier_one_keeps_its_stretch(table):
    first = actions.start_session(table.gm)
    actions.end_session(table.gm, first.pk)
    say(table.gm, text="one more thing")
    actions.reopen_session(table.gm, first.pk)
    actions.end_session(table.gm, first.pk)
    second = actions.start_session(table.gm)
    say(table.gm, text="next week")
    actions.end_session(table.gm, second.pk)
    actions.reopen_session(table.gm, first.pk)
    actions.end_session(table.gm, first.pk)

    assert (said_in(table, first), said_in(table, second)) == (["one more thing"], ["next week"])


def test_one_session_is_open_at_a_time_even_through_undo(table):
    first = actions.start_session(table.gm)
    with pytest.raises(Refused, match="Session 1 is still open"):
        actions.start_session(table.gm)
    actions.end_session(table.gm, first.pk)
    ended = table.last_entry()
    with pytest.raises(Refused, match="ended already"):
        actions.end_session(table.gm, first.pk)

    actions.start_session(table.gm)
    with pytest.raises(Refused):
        undo(table.gm, ended.pk)
    assert GameSession.objects.get(is_open=True).number == 2


def test_two_people_writing_notes_at_once_lose_nothing(table):
    session, blank = actions.start_session(table.gm), version_of("")
    actions.write_text(table.gm, session.pk, Purpose.SHARED, text="We met Otter.", version=blank)
    actions.write_text(table.player, session.pk, Purpose.SHARED, text="Buy rope.", version=blank)

    notes = queries.in_full(table.other, session).texts["shared"]
    assert "We met Otter." in notes
    assert "Buy rope." in notes


@pytest.mark.parametrize("purpose", [Purpose.RECAP, Purpose.PRIVATE])
def test_only_the_gm_writes_the_recap_and_their_own_notes(table, purpose):
    session = actions.start_session(table.gm)
    with pytest.raises(PermissionDenied):
        actions.write_text(table.player, session.pk, purpose, text="Mine", version="")


def test_the_recap_is_drafted_from_what_everyone_saw(table):
    ash, lurker = table.character(skills={"Spear": 0}), table.npc("Lurker", audience=Audience.GM)
    session = actions.start_session(table.gm)
    say(table.player, text="Hold the ford!", speaker=ash.pk)
    say(table.player, text="I pocket the gem", speaker=ash.pk, whisper=True)
    say(table.gm, text="Soon", speaker=lurker.pk)
    say(table.gm, text="Pizza?")
    mark_significant(table.gm, roll(table, ash, "Spear", 2, label="the charge").pk)

    assert draft_recap(table.gm, session).splitlines() == [
        "### What happened",
        "- Ash: “Hold the ford!”",
        "",
        "### Moments to remember",
        "- Ash rolls Spear (the charge): Great against Fair. Success. Real dice.",
    ]


def test_the_recap_tells_each_fight_once_and_what_was_kept_at_the_end(table):
    ash, session = table.character(skills={"Spear": 0}), actions.start_session(table.gm)
    for kind, text in (("started", "One begins."), ("ended", "One is over."), ("started", "Two begins.")):
        with journal(table.gm, f"fight.{kind}") as entry:
            entry.describe(text)
    keep_success(table.gm, session.pk, character=ash, skill="Spear")
    bullets = [line for line in draft_recap(table.gm, session).splitlines() if line.startswith("-")]
    assert bullets == ["- One is over.", "- Two begins.", "- Ash's Spear made a difference."]


def test_dice_statistics_count_only_the_plain_rolls_that_the_viewer_saw(table):
    ash, session = table.character(), actions.start_session(table.gm)
    for natural in (1, 1, -2):
        roll(table, ash, "Spear", natural)
    roll(table, ash, "Spear", 4, audience="gm")
    roll(table, ash, "Spear", 3, dice="5dFdl1")

    dice = dice_statistics(table.player, session)
    assert {bar.natural: bar.seen for bar in dice.bars if bar.seen} == {1: 2, -2: 1}
    assert (dice.mean, sum(bar.expected for bar in dice.bars)) == (0, pytest.approx(3))
    assert dice_statistics(table.gm, session).count == 4


def test_a_past_session_filters_by_character_and_kind(table):
    ash, birch = table.character(), table.character("Birch")
    session = actions.start_session(table.gm)
    roll(table, ash, "Climbing", 0)
    roll(table, birch, "Swimming", 0)
    say(table.player, text="Onward", speaker=ash.pk)

    def found(**wanted):
        log = browser_of(table.other).get(table.url(f"sessions/{session.pk}/"), wanted).context["log"]
        return [word for word in ("Climbing", "Swimming", "Onward") if word in str(log.entries)]

    assert found(character=ash.pk) == ["Climbing", "Onward"]
    assert found(kind="rolls") == ["Climbing", "Swimming"]
    assert found(kind="messages", character=birch.pk) == []


def test_the_recap_and_the_filters_name_only_kinds_of_entry_that_exist():
    apps = (
        settings.DOCS_DIR.parent / app for app in ("campaigns", "characters", "play", "settings", "story")
    )
    files = (file for app in apps for file in app.rglob("*.py") if file.stem not in ("recap", "queries"))
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    beginnings = [beginning for _label, kinds in queries.KINDS.values() for beginning in kinds]
    assert STORY_KINDS and beginnings
    assert [kind for kind in STORY_KINDS if f'"{kind}"' not in source] == []
    assert [beginning for beginning in beginnings if f'"{beginning}' not in source] == []


def test_publishing_a_draft_as_it_stands_makes_it_last_time_however_quiet_the_session(table):
    for _week in range(2):
        session = actions.start_session(table.gm)
        actions.end_session(table.gm, session.pk)
        session.refresh_from_db()
        draft = draft_recap(table.gm, session)
        actions.write_text(table.gm, session.pk, Purpose.RECAP, text=draft, version=version_of(""))
    assert queries.last_recap(table.player).number == 2


def test_the_list_shows_twenty_sessions_and_leads_to_the_rest(table):
    for number in range(1, 23):
        table.add(GameSession, number=number, is_open=False)
    client = browser_of(table.player)
    first, second, odd = (
        client.get(table.url(f"sessions/{query}")).text for query in ("", "?page=2", "?page=x")
    )
    assert [each.count('id="session-') for each in (first, second, odd)] == [20, 2, 20]
    assert "Session 22" in first
    assert '"?page=2">Earlier sessions' in first
    assert '"?page=1">Later sessions' in second
    assert "Earlier sessions" not in second
