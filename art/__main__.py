"""Draw a world's pictures, from its folder in art/ into its pack."""

import argparse
import json
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import resvg_py
import yaml
from fontTools.ttLib import TTFont
from PIL import Image, ImageOps

from art.composing import Composer, pick
from art.styles import STYLES

ROOT = Path(__file__).resolve().parent.parent
PROOF_CELL = (400, 200)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m art", description=__doc__)
    parser.add_argument("world", choices=[path.parent.name for path in ROOT.glob("art/*/pictures.yaml")])
    parser.add_argument("names", nargs="*", help="draw only these pictures")
    parser.add_argument("--icons", type=Path, help="the whole set's icons.json, to take new icons from")
    parser.add_argument("--proof", type=Path, help="also put what was drawn on one sheet, in this file")
    asked = parser.parse_args()

    sources = ROOT / "art" / asked.world
    listed = yaml.safe_load((sources / "pictures.yaml").read_text("utf-8"))
    icons = json.loads((asked.icons or sources / "icons.json").read_text("utf-8"))["icons"]
    try:
        style = pick(STYLES, listed.pop("style"), "style")
        composer = Composer(style, {name: icon["body"] for name, icon in icons.items()})
        drawings = dict(compose_all(composer, listed, sources))
        wanted = {name: pick(drawings, name, "picture") for name in asked.names or drawings}
    except ValueError as error:
        parser.error(str(error))
    used = {"icons": {name: icons[name] for name in sorted(composer.used)}}
    (sources / "icons.json").write_text(json.dumps(used, indent=0) + "\n", "utf-8")

    pictures = dict(render(wanted, ROOT / "static/fonts" / style.font))
    folder = ROOT / "settings/worlds" / asked.world / "pictures"
    folder.mkdir(exist_ok=True)
    for name, picture in pictures.items():
        picture.save(folder / f"{name}.webp", quality=72)
    if asked.proof:
        proof_sheet(list(pictures.values())).save(asked.proof)


def compose_all(
    composer: Composer, listed: dict[str, dict[str, str | list[str]]], sources: Path
) -> Iterator[tuple[str, str]]:
    for kind, pictures in listed.items():
        for name, parts in pictures.items():
            yield name, composer.compose(kind, name, [parts] if isinstance(parts, str) else parts)
    for path in sorted(sources.glob("*.svg")):
        yield path.stem, composer.finish(path.stem, path.read_text("utf-8"))


def render(drawings: dict[str, str], web_font: Path) -> Iterator[tuple[str, Image.Image]]:
    with TemporaryDirectory() as folder:
        # resvg can't read WOFF2.
        font, unpacked = TTFont(web_font), f"{folder}/lettering.ttf"
        font.flavor = None
        font.save(unpacked)
        family = font["name"].getBestFamilyName()
        for name, svg in drawings.items():
            png = resvg_py.svg_to_bytes(
                svg, skip_system_fonts=True, font_files=[unpacked], font_family=family, serif_family=family
            )
            yield name, Image.open(BytesIO(png)).convert("RGB")


def proof_sheet(pictures: list[Image.Image], across: int = 4) -> Image.Image:
    width, height = PROOF_CELL
    sheet = Image.new("RGB", (width * across, height * -(-len(pictures) // across)))
    for number, picture in enumerate(pictures):
        row, column = divmod(number, across)
        sheet.paste(ImageOps.contain(picture, (width - 4, height - 4)), (column * width, row * height))
    return sheet


if __name__ == "__main__":
    main()
