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
