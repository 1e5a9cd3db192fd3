from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Audience, Member
from campaigns.texts import version_of
from campaigns.web.edits import was_changed
from campaigns.web.forms import PictureOrIconForm
from campaigns.web.replies import cleaned
from characters.models import Character
from settings import limits, markup
from settings.lore import dates
from settings.lore.obsidian import has_secret_callout
from settings.models import Article, StarChart
from settings.vocabulary import ArticleKind, Shape


class WordsField(forms.CharField):
    """A list, typed with commas."""

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        return [word.strip() for word in super().clean(value).split(",") if word.strip()]


def validate_secrets(text: str) -> None:
    if any(has_secret_callout(piece.text) for piece in markup.split(text) if not piece.secret):
        raise forms.ValidationError(
            _("A callout such as [!secret] hides nothing here. Put it between :::secret and ::: lines.")
        )


class NoteForm(forms.Form):
    """What a player writes."""

    name = forms.CharField(label=_("Name"), max_length=limits.MAX_NAME)
    text = forms.CharField(
        label=_("Text"),
        required=False,
        max_length=2 * limits.MAX_ARTICLE_TEXT,
        validators=[validate_secrets],
        widget=forms.Textarea({"rows": 16}),
        help_text=_("Markdown. Type [[ to link to another article."),
    )
    tags = WordsField(label=_("Tags"), required=False, max_length=1000, help_text=_("With commas between."))
    version = forms.CharField(required=False, max_length=64, widget=forms.HiddenInput)
    audience = forms.ChoiceField(
        label=_("Who can see it"),
        choices=[(Audience.OWNER, _("Me and the GM")), (Audience.TABLE, _("Everyone"))],
        initial=Audience.OWNER,
        required=False,
        widget=forms.RadioSelect({"class": "segmented"}),
    )

    def __init__(self, *data: Any, member: Member, is_new: bool, **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        if is_new:
            del self.fields["version"]
        elif member.is_gm:
            # The reveal buttons are for that, and may have been used since this form was opened.
            del self.fields["audience"]
        self.is_new = is_new

    def clean(self) -> None:
        if self.cleaned_data.get("audience") == "":
            del self.cleaned_data["audience"]
            if self.is_new:
                self.cleaned_data["audience"] = self.fields["audience"].initial

    def open_with(self, values: dict[str, Any]) -> None:
        self.initial = values | {"version": version_of(values["text"])}

    def changes(self) -> dict[str, Any]:
        """Without the fields that were left alone, which someone else may have changed since."""
        values = cleaned(self)
        stored = (field for field in self.visible_fields() if field.name in self.initial)
        untouched = {field.name for field in stored if not was_changed(field)} - {"text"}
        if "when" not in untouched:
            untouched.discard("order")
        if "kind" not in untouched:
            untouched.discard("colour")
        return {name: value for name, value in values.items() if name not in untouched}


class SharedTextForm(forms.Form):
    text = NoteForm.base_fields["text"]
    version = NoteForm.base_fields["version"]


class OpeningForm(forms.Form):
    allowed = forms.BooleanField(required=False)


def _label(label: Any, **arguments: Any) -> forms.CharField:
    return forms.CharField(label=label, required=False, max_length=limits.MAX_NAME, **arguments)


def _metres(label: Any) -> forms.FloatField:
    return forms.FloatField(label=label, required=False, min_value=0.01, max_value=limits.MAX_METRES)


class ArticleForm(NoteForm):
    kind = forms.ChoiceField(label=_("Kind"), choices=ArticleKind, initial=ArticleKind.NOTE)
    audience = forms.ChoiceField(
        label=_("Who can see it"),
        choices=[(Audience.GM, _("Only the GM")), (Audience.TABLE, _("Everyone"))],
        initial=Audience.GM,
        required=False,
        widget=forms.RadioSelect({"class": "segmented"}),
    )
    aliases = WordsField(
        label=_("Other names"),
        required=False,
        max_length=2500,
        help_text=_("Links and search know these too. Everyone who sees the article sees them."),
    )
    when = _label(_("When"), help_text=_("In any words, such as “Spring 1204”, “44 BC” or “1066-10-14”."))
    order = forms.IntegerField(
        label=_("Place in the timeline"),
        required=False,
        min_value=-limits.MAX_ORDER,
        max_value=limits.MAX_ORDER,
        help_text=_("Lower is earlier. Left empty, it is the year under When."),
    )
    order_is_given = forms.BooleanField(required=False, widget=forms.HiddenInput)
    era = _label(_("Era"))
    star = _label(_("Star"), widget=forms.TextInput({"list": "star-names"}))
    holder: forms.ModelChoiceField = forms.ModelChoiceField(None, label=_("Held by"), required=False)
    colour = forms.RegexField(
        r"^#[0-9a-fA-F]{6}\Z", label=_("Colour"), required=False, widget=forms.ColorInput, initial="#94a3b8"
    )
    sheet: forms.ModelChoiceField = forms.ModelChoiceField(None, label=_("Sheet"), required=False)
    height = _metres(_("Height in metres"))
    length = _metres(_("Length in metres"))
    shape = forms.ChoiceField(label=_("Outline"), required=False, choices=[("", "—"), *Shape.choices])

    def __init__(self, *data: Any, member: Member, **arguments: Any) -> None:
        super().__init__(*data, member=member, **arguments)
        fields: dict[str, Any] = self.fields
        fields["holder"].queryset = Article.objects.visible_to(member).filter(kind=ArticleKind.POWER)
        fields["sheet"].queryset = Character.objects.visible_to(member)
        chart = StarChart.objects.visible_to(member).first()
        self.stars = [star["name"] for star in chart.stars] if chart else []
        if not self.stars:
            del fields["star"]

    def clean_star(self) -> str:
        typed = self.cleaned_data["star"]
        name = next((star for star in self.stars if star.casefold() == typed.casefold()), "")
        if typed and not name:
            raise forms.ValidationError(_("The star map has no star of that name."))
        return name

    def clean(self) -> None:
        super().clean()
        values = self.cleaned_data
        if values.get("kind") != ArticleKind.POWER:
            values["colour"] = ""
        values["order_is_given"] = values.get("order") is not None
        if not values["order_is_given"]:
            values["order"] = dates.year_in(values.get("when", ""))
        is_half_sized = not self.errors and bool(values["height"]) != bool(values["length"])
        if is_half_sized and values["kind"] == ArticleKind.CREATURE:
            raise forms.ValidationError(_("A size needs a height and a length. Give both, or neither."))

    def open_with(self, values: dict[str, Any]) -> None:
        # A place that came from the date is left empty, so that it follows a new date.
        follows = not values.get("order_is_given") and dates.gives(
            values.get("when", ""), values.get("order")
        )
        # A colour input can't be empty.
        shown = {"colour": values.get("colour") or self.fields["colour"].initial}
        super().open_with(values | shown | ({"order": None} if follows else {}))


class PictureForm(PictureOrIconForm):
    caption = forms.CharField(
        label=_("Caption"),
        required=False,
        max_length=limits.MAX_LINE,
        help_text=_("It also describes the picture to those who can't see it."),
    )
    secret = forms.BooleanField(label=_("Keep it secret for now"), required=False)

    def __init__(self, *data: Any, member: Member, **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        if not member.is_gm:
            del self.fields["secret"]
