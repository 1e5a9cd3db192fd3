from io import BytesIO

import pytest
from PIL import Image

from campaigns import pictures
from rules.errors import Refused


def upload(size=(40, 20), kind="PNG", *, mode="RGB", padding=0, **options):
    file = BytesIO()
    Image.new(mode, size).save(file, kind, **options)
    return BytesIO(file.getvalue().ljust(padding, b"\0"))


def test_a_photo_is_turned_upright_shrunk_and_stripped():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "my home address"})
    encoded = pictures.encode(upload((400, 200), "JPEG", exif=exif), side=100)

    assert (encoded.width, encoded.height) == (50, 100)
    assert Image.open(BytesIO(encoded.data)).format == "WEBP"
    assert b"home address" not in encoded.data


@pytest.mark.parametrize("raw", [b"", b"<svg onload='x'/>", upload((300, 300)).getvalue()[:60]])
def test_what_is_not_a_picture_is_refused(raw):
    with pytest.raises(Refused, match="not a picture"):
        pictures.encode(BytesIO(raw))


@pytest.mark.usefixtures("capped")
def test_a_file_may_reach_the_size_limit_but_not_pass_it():
    assert pictures.encode(upload(padding=pictures.MAX_BYTES)).width == 40
    with pytest.raises(Refused, match="20 MB"):
        pictures.encode(upload(padding=pictures.MAX_BYTES + 1))


@pytest.mark.usefixtures("capped")
def test_a_picture_may_reach_the_pixel_limit_but_not_pass_it():
    assert pictures.encode(upload((10_000, 5_000), mode="1"), side=100).width == 100
    with pytest.raises(Refused, match="million pixels"):
        pictures.encode(upload((10_000, 5_001), mode="1"))


@pytest.mark.usefixtures("capped")
def test_a_phones_largest_photo_is_taken():
    encoded = pictures.encode(upload((8160, 6144), "JPEG", mode="L"), side=200)
    assert (encoded.width, encoded.height) == (200, 151)


def test_a_webp_has_a_lower_limit_since_it_costs_more_to_read():
    huge = bytearray(upload((16, 16), "WEBP", lossless=True).getvalue())
    # A lossless WebP's header has its width and height, less one, in 14 bits each.
    huge[21:25] = (5_000 | 4_999 << 14).to_bytes(4, "little")
    with pytest.raises(Refused, match="25 million pixels"):
        pictures.encode(BytesIO(huge))


@pytest.mark.parametrize(
    ("mode", "grey"), [("I;16", 0x8000), ("L", 0x80), ("LA", (0x80, 255)), ("P", (0x80,) * 3)]
)
def test_a_grey_picture_stays_grey(mode, grey):
    file = BytesIO()
    Image.new(mode, (40, 20), grey).save(file, "PNG")
    stored = Image.open(BytesIO(pictures.encode(BytesIO(file.getvalue()), side=10).data))
    assert stored.convert("L").getpixel((1, 1)) == pytest.approx(0x80, abs=2)
