"""An advance that a player asks for waits on the GM."""

from collections.abc import Iterator, Sequence

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.models import Member, Viewer
from campaigns.readers import GMS_ONLY
from campaigns.tray.kinds import KINDS, Item, Kind
from characters.building.models import Verdict
from play.experience.advances import in_words
from play.experience.models import Purchase
from rules import experience


def unanswered(viewer: Viewer) -> QuerySet[Purchase]:
    purchases = Purchase.objects.visible_to(viewer).filter(verdict=Verdict.WAITING)
    return purchases if viewer.is_gm else purchases.none()


def advances(member: Member, purchases: Sequence[Purchase]) -> Iterator[Item]:
    if not experience.is_offered(member.rules):
        return
    priced = experience.uses_points(member.rules)
    wording = _("%(name)s asks for %(what)s, at %(cost)s EP.") if priced else _("%(name)s asks for %(what)s.")
    for each in purchases:
        what = in_words(each.kind, each.name, each.level, member.rules)
        text = wording % {"name": each.character, "what": what, "cost": each.cost}
        yield Item(each.pk, f"{text}\n{each.reason}".strip(), twin=f"purchase-{each.pk}")


KINDS.add(
    "advance",
    Kind(
        Purchase,
        "trending-up",
        advances,
        template="experience/in_tray.html",
        waiting=unanswered,
        concerns=lambda purchase: GMS_ONLY,
        order=80,
    ),
)
