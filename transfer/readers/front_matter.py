"""The YAML properties at the top of a note."""

import re
from typing import Any

import yaml

from rules.text import gettext as _
from transfer.readers.decoding import storable

MAX_FRONT_MATTER = 10_000

_BLOCK = re.compile(r"\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)


def split_front_matter(text: str, remarks: list[str]) -> tuple[dict[str, Any], str]:
    """Properties that can't be read stay in the text."""
    match = _BLOCK.match(text)
    if not match:
        return {}, text
    properties = _parsed(match[1]) if len(match[1]) <= MAX_FRONT_MATTER else None
    if not isinstance(properties, dict):
        remarks.append(_("Its front matter is not valid YAML, and is kept as text."))
        return {}, text
    return {storable(name).strip().lower(): value for name, value in properties.items()}, text[match.end() :]


def _parsed(source: str) -> Any:
    # YAML would take the "#tag" that people write for a comment.
    source = re.sub(r"(?im)^(tags?:|\s*-)(.*#.*)$", lambda m: m[1] + re.sub(r" #(?=\w)", ", ", m[2]), source)
    source = re.sub(r"(?m)^(\w+:|\s*-), ", r"\1 ", source.replace("[#", "[").replace(",, ", ", "))
    try:
        # This loader builds nothing but strings, lists and mappings, so "no" and "1.10" stay as typed.
        return yaml.load(source.replace("\t", "  ").replace("\xa0", " "), yaml.BaseLoader) or {}
    except (yaml.YAMLError, RecursionError, ValueError, OverflowError):
        return None


def listed(value: Any) -> list[str]:
    """A property's values, whether it is a list or has commas in it."""
    if isinstance(value, dict):
        items = [f"{name}: {_single(item)}" for name, item in value.items()]
    else:
        items = (
            [_single(item) for item in value] if isinstance(value, list) else re.split(r", ?(?!\d)", value)
        )
    return [text for item in items[:200] if (text := " ".join(storable(item).split()))]


def _single(value: Any) -> str:
    # To YAML, an unquoted [[Link]] is a list within a list.
    if isinstance(value, list):
        return "".join(f"[[{name}]]" for item in value[:20] if (name := _link_name(item)))
    return (
        ", ".join(f"{k}: {v}" for k, v in value.items() if isinstance(v, str))
        if isinstance(value, dict)
        else value
    )


def _link_name(item: Any) -> str:
    inner = item[0] if isinstance(item, list) and item else item
    return inner if isinstance(inner, str) else ""
