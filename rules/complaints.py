"""Pydantic words its complaints for programmers. These are the usual ones, in plain words."""

from collections.abc import Mapping
from typing import Any

from rules.text import gettext as _

_TIMES = ("datetime_type", "datetime_parsing", "datetime_from_date_parsing", "timezone_aware")


def of_a_field(error: Mapping[str, Any]) -> str:
    """To follow the whole path to a field of a file or a request."""
    plain = {"missing": _("This field is required"), "extra_forbidden": _("There is no such field")}
    return plain.get(error["type"]) or in_plain_words(error)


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
        "string_pattern_mismatch": _("Give text that matches %(pattern)s"),
        **dict.fromkeys(("string_type", "string_unicode"), _("Give text")),
        **dict.fromkeys(("uuid_type", "uuid_parsing"), _("Give an id, which is a UUID")),
        **dict.fromkeys(_TIMES, _("Give a date and time with its offset, such as 2030-01-31T19:00+01:00")),
        **dict.fromkeys(("literal_error", "enum"), _("Choose one of %(expected)s")),
        **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), _("Give a whole number")),
        **dict.fromkeys(("float_type", "float_parsing", "finite_number"), _("Give a number")),
        **dict.fromkeys(("bool_type", "bool_parsing"), _("Give true or false")),
        **dict.fromkeys(("tuple_type", "list_type"), _("Give a list")),
        **dict.fromkeys(
            ("dict_type", "model_type", "model_attributes_type"), _("Give names, each with its value")
        ),
    }
    if wording := plain.get(error["type"]):
        values = error.get("ctx", {})
        # Pydantic ends its list of choices with an English "or".
        return wording % {**values, "expected": str(values.get("expected")).replace("' or '", "', '")}
    return str(error["msg"]).removeprefix("Value error, ").rstrip(".")
