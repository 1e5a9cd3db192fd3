from characters.models import Character, Effect
from play.moves.models import Move, Use
from play.own_rules import actions
from play.tracks import queries
from play.tracks.models import Track
from rules.own_rules.definitions import MoveDefinition, TrackDefinition
from rules.own_rules.tracks import STAGE
from tests.play.own_rules.seance import SANITY, WARD, always
from tests.stateful.steps import check, step


def plant(game):
    taint = game.secret("hidden track")
    actions.save_track(game.gm, TrackDefinition(**SANITY | {"stages": SANITY["stages"][:1]}))
    actions.save_track(game.gm, TrackDefinition(name=taint, max=3, hidden=True))
    actions.save_move(game.gm, MoveDefinition(**WARD | {"rerolls": 1}))
    rows = always({"track": taint, "change": -1}, {"owe": "Ward of Salt", "on": "target"})
    actions.save_move(game.gm, MoveDefinition(name="Hex", level=0, opposed=["Willpower"], outcomes=rows))


@step(2)
def use_a_move(game):
    character = game.any(Character, is_npc=False)
    game.fill(game.player_of(character), f"moves/{game.any(Move).pk}/{character.pk}/")


@step(2)
def settle_a_move(game):
    use, how = game.any(Use, state="waiting"), game.pick(["apply", "apply", "again", "skip"])
    game.post(
        game.gm if how == "skip" else game.player_of(use.character), f"moves/rolls/{use.roll_id}/{how}/"
    )


@step()
def mark_a_track(game):
    game.post(
        game.gm,
        f"tracks/{game.any(Track).pk}/{game.any(Character, is_npc=False).pk}/",
        by=game.chance.randint(-4, 4),
    )


@check
def stages_follow_their_tracks(game):
    held = queries.tracks_of(game.campaign, queries.every_character(game.campaign))
    due = [
        (pk, effect.name) for pk, some in held.items() for each in some for effect in each.reading.effects()
    ]
    kept = Effect.objects.filter(campaign=game.campaign, kind=STAGE, character__archived=False)
    assert sorted(kept.values_list("character", "name")) == sorted(due)
