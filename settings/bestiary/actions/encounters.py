"""A scenario's encounters: lists of creatures, from which a fight is made when the GM calls for it."""

from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.journal import journal
from campaigns.models import Audience, Member
from characters.limits import require_room
from characters.models import Character
from settings.limits import MAX_FOES
from settings.models import Article, Foe, World


def add_foe(
    actor: Member,
    scenario_id: UUID,
    *,
    encounter: str,
    template: Character,
    count: int,
    is_ally: bool = False,
) -> None:
    with journal(actor, "encounter.changed") as entry:
        require_gm(actor)
        place = {
            "scenario": visible(Article, actor, scenario_id),
            "template": visible(Character, actor, template.pk),
            "encounter": encounter,
        }
        foe = Foe.objects.filter(**place).first()
        if foe is None:
            require_room(Foe.objects.filter(scenario=scenario_id), MAX_FOES)
        values = {"count": count, "is_ally": is_ally}
        foe = entry.update(foe, **values) if foe else entry.create(Foe, **values, **place)
        entry.describe(f"{encounter}: {foe}", about=foe)


def run_scenario(actor: Member, scenario_id: UUID) -> None:
    """Put its encounters on the table, or take them off if they are there."""
    with journal(actor, "scenario.run") as entry:
        require_gm(actor)
        scenario = visible(Article, actor, scenario_id)
        world = World.objects.visible_to(actor).first() or entry.create(World, name=entry.campaign.name)
        stops = world.running_id == scenario.pk
        entry.update(world, running=None if stops else scenario)
        told = _("%(name)s is put away.") if stops else _("%(name)s is on the table.")
        entry.describe(told % {"name": scenario}, about=scenario, audience=Audience.GM)
