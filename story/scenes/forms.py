from typing import Any
from uuid import UUID

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member, Role
from play.rolls.forms.fields import Stepper
from play.rolls.queries.choices import present_characters
from settings.bestiary.queries import running
from settings.limits import MAX_NAME
from story.scenes.models import MAX_FACT, MAX_FACT_MODIFIER, MAX_JOTTING
from story.scenes.queries import groups, screen
from story.scenes.queries.current import every_group, whereabouts
from story.scenes.queries.scenarios import outline_of


class NameForm(forms.Form):
    name = forms.CharField(
        label=_("Name"),
        max_length=MAX_NAME,
        help_text=_("The players see it."),
        widget=forms.TextInput({"autocomplete": "off", "placeholder": _("The back room of the inn")}),
    )


class KeyForm(forms.Form):
    key = forms.CharField(label=_("Scene"), max_length=16, required=False)


class FactForm(forms.Form):
    name = forms.CharField(
        label=_("Fact"), max_length=MAX_FACT, widget=forms.TextInput({"placeholder": _("Thick smoke")})
    )
    modifier = forms.IntegerField(
        label=_("Modifier"),
        min_value=-MAX_FACT_MODIFIER,
        max_value=MAX_FACT_MODIFIER,
        initial=-1,
        widget=Stepper,
        help_text=_("The roll panel and Ask offer it, for the rolls that it bears on."),
    )


class HoldsForm(forms.Form):
    holds = forms.BooleanField(required=False)


class JotForm(forms.Form):
    text = forms.CharField(label=_("Note"), max_length=MAX_JOTTING)


class SplitForm(forms.Form):
    characters = forms.Field()
    written = forms.ChoiceField(label=_("Their scene"), required=False)
    name = forms.CharField(label=_("Name of a new scene"), max_length=MAX_NAME, required=False)

    def __init__(self, *data: Any, member: Member) -> None:
        super().__init__(*data)
        self.fields["characters"] = forms.ModelMultipleChoiceField(
            present_characters(member),
            label=_("Who goes apart"),
            widget=forms.CheckboxSelectMultiple({"class": "choices roll-who"}),
            error_messages={"required": _("Tick at least one of the party.")},
        )
        self.scenario = screen.playing_at(member, whereabouts(member)).scenario or running(member)
        if self.scenario:
            scenes = [
                (each["key"], each["heading"]) for each in screen.contents(outline_of(member, self.scenario))
            ]
            self.fields["written"] = forms.ChoiceField(
                label=_("Their scene"), choices=[("", _("A new one")), *scenes], required=False
            )
        else:
            del self.fields["written"]
        gms = Member.objects.visible_to(member).filter(role=Role.GM)
        if gms.count() > 1:
            self.fields["gm"] = forms.ModelChoiceField(
                gms, label=_("Run by"), required=False, empty_label=_("Whoever turns to it")
            )

    def clean(self) -> None:
        if not (self.errors or self.cleaned_data.get("written") or self.cleaned_data["name"]):
            self.add_error("name", _("Give their scene a name."))

    def written_scene(self) -> tuple[UUID, str] | None:
        key = self.cleaned_data.get("written")
        return (self.scenario.pk, key) if self.scenario and key else None


class MovesForm(forms.Form):
    """A row for each character at hand, with the scenes to choose among."""

    def __init__(self, *data: Any, member: Member) -> None:
        super().__init__(*data)
        named = [(each, each.group.pk) for each in every_group(member.campaign_id) if each.group]
        choices = [(pk, groups.name_of(each)) for each, pk in named]
        for character in present_characters(member):
            self.fields[str(character.pk)] = forms.TypedChoiceField(
                label=character.name, choices=choices, coerce=UUID, required=False
            )
            self.initial[str(character.pk)] = next(
                (str(pk) for each, pk in named if each.holds(character.pk)), ""
            )

    def moves(self) -> dict[UUID, UUID]:
        return {UUID(name): UUID(str(group)) for name, group in self.cleaned_data.items() if group}
