"""Uploads are decoded and encoded again, so nothing but pixels is ever stored or served."""

from dataclasses import asdict, dataclass
from io import BytesIO
from typing import IO

from django.utils.translation import gettext as _
from PIL import Image, ImageOps

from campaigns.journal import OpenEntry
from campaigns.models import Picture
from rules.errors import Refused

MAX_BYTES = 20 * 1024 * 1024
MAX_PIXELS = 50_000_000
PORTRAIT_SIDE = 640
ILLUSTRATION_SIDE = 1600
MAP_SIDE = 4096

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")


@dataclass(frozen=True)
class Encoded:
    data: bytes
    width: int
    height: int


def encode(upload: IO[bytes], *, side: int = ILLUSTRATION_SIDE) -> Encoded:
    """Slow, so call it before opening the journal."""
    raw = upload.read(MAX_BYTES + 1)
    if len(raw) > MAX_BYTES:
        raise Refused(_("A picture can be %(size)s MB at most.") % {"size": MAX_BYTES // 1024**2})
    image = _decode(raw, side)
    encoded = BytesIO()
    image.save(encoded, "WEBP", quality=85)
    return Encoded(encoded.getvalue(), image.width, image.height)


def store(entry: OpenEntry, picture: Encoded) -> Picture:
    return entry.create(Picture, **asdict(picture))


def _decode(raw: bytes, side: int) -> Image.Image:
    try:
        with Image.open(BytesIO(raw), formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            image.draft("RGB", (side, side))
            upright = ImageOps.exif_transpose(image).convert("RGBA" if image.has_transparency_data else "RGB")
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        message = _("A picture can have %(count)s million pixels at most. Make it smaller first.")
        raise Refused(message % {"count": MAX_PIXELS // 10**6}) from None
    except (OSError, ValueError, SyntaxError):
        raise Refused(_("That file is not a picture that can be read. Use PNG, JPEG, WebP or GIF.")) from None
    upright.thumbnail((side, side))
    upright.info.clear()
    return upright
