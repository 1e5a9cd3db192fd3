from play.rolls.models import Roll
from play.sessions.actions import start_session
from play.sessions.models import GameSession
from tests.stateful.steps import step


def pages(game):
    latest = GameSession.objects.filter(campaign=game.campaign).order_by("-created")[:1]
    return [f"sessions/{session.pk}/{page}" for session in latest for page in ("", "wrap-up/")]


def plant(game):
    start_session(game.gm)


@step(2)
def start_a_session(game):
    game.press_any(game.gm, "sessions/", leading_to="/sessions/.*(start|reopen)/")


@step(3)
def mark_a_roll_significant(game):
    roll = game.any(Roll, success=True, significance="", character__is_npc=False, trait_kind="skill")
    game.post(game.gm, f"sessions/significant/{roll.pk}/")


@step(2)
def end_a_session(game):
    game.post(game.gm, f"/api/v1/sessions/{game.any(GameSession, is_open=True).pk}/end")


@step(4)
def wrap_up(game):
    page = f"sessions/{game.any(GameSession, latest=1).pk}/wrap-up/"
    game.press_any(game.anyone(), page, leading_to="/(sessions|experience|owed|points)/")
