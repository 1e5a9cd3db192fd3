"""Translation for the rules, which may not import Django. `apps.py` plugs Django's in."""

from collections.abc import Callable
from gettext import NullTranslations
from typing import Protocol

ENGLISH = "en"


class Translator(Protocol):
    """Django's `translation` module is one, and so is a catalogue of the standard library's."""

    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, number: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...


_translator: Translator = NullTranslations()
_translate: Callable[[str], str] = str
_language: Callable[[], str | None] = str


def use(translator: Translator, language: Callable[[], str | None]) -> None:
    global _translator, _language
    _translator, _language = translator, language
    translate_with(translator.gettext)


def translate_with(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def language() -> str:
    return _language() or ENGLISH


def gettext(message: str) -> str:
    return _translate(message)


def ngettext(singular: str, plural: str, number: int) -> str:
    return _translator.ngettext(singular, plural, number)


def pgettext(context: str, message: str) -> str:
    return _translator.pgettext(context, message)


def gettext_noop(message: str) -> str:
    """Mark a constant for extraction; whoever shows it translates it."""
    return message
