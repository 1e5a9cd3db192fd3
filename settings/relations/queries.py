from collections import Counter
from collections.abc import Sequence
from typing import Any

from django.db.models import Q

from campaigns.models import Member
from settings.lore.queries import listed
from settings.models import Article, Relation
from settings.relations import graph
from settings.vocabulary import ArticleKind, Stance

TONES = {"friendly": "good", "serves": "accent", "wary": "warn", "hostile": "bad"}


def _visible(member: Member, about: Article | None) -> list[Relation]:
    relations = Relation.objects.visible_to(member).with_ancestors()
    return list(relations.filter(Q(source=about) | Q(target=about)) if about else relations)


def _rows(relations: Sequence[Relation], member: Member) -> list[dict[str, Any]]:
    return [
        {
            "id": each.pk,
            "source": listed(each.source, member),
            "target": listed(each.target, member),
            "stance": each.get_stance_display(),
            "tone": TONES.get(each.stance, ""),
            "note": each.note,
            "secret": each.is_secret,
            "name": str(each),
        }
        for each in relations
    ]


def of_article(member: Member, article: Article) -> list[dict[str, Any]]:
    return _rows(sorted(_visible(member, article), key=lambda each: each.source != article), member)


def overview(member: Member, about: Article | None) -> dict[str, Any]:
    relations = _visible(member, about)
    return {
        "relations": _rows(relations, member),
        "graph": _drawing(graph.WIDE, relations, member, about),
        "phone_graph": _drawing(graph.NARROW, relations, member, about),
        "stances": Stance.choices,
        "about": about and listed(about, member),
    }


def _drawing(
    frame: graph.Frame, relations: Sequence[Relation], member: Member, about: Article | None
) -> dict[str, Any]:
    busiest = [end for end, _n in Counter(e for r in relations for e in (r.source, r.target)).most_common()]
    hubs = (
        [about] if about else [each for each in busiest if each.kind == ArticleKind.POWER][: frame.most_hubs]
    )
    if frame is graph.NARROW and not about and len(busiest) <= frame.most_hubs:
        hubs = sorted(busiest, key=lambda each: each.folded)
    has_room = len(hubs) < 2 or frame is graph.WIDE
    others = [each for each in busiest if each not in hubs][: frame.most_others] if has_room else []
    belonging_first = sorted(relations, key=lambda each: each.stance != Stance.SERVES)
    places = graph.lay_out(frame, hubs, others, [(each.source, each.target) for each in belonging_first])
    repeats: Counter[tuple[Article, Article]] = Counter()
    edges = []
    for each in relations:
        if each.source in places and each.target in places:
            repeats[each.source, each.target] += 1
            bend = 34 * repeats[each.source, each.target] - 16
            path = graph.arrow(places[each.source], places[each.target], places.values(), bend=bend)
            edges.append({"path": path, "stance": each.stance, "note": each.note})
    nodes = [
        {"x": at.x, "y": at.y, "radius": at.radius, "colour": each.colour}
        | {"article": listed(each, member), "lines": graph.caption(each.name)}
        for each, at in places.items()
    ]
    return {
        "box": f"0 0 {frame.width} {frame.height}",
        "nodes": nodes,
        "edges": edges,
        "is_partial": len(places) < len(busiest),
    }
