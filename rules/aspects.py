"""An aspect is a trait with boxes. One box stands for the baseline, and each further box for a level more."""

MAX_BOXES = 8


def boxes_at(level: int) -> int:
    return min(max(level + 1, 1), MAX_BOXES)


def level_with(boxes: int) -> int:
    return boxes - 1
