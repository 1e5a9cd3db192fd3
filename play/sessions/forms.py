from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from characters.models import Character
from characters.models.note import MAX_TEXT
from play.sessions.queries import KINDS
from rules.sheets import SkillDifficulty


class TitleForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=120, required=False)


class TextForm(forms.Form):
    text = forms.CharField(label=_("Text"), max_length=MAX_TEXT, required=False)
    version = forms.CharField(max_length=64, required=False)


class LogFilter(forms.Form):
    character: forms.ModelChoiceField = forms.ModelChoiceField(
        None, label=_("Character"), required=False, empty_label=_("Everyone")
    )
    kind = forms.ChoiceField(
        label=_("Kind"),
        required=False,
        choices=[("", _("Everything")), *((key, label) for key, (label, _prefixes) in KINDS.items())],
    )
    before = forms.UUIDField(required=False)

    def __init__(self, *data: Any, member: Member) -> None:
        super().__init__(*data)
        fields: dict[str, Any] = self.fields
        fields["character"].queryset = Character.objects.visible_to(member).filter(is_template=False)


class SuccessForm(forms.Form):
    character: forms.ModelChoiceField = forms.ModelChoiceField(None, label=_("Character"), empty_label=None)
    skill = forms.CharField(label=_("Skill"), max_length=120, help_text=_("On the sheet or not."))
    difficulty = forms.ChoiceField(
        label=_("How hard it is to learn"),
        required=False,
        initial=SkillDifficulty.MOST,
        choices=[
            (SkillDifficulty.EASY, _("Easy")),
            (SkillDifficulty.MOST, _("Like most skills")),
            (SkillDifficulty.HARD, _("Hard")),
            (SkillDifficulty.VERY_HARD, _("Very hard")),
        ],
    )
    no_default = forms.BooleanField(label=_("It has no default, as a language hasn't"), required=False)
    known_skill = forms.CharField(
        label=_("Invented from"),
        max_length=120,
        required=False,
        help_text=_("A skill on the sheet that was used in a new way."),
    )
    penalty = forms.IntegerField(label=_("At a penalty of"), min_value=-9, max_value=9, required=False)

    def __init__(self, *data: Any, member: Member) -> None:
        super().__init__(*data)
        fields: dict[str, Any] = self.fields
        fields["character"].queryset = Character.objects.visible_to(member).filter(
            is_npc=False, is_template=False
        )

    def clean_penalty(self) -> int:
        return self.cleaned_data["penalty"] or 0
