"""The wound charts' own way of writing a penalty. It needs no Django."""

from rules import signs


def signed(number: int) -> str:
    return signs.signed(number) if number else ""
