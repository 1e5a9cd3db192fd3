"""Show the exact odds of some dice, such as 4dF or "4dF+1"."""

from argparse import ArgumentParser, Namespace

from rules.dice.report import odds_report


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("dice", nargs="+", metavar="DICE")
    parser.add_argument("--json", action="store_true", help="print exact fractions as JSON")


def run(options: Namespace) -> None:
    print(odds_report(" ".join(options.dice), as_json=options.json))
