"""Who is in a fight, and on which side."""

from collections.abc import Iterable, Sequence
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Audience
from characters.making import begin_character, copy_character, finish_character
from characters.models import Character
from play.fights.models import RUNNING, Combatant, Fight, FightPhase
from play.fights.state import orders_from, stored_orders
from rules.errors import Refused

MAX_COMBATANTS = 60
#: The combatants who are in plain view in a fight that is running.
ON_A_FIELD = Q(fled=False, audience=Audience.TABLE, fight__stage__in=RUNNING)
#: Players meet an NPC made for a fight as a combatant, and never see the sheet.
_BEHIND_THE_SCREEN: dict[str, Any] = {
    "audience": Audience.GM.value,
    "chosen": {},
    "is_npc": True,
    "in_scene": False,
}


def usual_side(character: Character) -> str:
    return _("Foes") if character.follows_npc_rules or character.is_template else _("Party")


def prepare(entry: OpenEntry, name: str, **settings: Any) -> Fight:
    """An empty encounter, which only the GM can see."""
    usual = {"structure": entry.campaign.rules.fight_structure, "npcs_answer": not entry.actor.real_dice}
    return entry.create(Fight, name=name, **usual | settings)


def add_combatants(
    entry: OpenEntry,
    fight: Fight,
    character: Character,
    *,
    count: int = 1,
    side: str = "",
    hidden: bool = False,
    arrives: int | None = None,
) -> list[Combatant]:
    """One character joins as themselves. Several, or a bestiary entry, join as copies."""
    is_here = Combatant.objects.filter(fight=fight, character=character).exists()
    if count == 1 and not (character.is_template or is_here):
        joining = [character]
    elif character.is_npc or character.is_template:
        joining = copy_character(entry, character, copies=count, from_one=not is_here, **_BEHIND_THE_SCREEN)
    else:
        raise Refused(_("%(name)s can be in a fight only once.") % {"name": character})
    return _enlist(entry, fight, joining, side=side, hidden=hidden, arrives=arrives)


def add_extras(
    entry: OpenEntry, fight: Fight, *, name: str, level: int, count: int = 1, **placing: Any
) -> list[Combatant]:
    """NPCs made on the spot, with one level for every trait."""
    scale = dict.fromkeys(("mass_scale", "strength_scale"), entry.campaign.rules.scale_zero)
    columns = {"overall_level": level, "minor": True, "secret_numbers": True, **scale, **_BEHIND_THE_SCREEN}
    taken = set(Combatant.objects.filter(fight=fight).values_list("character__name", flat=True))
    numbered = (f"{name} {number}" for number in range(2 if name in taken else 1, len(taken) + count + 2))
    free = [each for each in numbered if each not in taken]
    names = [name] if count == 1 and name not in taken else free[:count]
    made = [finish_character(entry, begin_character(entry, name=each, **columns)) for each in names]
    return _enlist(entry, fight, made, **placing)


def fighting_elsewhere(fight: Fight | None, characters: Iterable[Character]) -> set[UUID]:
    """The ids of those who are on the field of another fight that is running."""
    rows = Combatant.objects.filter(ON_A_FIELD, character__in=list(characters))
    return set((rows.exclude(fight=fight) if fight else rows).values_list("character_id", flat=True))


def hiding(fight: Fight, *, hidden: bool, arrives: int | None) -> dict[str, Any]:
    if arrives is not None and arrives <= fight.round:
        raise Refused(_("Round %(round)s has begun already. Name a later one, or none.") % {"round": arrives})
    return {"audience": Audience.OWNER if hidden or arrives else Audience.TABLE, "arrives": arrives}


def side_named(name: str, present: Iterable[Combatant]) -> str:
    """Typing "foes" joins the Foes, rather than founding a side that fights them."""
    return next((row.side for row in present if row.side.casefold() == name.casefold()), name)


def _enlist(
    entry: OpenEntry,
    fight: Fight,
    characters: Sequence[Character],
    *,
    side: str = "",
    hidden: bool = False,
    arrives: int | None = None,
) -> list[Combatant]:
    present = list(Combatant.objects.filter(fight=fight, character__archived=False))
    if fight.stage == FightPhase.OVER:
        raise Refused(_("This fight is over."))
    if len(present) + len(characters) > MAX_COMBATANTS:
        raise Refused(_("A fight holds %(most)s combatants at most.") % {"most": MAX_COMBATANTS})
    side = side_named(side or usual_side(characters[0]), present)
    columns = hiding(fight, hidden=hidden, arrives=arrives)
    return [entry.create(Combatant, fight=fight, character=each, side=side, **columns) for each in characters]


def disarm(entry: OpenEntry, character: Character) -> None:
    """Orders can name a weapon that is not in use, so putting gear away doesn't take it from them."""
    places = Combatant.objects.filter(character=character, orders__has_key="weapon")
    for combatant in places.exclude(fight__stage=FightPhase.OVER).with_ancestors():
        entry.update(combatant, orders=stored_orders(orders_from(combatant.orders | {"weapon": ""})))
