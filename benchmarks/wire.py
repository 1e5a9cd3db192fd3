"""A bare HTTP client. A full one takes about as long as the floor does, which would flatter every ratio."""

import asyncio
import gzip
import socket
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from time import perf_counter
from typing import Self

HOST = "127.0.0.1"
HTMX = {"HX-Request": "true"}
_CSRF = "b" * 32


def multipart(fields: Mapping[str, str], *, files: Mapping[str, bytes]) -> tuple[dict[str, str], bytes]:
    """The header and the body of a form with uploads."""
    boundary = "penuche-benchmark-boundary"
    parts = [(f'name="{name}"', value.encode()) for name, value in fields.items()]
    parts += [(f'name="{name}"; filename="upload"', data) for name, data in files.items()]
    body = b"".join(
        f"--{boundary}\r\nContent-Disposition: form-data; {named}\r\n\r\n".encode() + data + b"\r\n"
        for named, data in parts
    )
    return {
        "Content-Type": f"multipart/form-data; boundary={boundary}"
    }, body + f"--{boundary}--\r\n".encode()


@dataclass(frozen=True)
class Reply:
    headers: dict[str, str]
    body: bytes
    seconds: float

    @property
    def text(self) -> str:
        is_compressed = self.headers.get("content-encoding") == "gzip"
        return (gzip.decompress(self.body) if is_compressed else self.body).decode()


@dataclass(frozen=True)
class Connection:
    """One signed-in person's kept-alive connection."""

    session: str
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    @classmethod
    async def open(cls, port: int, session: str) -> Self:
        return cls(session, *await asyncio.open_connection(HOST, port))

    def close(self) -> None:
        # At once, since a caller may wait for the server to stop before the event loop next turns.
        with suppress(OSError):
            self.writer.get_extra_info("socket").shutdown(socket.SHUT_RDWR)
        self.writer.close()

    async def ask(self, method: str, path: str, headers: Mapping[str, str] = {}, body: bytes = b"") -> Reply:
        began = perf_counter()
        answer = await self.send(method, path, headers, body)
        if answer.get("transfer-encoding") == "chunked":
            content = b"".join([chunk async for chunk in self.chunks()])
        else:
            content = await self.reader.readexactly(int(answer.get("content-length", 0)))
        return Reply(answer, content, perf_counter() - began)

    async def send(
        self, method: str, path: str, headers: Mapping[str, str] = {}, body: bytes = b""
    ) -> dict[str, str]:
        """The reply's headers. A failure is never timed as if it were the work."""
        usual = {
            "Host": HOST,
            "Accept-Encoding": "gzip",
            "Cookie": f"sessionid={self.session}; csrftoken={_CSRF}",
            "X-CSRFToken": _CSRF,
            "Content-Length": len(body),
        }
        fields = "".join(f"{name}: {value}\r\n" for name, value in {**usual, **headers}.items())
        self.writer.write(f"{method} {path} HTTP/1.1\r\n{fields}\r\n".encode() + body)
        status, *lines = (await self.reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        if not status.startswith("HTTP/1.1 2"):
            raise ConnectionError(f"{method} {path} gave {status}")
        return {name.lower(): value.strip() for name, value in (line.split(":", 1) for line in lines)}

    async def chunks(self) -> AsyncIterator[bytes]:
        while size := int(await self.reader.readline(), 16):
            yield (await self.reader.readexactly(size + 2))[:-2]
        await self.reader.readline()
