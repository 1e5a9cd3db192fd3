from campaigns.tray.queries import tray_of
from play.messages.models import Whisper
from tests.stateful.steps import check, step


def pages(game):
    return ["tray/", f"/api/v1/campaigns/{game.campaign.pk}/waiting"]


@step()
def whisper_to_a_player(game):
    player = game.any_player()
    word = game.secret("whisper", known_to=[player])
    game.post(game.gm, "table/say/", text=word, to=player.pk, speaker=game.pick([None, game.thug.pk]))


@step()
def type_a_whisper(game):
    sender, reader = game.anyone(), game.any_player()
    name = game.pick([reader.name, reader.name.upper(), "Nobody"])
    word = game.secret("typed whisper", known_to=[sender, reader])
    game.post(sender, f"/api/v1/campaigns/{game.campaign.pk}/messages", text=f"/w {name} {word}")


@step()
def reply_to_a_whisper(game):
    member = game.anyone()
    whisper = game.any(Whisper, seen_by=member)
    party = [each for each in game.players if whisper.is_visible_to(each)]
    game.fill(member, f"whispers/{whisper.pk}/reply/", text=game.secret("reply", known_to=party))


@step(weight=2)
def answer_in_the_tray(game):
    game.press_any(game.anyone(), "tray/", leading_to="dismiss/|open/|owed/|fights/")


@check
def nothing_waits_on_someone_twice(game):
    waiting = [(each.kind, each.item.id) for each in tray_of(game.player).own]
    assert len(waiting) == len(set(waiting))
