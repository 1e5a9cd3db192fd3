"""Throwing one die of a finished roll again."""

from dataclasses import replace

from rules.chance import FUDGE_DIE, FaceSource, GivenFaces
from rules.dice.method import Method
from rules.dice.parts import Throw
from rules.errors import Refused
from rules.text import gettext as _


def can_reroll(method: Method, throw: Throw) -> bool:
    if throw.faces:
        return method.dice.is_fudge_pool and any(face.kind != "set" for face in throw.faces)
    return method.dice.on_ladder and bool(method.hand)


def assumed_face(natural: int) -> int:
    """The die that is taken up when only the total is known."""
    return -1 if natural <= 0 else 0 if natural < 4 else 1


def reroll(method: Method, throw: Throw, source: FaceSource, *, place: int | None = None) -> Throw:
    """`place` counts the dice from 0. Without one, the lowest thrown die is taken."""
    if not can_reroll(method, throw):
        raise Refused(_("Only a thrown Fudge die can be re-rolled, and this roll has none."))
    if not throw.faces:
        return Throw(throw.natural - assumed_face(throw.natural) + source.throw(FUDGE_DIE))
    thrown = {n: face.value for n, face in enumerate(throw.faces) if not method.hand[n].is_set}
    if place is None:
        place = min(thrown, key=thrown.__getitem__)
    if place not in thrown:
        raise Refused(_("Choose one of the dice that were thrown."))
    thrown[place] = method.hand[place].throw(source)
    if method.drops_dice:
        return method.throw(GivenFaces(thrown.values()))
    # Not thrown afresh, since a roll made one die at a time may have stopped short of the whole hand.
    faces = tuple(replace(face, value=thrown.get(n, face.value)) for n, face in enumerate(throw.faces))
    return Throw(sum(face.value for face in faces), faces)
