"""Word of something given waits for whoever plays the taker."""

from collections.abc import Iterator, Sequence

from campaigns.addresses import address
from campaigns.models import Member
from campaigns.tray.kinds import KINDS, Item, Kind
from play.possessions.models import Gift


def present(member: Member, rows: Sequence[Gift]) -> Iterator[Item]:
    for gift in rows:
        yield Item(gift.pk, gift.text, url=address("characters:sheet", member.campaign_id, gift.character_id))


KINDS.add("gift", Kind(Gift, "gift", present, order=60))
