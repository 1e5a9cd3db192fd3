"""A character's Scale, as a number or in words."""

from django.utils.translation import gettext as _

from campaigns.models import Member
from characters.models import Character
from rules import scale
from rules.ruleset import Ruleset
from rules.signs import signed


def in_words(character: Character, rules: Ruleset) -> str:
    if rules.split_scale and not rules.sizes_in_words:
        return _("Mass Scale %(mass)s, Strength Scale %(strength)s, Speed Scale %(speed)s") % {
            "mass": signed(scale.shown(character.mass_scale, rules)),
            "strength": signed(scale.shown(character.strength_scale, rules)),
            "speed": signed(character.speed_scale),
        }
    size = scale.describe(character.mass_scale, rules, size=character.size)
    if rules.sizes_in_words and character.height:
        return _("%(size)s, at ×%(height)g a human's height") % {"size": size, "height": character.height}
    return size


def factor_of(character: Character, member: Member) -> float:
    return scale.size_factor(character.mass_scale, member.rules, height=character.height)
