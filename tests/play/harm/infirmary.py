"""Short ways to hurt a character and look at the result."""

from django.apps import apps

from campaigns.actions.undo import undo
from campaigns.journal import journal
from campaigns.models import CampaignRow
from characters.models import Character, Pool
from characters.wounds.queries import hurt as hurt_of
from play.harm.actions import damage
from play.rolls.models import OwedRoll, Owing
from play.rolls.owed import roll_owed

BEST, WORST = [1, 1, 1, 1], [-1, -1, -1, -1]


def deal(table, character, *amounts, **how):
    for points in amounts:
        damage.hurt(table.gm, [character.pk], points=points, **how)


def seen(table, character, member=None):
    return hurt_of(member or table.gm, Character.objects.get(pk=character.pk))


def waiting(character):
    return list(OwedRoll.objects.filter(character=character, state=Owing.WAITING))


def answer(table, character, *throws):
    for faces in throws:
        with journal(table.gm, "test.rolled") as entry:
            roll_owed(entry, waiting(character)[0], typed=faces)


def give_points(table, character, amount=2):
    return table.add(Pool, character=character, kind="fudge", name="Fudge points", amount=amount)


def undo_last(table, member=None):
    undo(member or table.gm, table.last_entry().pk)


def state_of(table):
    """Every live row of the game, and the clock."""
    table.campaign.refresh_from_db()
    models = [
        model
        for model in apps.get_models()
        if issubclass(model, CampaignRow)
        and model._meta.app_label in ("characters", "wounds", "rolls", "clock")
    ]
    return table.campaign.clock, [list(model.objects.order_by("pk").values()) for model in models]
