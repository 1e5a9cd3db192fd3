"""A measured figure, which prints as a row of a Markdown table."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from statistics import quantiles
from typing import Self

Sampler = Callable[[], Awaitable[float]]

HEADING = "| What | Measured | Baseline | Ratio | Target | Verdict |\n|---|---|---|---|---|---|"


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    baseline: str = ""
    ratio: str = ""
    target: str = ""
    #: None where there is no target.
    met: bool | None = None

    def __str__(self) -> str:
        verdict = {True: "met", False: "**missed**", None: ""}[self.met]
        return (
            f"| {' | '.join([self.what, self.measured, self.baseline, self.ratio, self.target, verdict])} |"
        )

    @classmethod
    def timed(
        cls, what: str, seconds: float, *, against: tuple[str, float], most: float | None = None
    ) -> Self:
        name, baseline = against
        ratio = seconds / baseline
        shown = f"{ratio:,.{2 if ratio < 3 else 1 if ratio < 100 else 0}f} ×"
        target, met = (f"≤ {most:,g} ×", ratio <= most) if most else ("", None)
        return cls(what, duration(seconds), f"{name} {duration(baseline)}", shown, target, met)


def duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 1 else f"{1000 * seconds:.3g} ms"


def p95(samples: Sequence[float]) -> float:
    return quantiles(samples, n=20, method="inclusive")[-1]


async def interleaved(
    samplers: Mapping[str, Sampler], *, rounds: int, warm_up: int
) -> dict[str, list[float]]:
    """Taking turns, so that whatever else the machine is doing falls on a figure and its baseline alike."""
    samples: dict[str, list[float]] = {name: [] for name in samplers}
    for _ in range(warm_up + rounds):
        for name, sample in samplers.items():
            samples[name].append(await sample())
    return {name: taken[warm_up:] for name, taken in samples.items()}
