"""Hiding and revealing, for any row that allows it."""

from collections.abc import Iterable
from uuid import UUID

from django.apps import apps
from django.utils.translation import gettext as _

from campaigns import secrecy
from campaigns.access import not_found, require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Entry, Member, SecretRow
from campaigns.obstacles import LOOK_BACK
from rules.errors import Refused


def secret_model(label: str) -> type[SecretRow]:
    for model in apps.get_models():
        if issubclass(model, SecretRow) and model._meta.label_lower == label:
            return model
    raise not_found()


def revealable_model(label: str) -> type[SecretRow]:
    if not (model := secret_model(label)).revealable:
        raise not_found()
    return model


def set_audience(
    actor: Member, model: type[SecretRow], row_id: UUID, *, audience: str, chosen: Iterable[Member] = ()
) -> SecretRow:
    with journal(actor, "secret.audience") as entry:
        require_gm(actor)
        row = visible(model, actor, row_id)
        players = [player.pk for player in chosen] if audience == Audience.CHOSEN else []
        if audience == Audience.CHOSEN and not players:
            raise Refused(_("Tick at least one player to show it to."))
        give_audience(entry, row, audience, players)
    return row


def hide(actor: Member, model: type[SecretRow], row_id: UUID) -> SecretRow:
    """Back to whoever had it before the table did, so a private note returns to its writer."""
    with journal(actor, "secret.audience") as entry:
        require_gm(actor)
        row = visible(model, actor, row_id)
        if not row.is_secret:
            give_audience(entry, row, *_earlier_audience(row))
    return row


def clear_the_way(actor: Member, model: type[SecretRow], row_id: UUID) -> SecretRow:
    """Reveal whatever keeps a row from its audience, to them and nobody else."""
    with journal(actor, "secret.audience") as entry:
        require_gm(actor)
        row = visible(model, actor, row_id)
        # Outermost first, so that each is seen as soon as it is revealed.
        for cover in reversed(secrecy.in_the_way(row)):
            if not cover.revealable:
                raise Refused(_("“%(what)s” can't be revealed from here.") % {"what": cover.full_name})
            players = (cover.own_readers() | row.own_readers()).players
            give_audience(entry, cover, Audience.TABLE if players is None else Audience.CHOSEN, players or ())
    return visible(model, actor, row_id)


def give_audience(entry: OpenEntry, row: SecretRow, audience: str, chosen: Iterable[object] = ()) -> None:
    """The step that any act of revealing or hiding takes, with its line in the log."""
    before, meant_before = row.readers(), row.own_readers()
    entry.update(row, **row.audience_columns(audience, chosen))
    words = {"what": row.full_name}
    if not row.readers() <= before:
        entry.describe(_("Revealed: %(what)s") % words, about=row)
        return
    if row.own_readers() <= meant_before and row.is_secret:
        told = _("Hidden: %(what)s") % words
    else:
        told = _("No longer secret: %(what)s. %(who)s") % (words | {"who": secrecy.who_sees(row)})
    entry.describe(told, about=row, audience=Audience.GM)


def _earlier_audience(row: SecretRow) -> tuple[str, Iterable[str]]:
    """As the journal has it. Where it has nothing, the narrowest."""
    entries = Entry.objects.filter(campaign=row.campaign_id, subjects__contains=str(row.pk))
    for changes in entries.order_by("-number").values_list("changes", flat=True)[:LOOK_BACK].iterator(50):
        for change in changes:
            if change["id"] == str(row.pk) and "audience" in change["after"]:
                before = (change["after"]["audience"] == Audience.TABLE and change["before"]) or {}
                return before.get("audience", Audience.GM), before.get("chosen", row.chosen)
    return Audience.GM, ()
