"""An owed roll waits on its character's player. The GM answers for the rest, and sees who has yet to."""

from collections.abc import Iterator, Sequence

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.models import Member, Viewer
from campaigns.tray.kinds import KINDS, Item, Kind
from characters.models.character import OUT_OF_TIME, Character
from play.rolls.models import OwedRoll, Owing
from play.rolls.queries.owing import levels_offered, reason_for


def waiting(viewer: Viewer) -> QuerySet[OwedRoll]:
    rows = OwedRoll.objects.visible_to(viewer).filter(state=Owing.WAITING)
    return rows if viewer.is_gm else rows.filter(Character.played_by(viewer, "character__"))


def present(member: Member, rows: Sequence[OwedRoll]) -> Iterator[Item]:
    for owed in rows:
        if owed.character.status not in OUT_OF_TIME:
            player = owed.player_id
            awaiting = [player] if player and player != member.pk else []
            values = {"character_id": owed.character_id, "either": levels_offered(member, owed)}
            yield Item(owed.pk, _text(member, owed), values=values, awaiting=awaiting, twin=f"owed-{owed.pk}")


def _text(member: Member, owed: OwedRoll) -> str:
    words = {"name": owed.character, "trait": owed.trait or _("Dice alone")}
    if owed.difficulty is None:
        asked = _("%(name)s: %(trait)s") % words
    else:
        level = member.rules.ladder.name(owed.difficulty)
        asked = _("%(name)s: %(trait)s against %(level)s") % (words | {"level": level})
    reason = reason_for(member, owed)
    return f"{asked}\n{reason}" if reason != owed.trait else asked


KINDS.add("roll", Kind(OwedRoll, "dice", present, template="rolls/in_tray.html", waiting=waiting, order=10))
