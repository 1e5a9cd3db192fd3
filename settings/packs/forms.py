from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from rules.errors import Refused
from settings.limits import MAX_LINE, MAX_NAME
from settings.packs.archives import Archive, Limits
from settings.packs.format import Pack
from settings.packs.reading import read_pack
from settings.packs.shipped import shipped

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


class RestoreForm(forms.Form):
    #: The preview draws it, when there is anything to bring back.
    restore = forms.BooleanField(required=False)


class ImportForm(forms.Form):
    pack = PackField(label=_("A world pack"), required=False)
    world = forms.ChoiceField(
        label=_("Or one that comes with Penuche"),
        required=False,
        choices=lambda: [("", "—"), *((key, pack.manifest.name) for key, pack in shipped().items())],
        widget=forms.Select({"lang": "en"}),
    )
    with_rules = forms.BooleanField(
        label=_("Take its rules, attributes, skills, gear and look too"), required=False
    )

    def clean(self) -> dict[str, Any]:
        pack = self.cleaned_data.get("pack") or shipped().get(self.cleaned_data.get("world", ""))
        if not (pack or self.errors):
            raise forms.ValidationError(_("Choose a file, or one of the worlds."))
        return {"pack": pack, "with_rules": self.cleaned_data["with_rules"]}


class UploadForm(forms.Form):
    pack = PackField(label=_("A rule pack"), help_text=_("A ZIP file, as “Export yours” makes."))


class WorldForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=MAX_NAME)
    tagline = forms.CharField(label=_("In one line"), required=False, max_length=MAX_LINE)
    credit = forms.CharField(label=_("Credit"), required=False, max_length=MAX_LINE)
