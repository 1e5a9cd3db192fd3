"""Discord's webhook API: post, edit and delete a message."""

import json
import re
from typing import Any

import httpx

from campaigns.models import Picture
from transfer.webhooks import calls
from transfer.webhooks.calls import NotSent
from transfer.webhooks.discord.messages import PICTURE_NAME, Message
from transfer.webhooks.models import Trouble, Webhook

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, UNKNOWN_WEBHOOK, NEEDS_THREAD = 10003, 10008, 10015, 220001


class Channel:
    def __init__(self, webhook: Webhook) -> None:
        self.webhook = webhook
        #: The seconds to let pass before the next call, once Discord's allowance is used up.
        self.pause = 0.0
        #: Discord refused a message for what it holds, so that it would be of no use to send it again.
        self.has_rejected = False

    def post(self, message: Message) -> str:
        """The message's id, or nothing if Discord refused it."""
        reply = self._call("POST", "", _body(message, username=message.sender), wait="true")
        message_id = str(reply.values.get("id", "")) if reply.is_success else ""
        return message_id if re.fullmatch(r"[\w-]{1,64}", message_id, re.ASCII) else ""

    def edit(self, message_id: str, message: Message) -> bool:
        """Say whether the message is still there."""
        return self._call("PATCH", f"/messages/{message_id}", _body(message)).status != 404

    def delete(self, message_id: str) -> None:
        self._call("DELETE", f"/messages/{message_id}", {})

    def _call(self, method: str, path: str, body: dict[str, Any], **parameters: str) -> calls.Reply:
        if self.pause:
            raise NotSent(Trouble.BUSY, pause=self.pause)
        # The address keeps its own query, since a `thread_id` must be repeated.
        url = httpx.URL(self.webhook.url).copy_merge_params(parameters)
        request = httpx.Request(method, url.copy_with(path=url.path.rstrip("/") + path), **body)
        reply = calls.send(request, stored=self.webhook.url, kind=self.webhook.kind)
        if reply.headers.get("X-RateLimit-Remaining") == "0":
            self.pause = calls.seconds(reply.headers.get("X-RateLimit-Reset-After"))
        code = reply.values.get("code")
        if reply.status in (401, 410) or code in (UNKNOWN_WEBHOOK, UNKNOWN_CHANNEL):
            raise NotSent(Trouble.GONE, is_final=True)
        if code == NEEDS_THREAD:
            raise NotSent(Trouble.FORUM, is_final=True)
        if reply.status in (400, 413):
            self.has_rejected = True
        elif not (reply.is_success or (path and reply.status == 404)):
            raise reply.failure()
        return reply


def _body(message: Message, **more: str) -> dict[str, Any]:
    payload = {
        "content": message.content,
        "embeds": [message.embed] if message.embed else [],
        "allowed_mentions": {"parse": []},
        # An edit keeps only the attachments that it lists.
        "attachments": [{"id": 0, "filename": PICTURE_NAME}] if message.picture_id else [],
        **more,
    }
    if not message.picture_id:
        return {"json": payload}
    picture = bytes(Picture.objects.including_archived().get(pk=message.picture_id).data)
    return {
        "data": {"payload_json": json.dumps(payload)},
        "files": {"files[0]": (PICTURE_NAME, picture, "image/webp")},
    }
