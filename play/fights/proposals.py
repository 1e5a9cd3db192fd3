"""The wound that a hit proposes, kept so that it can be applied, or worked out again."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, replace
from hashlib import sha256
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Audience
from campaigns.prepared import prepared
from play.fights.models import Combatant, Ruling, Strike, Working
from play.fights.state import FightState
from play.fights.sums import columns_for, stored
from play.rolls import recording
from rules.chance import FaceSource
from rules.combat import arms, hits
from rules.combat.clashes import Clash
from rules.combat.hits import Placed
from rules.damage.blows import Blow, Proposal
from rules.damage.proposals import propose
from rules.dice.notation import parse_method
from rules.dice.typed import read_typed
from rules.errors import Refused
from rules.explained import Explained, Step
from rules.options.damage import method_of
from rules.ruleset import Ruleset
from rules.signs import signed
from rules.wounds.health import Injury
from rules.wounds.systems import wound_system

_KEPT = ("relative_degree", "all_out", "critical", "result", "stun", "pulled_to", "began_down", "helpless")


class SameDice:
    """The faces that were thrown before, so that moving a wound is no way to roll its damage again."""

    def __init__(self, faces: Sequence[int]) -> None:
        self.left = list(faces)

    def throw(self, die: Sequence[int]) -> int:
        return self.left.pop(0) if self.left and self.left[0] in die else recording.server_dice.throw(die)


def propose_for(
    entry: OpenEntry, state: FightState, strike: Strike, clash: Clash, earlier: Sequence[Working]
) -> None:
    """A hit that is worked out again keeps its `earlier` dice, for the location and the damage."""
    landing = hits.landing(state.rules, clash, recording.server_dice)
    pair = (strike.attacker_id, strike.defender_id)
    old = next((each for each in earlier if (each.strike.attacker_id, each.strike.defender_id) == pair), None)
    if old and landing.how is Placed.RANDOM and old.strike.placed in (Placed.RANDOM, Placed.TYPED):
        landing = hits.Landing(Placed(old.strike.placed), old.strike.location, old.strike.location_dice)
    faces = SameDice(old.blow["faces"] if old else ())
    blow = hits.blow_of(state.field, clash, state.patient(target_of(state, strike)), location=landing.part)
    kept = {name: getattr(blow, name) for name in _KEPT}
    kept |= {"weapon": blow.weapon.name if blow.weapon else arms.UNARMED, "extra": stored(blow.extra)}
    entry.update(strike, ruling=Ruling.PROPOSED, placed=landing.how.value, location_dice=landing.dice)
    _write(entry, state, strike, None, propose(blow, state.rules, faces), kept)


def propose_again(
    entry: OpenEntry, state: FightState, strike: Strike, *, location: str, faces: FaceSource | None = None
) -> None:
    working = damage_of(strike)
    attacker = state.patient(state.combatants[str(strike.attacker_id)]).sheet
    blow = Blow(
        attacker,
        state.patient(target_of(state, strike)),
        weapon=arms.weapon_for(attacker, working.blow["weapon"]),
        location=location,
        extra=tuple(Step(*step) for step in working.blow["extra"]),
        **{name: working.blow[name] for name in _KEPT},
    )
    proposal = propose(blow, state.rules, faces or SameDice(working.blow["faces"]))
    _write(entry, state, strike, working, proposal, working.blow)


def overrule(entry: OpenEntry, state: FightState, strike: Strike, proposal: Proposal) -> None:
    """The sum stays, beside the GM's word."""
    working = damage_of(strike)
    ruled = replace(proposal, working=proposal_of(working).working, notes=(_("Changed by the GM."),))
    _write(entry, state, strike, working, replace(ruled, faces=tuple(working.blow["faces"])), working.blow)


def typed_faces(text: str, thrown: Proposal, rules: Ruleset) -> list[int]:
    """Real dice in place of those that the server threw for a proposal. A total serves for Fudge dice."""
    count = len(thrown.faces)
    if not count:
        raise Refused(_("No dice go into this wound. Name the wound, or its points, instead."))
    if method_of(rules) != "min-mid-max":
        return _fudge_faces(text, count)
    if not (faces := read_typed(parse_method("3d6"), text).faces):
        raise Refused(_("Type all three dice, such as 3 5 6."))
    return [face.value for face in faces]


def place_by_real_dice(entry: OpenEntry, state: FightState, strike: Strike, text: str) -> str:
    """The part that they give. Left or right is still the server's coin."""
    landing = hits.by_dice(state.rules, _fudge_faces(text, hits.LOCATION_DICE), coin=recording.server_dice)
    entry.update(strike, placed=Placed.TYPED.value, location_dice=landing.dice)
    values = {"name": strike.defender, "total": signed(landing.dice), "part": landing.part}
    entry.describe(_("Real dice for where %(name)s is hit: %(total)s, the %(part)s.") % values, about=strike)
    return landing.part


def _fudge_faces(text: str, count: int) -> list[int]:
    throw = read_typed(parse_method(f"{count}dF"), text)
    if throw.faces:
        return [face.value for face in throw.faces]
    return [1 if throw.natural > 0 else -1] * abs(throw.natural) + [0] * (count - abs(throw.natural))


def damage_of(strike: Strike) -> Working:
    (working,) = _damage(strike.pk)
    return working


@prepared
def _damage(strike_id: UUID) -> QuerySet[Working]:
    return Working.objects.filter(strike=strike_id, of=Working.Of.DAMAGE).with_ancestors()


def proposal_of(working: Working) -> Proposal:
    steps = (Step(label, amount, working.is_secret) for label, amount in working.steps)
    faces = tuple(working.blow["faces"])
    return Proposal(
        Injury(**working.injury), working.name, Explained.sum(*steps), tuple(working.notes), faces
    )


def version_of(working: Working) -> str:
    """It changes whenever the proposed wound does."""
    return sha256(f"{working.pk} {sorted(working.injury.items())}".encode()).hexdigest()[:12]


def require_shown(strikes: Sequence[Strike], shown: Collection[str] | None) -> None:
    """`shown` holds the versions on the GM's screen. None vouches for whatever is proposed."""
    if shown is None or not strikes:
        return
    workings = Working.objects.filter(strike__in=strikes, of=Working.Of.DAMAGE)
    if any(version_of(each) not in shown for each in workings):
        raise Refused(_("The wounds have changed since you saw them, so none was accepted. Look again."))


def injury_of(state: FightState, strike: Strike) -> Injury:
    """No harm, if it was proposed under another wound system and has yet to be worked out again."""
    working = damage_of(strike)
    return Injury(**working.injury) if working.blow["system"] == state.rules.wounds else Injury(0, 0)


def target_of(state: FightState, strike: Strike) -> Combatant:
    return state.combatants[str(strike.defender_id)]


def _write(
    entry: OpenEntry,
    state: FightState,
    strike: Strike,
    working: Working | None,
    proposal: Proposal,
    blow: dict[str, Any],
) -> None:
    attacker, target = state.combatants[str(strike.attacker_id)].character, target_of(state, strike).character
    values = columns_for(strike, proposal.working.steps, attacker, target) | {
        "notes": list(proposal.notes),
        "injury": asdict(proposal.injury),
        "name": proposal.name,
        "blow": blow | {"faces": list(proposal.faces), "system": state.rules.wounds},
    }
    if working:
        entry.update(working, **values)
    else:
        entry.create(Working, strike=strike, of=Working.Of.DAMAGE, **values)
    # Bare points of damage would let a player work out an NPC's armour.
    counts = proposal.injury.grade and not wound_system(state.rules).grades()
    is_vague = counts and target.is_npc and values["audience"] != Audience.TABLE
    entry.update(strike, wound=_("Wounded") if is_vague else proposal.name, location=proposal.injury.location)
