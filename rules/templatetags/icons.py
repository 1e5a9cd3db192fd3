from functools import lru_cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@lru_cache(maxsize=512)
def _drawing(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"></use></svg>', static("img/icons.svg"), name
    )


@register.simple_tag
def icon(name: str, label: str = "") -> SafeString:
    """An icon is decoration. Give a `label` where no words beside it say the same."""
    if label:
        return format_html('{}<span class="visually-hidden">{}</span>', _drawing(name), label)
    return _drawing(name)
