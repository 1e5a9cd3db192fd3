from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from rules.errors import Refused
from settings.packs.archives import Archive, Limits
from settings.packs.format import Pack
from settings.packs.reading import read_pack

MAX_PACK_BYTES = 50 * 2**20


class PackField(forms.FileField):
    """An uploaded ZIP archive, cleaned to a `Pack`."""

    widget = forms.FileInput({"accept": ".zip,application/zip"})

    def clean(self, data: Any, initial: Any = None) -> Pack | None:
        if not (upload := super().clean(data, initial)):
            return None
        try:
            with Archive(upload, Limits(total_bytes=MAX_PACK_BYTES)) as files:
                return read_pack(files)
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None


class ImportForm(forms.Form):
    pack = PackField(label=_("World pack"))
    with_rules = forms.BooleanField(
        label=_("Take its rules, attributes, skills, gear and accent colour too"), required=False
    )
