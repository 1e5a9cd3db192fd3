"""The looks that a campaign can wear. Each but the usual one is a sheet in `static/css/themes/`."""

from dataclasses import dataclass

from django.templatetags.static import static
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

#: The look of `theme.css` alone.
USUAL = "hearth"


@dataclass(frozen=True)
class Theme:
    key: str
    name: str | Promise
    suits: str | Promise
    #: The colours in which an icon is made into a picture.
    ink: str
    paper: str

    @property
    def stylesheet(self) -> str:
        return "" if self.key == USUAL else static(f"css/themes/{self.key}.css")


THEMES = {
    theme.key: theme
    for theme in (
        Theme(USUAL, _("Hearth"), _("Warm, for any game"), "#9c420e", "#f5e3c6"),
        Theme("stone", _("Stone and hide"), _("Hunters and the wild"), "#8f2f14", "#e6c897"),
        Theme("star-chart", _("Star chart"), _("Ships and far futures"), "#6fe3ff", "#0d1d3d"),
        Theme("gaslight", _("Gaslight"), _("Detectives and the occult"), "#e8c872", "#12261e"),
        Theme("parchment", _("Parchment"), _("Swords and sorcery"), "#7d1d1a", "#f0e3bf"),
        Theme("plain", _("Plain"), _("Nothing but the game"), "#2b2f35", "#e4e6ea"),
    )
}


def theme_choices() -> list[tuple[str, str | Promise]]:
    return [(theme.key, theme.name) for theme in THEMES.values()]


def theme_called(key: str) -> Theme:
    """A campaign from another server may name a theme that this one lacks."""
    return THEMES.get(key, THEMES[USUAL])
