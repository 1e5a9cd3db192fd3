import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.models import Member
from characters.models import Character
from characters.pools.kinds import given
from characters.queries import summary
from characters.traits import words
from characters.wounds.queries import hurts
from rules.ruleset import Ruleset
from rules.sheets import Sheet, TraitKind
from rules.wounds.charts import Box, Row
from rules.wounds.health import Patient
from rules.wounds.systems import wound_system
from transfer.queries import outlines, standing

MAX_CARDS = 200
#: A row that holds any number of wounds gets this many free boxes, for a pencil.
_SPARE_BOXES = 3
#: Each kind, its number of lines, and whether a line has room for a level.
_BLANK_LISTS = (
    (TraitKind.SKILL, 16, True),
    (TraitKind.PASSION, 3, True),
    (TraitKind.GIFT, 4, False),
    (TraitKind.FAULT, 4, False),
    (TraitKind.POWER, 3, False),
)
#: In points, inside the margins and below the title: A4 is the narrower, and Letter the shorter.
_PAGE_WIDTH, _PAGE_HEIGHT = 520, 670


def papers(member: Member, characters: Sequence[Character]) -> list[dict[str, Any]]:
    hurt, stands = hurts(member, characters), standing(member, characters)
    return [
        {
            "who": summary(character, member),
            "sheet": sheet,
            "standing": stands[character.pk],
            "hurt": hurt[character.pk],
            "wound_rows": _with_room(hurt[character.pk].rows),
        }
        for character, sheet in zip(characters, outlines(member, characters), strict=True)
    ]


def type_size(party: Sequence[dict[str, Any]]) -> int:
    """The largest type, in points, at which the party should fit one page."""
    return next(
        (size for size in (10, 9, 8, 7) if sum(_height(each, size) for each in party) < _PAGE_HEIGHT), 6
    )


def _height(paper: dict[str, Any], size: int) -> float:
    """In points, taking a letter to be half as wide as its size."""
    texts = [
        10
        + sum(len(item.name) + len(item.value) * part.is_rated + len(item.figures) + 3 for item in part.items)
        for part in paper["sheet"].parts
    ]
    texts += [len(label) + len(value) for label, value in paper["standing"]]
    wounds = sum(len(row.label) + 3 * len(row.boxes) + 3 for row in paper["wound_rows"])
    lines = sum(math.ceil(letters * size / 2 / _PAGE_WIDTH) for letters in texts)
    return 16 + size * (1.8 + 1.25 * lines + 1.5 * math.ceil(wounds * size / 2 / _PAGE_WIDTH))


def bestiary(member: Member) -> QuerySet[Character]:
    return Character.objects.visible_to(member).filter(is_template=True).select_related("owner")


def blank(rules: Ruleset) -> dict[str, Any]:
    titles = {kind: title for kind, (title, _invitation) in words.headings(rules).items()}
    lists = [
        (titles[kind], lines, rated) for kind, lines, rated in _BLANK_LISTS if words.is_offered(kind, rules)
    ]
    lists.append((_("Gear"), 7, False))
    return {
        "attributes_title": titles[TraitKind.ATTRIBUTE],
        "attributes": rules.attributes,
        "lists": [{"title": title, "lines": range(lines), "rated": rated} for title, lines, rated in lists],
        "pools": [kind.name for kind in given(rules)],
        "wound_rows": _with_room(wound_system(rules).chart(Patient(Sheet("")))),
    }


def rungs(rules: Ruleset) -> list[int]:
    return list(reversed(rules.ladder.levels))


def _with_room(rows: Sequence[Row]) -> list[Row]:
    return [
        replace(row, boxes=(*row.boxes, *[Box()] * (_SPARE_BOXES - 1))) if row.endless else row
        for row in rows
    ]
