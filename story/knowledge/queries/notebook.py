"""The page "What we know", and what the GM alone sees on it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import QuerySet
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaigns.models import Member, Role, Viewer
from campaigns.prepared import prepared
from campaigns.readers import EVERYONE, Readers
from settings.lore.links import url_of
from settings.models import Article, Illustration, Passage
from settings.vocabulary import ArticleKind, key_of
from story.knowledge.models import Achievement, Discovery, DiscoveryKind, Learning, Remark, Subject
from story.knowledge.queries.contents import Wording
from story.scenes import outline
from story.scenes.models import Scene
from story.scenes.outline import Kind
from story.scenes.queries.scenarios import outline_from, outline_of

TOPICS = ("knowledge.discovery", "knowledge.remark", "settings.article", "scenes.scene", "campaigns.member")


class Origin(NamedTuple):
    """Where and when the reader learned something."""

    scene: str
    #: Empty in a campaign whose clock had never moved.
    game_time: str
    created: datetime
    teller: str


class Note(NamedTuple):
    #: Empty for the reader's own.
    writer: str
    text: str


@dataclass(frozen=True)
class Known:
    id: UUID
    name: str
    html: SafeString | str
    url: str
    picture_id: UUID | None
    origin: Origin | None
    is_secret: bool
    #: For the GM alone.
    known_by: str
    notes: list[Note]


class Objective(NamedTuple):
    key: str
    html: SafeString
    is_done: bool
    #: It was ticked in the quest's own text.
    is_fixed: bool
    is_secret: bool


@dataclass(frozen=True)
class Quest:
    id: UUID
    name: str
    url: str
    objectives: list[Objective]
    #: As a handout, if it was shown.
    known: Known | None
    notes: list[Note]

    @property
    def done(self) -> int:
        return sum(each.is_done for each in self.objectives)

    @property
    def is_done(self) -> bool:
        return bool(self.objectives) and all(each.is_done for each in self.objectives)


def has_anything(member: Member) -> bool:
    return bool(_signs(member.viewer))


@prepared
def _signs(viewer: Viewer) -> QuerySet[Any, tuple[UUID]]:
    quests = Article.objects.visible_to(viewer).filter(kind=ArticleKind.QUEST, owner=None)
    played = Scene.objects.visible_to(viewer).exclude(key="")
    first, *others = (
        rows.order_by().values_list("pk")
        for rows in (Discovery.objects.visible_to(viewer), quests, *([played] if viewer.is_gm else []))
    )
    return first.union(*others, all=True)[:1]


def who_knows(gm: Member, readers: Readers, players: dict[str, str] | None = None) -> str:
    if readers == EVERYONE:
        return _("Everyone")
    players = _players(gm) if players is None else players
    return ", ".join(name for pk, name in players.items() if pk in (readers.players or ())) or _("No player")


def _players(member: Member) -> dict[str, str]:
    players = Member.objects.visible_to(member).filter(role=Role.PLAYER)
    return {str(pk): name for pk, name in players.values_list("pk", "name")}


def notebook(member: Member) -> dict[str, Any]:
    rows = list(Discovery.objects.visible_to(member).with_ancestors())
    notes = _notes(member)
    known = dict(zip(rows, _known(member, rows, notes), strict=True))
    quests = list(_quests(member, {row.article_id: each for row, each in known.items()}, notes))
    listed = {each.id for each in quests}

    def of_kind(kind: DiscoveryKind) -> list[Known]:
        return [each for row, each in known.items() if row.kind == kind and row.article_id not in listed]

    return {
        "quests": sorted(quests, key=lambda each: each.is_done),
        "clues": of_kind(DiscoveryKind.CLUE),
        "people": of_kind(DiscoveryKind.PERSON),
        "handouts": of_kind(DiscoveryKind.HANDOUT),
        "unfound": list(_unfound(member, rows)) if member.is_gm else [],
    }


def _known(member: Member, rows: Sequence[Discovery], notes: dict[UUID, list[Note]]) -> Iterator[Known]:
    people = {row.pk: f"[[{row.title}]]" for row in rows if row.kind == DiscoveryKind.PERSON}
    wording = Wording(member, [*(row.text for row in rows), *people.values()])
    origins, players = _origins(member), _players(member) if member.is_gm else {}
    pictures = Illustration.objects.visible_to(member).filter(article__in={row.article_id for row in rows})
    covers = dict(pictures.order_by("-number").values_list("article_id", "picture_id"))
    for row in rows:
        page = wording.links.targets.get(key_of(row.title)) if row.pk in people else None
        cover = row.map.picture_id if row.map else covers.get(row.article_id) if row.article_id else None
        yield Known(
            id=row.pk,
            name=wording.name(row),
            html=wording.html(row.text) if row.kind == DiscoveryKind.CLUE else "",
            url=page.url if page else "",
            picture_id=row.picture_id or cover,
            origin=origins.get(row.pk),
            is_secret=row.readers() != EVERYONE,
            known_by=who_knows(member, row.readers(), players) if member.is_gm else "",
            notes=notes[row.pk],
        )


def _origins(member: Member) -> dict[UUID, Origin]:
    """Of each discovery, the first time that the reader learned it."""
    scenes: dict[UUID | None, str] = dict(Scene.objects.visible_to(member).values_list("pk", "name"))
    learnings = Learning.objects.visible_to(member).order_by("-created")
    return {
        discovery: Origin(
            scenes.get(scene, ""), member.campaign.moment(clock) if clock else "", created, teller or ""
        )
        for discovery, scene, clock, created, teller in learnings.values_list(
            "discovery_id", "scene_id", "clock", "created", "teller__name"
        )
    }


def _notes(member: Member) -> dict[UUID, list[Note]]:
    notes: dict[Any, list[Note]] = defaultdict(list)
    for each in Remark.objects.visible_to(member).exclude(text="").select_related("member"):
        writer = "" if each.member_id == member.pk else each.member.name
        notes[each.discovery_id or each.quest_id].append(Note(writer, each.text))
    return notes


def own_note(member: Member, subject: Subject) -> Remark | None:
    return Remark.objects.visible_to(member).filter(member=member, **remark_on(subject)).first()


def remark_on(subject: Subject) -> dict[str, Subject]:
    return {"discovery" if isinstance(subject, Discovery) else "quest": subject}


def open_quests(member: Member) -> list[Quest]:
    return [each for each in _quests(member, {}, defaultdict(list)) if not each.is_done]


def _quests(member: Member, shown: dict[Any, Known], notes: dict[UUID, list[Note]]) -> Iterator[Quest]:
    """Those that some player has been given."""
    every = Article.objects.visible_to(member).filter(kind=ArticleKind.QUEST, owner=None)
    quests = [each for each in every if each.readers().players != frozenset()]
    passages = defaultdict(list)
    for passage in Passage.objects.visible_to(member).filter(article__in=quests):
        passages[passage.article_id].append(passage)
    done = set(Achievement.objects.visible_to(member).values_list("scenario_id", "key")) if quests else set()
    parts = {each.pk: outline_from(passages[each.pk]).objectives for each in quests}
    wording = Wording(member, (part.text for each in parts.values() for part in each))
    for quest in quests:
        objectives = [
            Objective(
                # A key is a digest of words that may name what is hidden.
                part.key if member.is_gm else "",
                wording.html(part.text),
                is_done=bool(part.number) or (quest.pk, part.key) in done,
                is_fixed=bool(part.number),
                is_secret=part.secret and member.is_gm,
            )
            for part in parts[quest.pk]
        ]
        yield Quest(quest.pk, quest.name, url_of(quest), objectives, shown.get(quest.pk), notes[quest.pk])


def _unfound(gm: Member, discoveries: Sequence[Discovery]) -> Iterator[dict[str, Any]]:
    """The clues of each scenario that has been begun, but for those written ticked."""
    found = {(each.scenario_id, each.key) for each in discoveries}
    begun = Article.objects.visible_to(gm).filter(pk__in=Scene.objects.visible_to(gm).values("scenario"))
    for scenario in begun.exclude(kind=ArticleKind.QUEST):
        written = outline_of(gm, scenario)
        clues = {
            part.key: {
                "key": part.key,
                "words": outline.words(part.text),
                "scene": outline.words(each.heading),
            }
            for each in (written.summary, *written.scenes)
            for part in each.of_kind(Kind.CLUE)
            if not part.number and (scenario.pk, part.key) not in found
        }
        if clues:
            yield {"id": scenario.pk, "name": scenario.name, "clues": list(clues.values())}
