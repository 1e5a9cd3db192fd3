"""Who comes to know what. An audience here always follows from the `Learning` rows."""

from collections.abc import Collection, Iterable, Sequence
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member, SecretRow
from campaigns.models.rows import audience_matching
from campaigns.prepared import prepared
from campaigns.readers import EVERYONE, GMS_ONLY, Readers
from campaigns.tray.actions import deliver
from characters.limits import require_room
from story.knowledge.models import MAX_DISCOVERIES, Discovery, DiscoveryKind, Learning
from story.knowledge.queries.contents import name_for
from story.knowledge.queries.learners import THE_TABLE, Learner, learners, together
from story.knowledge.queries.notebook import who_knows
from story.knowledge.queries.sources import stored
from story.scenes.queries.current import whereabouts


def share(
    actor: Member, discovery_id: UUID, *, to: Collection[UUID] | None = None, everyone: bool = False
) -> Discovery:
    """A player passes on what they know: to those named, to everyone, or else to those in their scene."""
    with journal(actor, "knowledge.shared") as entry:
        discovery = visible(Discovery, actor, discovery_id)
        hearers = learners(actor, to, everyone=everyone)
        readers = together(each.readers for each in hearers)
        teach(entry, discovery, hearers)
        # Even to those who knew: whether they did is no business of the teller's.
        send(entry, discovery, readers, awaited=False)
        tell(entry, _("%(name)s shares: %(what)s"), discovery, readers | Readers.only([actor.pk]))
    return discovery


def take_back(actor: Member, discovery_id: UUID) -> Discovery:
    """An article or a map that was shown stays revealed."""
    with journal(actor, "knowledge.taken_back") as entry:
        require_gm(actor)
        discovery = entry.archive(visible(Discovery, actor, discovery_id))
        told = _("Taken back: %(what)s") % {"what": name_for(actor, discovery)}
        entry.describe(told, about=discovery, audience=Audience.GM)
    return discovery


def keep(entry: OpenEntry, draft: Discovery) -> Discovery:
    """Each thing is one discovery, however often it is shown."""
    if earlier := stored(entry.actor, draft):
        return earlier
    require_room(Discovery.objects.filter(campaign=entry.campaign), MAX_DISCOVERIES)
    draft.audience = Audience.GM
    return entry.create_all([draft])[0]


def teach(entry: OpenEntry, discovery: Discovery, hearers: Sequence[Learner]) -> bool:
    """Say whether it was news to any of them."""
    before = discovery.readers()
    known = {_learner(each) for each in _learnings(discovery.pk)}
    new = [] if THE_TABLE in known else [each for each in hearers if each not in known]
    readers, scene = together(each.readers for each in hearers), whereabouts(entry.actor).scene
    for row in filter(None, [discovery.whole, discovery]):
        _set_readers(entry, row, row.own_readers() | readers)
    entry.create_all(
        Learning(
            discovery=discovery,
            member_id=each.member_id,
            character=each.character,
            teller=None if entry.actor.is_gm else entry.actor,
            scene=scene,
            entry_id=entry.id,
            clock=entry.campaign.clock,
            **audience_matching(each.readers),
        )
        for each in new
    )
    return bool(new) or discovery.readers() != before


def send(entry: OpenEntry, discovery: Discovery, readers: Readers, *, awaited: bool) -> None:
    """To their trays. A person met is no news to those who were there."""
    if discovery.kind != DiscoveryKind.PERSON or not entry.actor.is_gm:
        members = Member.objects.filter(campaign=entry.campaign)
        to = [each for each in members if each in readers and not each.is_gm]
        deliver(entry, "handout", discovery, to=to, awaited=awaited)


def tell(entry: OpenEntry, sentence: str, discovery: Discovery, readers: Readers) -> None:
    """One line serves all its readers, so it names only what the whole table may know of."""
    what = name_for(Member.spectator(entry.campaign), discovery)
    entry.describe(
        sentence % {"name": entry.actor, "what": what}, about=discovery, **audience_matching(readers)
    )
    if readers != EVERYONE:
        names = who_knows(entry.actor, readers)
        entry.describe(_("For: %(names)s") % {"names": names}, audience=Audience.GM)


def follow_players(entry: OpenEntry, character_ids: Iterable[UUID]) -> None:
    """What these characters have learned goes to whoever owns or plays them now."""
    moved = [each for each in _learned_by(set(character_ids)) if each.own_readers() != _learner(each).readers]
    for learning in moved:
        entry.update(learning, **audience_matching(_learner(learning).readers))
    for pk in dict.fromkeys(each.discovery_id for each in moved):
        discovery = Discovery.objects.including_archived().with_ancestors().get(pk=pk)
        was, now = discovery.own_readers(), together(each.own_readers() for each in _learnings(pk))
        _set_readers(entry, discovery, now)
        whole = discovery.whole
        # Not one that the GM has since hidden from any of them.
        if whole and whole.audience == Audience.CHOSEN and was <= whole.own_readers():
            others = Readers.only((whole.own_readers().players or frozenset()) - (was.players or frozenset()))
            _set_readers(entry, whole, others | now)


def _set_readers(entry: OpenEntry, row: SecretRow, readers: Readers) -> None:
    if readers != row.own_readers() or (readers == GMS_ONLY and row.audience == Audience.GM):
        entry.update(row, **audience_matching(readers))


def _learner(learning: Learning) -> Learner:
    return Learner(learning.member_id, learning.character)


@prepared
def _learnings(discovery_id: UUID) -> QuerySet[Learning]:
    return Learning.objects.filter(discovery=discovery_id).select_related("character")


@prepared
def _learned_by(character_ids: Collection[UUID]) -> QuerySet[Learning]:
    return Learning.objects.filter(character__in=character_ids).with_ancestors().select_related("character")
