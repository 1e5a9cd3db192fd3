"""None of these can be undone: the journal keeps no address to put back."""

import threading
from collections.abc import Collection
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import rates
from campaigns.access import require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member, Role, UndoBy
from campaigns.tray.models import Delivery
from rules.errors import Refused
from transfer.webhooks import addresses, signed
from transfer.webhooks.calls import NotSent
from transfer.webhooks.discord.channel import Channel
from transfer.webhooks.discord.markdown import escaped, sender_name
from transfer.webhooks.discord.messages import Message
from transfer.webhooks.models import MAX_WEBHOOKS, Kind, Post, Topic, Trouble, Webhook

TRAY_KIND = "webhook"
TESTS_PER_USER = (30, timedelta(minutes=5))
#: Set when a webhook starts to run, for a sender that has had none to watch.
started = threading.Event()


def usual_topics(kind: str) -> list[str]:
    """People read a channel, and would not thank it for the book-keeping."""
    return [each for each in Topic.values if kind == Kind.JSON or each != Topic.OTHER]


def add(actor: Member, *, kind: str, url: str, sends: Collection[str] | None = None) -> Webhook:
    require_gm(actor)
    # Outside the lock, since it may look a name up.
    url = addresses.checked(url, kind)
    with journal(actor, "webhook.added", undo_by=UndoBy.NOBODY) as entry:
        require_gm(actor)
        if Webhook.objects.visible_to(actor).count() >= MAX_WEBHOOKS:
            raise Refused(
                _("A campaign can have %(most)d webhooks. Remove one first.") % {"most": MAX_WEBHOOKS}
            )
        _refuse_a_twin(actor, kind, url)
        webhook = entry.create(
            Webhook,
            kind=kind,
            url=url,
            secret=signed.new_secret() if kind == Kind.JSON else "",
            sends=_in_order(usual_topics(kind) if sends is None else sends),
            cursor=entry.row.number,
        )
        _tell_gms(entry, _("A webhook is added: %(kind)s."), webhook)
        transaction.on_commit(started.set)
    return webhook


def change(actor: Member, webhook_id: UUID, *, sends: Collection[str], url: str = "") -> Webhook:
    """A new address is sent whatever the old one had yet to get."""
    kind = _gms_own(actor, webhook_id).kind
    url = url and addresses.checked(url, kind)
    with journal(actor, "webhook.changed", undo_by=UndoBy.NOBODY) as entry:
        webhook = entry.update(_gms_own(actor, webhook_id), sends=_in_order(sends))
        if url and url != webhook.url:
            _refuse_a_twin(actor, kind, url)
            # A webhook can edit only its own messages.
            Post.objects.filter(webhook=webhook).delete()
            _start_again(entry, entry.update(webhook, url=url))
        _tell_gms(entry, _("A webhook is changed: %(kind)s."), webhook)
    return webhook


def remove(actor: Member, webhook_id: UUID) -> None:
    """Its address and secret are wiped. What it has sent stays where it is."""
    with journal(actor, "webhook.removed", undo_by=UndoBy.NOBODY, even_if_read_only=True) as entry:
        webhook = entry.update(_gms_own(actor, webhook_id), url="", secret="", archived=True)
        Post.objects.filter(webhook=webhook).delete()
        _tell_gms(entry, _("A webhook is removed: %(kind)s."), webhook)


def send_test(actor: Member, webhook_id: UUID) -> None:
    """It goes at once, ahead of anything that waits. If it arrives, a webhook in trouble starts again."""
    webhook = _gms_own(actor, webhook_id)
    if not actor.campaign.takes_changes:
        raise Refused(_("A campaign that is read-only sends nothing."))
    rates.count(f"webhook tests by {actor.user_id}", TESTS_PER_USER)
    try:
        _greet(webhook, actor.campaign.name)
    except NotSent as failure:
        raise Refused(_("The test didn't arrive. %(reason)s") % {"reason": failure.trouble.label}) from None
    with journal(actor, "webhook.tested", undo_by=UndoBy.NOBODY) as entry:
        if (webhook := _gms_own(actor, webhook_id)).trouble:
            _start_again(entry, webhook)


def _greet(webhook: Webhook, campaign: str) -> None:
    text = _("This is a test from Penuche. News of %(campaign)s will arrive here.")
    if webhook.kind == Kind.JSON:
        signed.send_test(webhook, text % {"campaign": campaign})
        return
    channel = Channel(webhook)
    channel.post(Message(sender_name(campaign), text % {"campaign": escaped(campaign)}))
    if channel.has_rejected:
        raise NotSent(Trouble.FAILING)


def stop(failed: Webhook, trouble: Trouble) -> None:
    """For the sender, which has no seat: the entry is in the name of the longest-serving GM."""
    gms = list(Member.objects.filter(campaign=failed.campaign_id, role=Role.GM))
    if not gms:
        Webhook.objects.filter(pk=failed.pk).update(is_stopped=True)
        return
    with journal(gms[0], "webhook.stopped", undo_by=UndoBy.NOBODY, even_if_read_only=True) as entry:
        if webhook := Webhook.objects.filter(pk=failed.pk, url=failed.url, is_stopped=False).first():
            entry.update(webhook, is_stopped=True, trouble=trouble)
            told = _("A webhook has stopped: %(kind)s. %(reason)s")
            entry.describe(told % {"kind": webhook, "reason": trouble.label}, audience=Audience.GM)
            # Not `deliver`, which passes over the entry's actor.
            entry.create_all(Delivery(member=gm, kind=TRAY_KIND, row_id=webhook.pk) for gm in gms)


def _start_again(entry: OpenEntry, webhook: Webhook) -> None:
    entry.update(webhook, is_stopped=False, trouble="", failures=0, due=timezone.now())
    for delivery in Delivery.objects.filter(campaign=entry.campaign, row_id=webhook.pk, dismissed=False):
        entry.update(delivery, dismissed=True)
    transaction.on_commit(started.set)


def _gms_own(actor: Member, webhook_id: UUID) -> Webhook:
    require_gm(actor)
    return visible(Webhook, actor, webhook_id)


def _refuse_a_twin(actor: Member, kind: str, url: str) -> None:
    if Webhook.objects.visible_to(actor).filter(kind=kind, url=url).exists():
        raise Refused(_("This campaign sends to that address already."))


def _in_order(sends: Collection[str]) -> list[str]:
    if not sends:
        raise Refused(_("Tick at least one thing to send."))
    return [each for each in Topic.values if each in sends]


def _tell_gms(entry: OpenEntry, sentence: str, webhook: Webhook) -> None:
    entry.describe(sentence % {"kind": webhook}, audience=Audience.GM)
