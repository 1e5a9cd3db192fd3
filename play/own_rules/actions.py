from collections.abc import Iterable
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import not_found, require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Member
from play.moves.models import Move
from play.own_rules import defining
from play.tracks.models import OwnRule, Track
from rules.own_rules.definitions import MoveDefinition, TrackDefinition


def save_track(
    actor: Member,
    definition: TrackDefinition,
    track_id: UUID | None = None,
    *,
    ticked: Iterable[UUID] | None = None,
) -> Track:
    with journal(actor, "own-rule.saved") as entry:
        require_gm(actor)
        old = visible(Track, actor, track_id) if track_id else None
        row = defining.define_track(entry, definition, old, ticked=ticked)
        _tell(entry, row, _("The track %(name)s is changed.") if old else _("A new track: %(name)s."))
        return row


def save_move(
    actor: Member,
    definition: MoveDefinition,
    move_id: UUID | None = None,
    *,
    ticked: Iterable[UUID] | None = None,
) -> Move:
    with journal(actor, "own-rule.saved") as entry:
        require_gm(actor)
        old = visible(Move, actor, move_id) if move_id else None
        row = defining.define_move(entry, definition, old, ticked=ticked)
        _tell(entry, row, _("The move %(name)s is changed.") if old else _("A new move: %(name)s."))
        return row


def remove_rule(actor: Member, model: type[OwnRule], rule_id: UUID) -> None:
    """A track's values are kept, for when it is brought back."""
    with journal(actor, "own-rule.removed") as entry:
        require_gm(actor)
        row = entry.archive(visible(model, actor, rule_id))
        _tell(entry, row, _("%(name)s is no longer a rule of this table."))


def restore_rule(actor: Member, model: type[OwnRule], rule_id: UUID) -> None:
    with journal(actor, "own-rule.restored") as entry:
        require_gm(actor)
        row = model.objects.including_archived().filter(campaign=entry.campaign, pk=rule_id).first()
        if row is None:
            raise not_found()
        if row.archived:
            defining.refuse_namesake(row, row.name)
            _tell(entry, entry.update(row, archived=False), _("%(name)s is a rule of this table again."))


def _tell(entry: OpenEntry, row: OwnRule, text: str) -> None:
    entry.describe(text % {"name": row}, about=row)
