from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from campaigns.addresses import address
from campaigns.models import Member
from campaigns.tray.kinds import KINDS, Item, Kind
from transfer.webhooks.actions import TRAY_KIND
from transfer.webhooks.models import Webhook


def present(member: Member, rows: Sequence[Webhook]) -> Iterator[Item]:
    for webhook in rows:
        heading = _("A webhook has stopped: %(kind)s") % {"kind": webhook}
        text = f"{heading}\n{webhook.get_trouble_display()}"
        yield Item(webhook.pk, text, url=address("webhooks:list", member.campaign_id))


KINDS.add(TRAY_KIND, Kind(Webhook, "wifi-off", present, order=90))
