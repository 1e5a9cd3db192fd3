"""Bringing copies of a creature into play."""

from collections.abc import Iterable
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member
from characters.making import copy_character
from characters.models import Character, Status
from characters.models.character import DEPARTED
from play.fights import lineup
from play.fights.actions import roster
from play.fights.models import RUNNING, Fight, FightPhase
from play.rolls.surroundings import surroundings
from rules.errors import Refused
from settings.models import Foe


def spawn_into_scene(actor: Member, template_id: UUID, *, count: int = 1) -> list[Character]:
    with journal(actor, "creature.spawned") as entry:
        require_gm(actor)
        template = visible(Character, actor, template_id)
        made = copy_character(
            entry, template, copies=count, audience=Audience.TABLE, chosen={}, in_scene=True
        )
        entry.describe(_("Into the scene: %(names)s") % {"names": ", ".join(map(str, made))}, about=made)
    return made


def spawn_into_fight(actor: Member, template_id: UUID, *, count: int = 1) -> Fight:
    """Into the fight that is on. If none is, prepare one against the party."""
    require_gm(actor)
    running = list(Fight.objects.visible_to(actor).filter(stage__in=RUNNING))
    if len(running) > 1:
        raise Refused(_("Several fights are on. Open the one that you mean, and choose Add."))
    if running:
        (fight,) = running
        roster.add(actor, fight.pk, character=visible(Character, actor, template_id), count=count)
        return fight
    with journal(actor, "fight.prepared") as entry:
        template = visible(Character, actor, template_id)
        return _face_the_party(entry, template.name, [Foe(template=template, count=count)])


def set_up_encounter(actor: Member, foe_id: UUID) -> Fight:
    """The fight for the encounter that this foe is in. Once that is over, the encounter gives a fresh one."""
    with journal(actor, "fight.prepared") as entry:
        require_gm(actor)
        first = visible(Foe, actor, foe_id)
        name = _fight_name(actor, first)
        if fight := Fight.objects.visible_to(actor).filter(name=name).exclude(stage=FightPhase.OVER).first():
            return fight
        foes = Foe.objects.visible_to(actor).filter(scenario=first.scenario, encounter=first.encounter)
        return _face_the_party(entry, name, foes)


def _fight_name(actor: Member, foe: Foe) -> str:
    """An encounter finds its fight by name, and two scenarios may each have an "Ambush"."""
    namesakes = Foe.objects.visible_to(actor).filter(encounter=foe.encounter).exclude(scenario=foe.scenario)
    return f"{foe.encounter[:55]} ({foe.scenario.name[:42]})" if namesakes.exists() else foe.encounter[:100]


def _face_the_party(entry: OpenEntry, name: str, foes: Iterable[Foe]) -> Fight:
    fight = lineup.prepare(entry, name)
    active = Character.objects.filter(campaign=entry.campaign, is_npc=False, status=Status.ACTIVE)
    # Ready-made characters stand in until the players have claimed some.
    played = active.exclude(owner=None, borrower=None) or active
    for character in filter(surroundings(entry.actor).holds, played):
        lineup.add_combatants(entry, fight, character, hidden=character.is_secret)
    # An NPC who has died or retired since the encounter was written stays out of it.
    for foe in (each for each in foes if each.template.status not in DEPARTED):
        side = _("Party") if foe.is_ally else ""
        lineup.add_combatants(entry, fight, foe.template, count=foe.count, side=side)
    entry.describe(_("A fight is prepared: %(name)s.") % {"name": name}, about=fight, audience=Audience.GM)
    return fight
