from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import LevelField
from characters.traits import words
from rules import scale
from rules.ladder import MAX_LEVEL
from rules.ruleset import Ruleset
from rules.sheets import TraitKind
from settings import limits
from settings.vocabulary import ArticleKind
from transfer.importing.actions.characters import Destination
from transfer.importing.previews import DESTINATIONS
from transfer.readers.drafts import ParsedCharacter
from transfer.readers.sheets import MAX_BYTES
from transfer.readers.stat_blocks.blocks import MAX_TEXT
from transfer.readers.vocabulary import Section

_KINDS = {
    TraitKind.ATTRIBUTE: _("Attribute"),
    TraitKind.SKILL: _("Skill"),
    TraitKind.PASSION: _("Passion"),
    TraitKind.GIFT: _("Gift"),
    TraitKind.FAULT: _("Fault"),
    TraitKind.POWER: _("Power"),
    TraitKind.ASPECT: _("Aspect"),
}
_EXAMPLE = "Wren, Scout\nStrength: %(poor)s\nSkills: Bow %(good)s, Riding %(fair)s\nGifts: Keen ears"


class CharactersForm(forms.Form):
    text = forms.CharField(
        label=_("Paste one stat block, or several"),
        required=False,
        strip=False,
        max_length=MAX_TEXT,
        widget=forms.Textarea({"rows": 8, "spellcheck": "false", "class": "typed"}),
    )
    #: The same paste as HTML, which the page's script takes from the clipboard.
    formatted = forms.CharField(
        required=False, max_length=MAX_TEXT, widget=forms.HiddenInput({"data-most": MAX_TEXT})
    )
    file = forms.FileField(
        label=_("Or choose a file"),
        required=False,
        help_text=_(
            "Text, Markdown, Word, PDF, HTML, CSV or XLSX; or JSON from Penuche, Foundry VTT or Fari."
        ),
    )

    def __init__(self, *data: Any, rules: Ruleset) -> None:
        super().__init__(*data)
        levels = {name: rules.ladder.name(level) for name, level in (("poor", -1), ("fair", 0), ("good", 2))}
        self.fields["text"].widget.attrs["placeholder"] = _EXAMPLE % levels

    def clean(self) -> dict[str, Any]:
        text, file = self.cleaned_data.get("text", ""), self.cleaned_data.get("file")
        if not self.errors and bool(text.strip()) == bool(file):
            raise forms.ValidationError(_("Paste some text or choose a file: one of the two."))
        if file:
            return {"data": file.read(MAX_BYTES + 1), "filename": file.name}
        if formatted := self.cleaned_data.get("formatted"):
            text = f"<html>{formatted}"
        return {"data": text.encode(errors="replace"), "filename": ""}


class DestinationForm(forms.Form):
    destination = forms.TypedChoiceField(
        label=_("Import as"),
        coerce=Destination,
        initial=Destination.NPCS.value,
        choices=[
            (Destination.NPCS.value, _("NPCs")),
            (Destination.PARTY.value, _("The party")),
            (Destination.BESTIARY.value, _("Bestiary")),
        ],
        widget=forms.RadioSelect({"class": "segmented"}),
    )
    hidden = forms.BooleanField(label=_("Hide NPCs until I reveal them"), required=False, initial=True)


def _kinds(present: TraitKind, rules: Ruleset) -> list[tuple[TraitKind, Any]]:
    return [
        (kind, label) for kind, label in _KINDS.items() if kind is present or words.is_offered(kind, rules)
    ]


def _number(label: Any, initial: int | None, *, required: bool = False) -> forms.IntegerField:
    return forms.IntegerField(
        label=label, initial=initial, required=required, min_value=-MAX_LEVEL, max_value=MAX_LEVEL
    )


class CorrectionForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=100)
    concept = forms.CharField(label=_("Concept"), max_length=200, required=False)
    lines = forms.CharField(
        label=_("Lines to read again"),
        help_text=_("Mend what was not read, or add more, one trait a line."),
        required=False,
        max_length=MAX_TEXT,
        widget=forms.Textarea({"rows": 3, "spellcheck": "false", "class": "typed"}),
    )

    def __init__(self, *data: Any, draft: ParsedCharacter, rules: Ruleset) -> None:
        super().__init__(*data)
        self.initial = {"name": draft.name, "concept": draft.concept, "lines": "\n".join(draft.unread)}
        self.draft, self.rules = draft, rules
        self.fields["scale"] = _number(_("Scale"), scale.shown(draft.scale or 0, rules), required=True)
        for at, trait in enumerate(draft.traits):
            self._add_row(
                f"trait{at}",
                trait.name,
                kind=forms.ChoiceField(
                    label=_("Kind"), initial=trait.kind, choices=_kinds(trait.kind, rules)
                ),
                level=LevelField(rules.ladder, label=_("Level"), initial=trait.level, blank="—"),
            )
        for at, item in enumerate(draft.gear):
            factors = {"odf": _number(_("ODF"), item.get("odf")), "ddf": _number(_("DDF"), item.get("ddf"))}
            self._add_row(f"gear{at}", item["name"], **factors)

    def _add_row(self, prefix: str, name: str, **others: forms.Field) -> None:
        own = forms.CharField(label=_("Name"), initial=name, max_length=120, required=False)
        for part, field in {"name": own, **others}.items():
            field.widget.attrs["placeholder"] = field.label
            field.label = field.widget.attrs["aria-label"] = f"{name}: {field.label}"
            self.fields[f"{prefix}_{part}"] = field

    def trait_rows(self) -> list[list[forms.BoundField]]:
        parts = ("name", "kind", "level")
        return [[self[f"trait{at}_{part}"] for part in parts] for at in range(len(self.draft.traits))]

    def gear_rows(self) -> list[list[forms.BoundField]]:
        parts = ("name", "odf", "ddf")
        return [[self[f"gear{at}_{part}"] for part in parts] for at in range(len(self.draft.gear))]

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        if self.errors:
            return values
        return {name: values[name] for name in ("name", "concept", "lines")} | {
            "scale": scale.stored(values["scale"], self.rules),
            "traits": [self._trait(*(values[field.name] for field in row)) for row in self.trait_rows()],
            "gear": [self._gear(*(values[field.name] for field in row)) for row in self.gear_rows()],
        }

    def _trait(self, name: str, kind: str, level: int | None) -> tuple[TraitKind, str, int | None] | None:
        if name and level is None and kind in (TraitKind.ATTRIBUTE, TraitKind.SKILL, TraitKind.PASSION):
            raise forms.ValidationError(_("%s needs a level.") % name)
        return (TraitKind(kind), name, level) if name else None

    def _gear(self, name: str, odf: int | None, ddf: int | None) -> dict[str, Any] | None:
        return {"name": name, "odf": odf, "ddf": ddf or 0} if name else None


class MoveForm(forms.Form):
    def __init__(self, *data: Any, is_heading: bool, rules: Ruleset) -> None:
        super().__init__(*data)
        barred = {Section.PASSIONS} if not words.is_offered(TraitKind.PASSION, rules) else set()
        barred |= set() if is_heading else {Section.WEAPONS, Section.ARMOUR}
        choices = [(to.value, label) for to, label in DESTINATIONS.items() if to not in barred]
        self.fields["to"] = forms.ChoiceField(label=_("Move to"), choices=choices)


class WordsForm(forms.Form):
    """A level for each word of another ladder."""

    def __init__(self, *data: Any, words: Mapping[str, int | None], rules: Ruleset) -> None:
        super().__init__(*data)
        for word, level in words.items():
            self.fields[f"word-{word}"] = LevelField(rules.ladder, label=word, initial=level, blank="—")

    def clean(self) -> dict[str, Any]:
        chosen = self.cleaned_data.items()
        return {"words": {name.removeprefix("word-"): level for name, level in chosen if level is not None}}


class NoteForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=limits.MAX_NAME)
    kind = forms.ChoiceField(label=_("Kind"), choices=ArticleKind)
    text = forms.CharField(
        label=_("Text"),
        required=False,
        max_length=limits.MAX_ARTICLE_TEXT,
        widget=forms.Textarea({"rows": 12, "class": "typed"}),
    )
