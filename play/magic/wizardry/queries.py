from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.models import Member
from characters.models import Character
from play.magic.models import Homeworld, Origin
from rules.creation.draft import Charge
from rules.magic import wizardry
from rules.ruleset import Ruleset
from rules.sheets import Sheet


def gravity_names() -> dict[str, str]:
    gravity = wizardry.Gravity
    return {gravity.STANDARD.value: _("Standard"), gravity.LOW.value: _("Low"), gravity.ZERO.value: _("Zero")}


def gifts_for(world: Homeworld) -> int:
    gravity = wizardry.Gravity(world.gravity)
    return wizardry.homeworld_cost(tech=world.tech, wizardry=world.wizardry, gravity=gravity).value


def cost_in_words(world: Homeworld) -> str:
    gifts = gifts_for(world)
    if gifts > 0:
        return ngettext("costs %(count)s gift", "costs %(count)s gifts", gifts) % {"count": gifts}
    if gifts < 0:
        return ngettext("counts as %(count)s fault", "counts as %(count)s faults", -gifts) % {"count": -gifts}
    return _("free")


def worlds(member: Member) -> list[dict[str, Any]]:
    return [
        {
            "id": world.pk,
            "name": world.name,
            "tech": world.tech,
            "wizardry": world.wizardry,
            "gravity": gravity_names()[world.gravity],
            "cost": cost_in_words(world),
            "secret": world.is_secret,
        }
        for world in Homeworld.objects.visible_to(member)
    ]


def ages(rules: Ruleset) -> list[dict[str, Any]]:
    words = {"magic": rules.magic_word}
    return [
        {"level": level, "ratings": wizardry.ratings_at(level), "tech": _(tech) % words, "wizardry": _(magic)}
        for level, (tech, magic) in zip(wizardry.LEVELS, wizardry.AGES, strict=True)
    ]


def wizard(member: Member, character: Character, sheet: Sheet) -> dict[str, Any] | None:
    """`sheet` is as the member sees it."""
    rules = member.rules
    if not rules.tech_and_wizardry or (character.secret_numbers and not member.is_gm):
        return None
    origin = Origin.objects.visible_to(member).filter(character=character).select_related("world").first()
    id_level = sheet.level(rules.id_trait, default=sheet.overall_level or 0)
    return {
        "world": origin and origin.world.name,
        "cost": origin and cost_in_words(origin.world),
        "magical_effect": wizardry.magical_effect(id_level),
    }


def charges(member: Member, characters: Sequence[Character]) -> dict[UUID, list[Charge]]:
    """A homeworld's cost. It pays for the Id and Wizardry that it gives, so those aren't charged again."""
    if not member.rules.tech_and_wizardry:
        return {}
    origins = Origin.objects.visible_to(member).filter(character__in=characters).select_related("world")
    return {
        origin.character_id: [
            Charge(
                _("Homeworld: %(world)s") % {"world": origin.world},
                gifts=gifts_for(origin.world),
                attribute_levels=-2 * origin.world.wizardry,
            )
        ]
        for origin in origins
    }
