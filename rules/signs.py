"""Modifiers and changes, as they are written for people."""


def signed(number: int | None) -> str:
    """Gives "+2", "0" or "−1", with a true minus sign, which screen readers say aloud."""
    if not isinstance(number, int | float):
        return ""
    return f"{number:+}".replace("-", "−") if number else "0"
