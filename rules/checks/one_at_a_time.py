"""The roller throws one die, sees it, and stops or goes on."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from rules.chance import FaceSource
from rules.checks import Check
from rules.dice.method import Method
from rules.dice.parts import Face, Throw
from rules.errors import Refused
from rules.text import gettext as _


@dataclass(frozen=True, slots=True)
class Prospects:
    if_stopping: Fraction
    #: Under best play from here; None when every die has been thrown.
    if_going_on: Fraction | None


def with_next_die(method: Method, faces: Sequence[Face], source: FaceSource) -> Throw:
    if not (method.dice.is_fudge_pool and method.hand) or method.drops_dice:
        raise Refused(_("One at a time needs Fudge dice, none of them dropped or cancelled."))
    if len(method.hand) < 2:
        raise Refused(_("One at a time needs two dice or more."))
    die = method.hand[len(faces)]
    thrown = (*faces, Face(die.throw(source), die.kind))
    return Throw(sum(face.value for face in thrown), thrown)


def prospects(check: Check, faces: Sequence[Face], *, needed: int) -> Prospects:
    hand = check.method.hand

    def stop(total: int) -> Fraction:
        return Fraction(check.result_of(total) >= needed)

    @cache
    def go_on(thrown: int, total: int) -> Fraction:
        die = hand[thrown]
        totals = [total + max(face, die.floor) for face in die.faces]
        last = thrown + 1 == len(hand)
        best = (stop(each) if last else max(stop(each), go_on(thrown + 1, each)) for each in totals)
        return sum(best, Fraction()) / len(totals)

    total = sum(face.value for face in faces)
    return Prospects(stop(total), go_on(len(faces), total) if len(faces) < len(hand) else None)
