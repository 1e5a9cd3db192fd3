"""What the game relies on between rows, and no foreign key states."""

from collections.abc import Iterator
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from play.conflicts.models import Conflict, Side
from play.fights.models import Ruling, Strike, Working
from play.rolls.models import Roll, Stepwise
from transfer.archive.contents import damaged


def check(campaign_id: UUID) -> None:
    for rows, cause in _strays(campaign_id):
        if rows.exists():
            raise damaged(rows.model._meta.label_lower, cause)


def _strays(campaign_id: UUID) -> Iterator[tuple[QuerySet, str]]:
    here = Q(campaign_id=campaign_id)
    rests_on_a_secret = Q(withheld=True) | Q(important=True) | Q(stepwise=Stepwise.BLIND)
    yield Roll._base_manager.filter(here, rests_on_a_secret, working=None), _("a roll lacks its working.")
    damage = Working.objects.filter(here, of=Working.Of.DAMAGE).values("strike")
    proposed = Strike.objects.filter(here, ruling=Ruling.PROPOSED)
    yield proposed.filter(Q(defender=None) | ~Q(pk__in=damage)), _("a hit lacks its target or its damage.")
    sides = Side.objects.filter(here).values("conflict")
    yield Conflict.objects.filter(here).exclude(pk__in=sides), _("a conflict has nobody in it.")
