"""Handouts, clues and quests, and the stage's link."""

from campaigns.models import Audience
from settings.lore.actions import write_article
from story.knowledge.models import Discovery, Learning
from story.knowledge.queries.learners import together
from story.scenes.outline import Kind
from story.scenes.queries.scenarios import outline_of
from tests.stateful.steps import check, step


def plant(game):
    def hidden(name, text, kind):
        return write_article(game.gm, name=name, text=text, kind=kind, audience=Audience.GM)

    secret = game.secret
    plot = hidden(
        "The plot", f"> {secret('passage')}\n\n{secret('prose')}\n\n- [ ] {secret('clue')}", "scenario"
    )
    words, name = secret("letter"), secret("person")
    letter = hidden("A sealed letter", f"{words}\n\n:::secret\n{secret('forgery')}\n:::", "note")
    person = hidden(name, secret("motive"), "person")
    parts = [part for kind in (Kind.PASSAGE, Kind.CLUE) for part in outline_of(game.gm, plot).of_kind(kind)]
    #: Each address, and the words that it gives away.
    game.showable = [(f"article/{letter.pk}", words), (f"person/{person.pk}", name)]
    game.showable += [(f"part/{plot.pk}/{part.key}", part.text) for part in parts]
    game.letter_words = words
    write_article(game.gm, name="An errand", text="- [ ] Find the boy", kind="quest")


def pages(game):
    return ["known/", "table/shared/?spectate", f"/api/v1/campaigns/{game.campaign.pk}/known"]


@step(weight=2)
def show_something(game):
    (path, words), player = game.pick(game.showable), game.pick([None, *game.players])
    if game.post(game.gm, f"known/show/{path}/", to=player and player.pk):
        game.revealed(words, to=player and [player])


@step()
def share_something(game):
    player = game.any_player()
    known = game.any(Discovery, seen_by=player)
    if game.post(player, f"known/{known.pk}/share/"):
        game.revealed(game.letter_words if known.article else f"{known.title} {known.text}")


@step()
def make_a_note(game):
    player = game.any_player()
    game.press_any(player, "known/", leading_to="/note/", text=game.secret("note", known_to=[player]))


@step()
def keep_the_books(game):
    game.press_any(game.gm, "known/", leading_to="take-back/|objectives/")


@step()
def mind_the_screens(game):
    game.post(game.gm, game.pick(["known/clear/", "stage/link/", "stage/link/revoke/"]))


@check
def a_discovery_is_for_those_who_learned_it(game):
    for known in Discovery.objects.filter(campaign=game.campaign):
        learnings = Learning.objects.filter(discovery=known)
        assert known.own_readers() == together(each.own_readers() for each in learnings)
