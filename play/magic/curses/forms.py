import re
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from campaigns.models.ordering import BY_NAME
from campaigns.web.fields import LevelField
from characters.models import Character, Status
from characters.models.pool import MAX_AMOUNT
from characters.queries import in_play
from play.magic.curses.terms import Casting
from rules.clock import YEAR
from rules.magic.curses import MAX_RITUAL, Hold, Prop, Spell
from rules.wounds.health import DAY, HOUR

MAX_COST = 999
MAX_PROPS = 20

_PROP = re.compile(r"(?P<name>.{1,80}?)[\s:,]+[-−–]?(?P<saves>[0-9]{1,3})")
_UNITS = {1: _("minutes"), HOUR: _("hours"), DAY: _("days")}


def _cost_field(label: Any, help_text: Any = "") -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=0, max_value=MAX_COST, initial=0, help_text=help_text)


def _cast_of(member: Member) -> Any:
    return in_play(member).exclude(status=Status.RETIRED)


class SpellForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=80)
    college = forms.CharField(label=_("College"), max_length=80, help_text=_("Control, Transform, Break…"))
    realm = forms.CharField(label=_("Realm"), max_length=80, help_text=_("Body, Mind, Spirit, Luck…"))
    effect = _cost_field(_("Cost of the effect"), _("A Great one is 9 to 13."))
    targets = _cost_field(_("Cost of the targets"), _("One is 0."))
    range = _cost_field(_("Cost of the range"), _("Short 1, long 2, extreme 4."))
    duration = _cost_field(_("Cost of the duration"), _("Five hours 5, a month 8, for ever 20."))
    lasts = forms.IntegerField(
        label=_("It lasts"),
        min_value=0,
        max_value=10_000,
        required=False,
        help_text=_("Empty for ever; 0 for an instant."),
    )
    unit = forms.TypedChoiceField(label=_("Unit"), choices=_UNITS, coerce=int, initial=HOUR)
    hold = forms.ChoiceField(
        label=_("While it holds"),
        choices={
            Hold.NOTHING.value: _("Only a condition"),
            Hold.MODIFIER.value: _("Modifies every roll"),
            Hold.BAD_LUCK.value: _("Modifies important rolls"),
            Hold.DANCING.value: _("Hurts each half hour"),
            Hold.SHAPE.value: _("Changes their shape"),
            Hold.SLEEP.value: _("Stops them acting"),
        },
    )
    modifier = forms.IntegerField(label=_("Modifier"), min_value=-9, max_value=9, initial=0)
    description = forms.CharField(label=_("Description"), max_length=300, required=False)
    props = forms.CharField(
        label=_("Props"),
        required=False,
        max_length=2000,
        widget=forms.Textarea(attrs={"rows": 3}),
        help_text=_("One on each line, with what it saves: “A lock of hair 6”."),
    )

    @classmethod
    def values_of(cls, spell: Spell) -> dict[str, Any]:
        unit = max(unit for unit in _UNITS if (spell.minutes or 0) % unit == 0)
        return spell.model_dump(mode="json") | {
            "lasts": None if spell.minutes is None else spell.minutes // unit,
            "unit": unit,
            "props": "\n".join(f"{gettext(prop.name)} {prop.saves}" for prop in spell.props),
        }

    def clean_props(self) -> tuple[Prop, ...]:
        lines = [line.strip() for line in self.cleaned_data["props"].splitlines() if line.strip()]
        if len(lines) > MAX_PROPS:
            raise forms.ValidationError(_("A spell can have %(most)s props.") % {"most": MAX_PROPS})
        props = []
        for line in lines:
            if not (match := _PROP.fullmatch(line)):
                raise forms.ValidationError(
                    _("“%(line)s” needs a short name, then a number.") % {"line": line[:40]}
                )
            props.append(Prop(name=match["name"], saves=int(match["saves"])))
        return tuple(props)

    def spell(self) -> Spell:
        """From whatever is filled in so far, so that the cost can run while it is being written."""
        values = {"name": "", "college": "", "realm": "", "effect": 0} | self.cleaned_data
        lasts = self.cleaned_data.get("lasts")
        minutes = None if lasts is None else lasts * self.cleaned_data.get("unit", HOUR)
        # A year counts as permanent.
        return Spell.model_validate(
            values | {"minutes": None if minutes is None or minutes >= YEAR else minutes}
        )


class CastingForm(forms.Form):
    def __init__(self, *data: Any, member: Member, spell: Spell, **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        self.spell, cast = spell, _cast_of(member)
        self.fields["caster"] = forms.ModelChoiceField(
            cast if member.is_gm else cast.filter(Character.held_by(member)),
            label=_("Caster"),
            required=not member.is_gm,
            empty_label=_("Nobody on a sheet") if member.is_gm else None,
        )
        self.fields["victims"] = (
            forms.ModelMultipleChoiceField(cast, label=_("Targets"), widget=forms.CheckboxSelectMultiple)
            if spell.targets
            else forms.ModelChoiceField(cast, label=_("Target"), empty_label=_("Choose…"))
        )
        self.fields |= self._what_it_does(member) | self._what_it_costs(member)
        self.fields |= self._the_gms_terms(member) if member.is_gm else {}

    def _what_it_does(self, member: Member) -> dict[str, forms.Field]:
        bestiary = (
            Character.objects.visible_to(member).filter(is_template=True).order_by("mass_scale", *BY_NAME)
        )
        shape = forms.ModelChoiceField(
            bestiary, label=_("Shape"), required=False, empty_label=_("Some small animal")
        )
        luck = forms.TypedChoiceField(
            label=_("On important rolls"),
            choices={-1: "−1", -2: "−2"},
            coerce=int,
            empty_value=None,
            required=False,
        )
        resumes = forms.BooleanField(label=_("It resumes when they come round"), required=False)
        choices: dict[Hold, dict[str, forms.Field]] = {
            Hold.SHAPE: {"shape": shape},
            Hold.BAD_LUCK: {"modifier": luck} if self.spell.modifier == -1 else {},
            Hold.DANCING: {"resumes": resumes} if member.is_gm else {},
        }
        return choices.get(self.spell.hold, {})

    def _what_it_costs(self, member: Member) -> dict[str, forms.Field]:
        props = {
            index: f"{gettext(prop.name)} (−{prop.saves})" for index, prop in enumerate(self.spell.props)
        }
        rituals = {0: _("None"), 1: _("Simple +1"), 2: _("Long +2"), MAX_RITUAL: _("Days +3")}
        fields: dict[str, forms.Field] = {
            "props": forms.TypedMultipleChoiceField(
                label=_("Props"),
                choices=props,
                coerce=int,
                required=False,
                widget=forms.CheckboxSelectMultiple,
            ),
            "ritual": forms.TypedChoiceField(
                label=_("Ritual"), choices=rituals, coerce=int, empty_value=None, required=False
            ),
        }
        if member.is_gm:
            fields["reduction"] = forms.IntegerField(
                label=_("Other reductions"), min_value=0, max_value=MAX_COST, required=False
            )
        if not props:
            del fields["props"]
        return fields

    def _the_gms_terms(self, member: Member) -> dict[str, forms.Field]:
        ladder = member.rules.ladder
        return {
            "hidden": forms.BooleanField(label=_("Hide it from the victim"), required=False),
            "difficulty": LevelField(ladder, label=_("Roll the lower word against"), blank=str(_("No roll"))),
            "ends_when": forms.CharField(label=_("It also ends when"), max_length=200, required=False),
            "only_caster_breaks": forms.BooleanField(label=_("Only its caster can break it"), required=False),
            "willpower": LevelField(
                ladder, label=_("A daily roll of will, against"), blank=str(_("No daily roll"))
            ),
        }

    def casting(self) -> Casting:
        """From whatever is filled in so far."""
        values = {
            name: getattr(value, "pk", value)
            for name, value in self.cleaned_data.items()
            if value is not None
        }
        chosen = self.cleaned_data.get("victims", [])
        victims = [each.pk for each in ([chosen] if isinstance(chosen, Character) else chosen)]
        return Casting.model_validate(values | {"spell": self.spell, "victims": victims})


class BreakingForm(forms.Form):
    def __init__(self, *data: Any, member: Member) -> None:
        super().__init__(*data)
        self.fields["breaker"] = forms.ModelChoiceField(
            _cast_of(member), label=_("Who tries"), empty_label=_("Choose…")
        )
        self.fields["difficulty"] = LevelField(
            member.rules.ladder, label=_("Difficulty"), blank=str(_("It just works")), initial=1
        )


class StrainForm(forms.Form):
    def __init__(self, *data: Any, member: Member, usual: int | None) -> None:
        super().__init__(*data)
        initial = 2 if usual is None else usual
        self.fields["difficulty"] = LevelField(member.rules.ladder, label=_("Difficulty"), initial=initial)


class EnergyForm(forms.Form):
    amount = forms.IntegerField(label=_("Amount"), min_value=0, max_value=MAX_AMOUNT)
