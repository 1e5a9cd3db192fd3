"""What an entry has to tell. All of it is read as the whole table, so none of it can be a secret."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.journal import UNDO
from campaigns.log import reading
from campaigns.log.lines import Line, readers_of
from campaigns.models import CampaignRow, Entry, Member, Row
from play.fights.models import Exchange
from play.plans.models import ProposedTime
from play.rolls.models import Roll
from play.sessions import texts
from play.sessions.models import Purpose, SessionText
from story.knowledge.models import Discovery, DiscoveryKind
from story.knowledge.queries.contents import Figure, contents_of
from transfer.webhooks.models import Topic

_TOPICS_BY_PREFIX = {"message": Topic.MESSAGES, "plan": Topic.PLANS}


@dataclass(frozen=True)
class Item:
    #: The same for each telling of one thing, such as a recap that is edited.
    key: str
    topic: Topic
    #: As the log has it.
    text: str
    #: The row that it shows as it is now, if it is more than its text.
    row_id: UUID | None = None
    roll: Roll | None = None
    title: str = ""
    html: str = ""
    figures: tuple[Figure, ...] = ()
    #: Those of its text's lines that are a real time.
    times: dict[str, datetime] = field(default_factory=dict)

    def followed_by(self, later: "Item") -> "Item":
        return replace(self, text=f"{self.text}\n{later.text}", times=self.times | later.times)


def items_in(entry: Entry, table: Member) -> list[Item]:
    rows, found = reading.rows_behind([entry]), dict[str, Item]()
    for line in entry.lines:
        if table not in readers_of(line, rows):
            continue
        subject = rows[line["about"][0][1]] if line["about"] else None
        if item := _item(entry, line, subject, table):
            earlier = found.get(item.key)
            found[item.key] = earlier.followed_by(item) if earlier else item
    return list(found.values())


def _item(entry: Entry, line: Line, subject: Row | None, table: Member) -> Item | None:
    text = line["text"]
    match subject:
        case Roll() if line["card"] or entry.kind == "roll.revealed":
            return Item(str(subject.pk), Topic.ROLLS, text, subject.pk, roll=subject)
        case Exchange() if line["card"]:
            return Item(str(subject.pk), Topic.ROLLS, text, subject.pk)
        case Discovery() if entry.kind != UNDO and subject.kind != DiscoveryKind.PERSON:
            return _handout(entry, text, subject, table) if _stands(subject) else None
        case SessionText(purpose=Purpose.RECAP) if entry.kind != UNDO:
            return _recap(text, subject, table) if _stands(subject) else None
    topic = _TOPICS_BY_PREFIX.get(entry.kind.partition(".")[0], Topic.OTHER)
    times = {text: subject.starts} if line["card"] and isinstance(subject, ProposedTime) else {}
    return Item(f"{entry.pk}:{topic}", topic, text, times=times)


def _stands(row: CampaignRow) -> bool:
    return not any(isinstance(each, CampaignRow) and each.archived for each in (row, *row.ancestors()))


def _handout(entry: Entry, text: str, discovery: Discovery, table: Member) -> Item:
    contents = contents_of(table, discovery)
    return Item(
        f"{entry.pk}:{discovery.pk.hex[:12]}",
        Topic.HANDOUTS,
        text,
        (discovery.whole or discovery).pk,
        title=contents.title or (str(discovery) if discovery.kind == DiscoveryKind.CLUE else ""),
        html=contents.html,
        figures=tuple(contents.figures),
    )


def _recap(text: str, recap: SessionText, table: Member) -> Item | None:
    if not (html := "".join(block.html for block in texts.read(table, Purpose.RECAP, recap.text).blocks)):
        return None
    title = _("Recap of %(session)s") % {"session": recap.session}
    return Item(str(recap.pk), Topic.RECAPS, text, recap.pk, title=title, html=html)


def entries_changed_by(entry: Entry) -> dict[str, bool]:
    """For an undo: the id of each entry that it took back or restored, and whether that is now undone."""
    return {
        change["id"]: change["after"]["undone"]
        for change in entry.changes
        if change["model"] == Entry._meta.label_lower and "undone" in change["after"]
    }
