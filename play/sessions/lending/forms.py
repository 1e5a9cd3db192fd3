from django import forms
from django.utils.translation import gettext_lazy as _


class LoanForm(forms.Form):
    to = forms.UUIDField(label=_("Who borrows it"))
