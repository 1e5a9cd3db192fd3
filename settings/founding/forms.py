from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from campaigns.languages import language_choices
from rules.presets import DEFAULT_PRESET, PRESETS
from settings.packs.forms import PackField
from settings.packs.shipped import shipped


def _card(title: str, sentence: str) -> str:
    return format_html("<span><b>{}</b> <small>{}</small></span>", title, sentence)


def _english_card(title: str, sentence: str) -> str:
    return format_html('<span lang="en"><b>{}</b> <small>{}</small></span>', title, sentence)


def _worlds() -> list[tuple[str, str]]:
    own = _card(gettext("A world of your own"), gettext("Start blank, and write it as you go."))
    ready = ((key, _english_card(p.manifest.name, p.manifest.tagline)) for key, p in shipped().items())
    return [("", own), *ready]


def _presets() -> list[tuple[str, str]]:
    return [(key, _card(gettext(each.title), gettext(each.sentence))) for key, each in PRESETS.items()]


class CampaignForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=100)
    world = forms.ChoiceField(
        label=_("World"), choices=_worlds, required=False, widget=forms.RadioSelect({"class": "choices"})
    )
    pack = PackField(
        label=_("World pack"), required=False, help_text=_("It takes the place of the world above.")
    )
    preset = forms.ChoiceField(
        label=_("Rules"),
        choices=_presets,
        required=False,
        initial=DEFAULT_PRESET,
        widget=forms.RadioSelect({"class": "choices"}),
        help_text=_(
            "Later, under House rules, you can change any rule, or add a pack such as Fantasy or Horror."
        ),
    )
    language = forms.ChoiceField(
        label=_("Language"),
        choices=language_choices,
        required=False,
        initial=get_language,
        help_text=_("Everyone at the table plays in it. The ready-made worlds are written in English."),
    )

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        return {
            "name": values.get("name"),
            "language": values.get("language") or get_language(),
            "preset": values.get("preset") or DEFAULT_PRESET,
            "pack": values.get("pack") or shipped().get(values.get("world", "")),
        }
