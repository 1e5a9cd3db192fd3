from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from play.rolls.charts import Chart
from rules.dice.parts import Face

register = template.Library()

_NUMBERED = ("number", "negative")
_SIGNS = {1: "plus", 0: "blank", -1: "minus"}


@register.simple_tag
def dice_faces(faces: Iterable[Face | Sequence[Any] | int]) -> SafeString:
    """Draw a roll's `faces`, the rules' `Face`s, or bare Fudge faces."""
    known = [
        face if isinstance(face, Face) else Face(face) if isinstance(face, int) else Face(*face)
        for face in faces
    ]
    if not known:
        return SafeString("")
    return format_html(
        '<span class="dice" role="img" aria-label="{}">{}</span>',
        ", ".join(map(_spoken, known)),
        format_html_join("", "{}", ([_drawn(face)] for face in known)),
    )


@lru_cache(maxsize=512)
def _drawn(face: Face) -> SafeString:
    sign = "" if face.kind in _NUMBERED else _SIGNS[face.value]
    text = {"number": face.value, "negative": f"−{face.value}", "unseen": "?"}.get(face.kind, "")
    classes = (f"die-{part}" for part in (face.kind, sign, "" if face.counts else "dropped") if part)
    return format_html('<i class="die {}">{}</i>', " ".join(classes), text)


def _spoken(face: Face) -> str:
    if face.kind in _NUMBERED:
        return str(face.value if face.kind == "number" else -face.value)
    if face.kind == "unseen":
        return _("unseen")
    shown = {1: _("plus"), 0: _("blank"), -1: _("minus")}[face.value]
    kinds = {"green": _("green %(face)s"), "purple": _("purple %(face)s"), "set": _("set %(face)s")}
    if face.kind in kinds:
        shown = kinds[face.kind] % {"face": shown}
    return shown if face.counts else _("%(face)s (not counted)") % {"face": shown}


@register.inclusion_tag("rolls/chart.html")
def odds_chart(chart: Chart, exact: bool = False) -> dict[str, Any]:
    return {"chart": chart, "exact": exact}


@register.inclusion_tag("rolls/strip.html")
def real_dice_strip(name: str = "typed", totals: Sequence[int] = range(-4, 5)) -> dict[str, Any]:
    """Submit buttons, one for each natural total."""
    return {"name": name, "totals": totals}
