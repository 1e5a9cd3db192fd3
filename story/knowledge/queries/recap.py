"""The story's part of a recap's draft."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.log import reading
from campaigns.models import Member
from play.sessions.models import GameSession
from play.sessions.recap import Section, as_text
from story.knowledge.models import DiscoveryKind, Learning
from story.knowledge.queries.contents import Wording
from story.scenes.actions.playing import BEGUN


def recap_sections(table: Member, session: GameSession) -> Iterator[Section]:
    entries = reading.entries_of(table.campaign_id).filter(kind=BEGUN, undone=False, **session.span())
    yield (
        _("Scenes"),
        [as_text(each.lines[0].text) for each in reading.visible_to(table, entries, oldest_first=True)],
    )
    learned = Learning.objects.visible_to(table).with_ancestors().filter(**session.span("entry__"))
    rows = [each.discovery for each in learned]
    wording = Wording(table, (row.text for row in rows))
    headings = {
        DiscoveryKind.PERSON: _("People met"),
        DiscoveryKind.CLUE: _("Clues found"),
        DiscoveryKind.HANDOUT: _("Handouts"),
    }
    for kind, heading in headings.items():
        # A picture without a caption has no words to tell of it.
        told = (row for row in rows if row.kind == kind and (row.whole or row.title or row.text))
        yield heading, [f"[[{row.article}]]" if row.article else as_text(wording.name(row)) for row in told]
