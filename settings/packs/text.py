"""Turns one file's bytes into plain data, or says what is wrong with it."""

import csv
import json
import re
from typing import Any

import yaml
from django.utils.translation import gettext as _

from rules.errors import Refused
from settings.limits import MAX_YAML_CHARACTERS

MAX_YAML_DEPTH = 12

_FRONT_MATTER = re.compile(r"---[ \t]*\n(?P<head>.*?)^---[ \t]*$\n?(?P<body>.*)", re.DOTALL | re.MULTILINE)
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def decoded(content: bytes) -> str:
    try:
        return content.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError:
        raise Refused(_("It is not UTF-8 text.")) from None


def from_yaml(text: str) -> Any:
    if len(text) > MAX_YAML_CHARACTERS:
        raise Refused(_("It holds more than %(most)s characters of YAML.") % {"most": MAX_YAML_CHARACTERS})
    try:
        _refuse_bombs(text)
        return yaml.load(text, _Loader)
    except Refused:
        raise
    # A tag such as `!!int` on the wrong text fails with whatever its converter raises.
    except (yaml.YAMLError, ValueError, LookupError, AttributeError, TypeError) as error:
        mark = getattr(error, "problem_mark", None)
        if mark:
            raise Refused(_("Its YAML can't be read near line %(line)s.") % {"line": mark.line + 1}) from None
        raise Refused(_("Its YAML can't be read.")) from None


def _refuse_bombs(text: str) -> None:
    """Aliases can multiply a small file into a huge value, and deep nesting overflows the loader's stack."""
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent):
            raise Refused(_("It uses a YAML alias (*name). Write the value out, or put it in quotes."))
        if depth > MAX_YAML_DEPTH:
            raise Refused(_("It is nested too deeply."))


def from_markdown(text: str) -> dict[str, Any]:
    """The front matter's keys, and the rest as `text`."""
    if not text.startswith("---"):
        return {"text": text}
    if not (parts := _FRONT_MATTER.fullmatch(text)):
        raise Refused(_("Its front matter has no closing line of three dashes."))
    head = from_yaml(parts["head"]) or {}
    if not isinstance(head, dict):
        raise Refused(_("Its front matter should be lines of “key: value”."))
    return head | {"text": parts["body"]}


def from_json(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise Refused(_("It is not valid JSON.")) from None


def from_csv(text: str) -> list[dict[str, str]]:
    try:
        return list(csv.DictReader(text.splitlines()))
    except csv.Error:
        raise Refused(_("It is not valid CSV.")) from None


def to_yaml(data: Any) -> str:
    return yaml.safe_dump(json.loads(json.dumps(data)), sort_keys=False, allow_unicode=True, width=110)
