"""Form fields that many apps need."""

from typing import Any

from django import forms

from rules.errors import Refused
from rules.ladder import Ladder


class LevelField(forms.Field):
    """Offers the ladder's words, best first, and takes any word or number that the ladder can read."""

    widget = forms.Select

    def __init__(self, ladder: Ladder, *, blank: str = "", beyond: int = 0, **arguments: Any) -> None:
        """`blank` labels an empty choice; `beyond` offers that many levels past each end."""
        arguments.setdefault("required", not blank)
        super().__init__(**arguments)
        self.ladder = ladder
        levels = set(range(ladder.lowest - beyond, ladder.highest + beyond + 1))
        if isinstance(self.initial, int):
            levels.add(self.initial)
        rungs = [(level, ladder.name(level)) for level in sorted(levels, reverse=True)]
        self.widget.choices = [("", blank), *rungs] if blank else rungs

    def to_python(self, value: Any) -> int | None:
        try:
            return None if value in self.empty_values else self.ladder.parse(value)
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None
