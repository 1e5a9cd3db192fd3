"""What Penuche ships as data, such as presets, catalogues and packs, in the table's language.

It is all written in English, and translated as a campaign takes it in. From then on it is the campaign's own.
"""

import unicodedata
from typing import Any

from rules.text import gettext as _
from rules.text import pgettext

#: The contexts of these in the catalogues. A name is listed in lower case, so that any spelling finds it.
NAME, TEXT, SIZE, BODY_PART = "name", "text", "size", "body part"

#: Fields that name a trait or a group of them, or list such names, or have them as keys.
TRAIT_FIELDS = frozenset(
    {"attributes", "skills", "gifts", "faults", "powers", "passions", "skill_difficulty", "minimums"}
    | {"trait", "traits", "skill", "gift", "needs", "drains", "opposed", "requires", "suggests", "group"}
    | {"unpriced_attributes", "skill_groups", "shaman_verbs", "shaman_nouns", "not_offered"}
)
#: With those that name anything else, or hold prose.
_NAME_FIELDS = TRAIT_FIELDS | {
    "gear",
    "track",
    "pool",
    "effect",
    "end",
    "owe",
    "table",
    "per",
    "option",
    "cost",
}
_TEXT_FIELDS = {"text", "description", "applies_to", "concept", "notes", "gm_notes", "rows"}
#: A house rule whose name ends so holds a trait's.
_NAMING_OPTIONS = ("_trait", "_skill", "_gift", "_fault")
#: What joins the traits of a minimum that either can meet. It is data, so it is the same in every language.
EITHER = " or "


def folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def name_noop(name: str) -> str:
    """Mark a constant as a trait's name, for extraction."""
    return name


def local_name(name: str) -> str:
    """A name that isn't in the catalogue stays as it is. Athletic/Climbing is two names."""
    if "/" in name:
        return "/".join(map(local_name, name.split("/")))
    english = folded(name)
    found = pgettext(NAME, english) if english else english
    return name if folded(found) == english else found


def either_as_typed(names: str) -> str:
    """ "Speer oder Schwert", as it is stored. The English word is taken at any table."""
    return names.replace(f" {_('or')} ", EITHER)


def either_in_words(names: str) -> str:
    return names.replace(EITHER, f" {_('or')} ")


def local_text(text: str) -> str:
    return pgettext(TEXT, text) if text else text


def localised(value: Any, field: str = "", *, only_traits: bool = False) -> Any:
    """JSON-like data, by the names of its fields. A world's prose speaks of all but its traits in English."""
    is_name = field in (TRAIT_FIELDS if only_traits else _NAME_FIELDS) or field.endswith(_NAMING_OPTIONS)
    match value:
        case str() if is_name:
            return (
                EITHER.join(map(local_name, value.split(EITHER)))
                if field == "minimums"
                else local_name(value)
            )
        case str() if field in _TEXT_FIELDS and not only_traits:
            return local_text(value)
        case list() | tuple() if field == "covers":
            return [pgettext(BODY_PART, each) for each in value]
        case list() | tuple():
            return [localised(each, field, only_traits=only_traits) for each in value]
        case dict() if is_name and "name" not in value:
            return {localised(name, field, only_traits=only_traits): each for name, each in value.items()}
        case dict():
            # An entry's name is a trait's where it stands in a list of traits.
            named = field if only_traits else "trait"
            return {
                key: localised(each, named if key == "name" else key, only_traits=only_traits)
                for key, each in value.items()
            }
    return value
