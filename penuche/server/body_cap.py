"""Caps request bodies before Django, which reads a whole one to disk before it asks who sent it."""

import json
from contextlib import suppress

from django.conf import settings
from django.db import DatabaseError
from django.utils.translation import gettext as _

from accounts.senders import has_an_account
from campaigns.live.hub import in_database_thread
from penuche.server.protocol import Application, Message, Receive, Scope, Send


def with_body_cap(application: Application) -> Application:
    async def capped(scope: Scope, receive: Receive, send: Send) -> None:
        limit = await _limit_for(scope)
        declared = dict(scope.get("headers", ())).get(b"content-length", b"")
        if declared.isdigit() and int(declared) > limit:
            await _refuse(scope, send, limit)
            return
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received <= limit:
                return message
            await _refuse(scope, send, limit)
            return {"type": "http.disconnect"}

        await application(scope, receive_within_limit, send)

    return capped


async def _limit_for(scope: Scope) -> int:
    """Only someone with an account can have the server take in an import."""
    if "/import" in scope.get("path", "") and scope["method"] == "POST":
        with suppress(DatabaseError):
            if await in_database_thread(has_an_account, scope):
                return settings.MAX_IMPORT_BYTES
    return settings.MAX_BODY_BYTES


async def _refuse(scope: Scope, send: Send, limit: int) -> None:
    text = _("That is too large to send. The limit is %(size)d MB.") % {"size": limit // 2**20}
    kind = b"text/plain; charset=utf-8"
    if scope["path"].startswith("/api/"):
        text, kind = json.dumps({"detail": text}), b"application/json"
    await send({"type": "http.response.start", "status": 413, "headers": [(b"content-type", kind)]})
    await send({"type": "http.response.body", "body": text.encode()})
