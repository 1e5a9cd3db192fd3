"""One manner of drawing for each world. Every method returns SVG."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Canvas:
    width: int
    height: int
    #: Seeded by the picture's name, so that drawing it again changes nothing.
    chance: Random

    def fill(self, attributes: str) -> str:
        return f'<rect width="{self.width}" height="{self.height}" {attributes}/>'

    def anywhere(self) -> str:
        x, y = self.chance.uniform(0, self.width), self.chance.uniform(0, self.height)
        return f'cx="{x:.0f}" cy="{y:.0f}"'

    def skyline(self, level: float, swing: float, steps: int) -> list[str]:
        """Points across the picture, alternately above and below a share of its height."""
        return [
            f"{self.width * (step + self.chance.uniform(-0.3, 0.3)) / steps:.0f} "
            f"{self.height * (level + (-1) ** step * swing * self.chance.uniform(0.2, 1)):.0f}"
            for step in range(-1, 2 * (steps // 2) + 4)
        ]

    def ridge(self, level: float, swing: float, steps: int) -> str:
        return "M" + " ".join(self.skyline(level, swing, steps))

    def wave(self, level: float, swing: float, steps: int) -> str:
        first, *rest = self.skyline(level, swing, steps)
        return f"M{first} S" + " ".join(rest)

    def ring(self, share: float, attributes: str) -> str:
        middle = self.width / 2
        return f'<circle cx="{middle}" cy="{middle}" r="{middle * share:.1f}" fill="none" {attributes}/>'


class Style(ABC):
    #: In `static/fonts/`, for the lettering of maps.
    font: str
    #: The first is the default.
    colours: dict[str, str]
    #: Filters and gradients. Each style has a filter called `paint`.
    definitions: str
    #: Backdrops that change the light on the ground, and so are not painted.
    lighting: tuple[str, ...] = ()

    @abstractmethod
    def ground(self, canvas: Canvas) -> str: ...

    @abstractmethod
    def figure(self, icon: str, colour: str, side: float) -> str:
        """An icon, in its own 512-unit square, that will be drawn `side` pixels wide."""

    @abstractmethod
    def frame(self, canvas: Canvas, colour: str, *, is_emblem: bool) -> str: ...

    @abstractmethod
    def backdrops(self, canvas: Canvas) -> dict[str, Callable[[], str]]: ...


class Ochre(Style):
    """Earth colours, dabbed on a torchlit wall."""

    font = "eczar-latin-700-normal.woff2"
    colours = {
        "red": "#8f2f14",
        "black": "#2a1a12",
        "yellow": "#b8701a",
        "white": "#fbf1dc",
        "blue": "#3f5a66",
    }
    lighting = ("night",)
    definitions = """
        <radialGradient id="torch" r=".75"><stop stop-color="#f0d9ae"/>
          <stop offset=".65" stop-color="#ddb981"/><stop offset="1" stop-color="#a9794a"/></radialGradient>
        <filter id="rock" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
          <feTurbulence type="fractalNoise" baseFrequency=".008 .014" numOctaves="4" seed="7"/>
          <feDiffuseLighting surfaceScale="7" diffuseConstant="1.13">
            <feDistantLight azimuth="235" elevation="58"/></feDiffuseLighting>
          <feBlend in2="SourceGraphic" mode="multiply"/></filter>
        <filter id="paint" color-interpolation-filters="sRGB">
          <feTurbulence type="fractalNoise" baseFrequency=".07" numOctaves="2" result="grain"/>
          <feDisplacementMap in="SourceGraphic" scale="3" xChannelSelector="R" yChannelSelector="G"
            result="daubed"/>
          <feColorMatrix in="grain" values="0 0 0 0 0  0 0 0 0 0  0 0 0 0 0  0 0 .6 0 .63"/>
          <feComposite in="daubed" operator="in"/></filter>"""

    def ground(self, canvas: Canvas) -> str:
        return canvas.fill('fill="url(#torch)" filter="url(#rock)"')

    def figure(self, icon: str, colour: str, side: float) -> str:
        smudge = f'stroke="{colour}" stroke-opacity=".12" stroke-width="22" stroke-linejoin="round"'
        return f'<g color="{colour}" {smudge}>{icon}</g>'

    def frame(self, canvas: Canvas, colour: str, *, is_emblem: bool) -> str:
        gap = math.pi * canvas.width * 0.9 / 36
        if is_emblem:
            return canvas.ring(0.9, f'stroke="{colour}" stroke-width="16" stroke-dasharray="5 {gap / 2 - 5}"')
        dots = f'stroke-width="9" stroke-linecap="round" stroke-dasharray=".1 {gap - 0.1}"'
        return canvas.ring(0.9, f'stroke="{self.colours["yellow"]}" {dots}')

    def backdrops(self, canvas: Canvas) -> dict[str, Callable[[], str]]:
        red, black, yellow, white, blue = self.colours.values()
        down = f"V{canvas.height + 20}H-20z"

        def land(path: str, colour: str, opacity: float) -> str:
            line = f'stroke="{colour}" stroke-width="4" stroke-opacity=".55" stroke-linejoin="round"'
            return f'<path d="{path}{down}" fill="{colour}" fill-opacity="{opacity}" {line}/>'

        def dots(count: int, colour: str) -> str:
            return "".join(
                f'<circle {canvas.anywhere()} r="{canvas.chance.uniform(2, 5):.1f}" fill="{colour}"/>'
                for _ in range(count)
            )

        return {
            "plain": lambda: land(canvas.wave(0.8, 0.03, 6), yellow, 0.25),
            "hills": lambda: "".join(land(canvas.wave(at, 0.12, 6), yellow, 0.18) for at in (0.55, 0.78)),
            "mountains": lambda: land(canvas.ridge(0.36, 0.2, 12), black, 0.1),
            "ice": lambda: land(canvas.ridge(0.45, 0.12, 18), white, 0.5),
            "river": lambda: "".join(
                f'<path d="{canvas.wave(at, 0.03, 14)}" fill="none" stroke="{blue}" stroke-width="5"/>'
                for at in (0.82, 0.88, 0.94)
            ),
            "snow": lambda: dots(110, white),
            "night": lambda: canvas.fill(f'fill="{black}" opacity=".8"') + dots(30, yellow),
            "embers": lambda: dots(45, red),
        }


class Chart(Style):
    """Luminous lines on a navigator's screen."""

    font = "oxanium-latin-600-normal.woff2"
    colours = {
        "cyan": "#6fe3ff",
        "amber": "#ffc35c",
        "red": "#ff7a7a",
        "green": "#7df0b2",
        "violet": "#c0a3ff",
        "white": "#e8f2ff",
    }
    definitions = """
        <radialGradient id="deep" r=".8"><stop stop-color="#14294f"/><stop offset="1" stop-color="#050a18"/>
        </radialGradient>
        <pattern id="grid" width="40" height="40" patternUnits="userSpaceOnUse">
          <path d="M0 .5H40M.5 0V40" stroke="#6fe3ff" stroke-opacity=".08"/></pattern>
        <filter id="paint" color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation="5"/>
          <feComponentTransfer><feFuncA type="linear" slope=".7"/></feComponentTransfer>
          <feMerge><feMergeNode/><feMergeNode in="SourceGraphic"/></feMerge></filter>"""

    def ground(self, canvas: Canvas) -> str:
        stars = "".join(
            f'<circle {canvas.anywhere()} r="{canvas.chance.uniform(0.4, 1.4):.1f}"/>'
            for _ in range(canvas.width * canvas.height // 4500)
        )
        sky = canvas.fill('fill="url(#deep)"') + canvas.fill('fill="url(#grid)"')
        return f'{sky}<g fill="#cfe4ff" opacity=".6">{stars}</g>'

    def figure(self, icon: str, colour: str, side: float) -> str:
        line = f'stroke="{colour}" stroke-width="{min(1100 / side, 12):.1f}" stroke-linejoin="round"'
        return f'<g color="#08122a">{icon}</g><g color="{colour}" fill-opacity=".3" {line}>{icon}</g>'

    def frame(self, canvas: Canvas, colour: str, *, is_emblem: bool) -> str:
        turn = math.pi * canvas.width * 0.9
        dashes = f"{turn / 6 - 14} 14" if is_emblem else f"1.5 {turn / 60 - 1.5}"
        marks = f'stroke="{colour}" stroke-width="{4 if is_emblem else 8}" stroke-dasharray="{dashes}"'
        return canvas.ring(0.95, f'stroke="{colour}" opacity=".5"') + canvas.ring(0.9, marks)

    def backdrops(self, canvas: Canvas) -> dict[str, Callable[[], str]]:
        width, height = canvas.width, canvas.height

        def lines(drawing: str, opacity: float = 0.45) -> str:
            line = f'stroke="{self.colours["cyan"]}" stroke-width="1.5" stroke-opacity="{opacity}"'
            return f'<g fill="none" {line}>{drawing}</g>'

        def planet() -> str:
            centre = f'cx="{width * 0.3}" cy="{height * 0.74 + width}"'
            meridians = "".join(f'<ellipse {centre} rx="{width * n / 6}" ry="{width}"/>' for n in range(1, 6))
            return lines(f'<circle {centre} r="{width}" fill="#0b2148"/>', 1) + lines(meridians, 0.25)

        def orbits() -> str:
            centre = f'cx="{width / 2}" cy="{height / 2}" transform="rotate(-10 {width / 2} {height / 2})"'
            return lines(
                "".join(
                    f'<ellipse {centre} rx="{width * n / 8}" ry="{height * n / 11}"/>' for n in (2, 3, 4, 5)
                )
            )

        def deck() -> str:
            along = "".join(
                f"M{width * (0.5 + n / 16)} {height * 0.7}L{width * (0.5 + n / 6)} {height}"
                for n in range(-8, 9)
            )
            across = "".join(f"M0 {height * at}H{width}" for at in (0.7, 0.74, 0.8, 0.89))
            return lines(f'<path d="{along}{across}"/>')

        def jump() -> str:
            rays = ((canvas.chance.uniform(0, 360), canvas.chance.uniform(0.16, 0.5)) for _ in range(70))
            streaks = "".join(
                f'<path d="M{width * out:.0f} 0h{width * out / 3:.0f}" transform="rotate({angle:.0f})"/>'
                for angle, out in rays
            )
            return lines(f'<g transform="translate({width / 2} {height / 2})">{streaks}</g>')

        return {
            "planet": planet,
            "orbits": orbits,
            "deck": deck,
            "jump": jump,
            "terrain": lambda: lines(
                "".join(f'<path d="{canvas.ridge(at, 0.06, 16)}"/>' for at in (0.66, 0.78, 0.9))
            ),
        }


STYLES: dict[str, Style] = {"ochre": Ochre(), "chart": Chart()}
