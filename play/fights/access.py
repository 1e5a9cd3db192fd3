"""A fight's state for whoever may see it or act in it, and the refusals that its actions share."""

from functools import cached_property
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.access import editable, not_found, require_gm, visible
from campaigns.caches.shared_loads import shared
from campaigns.journal import OpenEntry
from campaigns.models import Member
from campaigns.prepared import prepared
from play.fights.models import Combatant, Fight, FightPhase
from play.fights.state import FightState
from rules.errors import Refused


@prepared
def _fight(fight_id: UUID) -> QuerySet[Fight]:
    return Fight.objects.including_archived().filter(pk=fight_id).select_related("campaign")


def state_to_show(member: Member, fight_id: UUID) -> FightState:
    """Of a fight that the member was found to see. Every screen gets the same one, so it must not change."""
    state = _loaded(member.campaign_id, fight_id)
    if not state.fight.is_visible_to(member):  # Its start was undone just now.
        raise not_found()
    return state


@shared
def _loaded(_campaign_id: UUID, fight_id: UUID) -> FightState:
    (fight,) = _fight(fight_id)
    state = FightState(fight, fight.campaign.rules)
    # Now, and by one thread: fighters are told apart by identity, so there must be just one of each.
    for name, member in vars(FightState).items():
        if isinstance(member, cached_property):
            getattr(state, name)
    return state


def state_for_gm(entry: OpenEntry, fight_id: UUID) -> FightState:
    fight = visible(Fight, entry.actor, fight_id)
    require_gm(entry.actor)
    return FightState(fight, entry.campaign.rules)


def require_running(fight: Fight, *, beat: int | None = None) -> None:
    if fight.stage == FightPhase.PREPARED:
        raise Refused(_("This fight hasn't started yet."))
    if fight.stage == FightPhase.OVER:
        raise Refused(_("This fight is over."))
    if beat is not None and beat != fight.beat:
        raise Refused(_("The fight has moved on since you saw that, so nothing was done. Look again."))


def state_of(entry: OpenEntry, combatant_id: UUID) -> tuple[FightState, Combatant]:
    """For a combatant whom the actor controls."""
    state = FightState(editable(Combatant, entry.actor, combatant_id).fight, entry.campaign.rules)
    if str(combatant_id) not in state.combatants:
        raise not_found()
    return state, state.combatants[str(combatant_id)]


def require_resisted(state: FightState) -> None:
    """A stun or a fall may hang on such a roll, so the fight waits for it."""
    if state.owed_resistance:
        text = _("The fight waits for a roll to resist a wound: %(names)s. The GM can roll or waive it.")
        raise Refused(text % {"names": state.resisting})
