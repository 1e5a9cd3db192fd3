"""A scenario's encounters: lists of creatures, from which a fight is made when the GM calls for it."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.journal import journal
from campaigns.models import Audience, Member, Viewer
from campaigns.prepared import prepared
from characters.limits import require_room
from characters.models import Character
from settings.limits import MAX_FOES
from settings.lore.queries import listed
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


def running(member: Member) -> Article | None:
    return _running.first(member.viewer)


@prepared
def _running(viewer: Viewer) -> QuerySet[Article]:
    return Article.objects.visible_to(viewer).filter(
        pk__in=World.objects.visible_to(viewer).values("running")
    )


def of_scenario(member: Member, scenario: Article) -> dict[str, Any]:
    return _listing(member, scenario, _foes(member).filter(scenario=scenario))


def of_every_scenario(member: Member) -> list[dict[str, Any]]:
    """The scenario on the table comes first."""
    by_scenario, first = defaultdict(list), running(member)
    for foe in _foes(member):
        by_scenario[foe.scenario].append(foe)
    ordered = sorted(by_scenario, key=lambda each: (each != first, each.folded))
    return [_listing(member, scenario, by_scenario[scenario]) for scenario in ordered]


def _foes(member: Member) -> QuerySet[Foe]:
    return Foe.objects.visible_to(member).select_related("scenario", "template")


def _listing(member: Member, scenario: Article, foes: Iterable[Foe]) -> dict[str, Any]:
    encounters = defaultdict(list)
    for foe in foes:
        encounters[foe.encounter].append({"id": foe.pk, "name": str(foe)})
    return {"scenario": listed(scenario, member), "encounters": list(encounters.items())}
