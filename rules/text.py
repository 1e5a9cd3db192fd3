"""Translation for the rules, which may not import Django. `apps.py` plugs Django's gettext in."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def translate_with(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def gettext(message: str) -> str:
    return _translate(message)


def gettext_noop(message: str) -> str:
    """Mark a constant for extraction; whoever shows it translates it."""
    return message
