import json
import math
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja.parser import Parser

MAX_DEPTH = 20


class StrictParser(Parser):
    """Refuses, once for all routes, the JSON that Python reads but a database can't store."""

    def parse_body(self, request: HttpRequest) -> dict[str, Any]:
        data = json.loads(request.body)
        if not isinstance(data, dict):
            raise ValueError(_("it must be a JSON object"))
        _check(data, depth=0)
        return data


def _check(value: object, *, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise ValueError(_("it is nested more than %(most)s deep") % {"most": MAX_DEPTH})
    if isinstance(value, float) and not math.isfinite(value):
        raise ValueError(_("%(value)s is not a number") % {"value": value})
    # Encoding also fails, as it should, on half of a surrogate pair.
    if isinstance(value, str) and b"\0" in value.encode():
        raise ValueError(_("text may not hold a NUL character"))
    if isinstance(value, dict | list):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            _check(item, depth=depth + 1)
