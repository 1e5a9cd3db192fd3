"""The sums on a log's cards, in words. They come from the cards' own values, so they tell no more."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.utils.translation import gettext as _

from campaigns.fragments import Fragment
from play.fights.queries.strikes import ShownStrike


def sums_on(card: Fragment) -> Iterator[str]:
    if (roll := card.values.get("roll")) and roll["steps"]:
        steps = [(step["label"], step["amount"]) for step in roll["steps"]]
        yield _in_words(roll["who"], steps, roll["faces"])
    for strike in card.values.get("strikes", ()):
        yield from _of_strike(strike)


def _of_strike(strike: ShownStrike) -> Iterator[str]:
    titles = {
        "attack": _("%(attacker)s's attack"),
        "defence": _("%(defender)s's defence against %(attacker)s"),
        "damage": _("%(attacker)s's damage to %(defender)s"),
    }
    names = {"attacker": strike.attacker, "defender": strike.defender}
    for of, title in titles.items():
        if shown := strike.sums.get(of):
            yield " ".join([_in_words(title % names, shown.steps, shown.faces), *shown.notes])


def _in_words(title: str, steps: Sequence[tuple[str, int]], faces: Iterable[Sequence[Any]]) -> str:
    listed = ", ".join(f"{label} {amount:+d}" for label, amount in steps)
    text = f"{title}: {listed} = {sum(amount for _label, amount in steps):+d}."
    thrown = " ".join(str(value) for value, _kind, _counts in faces)
    return " ".join([text, _("Faces: %s.") % thrown]) if thrown else text
