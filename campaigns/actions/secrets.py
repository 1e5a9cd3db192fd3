"""Hiding and revealing, for any row that allows it."""

from collections.abc import Iterable
from uuid import UUID

from django.apps import apps
from django.utils.translation import gettext as _

from campaigns.access import not_found, require_gm, visible
from campaigns.journal import journal
from campaigns.models import Audience, Member, SecretRow, choose
from rules.errors import Refused


def revealable_model(label: str) -> type[SecretRow]:
    for model in apps.get_models():
        if issubclass(model, SecretRow) and model.revealable and model._meta.label_lower == label:
            return model
    raise not_found()


def set_audience(
    actor: Member, model: type[SecretRow], row_id: UUID, *, audience: str, chosen: Iterable[Member] = ()
) -> None:
    with journal(actor, "secret.audience") as entry:
        require_gm(actor)
        row = visible(model, actor, row_id)
        players = list(chosen) if audience == Audience.CHOSEN else []
        if audience == Audience.CHOSEN and not players:
            raise Refused(_("Tick at least one player to show it to."))
        before = row.readers()
        entry.update(row, audience=audience, chosen=choose(player.pk for player in players))
        if row.readers() | before != before:
            entry.describe(_("Revealed: %(what)s") % {"what": row}, about=row)
        else:
            wording = _("Hidden: %(what)s") if row.is_secret else _("No longer secret: %(what)s")
            entry.describe(wording % {"what": row}, about=row, audience=Audience.GM)
