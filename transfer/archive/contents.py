"""An archive from outside: its manifest, and its rows as parsed JSON."""

import json
import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from pydantic import BaseModel, ValidationError

from rules import renames
from rules.complaints import of_a_field
from rules.errors import Refused
from settings.packs.archives import Archive, Limits
from transfer.archive import layout

MAX_ROWS = 1_000_000
#: Parsed, a row of nothing but brackets and commas takes twenty times its size in memory.
MAX_VALUES_IN_ROW = 1_000_000
LIMITS = Limits(files=20_000, file_bytes=20 * 2**20, total_bytes=2**30)

_PART = re.compile(r"rows/([\w.]+)/[0-9]+\.jsonl")


class Manifest(BaseModel):
    seat: str
    rows: dict[str, int]


@dataclass(frozen=True, slots=True)
class Record:
    label: str
    #: The file and the line, for a refusal.
    place: str
    values: dict[str, Any]


def damaged(place: str, cause: object) -> Refused:
    cause = str(cause)[:200].encode(errors="replace").decode()
    return Refused(_("The archive is damaged at %(place)s: %(cause)s") % {"place": place, "cause": cause})


def too_new() -> Refused:
    return Refused(_("This archive was made by a newer Penuche. Upgrade this one, then import it."))


def read_manifest(archive: Archive) -> Manifest:
    stated = _parsed(archive[layout.MANIFEST], layout.MANIFEST) if layout.MANIFEST in archive else {}
    if stated.get("format") != layout.FORMAT or not isinstance(stated.get("version"), int):
        raise Refused(_("This ZIP file is not a campaign that Penuche exported: it has no manifest."))
    if stated["version"] > layout.VERSION:
        raise too_new()
    try:
        manifest = Manifest.model_validate(stated)
    except ValidationError as error:
        raise damaged(layout.MANIFEST, of_a_field(error.errors()[0])) from None
    if not set(map(renames.model_label, manifest.rows)) <= {*layout.tables(), None}:
        raise too_new()
    if sum(map(abs, manifest.rows.values())) > MAX_ROWS:
        raise Refused(_("The archive holds more than %s rows.") % f"{MAX_ROWS:,}")
    return manifest


def records(archive: Archive, manifest: Manifest) -> Iterator[Record]:
    """Under today's names, whichever release wrote them."""
    counts: Counter[str] = Counter()
    for path in sorted(archive):
        if not (match := _PART.fullmatch(path)):
            continue
        for number, line in enumerate(re.finditer(rb"[^\r\n]+", archive[path]), 1):
            place = f"{path}:{number}"
            counts[match[1]] += 1
            if counts[match[1]] > manifest.rows.get(match[1], 0):
                raise damaged(place, _("there are more rows than the manifest says."))
            if label := renames.model_label(match[1]):
                yield Record(label, place, renames.columns(label, _parsed(line[0], place)))
    for label, count in manifest.rows.items():
        if counts[label] != count:
            raise damaged(label, _("rows are missing."))


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


_decoder = json.JSONDecoder(parse_float=_finite, parse_constant=_finite)


def _parsed(data: bytes, place: str) -> dict[str, Any]:
    if len(data) > MAX_VALUES_IN_ROW and sum(map(data.count, b"[{,")) > MAX_VALUES_IN_ROW:
        raise damaged(place, _("the row is too large."))
    try:
        value = _decoder.decode(data.decode("utf-8-sig"))
    except RecursionError:
        raise damaged(place, _("it is nested too deeply.")) from None
    except ValueError:
        value = None
    if not isinstance(value, dict):
        raise damaged(place, _("it is not a JSON object."))
    return value
