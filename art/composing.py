"""Turns one line of a world's list into an SVG picture."""

import re
from dataclasses import dataclass, field
from random import Random
from typing import TypeVar
from xml.etree import ElementTree

from art.styles import Canvas, Style

SIZES = {"covers": (1280, 480), "scenes": (960, 480), "portraits": (320, 320), "emblems": (320, 320)}
ICON_SIDE = 512

T = TypeVar("T")


def pick(choices: dict[str, T], name: str, kind: str) -> T:
    if name not in choices:
        known = f" Choose from: {', '.join(choices)}." if len(choices) < 20 else ""
        raise ValueError(f"There is no {kind} called “{name}”.{known}")
    return choices[name]


@dataclass
class Composer:
    style: Style
    #: Each icon's SVG, by name.
    icons: dict[str, str]
    used: set[str] = field(default_factory=set)

    def compose(self, kind: str, name: str, parts: list[str]) -> str:
        canvas = Canvas(*pick(SIZES, kind, "kind of picture"), Random(name))
        backdrops = self.style.backdrops(canvas)
        light = "".join(backdrops[part]() for part in parts if part in self.style.lighting)
        painted = [part for part in parts if part not in self.style.lighting]
        layers = [backdrops[part]() if part in backdrops else self._figure(canvas, part) for part in painted]
        if canvas.width == canvas.height:
            frame = self.style.frame(canvas, self._colour(parts[-1].split()), is_emblem=kind == "emblems")
            layers.insert(0, frame)
        return self._picture(canvas, f'{light}<g filter="url(#paint)">{"".join(layers)}</g>')

    def finish(self, name: str, source: str) -> str:
        """Lay a drawing on the style's ground, and supply the icons that it uses."""
        width, height = map(int, ElementTree.fromstring(source).attrib["viewBox"].split()[2:])
        symbols = "".join(
            f'<symbol id="icon-{icon}" viewBox="0 0 {ICON_SIDE} {ICON_SIDE}">{self._icon(icon)}</symbol>'
            for icon in sorted(set(re.findall(r'href="#icon-([\w-]+)"', source)))
        )
        return self._picture(Canvas(width, height, Random(name)), symbols + source[source.index("<svg") :])

    def _picture(self, canvas: Canvas, drawing: str) -> str:
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{canvas.width}" height="{canvas.height}">'
            f"<defs>{self.style.definitions}</defs>{self.style.ground(canvas)}{drawing}</svg>"
        )

    def _figure(self, canvas: Canvas, part: str) -> str:
        icon, *words = part.split()
        numbers = [float(word) for word in words if not word.isalpha()]
        x, y, size, turn = numbers + [50, 50, 62, 0][len(numbers) :]
        side = canvas.height * size / 100
        scale = side / ICON_SIDE
        placing = (
            f"translate({canvas.width * x / 100} {canvas.height * y / 100}) rotate({turn}) "
            f"scale({-scale if 'flip' in words else scale} {scale}) translate(-256 -256)"
        )
        figure = self.style.figure(self._icon(icon), self._colour([icon, *words]), side)
        return f'<g transform="{placing}" opacity="{0.4 if "faint" in words else 1}">{figure}</g>'

    def _colour(self, words: list[str]) -> str:
        named = [word for word in words[1:] if word.isalpha() and word not in {"flip", "faint"}]
        return pick(self.style.colours, [*named, *self.style.colours][0], "colour")

    def _icon(self, name: str) -> str:
        self.used.add(name)
        return pick(self.icons, name, "icon")
