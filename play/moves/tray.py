"""Consequences wait on the character's player, or on the GM for anyone else's."""

from collections.abc import Iterator, Sequence

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.models import Audience, Member, Viewer
from campaigns.tray.kinds import KINDS, Item, Kind
from play.moves import queries
from play.moves.models import State, Use


def waiting(viewer: Viewer) -> QuerySet[Use]:
    return Use.objects.visible_to(viewer).filter(state=State.WAITING)


def present(member: Member, rows: Sequence[Use]) -> Iterator[Item]:
    secrets = queries.secrets_from(member)
    for use in queries.with_parts(Use.objects.filter(pk__in=[each.pk for each in rows])):
        values, player = queries.use_values(member, use, secrets=secrets), use.player_id
        heading = _("%(name)s: %(move)s") % {"name": use.character, "move": use}
        is_theirs = player and player != member.pk and use.roll and use.roll.audience != Audience.GM
        yield Item(
            use.pk,
            "\n".join([heading, *values.get("does", ())]),
            values=values,
            awaiting=[player] if player and is_theirs else [],
            # On a sheet, the roll's own card asks.
            twin="moves",
        )


KINDS.add("move", Kind(Use, "wand", present, template="moves/parts.html#in-tray", waiting=waiting, order=12))
