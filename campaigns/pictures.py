"""Uploads are decoded and encoded again, so nothing but pixels is ever stored or served."""

from dataclasses import asdict, dataclass
from io import BytesIO
from typing import IO

from django.utils.translation import gettext as _
from PIL import Image, ImageOps

from campaigns.journal import OpenEntry
from campaigns.models import Cover, Picture
from rules.errors import Refused

MAX_BYTES = 20 * 1024 * 1024
MAX_PIXELS = 50_000_000
#: A JPEG is shrunk as it is read, so a phone's largest costs little.
MAX_JPEG_PIXELS = 80_000_000
#: Reading a WebP takes four whole copies of it.
MAX_WEBP_PIXELS = 25_000_000
PORTRAIT_SIDE = 640
ILLUSTRATION_SIDE = 1600
MAP_SIDE = 4096

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
#: Phones write MPO, which is JPEG with a second picture inside.
_MOST_PIXELS = {"JPEG": MAX_JPEG_PIXELS, "MPO": MAX_JPEG_PIXELS, "WEBP": MAX_WEBP_PIXELS}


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


def as_it_is(content: bytes, *, side: int) -> Encoded | None:
    """For files that come with the server, never for uploads. None if it has to be encoded after all."""
    if content[8:12] != b"WEBP":
        return None
    with Image.open(BytesIO(content), formats=["WEBP"]) as image:
        return Encoded(content, *image.size) if max(image.size) <= side else None


def store(entry: OpenEntry, picture: Encoded) -> Picture:
    return entry.create(Picture, **asdict(picture))


def store_cover(entry: OpenEntry, picture: Encoded | None) -> None:
    stored = store(entry, picture) if picture else None
    if cover := Cover.objects.filter(campaign=entry.campaign).first():
        entry.update(cover, picture=stored)
    else:
        entry.create(Cover, picture=stored)


def _decode(raw: bytes, side: int) -> Image.Image:
    most = MAX_PIXELS
    try:
        with Image.open(BytesIO(raw), formats=_FORMATS) as image:
            most = _MOST_PIXELS.get(image.format or "", most)
            if image.width * image.height > most:
                raise Image.DecompressionBombError
            ratio = side / max(image.size)
            image.draft("RGB", (max(1, int(image.width * ratio)), max(1, int(image.height * ratio))))
            # Shrunk first, so that turning it and giving it colours copy only the small picture.
            small = _resizable(image)
            small.thumbnail((side, side))
            upright = ImageOps.exif_transpose(small).convert("RGBA" if small.has_transparency_data else "RGB")
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        message = _(
            "A picture of that kind can have %(count)s million pixels at most. Make it smaller first."
        )
        raise Refused(message % {"count": most // 10**6}) from None
    except (OSError, ValueError, SyntaxError):
        raise Refused(_("That file is not a picture that can be read. Use PNG, JPEG, WebP or GIF.")) from None
    upright.info.clear()
    return upright


def _resizable(image: Image.Image) -> Image.Image:
    """In a mode whose pixels can be averaged."""
    if image.mode == "I;16":
        # Converting alone would clip every grey above 255 to white.
        image.info.pop("transparency", None)
        return image.point(lambda grey: grey / 256).convert("L")
    if "transparency" in image.info or image.mode == "P":
        return image.convert("RGBA" if image.has_transparency_data else "RGB")
    return image.convert("L") if image.mode == "1" else image
