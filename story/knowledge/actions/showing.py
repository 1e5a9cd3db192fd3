"""The GM shows a handout, gives a clue or introduces a person, and clears the screens."""

from collections.abc import Collection, Sequence
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns import pictures
from campaigns.access import require_gm
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member
from campaigns.models.rows import audience_matching
from campaigns.readers import EVERYONE, Readers
from campaigns.tray.models import Delivery
from settings.vocabulary import ArticleKind
from story.knowledge.actions.learning import keep, send, teach, tell
from story.knowledge.models import Discovery, DiscoveryKind, Showing
from story.knowledge.queries.contents import showings
from story.knowledge.queries.learners import Learner, learners, together
from story.knowledge.queries.sources import Source, of_person
from story.scenes.models import Scene
from story.scenes.queries.current import Whereabouts, whereabouts

SHOWN = "knowledge.shown"


def show(
    actor: Member, source: Source, *, to: Collection[UUID] | None = None, everyone: bool = False
) -> Discovery:
    """To those named, to everyone, or else to those in the scene. Only a handout goes on their screens."""
    with journal(actor, SHOWN) as entry:
        draft = source.draft(actor)
        hearers = learners(actor, to, everyone=everyone)
        discovery = keep(entry, draft)
        if discovery.kind != DiscoveryKind.HANDOUT:
            _make_known(entry, discovery, hearers)
            return discovery
        _put_on_screens(entry, discovery, hearers)
        if source.is_the_scenes_picture(actor):
            entry.update(discovery, backdrop_of=whereabouts(actor).scene)
        if (article := discovery.article) and article.kind == ArticleKind.PERSON:
            teach(entry, keep(entry, of_person(article, article.sheet)), hearers)
    return discovery


def show_upload(
    actor: Member,
    picture: pictures.Encoded,
    *,
    title: str = "",
    to: Collection[UUID] | None = None,
    everyone: bool = False,
) -> Discovery:
    with journal(actor, SHOWN) as entry:
        require_gm(actor)
        hearers = learners(actor, to, everyone=everyone)
        discovery = keep(entry, Discovery(picture=pictures.store(entry, picture), title=title))
        _put_on_screens(entry, discovery, hearers)
    return discovery


def clear_screens(actor: Member) -> None:
    """What was shown stays among the handouts."""
    with journal(actor, "knowledge.cleared") as entry:
        require_gm(actor)
        if _take_down(entry, EVERYONE):
            entry.describe(_("The screens are cleared."), audience=Audience.GM)


def clear_for_the_next_scene(entry: OpenEntry, here: Whereabouts, left: Scene | None) -> None:
    _take_down(entry, here.readers)


def _make_known(entry: OpenEntry, discovery: Discovery, hearers: Sequence[Learner]) -> None:
    if teach(entry, discovery, hearers):
        readers = together(each.readers for each in hearers)
        is_clue = discovery.kind == DiscoveryKind.CLUE
        if is_clue and readers == EVERYONE:
            _dismiss_common_clues(entry)
        send(entry, discovery, readers, awaited=False)
        tell(entry, _("Clue found: %(what)s") if is_clue else _("Met: %(what)s"), discovery, readers)


def _dismiss_common_clues(entry: OpenEntry) -> None:
    """The whole table heard them, so only the latest need cover a phone."""
    clues = Discovery.objects.filter(
        campaign=entry.campaign, kind=DiscoveryKind.CLUE, audience=Audience.TABLE
    )
    for delivery in Delivery.objects.filter(
        campaign=entry.campaign, dismissed=False, row_id__in=clues.values("pk")
    ):
        entry.update(delivery, dismissed=True)


def dismiss_old_news(entry: OpenEntry) -> None:
    """All of it stays under What we know, so it needn't wait in a tray for the next session."""
    for delivery in Delivery.objects.filter(campaign=entry.campaign, dismissed=False, kind="handout"):
        entry.update(delivery, dismissed=True)


def _put_on_screens(entry: OpenEntry, discovery: Discovery, hearers: Sequence[Learner]) -> None:
    readers, is_news = together(each.readers for each in hearers), teach(entry, discovery, hearers)
    latest = showings.first(entry.actor.viewer)
    if is_news or not latest or (latest.discovery, latest.readers()) != (discovery, readers):
        _take_down(entry, readers)
        entry.create(Showing, discovery=discovery, **audience_matching(readers))
        tell(entry, _("Shown: %(what)s"), discovery, readers)
    send(entry, discovery, readers, awaited=True)


def _take_down(entry: OpenEntry, readers: Readers) -> list[Showing]:
    """All that is on their screens and nobody else's."""
    standing = Showing.objects.filter(campaign=entry.campaign).with_ancestors()
    return [entry.archive(each) for each in standing if each.own_readers() <= readers]
