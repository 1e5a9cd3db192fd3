"""The optional roll that makes a hit a little better or worse."""

from rules.chance import FUDGE_DIE, FaceSource

DICE = {"none": 0, "1dF-points": 1, "1dF-level": 1, "4dF": 4, "4dF-limited": 4}


def throw(kind: str, faces: FaceSource) -> tuple[int, ...]:
    return tuple([faces.throw(FUDGE_DIE) for _die in range(DICE[kind])])


def limited(damage: int, roll: int) -> int:
    """A wound never vanishes or more than doubles, and a harmless hit gives a point at most."""
    if damage > 0:
        return max(1, damage + min(roll, damage))
    return min(max(damage + roll, 0), 1)
