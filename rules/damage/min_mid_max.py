"""Min-Mid-Max: two bonuses choose which of three six-sided dice is the damage."""

from collections.abc import Sequence


def factor_bonus(damage_factor: int, *, feeble_blows: bool = False) -> int:
    if damage_factor < 0:
        return -2 if feeble_blows and damage_factor <= -5 else -1
    return min(damage_factor // 3, 2)


def degree_bonus(relative_degree: int) -> int:
    return min(max(relative_degree // 2 - 1, 0), 2)


def read(faces: Sequence[int], bonus: int) -> int:
    if bonus < 0:
        return 0
    low, middle, high = sorted(faces)
    return (low, middle, high, high + low, high + middle + low)[bonus]
