"""Draw the icons that stand in for a picture: python -m art.emblems package/icons.json"""

import json
import sys
from io import BytesIO
from pathlib import Path

import resvg_py
from PIL import Image

from campaigns.emblems import EMBLEMS, SHAPE_SIDE, shape_path

STATIC = Path(__file__).resolve().parent.parent / "static"


def main(whole_set: Path) -> None:
    icons = json.loads(whole_set.read_text("utf-8"))["icons"]
    for name in EMBLEMS:
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{icons[name]["body"]}</svg>'
        png = resvg_py.svg_to_bytes(svg, width=SHAPE_SIDE, skip_system_fonts=True)
        Image.open(BytesIO(png)).save(STATIC / shape_path(name), alpha_quality=60)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
