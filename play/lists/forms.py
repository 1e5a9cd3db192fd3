import re
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.house_rules.fields import ListField, field_for
from campaigns.house_rules.specs import specs
from campaigns.models import Member
from campaigns.web.replies import InvalidForm, cleaned
from characters.forms import NumberField
from play.lists import queries
from rules.creation import kits
from rules.creation.kits import KitDefinition
from rules.localising import either_as_typed, either_in_words
from rules.own_rules.definitions import MAX_STEP
from rules.own_rules.sense import Nonsense, read
from rules.ruleset import Ruleset
from rules.sheets import name_key

MAX_PASTED = 40_000
_CHANGE = re.compile(r"(.+?):? ?([+-][0-9]{1,2})")
_COUNTED = re.compile(r"(.+?) [x×] ?([0-9]{1,6})")


class EntryForm(forms.Form):
    """One row of a list, with the columns that its option declares."""

    def __init__(self, *data: Any, gm: Member, listing: str, name: str) -> None:
        super().__init__(*data)
        rules, stored = gm.rules, queries.values_of(gm.rules, listing, name)
        unused = {
            "shield": not (rules.shields or rules.weapon_reach),
            "heavy_blunt": not rules.blunt_halves_armour,
            "pierces_scale": not rules.scale_piercing,
        }
        self.stored = stored
        self.fields = {
            column.name: field_for(column, rules.ladder, in_table=True)
            for column in specs()[listing].columns
            if not unused.get(column.name)
        }
        self.initial = {field: stored[field] for field in self.fields}
        if "applies_to" in self.fields:
            self.fields["applies_to"].help_text = _("The roll panel offers it, as in “-1 on sight rolls”.")
            self._add_grants(gm, name)

    def _add_grants(self, gm: Member, name: str) -> None:
        if rules := queries.grantable(gm):
            self.initial["grants"] = [str(each.pk) for each in rules if queries.needs(each.definition, name)]
            self.fields["grants"] = forms.MultipleChoiceField(
                label=_("Grants"),
                choices={str(each.pk): each.name for each in rules},
                required=False,
                widget=forms.CheckboxSelectMultiple,
                help_text=_("A track or move that is ticked is only for those who have what grants it."),
            )


class PasteForm(forms.Form):
    text = forms.CharField(
        label=_("One to a line"), max_length=MAX_PASTED, widget=forms.Textarea({"rows": 10})
    )

    def __init__(self, *data: Any, listing: str) -> None:
        super().__init__(*data)
        # Its words are what the reader looks for, so they aren't translated.
        examples = {
            "skills": "Spacecraft:\nAstrogation (hard)\nPiloting, Gunnery, Sensors",
            "gear": "Longsword: offence +3, price 15\nChain mail: defence +3\nRope, Lantern, Chalk",
        }
        usual = "Senses:\nOwl's Eyes: +2 on seeing by night; The dark is only dim.\nKeen Nose, Perfect Pitch"
        self.fields["text"].widget.attrs["placeholder"] = examples.get(listing, usual)


class HideForm(forms.Form):
    """One name; or, with none, a group of the catalogue or the whole of it."""

    name = forms.CharField(max_length=80, required=False)
    group = forms.CharField(max_length=80, required=False)
    hidden = forms.BooleanField(required=False)


def _names(label: Any, help_text: Any = "") -> ListField:
    return ListField(one_line=True, label=label, help_text=help_text)


class KitForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=80)
    kind = forms.ChoiceField(
        label=_("It is a"),
        choices={"race": _("Race"), "template": _("Template")},
        initial="race",
        widget=forms.RadioSelect(attrs={"class": "segmented"}),
    )
    text = forms.CharField(label=_("In a line"), max_length=1000, required=False)
    price = NumberField(
        label=_("Price in gifts"),
        min_value=-MAX_STEP,
        max_value=MAX_STEP,
        help_text=_("-2 counts as two faults."),
    )
    scale = NumberField(label=_("Change of Scale"), min_value=-MAX_STEP, max_value=MAX_STEP)
    attributes = _names(_("Attributes"), _("Such as “Agility +1, Strength -1”."))
    skills = _names(_("Skills"), _("Such as “Climbing +1”."))
    gifts = _names(_("Gifts"), _("Names, with commas between. Their numbers come from your lists."))
    faults = _names(_("Faults"), _("A gift can buy off any of these."))
    fixed = _names(_("Faults that can't be bought off"))
    powers = _names(_("Powers"))
    gear = _names(_("Gear"), _("Such as “Bow, Arrows x 20”."))
    minimums = _names(
        _("Minimum levels"), _("Such as “Good Bow, Fair Spear or Sword”. They are paid for as usual.")
    )
    suggests = _names(_("Suggested gifts and faults"))
    hidden = forms.BooleanField(label=_("Only the GM knows of it"), required=False)

    def __init__(self, *data: Any, rules: Ruleset, old: KitDefinition | None) -> None:
        super().__init__(*data)
        self.rules, self.old = rules, old
        self.initial = self._as_typed(old) if old else {}

    def _as_typed(self, kit: KitDefinition) -> dict[str, Any]:
        listed = {
            "attributes": [f"{name} {by:+}" for name, by in kit.attributes.items()],
            "skills": [f"{name} {by:+}" for name, by in kit.skills.items()],
            "gifts": [each.name for each in kit.gifts],
            "faults": [each.name for each in kit.faults if not each.fixed],
            "fixed": [each.name for each in kit.faults if each.fixed],
            "powers": [each.name for each in kit.powers],
            "gear": [
                each.name if each.quantity == 1 else f"{each.name} x {each.quantity}" for each in kit.gear
            ],
            "minimums": [
                f"{self.rules.ladder.name(level)} {either_in_words(name)}"
                for name, level in kit.minimums.items()
            ],
            "suggests": list(kit.suggests),
        }
        plain = kit.model_dump(include={"name", "kind", "text", "price", "scale", "hidden"})
        return plain | {field: ", ".join(names) for field, names in listed.items()}

    def clean_attributes(self) -> dict[str, int]:
        return dict(map(_change, self.cleaned_data["attributes"]))

    def clean_skills(self) -> dict[str, int]:
        return dict(map(_change, self.cleaned_data["skills"]))

    def clean_minimums(self) -> dict[str, int]:
        return dict(map(self._minimum, self.cleaned_data["minimums"]))

    def _minimum(self, typed: str) -> tuple[str, int]:
        """The level comes first or last. "Very Good" is tried before "Very"."""
        words = typed.replace(":", " ").split()
        for length in range(len(words) - 1, 0, -1):
            for level, name in ((words[:length], words[length:]), (words[-length:], words[:-length])):
                if (found := self.rules.ladder.find(" ".join(level))) is not None:
                    return either_as_typed(" ".join(name)), found
        complaint = gettext("Give a level with “%(typed)s”, as in “%(level)s %(typed)s”.")
        raise forms.ValidationError(complaint % {"typed": typed[:40], "level": self.rules.ladder.name(1)})

    def definition(self) -> KitDefinition:
        values = dict(cleaned(self))
        fixed = values.pop("fixed")
        parts: dict[str, list[dict[str, Any]]] = {
            field: [{"name": name} for name in values[field]] for field in ("gifts", "powers")
        }
        parts["gear"] = list(map(_item, values["gear"]))
        loose = [name for name in values["faults"] if name_key(name) not in map(name_key, fixed)]
        parts["faults"] = [{"name": name, "fixed": name in fixed} for name in (*loose, *fixed)]
        for field, typed in parts.items():
            # A pack's kit can give its parts numbers of their own, which this form has no place for.
            had = {name_key(each.name): each.model_dump() for each in getattr(self.old, field, ())}
            values[field] = [had.get(name_key(each["name"]), {}) | each for each in typed]
        try:
            kits.check(kit := read(KitDefinition, values))
        except Nonsense as nonsense:
            self.add_error(nonsense.field.partition(".")[0], nonsense.cause)
            raise InvalidForm(self) from None
        return kit


def _change(typed: str) -> tuple[str, int]:
    if match := _CHANGE.fullmatch(typed.replace("−", "-")):
        return match[1].strip(), int(match[2])
    raise forms.ValidationError(
        gettext("Give a change with “%(typed)s”, such as +1.") % {"typed": typed[:40]}
    )


def _item(typed: str) -> dict[str, Any]:
    match = _COUNTED.fullmatch(typed)
    return {"name": match[1], "quantity": int(match[2])} if match else {"name": typed, "quantity": 1}
