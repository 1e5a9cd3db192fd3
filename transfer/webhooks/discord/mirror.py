"""Making a channel say what the log says now.

Each step compares what should be there with the posts that are remembered, and makes only the calls that are
missing. So an entry can be gone over again, after a failure or a crash, and nothing is said twice.
"""

import re
from collections.abc import Sequence
from itertools import zip_longest
from uuid import UUID

from django.db.models import Q

from campaigns.batches import in_batches
from campaigns.journal import UNDO
from campaigns.models import Audience, Entry, Member
from transfer.webhooks import news
from transfer.webhooks.discord.channel import Channel
from transfer.webhooks.discord.messages import Message, messages_for
from transfer.webhooks.models import Post

#: When something is hidden, so many of the latest messages are checked for it.
LOOK_BACK = 50
_ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def _hides_something(entry: Entry) -> bool:
    replaced = (change["before"] or {} for change in entry.changes)
    return any(each.get("audience") == Audience.TABLE or each.get("is_shared") for each in replaced)


class Mirror:
    def __init__(self, channel: Channel, table: Member) -> None:
        self.channel, self.webhook, self.table = channel, channel.webhook, table
        self.posts = Post.objects.filter(webhook=self.webhook)

    def follow(self, entry: Entry) -> None:
        for entry_id, keys in self._touched_by(entry).items():
            self._revise(Entry.objects.select_related("actor").get(pk=entry_id), keys)
        if entry.kind != UNDO:
            self._tell(entry)
        elif restored := [pk for pk, is_undone in news.entries_changed_by(entry).items() if not is_undone]:
            for each in Entry.objects.filter(pk__in=restored).exclude(kind=UNDO).select_related("actor"):
                self._tell(each)

    def _tell(self, entry: Entry) -> None:
        for item in self._items(entry):
            if item.topic in self.webhook.sends:
                self._show(entry, item)

    def _revise(self, entry: Entry, keys: set[str]) -> None:
        items = {item.key: item for item in self._items(entry)}
        for key in sorted(keys):
            if key in items:
                self._show(entry, items[key])
            else:
                for post in self._posts_of(key):
                    self._remove(post)

    def _items(self, entry: Entry) -> list[news.Item]:
        return [] if entry.undone else news.items_in(entry, self.table)

    def _touched_by(self, entry: Entry) -> dict[UUID, set[str]]:
        """The keys of the posts that it may have outdated, by the entry that each came from."""
        named = self.posts.values_list("entry_id", "key")
        found = list(named.order_by("-created")[:LOOK_BACK]) if _hides_something(entry) else []
        # As on a page, a changed row invalidates its own id and those of its ancestors.
        for ids in in_batches(filter(_ID.fullmatch, entry.invalidated), 400):
            found += named.filter(Q(entry_id__in=ids) | Q(row_id__in=ids)).order_by("created")
        touched: dict[UUID, set[str]] = {}
        for entry_id, key in found:
            touched.setdefault(entry_id, set()).add(key)
        return touched

    def _posts_of(self, key: str) -> Sequence[Post]:
        return list(self.posts.filter(key=key).order_by("part"))

    def _show(self, entry: Entry, item: news.Item) -> None:
        messages = messages_for(item, self.table, actor=entry.actor.name)
        for part, (message, post) in enumerate(zip_longest(messages, self._posts_of(item.key))):
            if post is None:
                Post.objects.create(
                    campaign_id=entry.campaign_id,
                    webhook=self.webhook,
                    key=item.key,
                    entry_id=entry.pk,
                    row_id=item.row_id,
                    part=part,
                    message_id=self.channel.post(message),
                    digest=message.digest,
                )
            elif message is None:
                self._remove(post)
            elif message.digest != post.digest:
                self._edit(post, message)

    def _edit(self, post: Post, message: Message) -> None:
        is_there = post.message_id and self.channel.edit(post.message_id, message)
        self.posts.filter(pk=post.pk).update(
            digest=message.digest, message_id=post.message_id if is_there else ""
        )

    def _remove(self, post: Post) -> None:
        if post.message_id:
            self.channel.delete(post.message_id)
        post.delete()
