from django import template

from rules.ruleset import Ruleset
from rules.signs import signed

register = template.Library()
register.filter(signed)


@register.filter
def word(level: int | None, rules: Ruleset) -> str:
    """A level in the campaign's own words; nothing for a trait that has no level."""
    return rules.ladder.name(level) if isinstance(level, int) else ""
