"""Numbers that carry their working."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Step:
    label: str
    amount: int
    #: The step rests on something that players may not see, so the working is the GM's.
    secret: bool = False


@dataclass(frozen=True, slots=True)
class Explained(Generic[T]):
    value: T
    steps: tuple[Step, ...] = ()

    @staticmethod
    def sum(*steps: Step) -> Explained[int]:
        return Explained(sum(step.amount for step in steps), steps)
