from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.models import Member
from settings.limits import MAX_LINE
from settings.models import Article
from settings.vocabulary import ArticleKind, Stance

RELATED_KINDS = (ArticleKind.POWER, ArticleKind.PERSON, ArticleKind.CREATURE, ArticleKind.PLACE)


class StanceForm(forms.Form):
    stance = forms.ChoiceField(label=pgettext_lazy("toward someone", "Stance"), choices=Stance)
    note = forms.CharField(label=_("In a few words"), required=False, max_length=MAX_LINE)


class RelationForm(StanceForm):
    field_order = ["source", "stance", "target"]

    source: forms.ModelChoiceField = forms.ModelChoiceField(None, label=_("Who"))
    target: forms.ModelChoiceField = forms.ModelChoiceField(None, label=_("Toward whom"))
    secret = forms.BooleanField(label=_("Keep it secret for now"), required=False)

    def __init__(self, *data: Any, member: Member, **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        fields: dict[str, Any] = self.fields
        for end in ("source", "target"):
            fields[end].queryset = Article.objects.visible_to(member).filter(kind__in=RELATED_KINDS)
