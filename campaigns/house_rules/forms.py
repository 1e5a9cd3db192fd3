"""The form for one option. `editor_for` picks among three: a single field, a table, and the ladder."""

from typing import Any

from django import forms
from django.core import signing
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.house_rules.fields import ListField, field_for
from campaigns.house_rules.merging import Row, RowEdit, merge_rows
from campaigns.house_rules.specs import Shape, Spec
from campaigns.web.edits import INSIST, Clash, in_words, was_changed
from campaigns.web.replies import InvalidForm, cleaned
from rules.errors import Refused
from rules.ladder import COREBOOK, NUMBERS, STANDARD, Ladder
from rules.ruleset import Ruleset

MAX_ROWS = 200
ROWS = "rows"
LADDERS = {"standard": STANDARD, "corebook": COREBOOK, "numbers": NUMBERS}


class OptionForm(forms.Form):
    def __init__(self, data: QueryDict | None, spec: Spec, ladder: Ladder, initial: Any) -> None:
        super().__init__(data, initial={"value": initial})
        self.fields["value"] = field_for(spec, ladder, initial=initial)

    def value(self) -> Any:
        return cleaned(self)["value"]


class LadderForm(forms.Form):
    words = ListField(
        one_line=False, label=gettext_lazy("Words, worst first"), help_text=gettext_lazy("One to a line.")
    )
    lowest = forms.IntegerField(
        label=gettext_lazy("Level of the first word"),
        min_value=-20,
        max_value=0,
        help_text=gettext_lazy("The word that lands on 0 is the baseline."),
    )
    aliases = ListField(
        one_line=True,
        label=gettext_lazy("Other words to accept"),
        help_text=gettext_lazy("Each with its level, as in: Average = 0, Epic = 4"),
    )

    def __init__(self, data: QueryDict | None, ladder: Ladder, *, is_stored: bool = True) -> None:
        aliases = [f"{word} = {level}" for word, level in ladder.aliases]
        values = {"words": ladder.words, "lowest": ladder.lowest, "aliases": aliases}
        super().__init__(data, initial=values if is_stored else None)
        for name, value in values.items():
            self.fields[name].initial = value

    def clean_aliases(self) -> list[tuple[str, int]]:
        pairs = (alias.rpartition("=") for alias in self.cleaned_data["aliases"])
        level = forms.IntegerField(min_value=-99, max_value=99)
        try:
            return [(word, level.clean(number.strip())) for word, _sign, number in pairs]
        except forms.ValidationError:
            raise forms.ValidationError(_("Write each as a word, = and a level, as in Epic = 4.")) from None

    def value(self) -> Any:
        return cleaned(self)


class RowForm(forms.Form):
    def __init__(self, *data: Any, spec: Spec, ladder: Ladder, **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        for column in spec.columns:
            initial = self.initial.get(column.name, column.schema.get("default"))
            field = self.fields[column.name] = field_for(column, ladder, initial=initial, in_table=True)
            field.widget.attrs["aria-label"] = field.label
            field.help_text = ""


class TableForm(forms.BaseFormSet):
    """It carries the rows that it was drawn with, signed, since they become its forms' initial values."""

    #: The rows as they are now, if someone has changed them since the form was drawn.
    newer: list[Row] | None = None

    def signed_rows(self) -> str:
        return signing.dumps(self.initial, salt=_salt(self.form_kwargs["spec"]), compress=True)

    def value(self) -> list[Row]:
        if not self.is_valid():
            raise Refused(self._first_error())
        edits = [self._edit_of(row) for row in self.forms if row.cleaned_data]
        if self.newer is None:
            return [edit.typed for edit in edits if edit.typed is not None]
        rows, clashes = merge_rows(self.newer, [edit for edit in edits if edit.drawn or edit.typed])
        if clashes and self.data.get(INSIST) != ROWS:
            raise Clash(self._describe(self.newer[place], column) for place, column in clashes)
        return rows

    def _edit_of(self, row: forms.BaseForm) -> RowEdit:
        columns = [name for name in row.fields if name != "DELETE"]
        drawn = {name: row.initial[name] for name in columns if name in row.initial}
        if row in self.deleted_forms:
            return RowEdit(drawn, None, [])
        changed = [name for name in columns if not drawn or was_changed(row[name])]
        return RowEdit(drawn, {name: row.cleaned_data[name] for name in columns}, changed)

    def _describe(self, row: Row, column: str) -> tuple[str, str, str]:
        form = RowForm(initial=row, **self.form_kwargs)
        return ROWS, f"{in_words(next(iter(form)))}, {form[column].label}", in_words(form[column])

    def _first_error(self) -> str:
        for number, row in enumerate(self.forms, start=1):
            if row.errors and not row["DELETE"].data:
                return _("Row %(number)s. %(error)s") % {"number": number, "error": InvalidForm(row)}
        return " ".join(map(str, self.non_form_errors()))


def editor_for(
    spec: Spec, rules: Ruleset, data: QueryDict | None = None, *, start: str = ""
) -> OptionForm | LadderForm | TableForm:
    """`start` names a ready-made ladder to begin from."""
    value = rules.stored()[spec.name]
    if spec.shape is Shape.LADDER:
        ladder = LADDERS[start].localised() if start in LADDERS else rules.ladder
        return LadderForm(data, ladder, is_stored=start not in LADDERS)
    if spec.shape is not Shape.TABLE:
        return OptionForm(data, spec, rules.ladder, value)
    most = spec.schema.get("maxItems", MAX_ROWS)
    table: Any = forms.formset_factory(
        RowForm,
        TableForm,
        extra=0 if value else 1,
        can_delete=True,
        max_num=most,
        absolute_max=2 * most,
        validate_max=True,
    )
    signed = data.get(f"initial-{ROWS}") if data else None
    drawn = _rows_in(signed, spec) if signed else value
    editor = table(data, initial=drawn, form_kwargs={"spec": spec, "ladder": rules.ladder})
    editor.newer = None if drawn == value else value
    return editor


def _salt(spec: Spec) -> str:
    return f"house-rules.{spec.name}"


def _rows_in(signed: str, spec: Spec) -> list[Row]:
    try:
        return signing.loads(signed, salt=_salt(spec))
    except signing.BadSignature:
        raise Refused(_("This form is out of date. Close it and open it again.")) from None
