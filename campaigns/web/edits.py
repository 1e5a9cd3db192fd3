"""A form saves only what its user changed, so that a stale copy never overwrites another's edit.

`form.initial` is what is stored. A form is drawn with a hidden copy of each such value, and when it comes
back, three things are compared: what was drawn, what was typed, and what is stored by now.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from django import forms
from django.forms.widgets import ChoiceWidget
from django.http import QueryDict
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from rules.errors import Refused

#: Names a field whose user was told of a clash, and wants their own value all the same.
INSIST = "insist"
_LONGEST_QUOTE = 200


class Clash(Refused):
    """Two people changed one field in different ways."""

    def __init__(self, stored: Iterable[tuple[str, object, str]]) -> None:
        """Each clash is a field's name in the page, its label, and the value that it has now, in words."""
        names, labels, values = zip(*stored, strict=True)
        self.fields = list(dict.fromkeys(names))
        changed = _("%(label)s: while you were editing, someone changed this to “%(value)s”.")
        cleared = _("%(label)s: while you were editing, someone cleared this.")
        super().__init__(
            " ".join(
                (changed if value else cleared)
                % {"label": label, "value": Truncator(value).chars(_LONGEST_QUOTE)}
                for label, value in zip(labels, values, strict=True)
            )
        )


def drawn_values(form: forms.BaseForm) -> dict[str, str]:
    """The hidden inputs that say what a form was drawn with, by name."""
    return {
        field.html_initial_name: json.dumps(_stored(field)) if _is_many(field) else "".join(_stored(field))
        for field in _edited(form)
    }


def merge_edits(form: forms.BaseForm) -> None:
    """Give each field that was left alone the value that is stored now, or raise `Clash`."""
    fields = [field for field in _edited(form) if field.html_initial_name in form.data]
    if not fields or not isinstance(form.data, QueryDict):
        return
    data, clashes = form.data.copy(), []
    for field in fields:
        drawn, typed, stored = _drawn(field), data.getlist(field.html_name), _stored(field)
        if _same(field, drawn, stored) or _same(field, typed, stored):
            continue
        if _is_many(field):
            unticked = set(drawn) - set(typed)
            ticked = [each for each in typed if each not in drawn and each not in stored]
            data.setlist(field.html_name, [each for each in stored if each not in unticked] + ticked)
        elif _same(field, drawn, typed):
            data.setlist(field.html_name, stored or [""])
        elif field.html_name not in data.getlist(INSIST):
            clashes.append((field.html_name, field.label, in_words(field)))
    if clashes:
        raise Clash(clashes)
    if data != form.data:
        form.data = data
        form.full_clean()


def was_changed(field: forms.BoundField) -> bool:
    """Unlike Django's test, this compares what the browser showed with what it sent."""
    sent = field.data if isinstance(field.data, list) else [str(field.data or "")]
    return not _same(field, sent, _stored(field))


def in_words(field: forms.BoundField) -> str:
    """The stored value, as the form would show it."""
    if isinstance(field.field.widget, ChoiceWidget):
        return ", ".join(str(option["label"]) for option in _selected(field))
    return "".join(_stored(field))


def _edited(form: forms.BaseForm) -> list[forms.BoundField]:
    passed_over: tuple[type[forms.Widget], ...] = (forms.FileInput, forms.MultiWidget, forms.PasswordInput)
    if "version" in form.fields:
        # Its long text is merged by the action; see `campaigns.texts`.
        passed_over += (forms.Textarea,)
    return [
        field
        for field in form.visible_fields()
        if field.name in form.initial and not isinstance(field.field.widget, passed_over)
    ]


def _is_many(field: forms.BoundField) -> bool:
    return getattr(field.field.widget, "allow_multiple_selected", False)


def _stored(field: forms.BoundField) -> list[str]:
    """What a browser would send, were the form drawn now. A choice that isn't offered may be a secret."""
    widget, value = field.field.widget, field.field.prepare_value(field.initial)
    if isinstance(widget, ChoiceWidget):
        return [str(option["value"]) for option in _selected(field)]
    if isinstance(widget, forms.CheckboxInput):
        return ["on"] if widget.check_test(value) else []
    return [widget.format_value(value) or ""]


def _selected(field: forms.BoundField) -> list[dict[str, Any]]:
    widget: Any = field.field.widget
    groups = widget.optgroups(field.html_name, widget.format_value(field.field.prepare_value(field.initial)))
    return [option for _name, options, _index in groups for option in options if option["selected"]]


def _drawn(field: forms.BoundField) -> list[str]:
    sent = field.form.data[field.html_initial_name]
    if not _is_many(field):
        return [sent]
    try:
        return [str(each) for each in json.loads(sent)]
    except (ValueError, TypeError, RecursionError):
        return [sent]


def _same(field: forms.BoundField, one: list[str], other: list[str]) -> bool:
    if _is_many(field):
        return set(one) == set(other)
    return _meaning(field, one) == _meaning(field, other)


def _meaning(field: forms.BoundField, sent: list[str]) -> object:
    text = sent[-1].replace("\r\n", "\n").strip() if sent else ""
    if isinstance(field.field, forms.BooleanField | forms.IntegerField):
        with suppress(forms.ValidationError):
            return field.field.to_python(text)
    return text
