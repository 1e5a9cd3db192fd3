"""Print, as JSON, the characters that importing a file would make on the standard ladder."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from transfer.readers.sheets import read_sheet_file


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")


def run(options: Namespace) -> None:
    characters, remarks = read_sheet_file(options.file)
    print(json.dumps(characters, indent=2, ensure_ascii=False))
    for remark in remarks:
        print(remark, file=sys.stderr)
