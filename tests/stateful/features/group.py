from characters.models import Character, Note, Status
from play.sessions.attendance.queries import in_progress
from play.sessions.models import Attendance
from tests.factories import seat
from tests.stateful.steps import check, step


def plant(game):
    """Cedar is only ever lent to the first player, since any borrower reads what it has learned."""
    game.lendable = game.character("Cedar", owner=seat(game.campaign, "Absent Player"), skills={"Lore": 1})
    game.add(Note, character=game.lendable, text=game.secret("lent diary"), audience="owner")


def pages(game):
    return ["", f"characters/{game.lendable.pk}/"]


@step()
def start_with_some_of_the_party(game):
    present = [str(each.pk) for each in (game.hero, game.friend, game.lendable) if game.maybe(0.8)]
    game.post(game.gm, f"/api/v1/campaigns/{game.campaign.pk}/sessions", present=present)


@step()
def come_or_go(game):
    character = game.pick([game.hero, game.friend, game.lendable])
    game.post(
        game.player_of(character), f"sessions/here/{character.pk}/", here="on" if game.maybe(0.8) else None
    )


@step()
def lend_or_give_back(game):
    path = f"sessions/lend/{game.lendable.pk}/"
    if game.maybe(0.7):
        game.post(game.gm, path, to=game.player.pk)
    else:
        game.post(game.pick([game.gm, game.player]), f"{path}back/")


@check
def whoever_is_in_play_attends(game):
    if session := in_progress(game.campaign.pk):
        came = Attendance.objects.filter(session=session, is_present=True).values("character")
        party = Character.objects.filter(pk=game.lendable.pk, is_npc=False, status=Status.ACTIVE)
        assert not party.exclude(pk__in=came).exists()
