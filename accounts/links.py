"""A link to hand to someone, as `accounts/link.html` shows it."""

from dataclasses import dataclass

import segno
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe

from accounts import network


@dataclass(frozen=True)
class Link:
    url: str
    #: Whether it works on another device.
    travels: bool

    @property
    def qr(self) -> SafeString:
        # Dark on white in either theme: many cameras can't read the reverse.
        return mark_safe(segno.make_qr(self.url).svg_inline(omitsize=True, light="#fff", svgclass=None))


def link_to(request: HttpRequest, path: str) -> Link:
    address = network.address_for_others(request)
    return Link(address + path if address else request.build_absolute_uri(path), travels=bool(address))
