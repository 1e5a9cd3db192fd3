"""Who is in a fight. Anyone can come or go at any moment."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.access import editable, require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member
from characters.acting import require_able
from characters.models import Character
from play.fights import lineup
from play.fights.access import require_running, state_for_gm, state_of
from play.fights.engine import catch_up
from play.fights.models import Combatant, Fight, Ruling
from play.fights.state import FightState
from rules.errors import Refused


def add(
    actor: Member,
    fight_id: UUID,
    *,
    character: Character | None = None,
    name: str = "",
    level: int = 0,
    **placing: Any,
) -> list[Combatant]:
    """A character of the campaign's, or a minor NPC made on the spot from a name and one level."""
    with journal(actor, "fight.joined") as entry:
        state = state_for_gm(entry, fight_id)
        if character:
            added = lineup.add_combatants(
                entry, state.fight, visible(Character, actor, character.pk), **placing
            )
        else:
            added = lineup.add_extras(entry, state.fight, name=name, level=level, **placing)
        _announce(entry, state.fight, *added)
        catch_up(entry, state.afresh())
    return added


def join(actor: Member, fight_id: UUID, character_id: UUID) -> None:
    """A player steps in beside the other player characters."""
    with journal(actor, "fight.joined") as entry:
        fight = visible(Fight, actor, fight_id)
        character = editable(Character, actor, character_id)
        require_running(fight)
        if character.is_template or Combatant.objects.filter(fight=fight, character=character).exists():
            raise Refused(_("%(name)s can be in a fight only once.") % {"name": character})
        require_able(actor, character)
        _require_free(actor, fight, character)
        seen = Combatant.objects.visible_to(actor).filter(fight=fight, character__is_npc=False).first()
        (combatant,) = lineup.add_combatants(entry, fight, character, side=seen.side if seen else "")
        _announce(entry, fight, combatant)
        catch_up(entry, FightState(fight, entry.campaign.rules))


def place(actor: Member, combatant_id: UUID, *, side: str, hidden: bool, arrives: int | None) -> None:
    with journal(actor, "fight.placed") as entry:
        state, combatant = state_of(entry, combatant_id)
        require_gm(actor)
        side = lineup.side_named(side, (row for row in state.combatants.values() if row != combatant))
        entry.update(combatant, side=side, **lineup.hiding(state.fight, hidden=hidden, arrives=arrives))
        _announce(entry, state.fight, combatant)
        catch_up(entry, state.afresh())


def reveal(actor: Member, combatant_id: UUID) -> None:
    with journal(actor, "fight.revealed") as entry:
        state, combatant = state_of(entry, combatant_id)
        require_gm(actor)
        entry.update(combatant, audience=Audience.TABLE, arrives=None)
        _announce(entry, state.fight, combatant)
        catch_up(entry, state.afresh())


def flee(actor: Member, combatant_id: UUID, *, back: bool = False) -> None:
    with journal(actor, "fight.fled") as entry:
        state, combatant = state_of(entry, combatant_id)
        require_running(state.fight)
        if combatant.fled == back:
            require_able(actor, combatant.character)
            if back:
                _require_free(actor, state.fight, combatant.character)
            entry.update(combatant, fled=not back)
            text = _("%(name)s is back in the fight.") if back else _("%(name)s leaves the fight.")
            entry.describe(text % {"name": combatant}, about=combatant)
            catch_up(entry, state.afresh())


def remove(actor: Member, combatant_id: UUID) -> None:
    with journal(actor, "fight.removed") as entry:
        state, combatant = state_of(entry, combatant_id)
        require_gm(actor)
        for strike in state.proposed:
            if combatant.pk in (strike.attacker_id, strike.defender_id):
                entry.update(strike, ruling=Ruling.DROPPED)
        entry.archive(combatant)
        text = _("%(name)s is taken out of the fight.") % {"name": combatant}
        entry.describe(
            text, about=combatant, audience=Audience.TABLE if state.fight.is_running else Audience.GM
        )
        catch_up(entry, state.afresh())


def _require_free(actor: Member, fight: Fight, character: Character) -> None:
    if not actor.is_gm and lineup.fighting_elsewhere(fight, [character]):
        raise Refused(_("%(name)s is in another fight. Leave that one first.") % {"name": character})


def _announce(entry: OpenEntry, fight: Fight, *together: Combatant) -> None:
    """What was done in secret stays out of the players' log, even once the combatant is revealed."""
    first, count = together[0], len(together)
    values = {"names": ", ".join(map(str, together)), "side": first.side}
    if fight.is_running and not first.is_secret:
        text = ngettext("%(names)s joins the fight: %(side)s.", "%(names)s join the fight: %(side)s.", count)
        entry.describe(text % values, about=together)
    else:
        text = ngettext("%(names)s is placed: %(side)s.", "%(names)s are placed: %(side)s.", count)
        entry.describe(text % values, about=together, audience=Audience.GM)
