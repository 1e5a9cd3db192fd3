"""Receivers on loopback, written from Discord's documentation and the Standard Webhooks convention."""

import json
import re
import threading
from collections import deque
from dataclasses import dataclass, field
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qs, urlsplit

TOKEN = "Xyzzytokenq"


@dataclass
class Call:
    method: str
    path: str
    query: dict
    headers: dict
    body: bytes
    payload: dict = field(default_factory=dict)
    files: dict = field(default_factory=dict)


class Receiver:
    """Takes anything. Each of `mishaps` is an answer, or a function of the handler, in place of the next."""

    path = f"/hooks/{TOKEN}"

    def __init__(self):
        self.calls, self.accepted, self.mishaps = [], [], deque()
        self.released = threading.Event()
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self.server.receiver = self
        self.url = f"http://127.0.0.1:{self.server.server_port}{self.path}"

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.released.set()
        self.server.shutdown()
        self.server.server_close()

    def hang(self, handler):
        self.released.wait(60)

    def answer(self, call):
        self.accepted.append(call)
        return 200, {}


class Discord(Receiver):
    path = f"/api/webhooks/1/{TOKEN}"

    def __init__(self):
        super().__init__()
        self.messages, self.ids, self.is_deleted = {}, count(1), False

    @property
    def texts(self):
        """What each message in the channel says, from the top."""
        return ["\n".join(_texts_in(each)).strip() for each in list(self.messages.values())]

    def answer(self, call):
        if self.is_deleted:
            return 404, {"code": 10015, "message": "Unknown Webhook"}
        message_id = call.path.removeprefix(self.path).removeprefix("/messages/")
        if call.method != "POST" and message_id not in self.messages:
            return 404, {"code": 10008, "message": "Unknown Message"}
        if call.method == "DELETE":
            del self.messages[message_id]
            return 204, None
        if not _is_valid(call):
            return 400, {"code": 50035, "message": "Invalid Form Body"}
        self.accepted.append(call)
        message_id = message_id or str(next(self.ids))
        self.messages[message_id] = self.messages.get(message_id, {}) | call.payload
        return (
            (200, {"id": message_id})
            if (message_id and "wait" in call.query) or call.method == "PATCH"
            else (204, None)
        )


def _texts_in(payload):
    yield payload.get("content", "")
    for embed in payload.get("embeds", []):
        yield from (
            embed.get("title", ""),
            embed.get("description", ""),
            embed.get("footer", {}).get("text", ""),
        )


def _is_valid(call):
    def fits(text, limit):
        return len(text.encode("utf-16-le")) // 2 <= limit

    payload, embeds = call.payload, call.payload.get("embeds", [])
    name = payload.get("username", "the webhook's own")
    pictures = {each["image"]["url"].removeprefix("attachment://") for each in embeds if "image" in each}
    return (
        (payload.get("content", "").strip() or embeds)
        and fits(payload.get("content", ""), 2000)
        and all(
            fits(each.get("title", ""), 256) and fits(each.get("description", ""), 4096) for each in embeds
        )
        and fits("".join(_texts_in({"embeds": embeds})), 6000)
        and name
        and fits(name, 80)
        and not re.search("discord|clyde", name, re.IGNORECASE)
        and pictures <= set(call.files)
    )


class _Handler(BaseHTTPRequestHandler):
    def take(self):
        receiver, url = self.server.receiver, urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        call = Call(self.command, url.path, parse_qs(url.query), dict(self.headers), body)
        if (kind := self.headers.get("Content-Type", "")).startswith("multipart/"):
            for part in message_from_bytes(f"Content-Type: {kind}\n\n".encode() + body).get_payload():
                if name := part.get_filename():
                    call.files[name] = part.get_payload(decode=True)
                else:
                    call.payload = json.loads(part.get_payload(decode=True))
        elif body:
            call.payload = json.loads(body)
        receiver.calls.append(call)
        self.call, answer = call, receiver.mishaps.popleft() if receiver.mishaps else receiver.answer(call)
        if answer := answer(self) if callable(answer) else answer:
            self.reply(*answer)

    do_POST = do_PATCH = do_DELETE = do_GET = take

    def reply(self, status, values, headers=None):
        body = b"" if values is None else json.dumps(values).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *words):
        pass
