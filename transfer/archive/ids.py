import hashlib
import re
import secrets
from collections.abc import Mapping
from functools import lru_cache
from typing import Any
from uuid import UUID

from rules import renames

MAX_DEPTH = 30
#: Django would take a larger number for an id.
MAX_NUMBER = 2**32

_ID = re.compile(r"[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}")
_ANY_SPELLING = re.compile(r"(?:urn:uuid:|\{)?(?:[0-9a-f]-?){32}\}?", re.IGNORECASE)


@lru_cache(maxsize=4096)
def _new_id(old: str, key: bytes) -> UUID:
    """Most of the ids in a log are those of the same few people and characters."""
    return UUID(bytes=hashlib.blake2b(old.encode(), key=key, digest_size=16).digest(), version=4)


class NewIds:
    """Every row gets a new id, so that an archive can neither clash with a campaign nor point into one."""

    def __init__(self, known: Mapping[str, str]) -> None:
        #: The table of each id in the archive.
        self.known = known
        self._key = secrets.token_bytes(16)

    def of(self, old: str) -> UUID:
        return _new_id(old, self._key)

    def in_text(self, text: str) -> str:
        """An unknown id in a text is someone else's, such as part of a link, and stays."""
        if len(text) < 36:
            return text
        return _ID.sub(lambda match: str(self.of(match[0])) if match[0] in self.known else match[0], text)

    def in_json(self, value: Any, depth: int = 0) -> Any:
        if isinstance(value, str):
            if len(value) < 32:
                return value
            return str(self.of(value)) if _ANY_SPELLING.fullmatch(value) else self.in_text(value)
        if depth > MAX_DEPTH:
            raise RecursionError
        match value:
            case [str(label), str(row_id)] if _ID.fullmatch(row_id) and (now := renames.model_label(label)):
                value = [now, row_id]
        if isinstance(value, list):
            return [self.in_json(item, depth + 1) for item in value]
        if isinstance(value, dict):
            return {self.in_json(name): self.in_json(item, depth + 1) for name, item in value.items()}
        if isinstance(value, int | float) and abs(value) > MAX_NUMBER:
            raise OverflowError
        return value
