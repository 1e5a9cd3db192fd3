"""JSON from outside: parsed within limits, and read without trusting any type."""

import html
import json
import re
from collections.abc import Iterator
from typing import Any

import nh3

from rules.errors import Refused
from rules.text import gettext as _
from transfer.readers.decoding import storable
from transfer.readers.drafts import ParsedCharacter
from transfer.readers.filling import Filler
from transfer.readers.levels import Level, whole_number
from transfer.readers.phrases import key

MAX_MARKUP = 50_000


def documents(text: str) -> Iterator[Any]:
    """One value, a list of them, or one a line as in Foundry's older databases."""
    decoder, at = json.JSONDecoder(strict=False), 0
    text = text.strip()
    while at < len(text):
        try:
            value, at = decoder.raw_decode(text, at)
        except json.JSONDecodeError as error:
            raise Refused(
                _("The JSON is broken or cut off at line %(line)s, column %(column)s: %(cause)s.")
                % {"line": error.lineno, "column": error.colno, "cause": error.msg}
            ) from None
        except (RecursionError, ValueError):
            raise Refused(_("The JSON is nested too deeply, or holds an enormous number.")) from None
        listed = mapping(value).get("items") if "name" not in mapping(value) else None
        yield from value if isinstance(value, list) else listed if isinstance(listed, list) else [value]
        at = gap.end() if (gap := re.compile(r"\s+").match(text, at)) else at


def mapping(value: Any) -> dict[str, Any]:
    """An object's members under keys in one case; nothing for any other value."""
    return (
        {key(name).replace(" ", "_"): item for name, item in value.items()} if isinstance(value, dict) else {}
    )


def words(value: Any) -> str:
    return " ".join(storable(str(value)).split()) if isinstance(value, str | int | float) else ""


def shown(label: str, value: Any) -> str:
    """For the list of what was not read."""
    is_simple = value is None or isinstance(value, str | int | float)
    return storable(f"{label}: {json.dumps(value, ensure_ascii=False) if is_simple else '…'}")[:300]


def number(draft: ParsedCharacter, label: str, value: Any) -> int | None:
    found = whole_number(words(value).replace("−", "-"))
    if found is None and value not in (None, ""):
        draft.unread.append(shown(label, value))
    return found


def level(draft: ParsedCharacter, name: str, value: Any, filler: Filler) -> Level | None:
    found = filler.levels.read(words(value).replace("−", "-"))
    if found is None or not name:
        draft.unread.append(shown(name, value))
        return None
    if found.doubt:
        draft.remark("%(text)s: %(why)s.", text=shown(name, value), why=found.doubt)
    return found


def sequence(draft: ParsedCharacter, label: str, value: Any) -> list[Any]:
    if not isinstance(value, list) and value:
        draft.unread.append(shown(label, value))
    return value if isinstance(value, list) else []


def plain_text(markup: Any) -> str:
    if not isinstance(markup, str):
        return ""
    broken = re.sub(r"(?i)</(?:p|div|li|h[1-6]|tr)>|<br ?/?>", "\n", storable(markup[:MAX_MARKUP]))
    text = storable(html.unescape(nh3.clean(broken, tags=set())))
    return "\n".join(line.strip() for line in text.split("\n") if line.strip())
