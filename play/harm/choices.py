"""Whom and what the wound dialogs offer."""

import re
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.models import Member
from campaigns.models.ordering import BY_NAME
from characters.queries import in_play
from characters.snapshots import sheets_of
from play.rolls.queries.choices import played_by, present_characters
from rules.damage.factors import weapons
from rules.sheets import TraitKind, name_key

#: Joins a character's id to a weapon or a trait, in a form's choice.
JOINT = "|"
_SOUNDS_MEDICAL = re.compile(r"heal(?!th)|medic|first aid|surg|herb|physic|doctor", re.IGNORECASE)
#: Those that come with Penuche, which can be told in any language.
_MEDICAL = (
    "first aid",
    "healing",
    "healing hands",
    "herb lore",
    "herbalism",
    "medical",
    "medicine",
    "surgery",
)


def names(member: Member, *, present: bool = False) -> list[tuple[str, str]]:
    characters = present_characters(member) if present else in_play(member).order_by("is_npc", *BY_NAME)
    return [(str(each.pk), each.name) for each in characters]


def attacks(member: Member, *, besides: UUID) -> list[tuple[str, list[tuple[str, str]]]]:
    sheets = sheets_of(present_characters(member).exclude(pk=besides), seen_by=member)
    return [
        (
            sheet.name,
            [
                *((f"{pk}{JOINT}{weapon.id}", f"{sheet.name}: {weapon.name}") for weapon in weapons(sheet)),
                (f"{pk}{JOINT}", _("%(name)s: unarmed") % {"name": sheet.name}),
            ],
        )
        for pk, sheet in sheets.items()
    ]


def healing_skills(member: Member) -> tuple[list[tuple[str, list[tuple[str, str]]]], str]:
    """Each healer's traits, and the choice that looks likeliest."""
    groups, medical = [], []
    for pk, sheet in sheets_of(played_by(member), seen_by=member).items():
        untrained = _("First Aid")
        choices = {untrained: _("%(name)s: first aid, untrained") % {"name": sheet.name}}
        for trait in sheet.of_kind(TraitKind.SKILL, TraitKind.POWER, TraitKind.ATTRIBUTE):
            if trait.level is not None:
                choices[trait.name] = f"{sheet.name}: {trait.name}, {member.rules.ladder.name(trait.level)}"
                if _is_medical(trait.name):
                    medical.append((trait.level, f"{pk}{JOINT}{trait.name}"))
        groups.append((sheet.name, [(f"{pk}{JOINT}{name}", label) for name, label in choices.items()]))
    return groups, max(medical, default=(0, ""))[1]


def _is_medical(name: str) -> bool:
    """Either half of "Medical/First Aid" will do."""
    is_known = any(name_key(half) in map(name_key, _MEDICAL) for half in name.split("/"))
    return is_known or bool(_SOUNDS_MEDICAL.search(name))
