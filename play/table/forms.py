from django import forms


class EntranceForm(forms.Form):
    enters = forms.UUIDField(required=False)
    leaves = forms.UUIDField(required=False)
