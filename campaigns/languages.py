"""A table shares a language, so it belongs to the campaign. Outside one, pages follow the browser."""

from django.conf import settings
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from rules.errors import Refused

USUAL = "en"


def language_choices() -> list[tuple[str, str]]:
    return list(settings.LANGUAGES)


def active() -> str:
    return get_language() or USUAL


def require_known(code: str) -> None:
    if code not in (known := dict(settings.LANGUAGES)):
        raise Refused(
            _("There is no language called “%(code)s”. Choose one of: %(codes)s.")
            % {"code": code[:40], "codes": ", ".join(known)}
        )
