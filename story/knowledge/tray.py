"""What was shown or shared waits until it is looked at. While it is on their screen, it opens by itself."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from campaigns.models import Member
from campaigns.tray.kinds import KINDS, Item, Kind
from story.knowledge.models import Discovery, DiscoveryKind
from story.knowledge.queries.contents import Wording, on_screen


def present(member: Member, rows: Sequence[Discovery]) -> Iterator[Item]:
    wording, showing = Wording(member, (row.text for row in rows)), on_screen(member)
    for row in rows:
        name = wording.name(row)
        text = _("Clue: %(words)s") % {"words": name} if row.kind == DiscoveryKind.CLUE else name
        values = {
            "is_handout": row.kind == DiscoveryKind.HANDOUT,
            "showing": showing.pk if showing and showing.discovery_id == row.pk else "",
        }
        # A handout has yet to be opened, even on the page that lists it.
        yield Item(row.pk, text, values=values, twin="" if values["is_handout"] else f"known-{row.pk}")


KINDS.add("handout", Kind(Discovery, "scroll", present, template="knowledge/in_tray.html", order=40))
