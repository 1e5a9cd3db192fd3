"""Hidden things on sheets, which every other feature's sums then meet."""

from campaigns.models import Audience
from characters.models import Character, Effect, Gear, Note, Trait
from tests.stateful.steps import step


def plant(game):
    def hidden(model, character, kind_of_secret, **values):
        name = game.secret(kind_of_secret)
        return game.add(model, character=character, name=name, audience=Audience.GM, **values)

    game.lurker = game.npc(game.secret("lurker"), skills={"Spear": 2}, audience=Audience.GM)
    game.hideable = [
        game.lurker,
        hidden(Effect, game.hero, "luck", modifier=-1, scope="important"),
        hidden(Effect, game.friend, "effect", modifier=1),
        hidden(Trait, game.hero, "skill", kind="skill", level=2),
        hidden(Trait, game.friend, "gift", kind="gift", modifier=1, ddf=1),
        hidden(Gear, game.thug, "weapon", odf=3),
        hidden(Gear, game.hero, "armour", ddf=1),
    ]
    game.add(Note, character=game.hero, text=game.secret("diary", owner_sees=True), audience=Audience.OWNER)


def pages(game):
    return [
        *(f"characters/{each.pk}/" for each in (game.hero, game.friend, game.thug)),
        f"/api/v1/campaigns/{game.campaign.pk}/characters",
        "transfer/print/party/",
    ]


def audience_of(row):
    return f"audience/{row._meta.label_lower}/{row.pk}/"


@step()
def reveal(game):
    row, player = game.pick(game.hideable), game.any_player()
    to_all = game.maybe()
    if game.post(game.gm, audience_of(row), audience="table" if to_all else "chosen", chosen=player.pk):
        # Chosen readers join the owner.
        owners = [each for each in game.players if each.pk == row.owning_member_id()]
        game.revealed(row.name, to=None if to_all else [player, *owners])


@step()
def hide(game):
    row = game.pick([game.thug, game.any(Trait, audience="table"), game.any(Gear, audience="table")])
    game.post(game.gm, audience_of(row) + "hide/")


@step()
def show_again(game):
    hidden = (
        model.objects.visible_to(game.gm).filter(audience=Audience.GM) for model in (Character, Trait, Gear)
    )
    row = game.pick(row for rows in hidden for row in rows.order_by("created") if not game.words_in(row.name))
    game.post(game.gm, audience_of(row), audience="table")


@step()
def whisper(game):
    player = game.any_player()
    game.post(player, "table/say/", text=game.secret("whisper", known_to=[player]), whisper="on")
