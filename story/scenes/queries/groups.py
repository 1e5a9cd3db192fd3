"""A split party, as the GM arranges it."""

from typing import Any

from django.utils.translation import gettext as _

from campaigns.models import Member
from characters.models import Character
from play.rolls.queries.choices import present_characters
from story.scenes.queries.current import Whereabouts


def name_of(each: Whereabouts) -> str:
    return each.scene.name if each.scene else _("Between scenes")


def tabs(gm: Member, groups: list[Whereabouts], *, own: Whereabouts) -> list[dict[str, Any]]:
    party = list(present_characters(gm).filter(is_npc=False))
    return [
        {"id": each.group.pk, "name": name_of(each), "is_own": each is own, "party": _names(party, each)}
        for each in groups
        if each.group
    ]


def company(member: Member, here: Whereabouts) -> list[str]:
    return _names(list(present_characters(member).filter(is_npc=False)), here)


def _names(characters: list[Character], here: Whereabouts) -> list[str]:
    return [each.name for each in characters if here.holds(each.pk)]
