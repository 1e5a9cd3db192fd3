"""The GM's last word on each proposed wound, and the defender's choice of where it lands."""

from collections.abc import Collection, Sequence
from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.access import not_found, require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member
from play.fights import proposals
from play.fights.access import state_for_gm
from play.fights.models import Combatant, Ruling, Strike
from play.fights.state import FightState
from play.harm import injuries
from play.rolls import owed, recording
from rules.chance import GivenFaces
from rules.combat.hits import Placed
from rules.damage.proposals import propose_grade, propose_points
from rules.errors import Refused
from rules.wounds import locations


def accept(actor: Member, strike_id: UUID, *, shown: Collection[str] | None = None) -> None:
    with journal(actor, "fight.accepted") as entry:
        state, strike = _proposed(entry, strike_id)
        require_gm(actor)
        proposals.require_shown([strike], shown)
        _accept_each(entry, state, [strike])


def accept_all(actor: Member, fight_id: UUID, *, shown: Collection[str] | None = None) -> None:
    with journal(actor, "fight.accepted") as entry:
        if not accept_all_in(entry, state_for_gm(entry, fight_id), shown=shown):
            raise Refused(_("No wound is waiting. Another GM may have settled them."))


def accept_all_in(entry: OpenEntry, state: FightState, *, shown: Collection[str] | None = None) -> int:
    proposals.require_shown(state.proposed, shown)
    _accept_each(entry, state, state.proposed)
    return len(state.proposed)


def drop(actor: Member, strike_id: UUID) -> None:
    with journal(actor, "fight.dropped") as entry:
        _state, strike = _proposed(entry, strike_id)
        require_gm(actor)
        entry.update(strike, ruling=Ruling.DROPPED)
        entry.describe(_("The GM drops the wound to %(name)s.") % {"name": strike.defender}, about=strike)


def change(
    actor: Member,
    strike_id: UUID,
    *,
    grade: int | None = None,
    points: int | None = None,
    location: str = "",
    dice: str = "",
    location_dice: str = "",
) -> None:
    """Name another wound, or have the rules work it out again with a new location or real dice."""
    with journal(actor, "fight.changed_wound") as entry:
        state, strike = _proposed(entry, strike_id)
        require_gm(actor)
        before = proposals.proposal_of(proposals.damage_of(strike))
        is_final = strike.placed == Placed.DEFENDERS_CHOICE and (grade, points) != (None, None)
        if is_final or (location and location != strike.location):
            entry.update(strike, placed=Placed.CHOSEN.value)
        if location_dice:
            location = proposals.place_by_real_dice(entry, state, strike, location_dice)
        location = locations.parse_part(state.rules, location) if location else strike.location
        place: dict[str, Any] = {"location": location, "was_stun": before.injury.stun}
        target = state.patient(proposals.target_of(state, strike))
        if grade is not None:
            proposals.overrule(
                entry, state, strike, propose_grade(grade, state.rules, target=target, **place)
            )
        elif points is not None:
            proposals.overrule(entry, state, strike, propose_points(target, points, state.rules, **place))
        else:
            faces = GivenFaces(proposals.typed_faces(dice, before, state.rules)) if dice else None
            proposals.propose_again(entry, state, strike, location=location, faces=faces)
        text = (
            _("The GM types in the damage dice: %(wound)s.") if dice else _("The GM changes it: %(wound)s.")
        )
        entry.describe(text % {"wound": strike.wound}, about=strike, audience=Audience.TABLE)


def choose_location(actor: Member, strike_id: UUID, *, location: str) -> None:
    with journal(actor, "fight.located") as entry:
        state, strike = _proposed(entry, strike_id)
        defender = proposals.target_of(state, strike)
        if not defender.is_editable_by(actor):
            raise PermissionDenied(_("The defender chooses where this lands."))
        if strike.placed != Placed.DEFENDERS_CHOICE:
            raise Refused(_("Where this lands is settled. The GM can still change it."))
        entry.update(strike, placed=Placed.CHOSEN.value)
        proposals.propose_again(entry, state, strike, location=locations.parse_part(state.rules, location))
        entry.describe(
            _("%(name)s takes it on the %(part)s.") % {"name": defender, "part": strike.location},
            about=strike,
        )


def type_location_dice(actor: Member, strike_id: UUID, *, typed: str) -> None:
    with journal(actor, "fight.located") as entry:
        state, strike = _proposed(entry, strike_id)
        if not strike.attacker.is_editable_by(actor):
            raise PermissionDenied(_("The attacker rolls for where this lands."))
        recording.refuse_typed_dice(actor, typed)
        if not strike.takes_location_dice_from(actor):
            raise Refused(_("Where this lands is settled. The GM can still change it."))
        location = proposals.place_by_real_dice(entry, state, strike, typed)
        proposals.propose_again(entry, state, strike, location=location)


def require_proposed(strike: Strike) -> None:
    if strike.ruling != Ruling.PROPOSED:
        raise Refused(_("That wound has been settled already."))


def _proposed(entry: OpenEntry, strike_id: UUID) -> tuple[FightState, Strike]:
    """Read inside the lock, so that of two GMs who accept one wound, the second is refused."""
    strike = visible(Strike, entry.actor, strike_id)
    state = FightState(strike.exchange.fight, entry.campaign.rules)
    if not state.holds(strike):
        raise not_found()
    require_proposed(strike)
    return state, strike


def _accept_each(entry: OpenEntry, state: FightState, strikes: Sequence[Strike]) -> None:
    if harmless := [strike for strike in strikes if not _accept(entry, state, strike)]:
        text = ngettext("A hit does no harm.", "%(count)s hits do no harm.", len(harmless))
        entry.describe(text % {"count": len(harmless)}, about=harmless)


def _accept(entry: OpenEntry, state: FightState, strike: Strike) -> bool:
    """Whether it does any harm."""
    target, working = proposals.target_of(state, strike), proposals.damage_of(strike)
    if working.blow["system"] != state.rules.wounds:
        proposals.propose_again(entry, state, strike, location=strike.location)
        working = proposals.damage_of(strike)
    entry.update(strike, ruling=Ruling.ACCEPTED)
    proposal = proposals.proposal_of(working)
    if not proposal.injury.grade:
        return False
    injuries.inflict(entry, target.character, proposal, attacker=strike.attacker.character)
    if target.character.is_secret:
        entry.describe(_("%(name)s: %(wound)s.") % {"name": target, "wound": strike.wound}, about=strike)
    _resist(entry, state, target)
    return True


def _resist(entry: OpenEntry, state: FightState, target: Combatant) -> None:
    """NPCs who answer the players' rolls at once resist their wounds at once, too."""
    if state.fight.npcs_answer and state.is_the_gms(str(target.pk)):
        waiting = injuries.owed_for_wounds(entry.campaign).filter(
            character=target.character, kind=injuries.RESISTANCE
        )
        while roll := waiting.first():
            owed.roll_owed(entry, roll)
