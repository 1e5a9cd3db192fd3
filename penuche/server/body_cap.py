"""Caps request bodies before Django, which reads a whole one to disk before it asks who sent it."""

import json

from django.conf import settings
from django.utils.translation import gettext as _

from penuche.server.protocol import Application, Message, Receive, Scope, Send


def with_body_cap(application: Application) -> Application:
    async def capped(scope: Scope, receive: Receive, send: Send) -> None:
        limit = settings.MAX_IMPORT_BYTES if "/import" in scope.get("path", "") else settings.MAX_BODY_BYTES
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


async def _refuse(scope: Scope, send: Send, limit: int) -> None:
    text = _("That is too large to send. The limit is %(size)d MB.") % {"size": limit // 2**20}
    kind = b"text/plain; charset=utf-8"
    if scope["path"].startswith("/api/"):
        text, kind = json.dumps({"detail": text}), b"application/json"
    await send({"type": "http.response.start", "status": 413, "headers": [(b"content-type", kind)]})
    await send({"type": "http.response.body", "body": text.encode()})
