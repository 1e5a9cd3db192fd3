from django import forms
from django.utils.translation import gettext_lazy as _

from settings.limits import MAX_NAME, MAX_TABLE_ROW, MAX_TABLE_ROWS


class TableForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=MAX_NAME)
    rows = forms.CharField(
        label=_("Results, one to a line"),
        max_length=MAX_TABLE_ROW * MAX_TABLE_ROWS,
        widget=forms.Textarea({"rows": 10}),
        help_text=_(
            "“3 x Wolves” comes up three times as often. {2d6} or {2-7} rolls a number, {Weather} another "
            "table. Or paste a table that has dice and ranges, such as “1-5 Nothing”."
        ),
    )
    is_part = forms.BooleanField(label=_("Only other tables roll on it"), required=False)
    version = forms.CharField(required=False, max_length=64, widget=forms.HiddenInput)

    def clean_rows(self) -> str:
        rows = [line.strip() for line in self.cleaned_data["rows"].splitlines() if line.strip()]
        if not 0 < len(rows) <= MAX_TABLE_ROWS or max(map(len, rows)) > MAX_TABLE_ROW:
            message = _("A table has up to %(rows)s results, each of up to %(letters)s characters.")
            raise forms.ValidationError(message % {"rows": MAX_TABLE_ROWS, "letters": MAX_TABLE_ROW})
        return "\n".join(rows)
