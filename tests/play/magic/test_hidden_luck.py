"""Up to the verdict, players receive the same whether or not someone carries a hidden Bad Luck."""

import difflib
import io
import json
import re
import zipfile

import pytest

from campaigns.log.cursors import cursor_of
from play.clock.actions import advance_clock
from play.fights.actions import rolling, rounds, turns
from play.rolls.actions import asking
from play.rolls.attempts import Attempt
from play.rolls.models import Roll
from play.sessions.feats.actions import mark_significant
from rules.wounds.health import DAY
from tests.factories import Table, api_of, browser_of
from tests.play.fights.arena import Brawl, armed
from tests.play.magic.test_curses import curse
from tests.pressing import Page

VARYING = r"[0-9a-f]{8}-[0-9a-f-]{27}|\b[A-Za-z0-9]{64}\b|\d{4}-\d\d-\d\dT[\d:.+Z]+|user \d+"


def comparable(received):
    blanked = re.sub(VARYING, "…", "\n".join(received))
    # Streams and panels sort their topics, so an id's place among them varies with the id.
    blanked = re.sub(r'(?<=data-watch=")[^"]*', lambda topics: " ".join(sorted(topics[0].split())), blanked)
    ordered = re.sub(r'(?<="topics": )\[.*\]', lambda topics: str(sorted(json.loads(topics[0]))), blanked)
    return re.split(r"\n|\\n", ordered)


def what_the_curse_changes(receive, *arguments):
    without, cursed = (receive(*arguments, cursed=cursed) for cursed in (False, True))
    return "\n".join(difflib.unified_diff(without, cursed, n=0, lineterm=""))


def screens_of(table, member, *paths):
    pages = [browser_of(member).get(table.url(path)).text for path in ("", "table/", "log/", *paths)]
    return [*pages, api_of(member).get(f"/api/v1/campaigns/{table.campaign.pk}/log").text]


def export_of(table, member):
    archive = zipfile.ZipFile(io.BytesIO(browser_of(member).get(table.url("transfer/export/")).getvalue()))
    text = "\n".join(archive.read(name).decode() for name in archive.namelist())
    return sorted(comparable([text]))


def received_around_a_roll(*, cursed):
    table = Table.make(curses=True)
    ash, cursor = table.character(skills={"Spear": 1}), cursor_of(table.player)
    if cursed:
        curse(table, ash, "Bad Luck", hidden=True, willpower=9)
    advance_clock(table.gm, 2 * DAY)
    [asked] = asking.ask_for_rolls(table.gm, [ash.pk], Attempt(trait="Spear", difficulty=1, important=True))
    pages, api = browser_of(table.player), api_of(table.player)
    return comparable(
        [
            pages.get(table.url(f"rolls/owed/{asked.pk}/")).text,
            api.post(f"/api/v1/owed/{asked.pk}/roll", {"faces": [0, 0, 0, 0]}).text,
            *screens_of(table, table.player, "magic/", f"characters/{ash.pk}/", f"stream/?cursor={cursor}"),
            api.get(f"/api/v1/characters/{ash.pk}").text,
        ]
    )


def test_a_player_receives_the_same_with_a_hidden_bad_luck_as_without(db):
    assert what_the_curse_changes(received_around_a_roll) == ""


def duel(structure="simultaneous", *, cursed=True, hidden=True, important=True):
    """A hit by 2 or by 3 is the same wound."""
    table = Table.make(curses=True)
    ash, birch = armed(table, "Ash", odf=1), armed(table, "Birch", odf=1, owner=table.other)
    if cursed:
        curse(table, ash, "Bad Luck", hidden=hidden, modifier=-1, willpower=9)
    fight = Brawl.started(table, [ash], [birch], structure=structure, important=important)
    if structure in ("alternating", "points"):
        fight.initiative(Ash=4, Birch=-4)
    return fight


def received_in_a_fight(structure, dice, *, cursed):
    fight = duel(structure, cursed=cursed)
    table, received = fight.table, []
    cursors = {member: cursor_of(member) for member in (table.player, table.other)}

    def look():
        for member, cursor in cursors.items():
            received.extend(screens_of(table, member, f"fights/{fight.id}/", f"stream/?cursor={cursor}"))

    for name, total in zip(("Ash", "Birch"), dice, strict=True):
        look()
        fight.roll(name, total)
    look()
    exported = export_of(table, table.player)
    if fight.proposed:
        fight.go_on()
        look()
    return comparable(received) + exported


@pytest.mark.slow
@pytest.mark.parametrize(
    ("structure", "dice"),
    [
        ("simultaneous", (3, 0)),
        ("simultaneous", (0, 2)),
        ("alternating", (3, 0)),
        ("alternating", (1, 3)),
        ("points", (3, 0)),
        ("story", (3, 0)),
    ],
)
def test_players_receive_the_same_in_an_important_fight_while_the_verdict_is_the_same(db, structure, dice):
    assert what_the_curse_changes(received_in_a_fight, structure, dice) == ""


@pytest.mark.parametrize(("important", "verdict"), [(True, "standoff"), (False, "hit")])
def test_bad_luck_turns_a_blow_only_in_an_important_fight(db, important, verdict):
    (strike,) = duel(important=important).exchange(Ash=1, Birch=0)
    assert strike.verdict == verdict


def test_the_gm_marks_a_fight_and_sees_the_results_that_players_do_not(db):
    fight = duel(important=False)
    Page(fight.table.gm, fight.url).press("How it runs").press("Save", important="on")
    assert "These rolls are important" in Page(fight.table.player, fight.url).text
    fight.exchange(Ash=3, Birch=0)
    (true,), (told,) = fight.board()["strikes"], fight.board(fight.table.player)["strikes"]
    assert (true.attack, true.defence) == (2, 0)
    assert ("Bad Luck", -1) in true.sums["attack"].steps
    assert (told.sentence, told.wound, told.attack, told.sums) == ("Ash hits Birch", "Hurt", None, {})


def test_an_open_bad_luck_shows_on_the_button_of_an_important_fight(db):
    fight = duel(hidden=False)
    (move,) = fight.board(fight.table.player)["moves"]
    assert (move.level, ("Bad Luck", -1) in move.steps) == (-1, True)


def test_dice_thrown_as_important_stay_veiled_after_the_gm_changes_the_fight(db):
    fight = duel()
    fight.roll("Ash", 3)
    rounds.change_fight(fight.table.gm, fight.id, important=False)
    fight.roll("Birch", 0)
    rolling.rework(fight.table.gm, fight.id, beat=fight.beat)
    assert [strike.attack for strike in fight.board(fight.table.player)["strikes"]] == [None]
    fight.go_on()
    assert [strike.attack for strike in fight.exchange(Ash=3, Birch=0)] == [3]


@pytest.mark.parametrize("structure", ["simultaneous", "story"])
def test_an_important_fight_asks_for_no_other_verdict_than_its_exchange(db, structure):
    fight = duel(structure)
    fight.exchange(Ash=1, Birch=0)
    assert "Announce success" not in Page(fight.table.gm, fight.url).text
    assert "gives the verdict" not in Page(fight.table.player, fight.url).text
    assert mark_significant(fight.table.gm, Roll.objects.first().pk) == ""


def test_luck_counts_for_someone_who_is_skipped(db):
    fight = duel()
    turns.skip(fight.table.gm, fight["Ash"].pk, beat=fight.beat)
    (strike,) = fight.exchange(Birch=0)
    assert (strike.verdict, str(strike.defender)) == ("hit", "Ash")


def test_an_npcs_roll_in_an_important_fight_is_the_gms(table):
    fight = Brawl.started(table, [armed(table, "Ash")], [armed(table, "Thug", npc=True)], important=True)
    fight.exchange(Thug=-1, Ash=1)
    assert [str(roll) for roll in Roll.objects.visible_to(table.player)] == ["Ash"]
