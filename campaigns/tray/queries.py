"""A member's tray. While it is empty it costs one query, however many kinds there are."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet, Value

from campaigns.models import CampaignRow, Member, Viewer
from campaigns.prepared import prepared
from campaigns.tray.kinds import KINDS, Item
from campaigns.tray.models import Delivery

#: The topic on which those concerned hear of a change to a row that may wait on them.
DUTIES = "tray"
#: Stands for a kind, among the rows that wait.
_DELIVERED = ""


class Shown(NamedTuple):
    kind: str
    icon: str
    template: str
    item: Item
    can_dismiss: bool
    #: The names of those who have yet to answer or look.
    awaiting: list[str]


@dataclass(frozen=True)
class Tray:
    own: list[Shown]
    awaited: list[Shown]
    topics: list[str]


def topic_of(member_id: object) -> str:
    return f"tray:{member_id}"


def tray_of(member: Member) -> Tray:
    ids: defaultdict[str, set[UUID]] = defaultdict(set)
    for key, row_id in _waiting(member.viewer, keys=tuple(KINDS)):
        ids[key].add(row_id)
    deliveries = undismissed(member.viewer) if ids.pop(_DELIVERED, None) else []
    for each in deliveries:
        ids[each.kind].add(each.row_id)
    topics = {topic_of(member.pk), DUTIES}
    found: list[tuple[str, Item, bool]] = []
    for key in sorted(ids.keys() & KINDS.keys(), key=lambda key: (KINDS[key].order, key)):
        kind = KINDS[key]
        rows = _rows(member.viewer, ids[key], model=kind.model)
        topics.update(str(each.pk) for row in rows for each in (row, *row.ancestors()))
        by_id = {row.pk: row for row in rows}
        for item in kind.present(member, rows) if rows else ():
            sent = [each for each in deliveries if (each.kind, each.row_id) == (key, item.id)]
            found += ((key, each, bool(sent)) for each in _as_sent(item, by_id.get(item.id), sent, member))
    names = dict(_names(member.viewer)) if any(item.awaiting for _key, item, _sent in found) else {}
    shown = [
        Shown(key, KINDS[key].icon, KINDS[key].template, item, sent, _named(item.awaiting, names))
        for key, item, sent in found
    ]
    return Tray(
        own=[each for each in shown if not each.item.awaiting],
        awaited=[each for each in shown if each.awaiting],
        topics=sorted(topics),
    )


def _as_sent(item: Item, row: CampaignRow | None, sent: list[Delivery], member: Member) -> Iterator[Item]:
    """To its sender, a delivered item waits on those who can still see it."""
    if not sent or any(each.member_id == member.pk for each in sent):
        yield item
    elif readers := [each.member_id for each in sent if row and row.is_visible_to(each.member)]:
        yield replace(item, awaiting=readers)


def _named(member_ids: Collection[UUID], names: dict[UUID, str]) -> list[str]:
    return [name for pk, name in names.items() if pk in member_ids]


def _undismissed(viewer: Viewer) -> QuerySet[Delivery]:
    theirs = Q(member=viewer.pk) | Q(awaited_by=viewer.pk, member__archived=False)
    return Delivery.objects.visible_to(viewer).filter(theirs, dismissed=False)


@prepared
def undismissed(viewer: Viewer) -> QuerySet[Delivery]:
    """Those in the viewer's tray, and those that the viewer sent and waits on."""
    return _undismissed(viewer).select_related("member")


@prepared
def _waiting(viewer: Viewer, *, keys: tuple[str, ...]) -> QuerySet[Any, tuple[str, UUID]]:
    def keyed(key: str, rows: QuerySet[Any]) -> QuerySet[Any, tuple[str, UUID]]:
        return rows.order_by().annotate(tray_kind=Value(key)).values_list("tray_kind", "pk")

    duties = (keyed(key, waiting(viewer)) for key in keys if (waiting := KINDS[key].waiting))
    return keyed(_DELIVERED, _undismissed(viewer)).union(*duties, all=True)


@prepared
def _rows(viewer: Viewer, ids: Collection[UUID], *, model: type[CampaignRow]) -> QuerySet[CampaignRow]:
    return model.objects.visible_to(viewer).with_ancestors().filter(pk__in=ids).order_by("created")


@prepared
def _names(viewer: Viewer) -> QuerySet[Member, tuple[UUID, str]]:
    return Member.objects.visible_to(viewer).values_list("pk", "name")
