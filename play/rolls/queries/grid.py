"""Everyone's level in one trait, side by side."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Count

from campaigns.models import Member
from characters.models import Character, Trait
from play.rolls.attempts import Attempt, prepare
from play.rolls.charts import chart_of
from play.rolls.models import Roll
from rules.attributes import is_plain_number

COMMON_TRAITS = 10


def common_traits(gm: Member, characters: Iterable[Character]) -> list[str]:
    """Those that the most of the party have."""
    party = [each.pk for each in characters if not each.is_npc]
    rated = Trait.objects.visible_to(gm).filter(character__in=party, level__isnull=False)
    names = rated.values("name").annotate(held=Count("pk")).order_by("-held", "name")[: COMMON_TRAITS + 2]
    return [each["name"] for each in names if not is_plain_number(each["name"], gm.rules)][:COMMON_TRAITS]


def levels(
    gm: Member,
    characters: Iterable[Character],
    *,
    trait: str,
    difficulty: int | None,
    rolls: Iterable[Roll] = (),
) -> list[dict[str, Any]]:
    """The party comes first, and the best of them first."""
    thrown, rows = {roll.character_id: roll.truth for roll in rolls}, []
    for character in characters:
        prepared = prepare(Attempt(character, trait, difficulty=difficulty), gm.rules)
        rated, truth = prepared.rating, thrown.get(character.pk)
        rows.append(
            {
                "id": character.pk,
                "name": character.name,
                "is_npc": character.is_npc,
                "level": prepared.check.level,
                "unhindered": rated and rated.level,
                "is_untrained": bool(rated and not rated.source and character.overall_level is None),
                "chance": chart_of(prepared.check, gm.rules).chance,
                "roll": truth and {"result": truth.result, "success": truth.success},
            }
        )
    return sorted(rows, key=lambda row: (row["is_npc"], -row["level"]))
