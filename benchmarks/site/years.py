"""A campaign that has run for months, or for years. Each session leaves behind what a real one does."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from benchmarks.site import history
from benchmarks.site.campaigns import HERO_TRAITS, NPCS_IN_SCENE, cast, write_articles
from benchmarks.site.prose import prose
from benchmarks.site.tables import Seated, add_character, new_table
from benchmarks.table import Table
from campaigns.house_rules.actions import change_rules
from campaigns.models import Member
from campaigns.texts import version_of
from characters.models import Character, Status
from play.fights.actions.preparing import create_fight
from play.fights.actions.rounds import end_fight, start_fight
from play.harm.actions.damage import hurt
from play.rolls.actions.asking import roll_all_owed
from play.sessions.actions import end_session, start_session, write_text
from play.sessions.feats.actions import keep_success
from play.sessions.models import GameSession, Purpose
from settings.models import Article
from settings.search import index
from story.scenes.actions.playing import name_scene

SESSIONS = {"months": 15, "years": 150}
#: For each session.
CHARACTERS, ARTICLES = 2, 4
#: Of those who are not in the scene, one in so many is a retired player character.
RETIRED = 3


def campaign(*, sessions: int) -> Table:
    """The last session is still open, and has no recap."""
    seated = new_table(0, traits=HERO_TRAITS)
    gm = seated.gm
    change_rules(gm, advancement="feats")
    party, npcs = _cast_with_veterans(seated, CHARACTERS * sessions)
    write_articles(gm, ARTICLES * sessions)
    evening = history.play(seated.members, party)
    played = []
    for number in range(sessions):
        played.append(start_session(gm))
        name_scene(gm, f"Scene {number}")
        history.repeat(evening, entries=len(evening))
        fight = create_fight(
            gm, name=f"Ambush {number}", structure="simultaneous", characters=[party[1], npcs[1]]
        )
        start_fight(gm, fight.pk)
        end_fight(gm, fight.pk)
        if number < sessions - 1:
            _wrap_up(gm, played[-1], party[number % len(party)])
    hurt(gm, [each.pk for each in (party[0], party[5], *npcs[4:6])], points=3)
    history.repeat(evening, entries=len(evening) // 2)
    index.rebuild(gm.campaign_id)
    rows = {
        "stranger": npcs[0],
        "past session": played[sessions // 2],
        "open session": played[-1],
        "article": Article.objects.get(name="Place 3"),
    }
    return replace(seated.described(), ids={name: str(row.pk) for name, row in rows.items()})


def _cast_with_veterans(seated: Seated, size: int) -> tuple[Sequence[Character], Sequence[Character]]:
    veterans = (size - len(seated.members) - NPCS_IN_SCENE) // RETIRED
    for number in range(veterans):
        owner = seated.members[1 + number % (len(seated.members) - 1)]
        add_character(seated.gm, f"Veteran {number}", traits=HERO_TRAITS, owner=owner, status=Status.RETIRED)
    return cast(seated, size - veterans)


def _wrap_up(gm: Member, session: GameSession, learner: Character) -> None:
    keep_success(gm, session.pk, character=learner, skill=f"Skill {session.number // 6}")
    end_session(gm, session.pk)
    roll_all_owed(gm)
    recap = f"{prose(Random(session.number), 120)} [[Place {session.number}]]"
    write_text(gm, session.pk, Purpose.RECAP, text=recap, version=version_of(""))
