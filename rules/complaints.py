"""Pydantic words its complaints for programmers. These are the usual ones, in plain words."""

from collections.abc import Mapping
from typing import Any

from rules.text import gettext as _


def in_plain_words(error: Mapping[str, Any]) -> str:
    """Without a full stop, to follow the name of what is wrong."""
    plain = {
        "too_short": _("List at least %(min_length)s"),
        "too_long": _("List at most %(max_length)s"),
        "string_too_short": _("This can't be left empty"),
        "string_too_long": _("Use at most %(max_length)s characters"),
        "greater_than_equal": _("Give %(ge)s or more"),
        "greater_than": _("Give more than %(gt)s"),
        "less_than_equal": _("Give %(le)s or less"),
        "less_than": _("Give less than %(lt)s"),
        "missing": _("Something that it needs is missing"),
        "extra_forbidden": _("It has a part that is not known"),
        "string_type": _("Give text"),
        **dict.fromkeys(("literal_error", "enum"), _("Choose one of %(expected)s")),
        **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), _("Give a whole number")),
        **dict.fromkeys(("float_type", "float_parsing", "finite_number"), _("Give a number")),
        **dict.fromkeys(("bool_type", "bool_parsing"), _("Give true or false")),
        **dict.fromkeys(("tuple_type", "list_type"), _("Give a list")),
        **dict.fromkeys(("dict_type", "model_type"), _("Give names, each with its value")),
    }
    if wording := plain.get(error["type"]):
        return wording % error.get("ctx", {})
    return str(error["msg"]).removeprefix("Value error, ").rstrip(".")
