from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from campaigns.folding import fold
from campaigns.models import Member, Viewer
from campaigns.prepared import prepared
from characters.figures import figures_of
from characters.models import Character, Gear, Trait
from characters.parts import parts_of
from characters.traits.words import level_in_words
from rules import scale
from rules.ruleset import Ruleset
from settings.bestiary.sizes import LineUp, line_up
from settings.lore.queries import listed
from settings.models import Article, Foe, World
from settings.vocabulary import ArticleKind

MAX_LINED_UP = 30
TRAITS_SHOWN = 10


def bestiary(member: Member) -> dict[str, Any]:
    """Each creature article, and each template that has none."""
    articles = list(Article.objects.visible_to(member).filter(kind=ArticleKind.CREATURE))
    shown = {each.sheet_id for each in articles}
    sheets = summaries(
        member, Character.objects.visible_to(member).filter(Q(pk__in=shown) | Q(is_template=True))
    )
    creatures = [
        {"id": each.pk, "name": each.name, "article": listed(each, member), "tags": each.tags}
        | {"sheet": sheets.get(each.sheet_id), "sizes": sizes_of([each])}
        for each in articles
    ] + [{"id": pk, "name": sheet["name"], "sheet": sheet} for pk, sheet in sheets.items() if pk not in shown]
    return {"creatures": sorted(creatures, key=lambda each: fold(each["name"])), "sizes": sizes_of(articles)}


def sizes_of(articles: Sequence[Article]) -> LineUp | None:
    measured = {(a.shape, a.height, a.length): a.name for a in reversed(articles) if a.height and a.length}
    largest_first = sorted(measured, key=lambda size: -size[1] * size[2])[:MAX_LINED_UP]
    return line_up((measured[size], *size) for size in largest_first) if measured else None


def summaries(member: Member, characters: Iterable[Character]) -> dict[UUID | None, dict[str, Any]]:
    sheets = list(characters)
    ids = [each.pk for each in sheets]
    traits, gear = parts_of(Trait, ids, seen_by=member), parts_of(Gear, ids, seen_by=member)
    return {
        each.pk: {
            "id": each.pk,
            "name": each.name,
            "can_spawn": member.is_gm and each.is_template,
            "scale": scale.describe(each.mass_scale, member.rules, size=each.size) if each.mass_scale else "",
            "overall": each.overall_level_for(member),
            "traits": [
                (t.name, level_in_words(t, member.rules)) for t in traits[each.pk] if t.level is not None
            ][:TRAITS_SHOWN],
            "figures": _figures([*traits[each.pk], *gear[each.pk]], member.rules),
        }
        for each in sheets
    }


def _figures(parts: list[Trait | Gear], rules: Ruleset) -> list[tuple[str, list[str]]]:
    return [(part.name, figures) for part in parts if (figures := figures_of(part, rules))]


def running(member: Member) -> Article | None:
    return _running.first(member.viewer)


@prepared
def _running(viewer: Viewer) -> QuerySet[Article]:
    return Article.objects.visible_to(viewer).filter(
        pk__in=World.objects.visible_to(viewer).values("running")
    )


def of_scenario(member: Member, scenario: Article) -> dict[str, Any]:
    return _listing(member, scenario, _foes_of(member.viewer, scenario.pk))


def of_every_scenario(member: Member) -> list[dict[str, Any]]:
    """The scenario on the table comes first."""
    by_scenario, first = defaultdict(list), running(member)
    for foe in _foes(member):
        by_scenario[foe.scenario].append(foe)
    ordered = sorted(by_scenario, key=lambda each: (each != first, each.folded))
    return [_listing(member, scenario, by_scenario[scenario]) for scenario in ordered]


def _foes(member: Member | Viewer) -> QuerySet[Foe]:
    return Foe.objects.visible_to(member).select_related("scenario", "template")


@prepared
def _foes_of(viewer: Viewer, scenario_id: UUID) -> QuerySet[Foe]:
    return _foes(viewer).filter(scenario=scenario_id)


def _listing(member: Member, scenario: Article, foes: Iterable[Foe]) -> dict[str, Any]:
    encounters = defaultdict(list)
    for foe in foes:
        encounters[foe.encounter].append({"id": foe.pk, "name": str(foe)})
    return {"scenario": listed(scenario, member), "encounters": list(encounters.items())}
