"""A link to hand to someone, as `accounts/link.html` shows it."""

from dataclasses import dataclass

import segno
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe

from accounts import network


@dataclass(frozen=True)
class Link:
    url: str

    @property
    def qr(self) -> SafeString:
        # Dark on white in either theme: many cameras can't read the reverse.
        return mark_safe(segno.make_qr(self.url).svg_inline(omitsize=True, light="#fff", svgclass=None))


def link_to(request: HttpRequest, path: str) -> Link:
    return Link(network.link_for_others(request, path))
