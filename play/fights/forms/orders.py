from collections.abc import Iterator
from dataclasses import asdict
from itertools import chain
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.models import Member
from campaigns.web.fields import LevelField
from characters.forms import EditForm
from characters.snapshots import sheet_of
from play.fights import labels
from play.fights.models import Combatant
from play.fights.state import FightState
from play.fights.sums import known_from
from rules.combat import arms
from rules.combat.orders import Action
from rules.combat.structures import Structure
from rules.damage.factors import weapons
from rules.damage.proposals import allows_pulling, allows_stun
from rules.options.wounds import uses_locations
from rules.signs import signed
from rules.wounds.systems import wound_system

MAX_MODIFIER = 20

Fields = Iterator[tuple[str, forms.Field]]


def _choice(label: str, choices: Any, *, required: bool = False, **more: Any) -> forms.Field:
    return forms.TypedChoiceField(label=label, choices=list(choices), required=required, **more)


def _switch(label: str, help_text: str = "") -> forms.Field:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


def _number(label: str, help_text: str = "", *, least: int = -MAX_MODIFIER) -> forms.Field:
    return forms.IntegerField(label=label, help_text=help_text, min_value=least, max_value=MAX_MODIFIER)


def _phrase(label: str, longest: int) -> forms.Field:
    return forms.CharField(label=label, max_length=longest, required=False)


class OrdersForm(EditForm):
    def __init__(
        self, *data: Any, member: Member, state: FightState, combatant: Combatant, only: str | None = None
    ) -> None:
        self.state, self.rules, self.fighter = state, state.rules, state.fighters[str(combatant.pk)]
        self.sheet = sheet_of(combatant.character, seen_by=member)
        self._groups = {title: dict(fields) for title, fields in self._parts(member).items()}
        super().__init__(*data, initial=asdict(self.fighter.orders), only=only)

    def fit(self) -> None:
        self.fields = {name: field for group in self._groups.values() for name, field in group.items()}
        # Initial values go to the browser, and the GM may have named a weapon or skill that is hidden.
        for name, field in self.fields.items():
            if isinstance(field, forms.MultipleChoiceField):
                self.initial[name] = [each for each in self.initial[name] if field.valid_value(each)]
            elif isinstance(field, forms.ChoiceField) and not field.valid_value(self.initial[name]):
                self.initial[name] = ""

    def groups(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [(title, [self[name] for name in group]) for title, group in self._groups.items() if group]

    def _parts(self, member: Member) -> dict[str, Fields]:
        if self.state.structure is Structure.STORY:
            return {_("What they roll"): self._arms(), _("Circumstances"): self._modifier()}
        parts: dict[str, Fields] = {
            _("What they do"): chain(self._action(), self._arms()),
            _("The attack"): chain(self._tactics(), self._blows()),
            _("Circumstances"): chain(self._modifier(), self._cover(), self._position()),
        }
        return parts | {_("For the GM"): chain(self._odds(), self._first_move())} if member.is_gm else parts

    def _action(self) -> Fields:
        foes = [(foe.id, foe.sheet.name) for foe in self.state.field.foes_of(self.fighter)]
        yield "action", _choice(_("Action"), labels.actions(*Action), required=True)
        yield "target", _choice(_("Target"), [("", _("The nearest")), *foes])

    def _arms(self) -> Fields:
        traits = [(trait.name, trait.name) for trait in self.sheet.traits if trait.level is not None]
        held = [(weapon.name, weapon.name) for weapon in weapons(self.sheet)]
        yield "weapon", _choice(_("Weapon"), [("", _("Their best")), *held, (arms.UNARMED, _("Unarmed"))])
        yield "skill", _choice(_("Skill"), [("", _("The weapon's")), *traits])
        if self.state.structure.has_turns:
            yield "defence_skill", _choice(_("Defend with"), [("", _("The same skill")), *traits])

    def _modifier(self) -> Fields:
        yield "modifier", _number(_("Modifier"), _("It stands until changed."))
        yield "reason", _phrase(_("What it is for"), 60)
        if offered := known_from(self.sheet, self.fighter.offers):
            applies = forms.MultipleChoiceField(
                label=_("If it applies"),
                help_text=_("It counts in every roll until unticked."),
                choices=[(step.label, f"{step.label} {signed(step.amount)}") for step in offered],
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )
            yield "applies", applies

    def _tactics(self) -> Fields:
        field, structure = self.state.field, self.state.structure
        if field.uses_all_out:
            yield "tactic", _choice(_("Tactic"), labels.tactics(), required=True)
        if field.uses_stances:
            yield "stance", _choice(_("Secret stance"), labels.stances(), coerce=int, required=True)
        if structure in (Structure.ALTERNATING, Structure.BY_INITIATIVE) and self.rules.haste:
            cost = _("+1 on the next initiative roll; −1 to attack and defence that round.")
            yield "haste", _switch(_("Haste"), cost)
        if structure is Structure.SIMULTANEOUS and self.rules.outnumbering:
            yield from self._against_many()

    def _against_many(self) -> Fields:
        if self.rules.sweep_penalty:
            yield "sweep", _switch(_("Sweep through every foe beaten"))
        if len(foes := self.state.field.engaged.get(self.fighter.id, [])) > 1:
            ignored = forms.MultipleChoiceField(
                label=_("Leave undefended against"),
                help_text=_("They cost no penalty, but attack unopposed."),
                choices=[(foe.id, foe.sheet.name) for foe in foes],
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )
            yield "ignored", ignored

    def _blows(self) -> Fields:
        rules = self.rules
        if uses_locations(rules):
            yield "called", _choice(_("Call a location"), [("", _("None")), *labels.called_parts(rules)])
        if allows_pulling(rules):
            grades = [("", _("No limit")), *enumerate(wound_system(rules).grades(), start=1)]
            yield "pulled_to", _choice(_("Pull the punch to"), grades, coerce=int, empty_value=None)
        if rules.small_parts:
            yield "small_part", _phrase(_("Aim at a small part, at −1"), 40)
        if allows_stun(rules):
            yield "stun", _switch(_("Strike to stun"))
        if self._can_shoot:
            yield "thrown", _switch(_("The weapon is thrown"), _("It is easier to dodge than a shot."))

    def _cover(self) -> Fields:
        if self.fighter.orders.cover or self.state.field.has_shooters:
            effect = _("Shots at them need that much more.")
            yield "cover", _choice(_("Cover"), labels.covers(), coerce=int, empty_value=0, help_text=effect)

    def _position(self) -> Fields:
        if self.state.structure is not Structure.POINTS:
            return
        yield "angle", _choice(_("Standing, to the target"), labels.angles(), required=True)
        yield "footing", _choice(_("Footing"), labels.footings(), required=True)
        yield "moving", _switch(_("Moving fast"))
        if self.sheet.find(self.rules.form_skill):
            yield "close_allies", _number(_("Allies with the form within 3 m"), least=0)
            yield "out_of_sight", _switch(_("Out of audience of allies"))
        else:
            yield "guarding", _switch(_("Defending a familiar ally"))

    def _odds(self) -> Fields:
        ladder, orders = self.rules.ladder, self.fighter.orders
        if self._can_shoot:
            usual = _("As everyone's")
            yield "range", LevelField(ladder, label=_("Their shots need"), blank=usual, initial=orders.range)
        usual = _("By the rules")
        yield "needs", LevelField(ladder, label=_("Their blows need"), blank=usual, initial=orders.needs)
        if self.state.structure.has_turns and self.sheet.is_npc:
            yield "animal", _choice(_("Defends as an animal"), labels.animals())
        yield "unaware", _switch(_("Unaware"), _("Attacks on them are unopposed."))

    def _first_move(self) -> Fields:
        if not self.state.structure.has_initiative:
            return
        yield "initiative", _number(_("Initiative modifier"), _("For surprise or awareness."))
        if self.state.structure is Structure.POINTS:
            yield "began_it", _switch(_("Began the violence"), _("Wins ties."))
        else:
            yield "ambush", _switch(_("Wins initiative outright"))

    @property
    def _can_shoot(self) -> bool:
        return any(weapon.ranged for weapon in weapons(self.sheet))
