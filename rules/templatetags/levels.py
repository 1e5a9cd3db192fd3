from django import template

from rules.ruleset import Ruleset

register = template.Library()


@register.filter
def word(level: int | None, rules: Ruleset) -> str:
    """A level in the campaign's own words; nothing for a trait that has no level."""
    return rules.ladder.name(level) if isinstance(level, int) else ""


@register.filter
def signed(number: int | None) -> str:
    """Gives "+2", "0" or "−1", with a true minus sign, which screen readers say aloud."""
    if not isinstance(number, int | float):
        return ""
    return f"{number:+}".replace("-", "−") if number else "0"
