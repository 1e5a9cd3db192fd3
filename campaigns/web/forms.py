from typing import IO, Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns import emblems
from campaigns.themes import theme_called


class IconSelect(forms.RadioSelect):
    template_name = "campaigns/icon_select.html"

    def create_option(self, name: str, value: Any, *arguments: Any, **named: Any) -> dict[str, Any]:
        return super().create_option(name, value, *arguments, **named) | {"shape": emblems.shape_path(value)}


class PictureOrIconForm(forms.Form):
    picture = forms.FileField(
        label=_("Picture"), required=False, widget=forms.FileInput({"accept": "image/*"})
    )
    icon = forms.ChoiceField(
        label=_("Or pick an icon"), required=False, choices=emblems.EMBLEMS, widget=IconSelect
    )

    def clean(self) -> None:
        if not (self.errors or self.cleaned_data["picture"] or self.cleaned_data["icon"]):
            self.add_error("picture", _("Choose a file, or pick an icon."))

    def chosen_file(self, theme: str) -> IO[bytes]:
        return self.cleaned_data["picture"] or emblems.draw(self.cleaned_data["icon"], theme_called(theme))
