from collections.abc import Collection, Iterator
from dataclasses import asdict
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from campaigns.web.fields import LevelField
from characters.snapshots import sheet_of
from play.fights import words
from play.fights.forms.fights import BeatForm
from play.fights.models import Combatant
from play.fights.scene import Scene
from rules.combat import arms
from rules.combat.orders import Action, Angle, Animal, Footing
from rules.combat.points import Move
from rules.combat.structures import Structure
from rules.damage.factors import weapons
from rules.damage.proposals import allows_pulling, allows_stun
from rules.wounds.systems import uses_locations, wound_system

MAX_MODIFIER = 20

Fields = Iterator[tuple[str, forms.Field]]


def _choice(label: Any, choices: Any, *, required: bool = False, **more: Any) -> forms.Field:
    return forms.TypedChoiceField(label=label, choices=list(choices), required=required, **more)


def _switch(label: Any, help_text: Any = "") -> forms.Field:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


def _number(label: Any, help_text: Any = "", *, least: int = -MAX_MODIFIER) -> forms.Field:
    return forms.IntegerField(label=label, help_text=help_text, min_value=least, max_value=MAX_MODIFIER)


class OrdersForm(forms.Form):
    """With `only`, it takes just those fields, for the strips of radios on a move."""

    def __init__(
        self,
        *data: Any,
        member: Member,
        scene: Scene,
        combatant: Combatant,
        only: Collection[str] | None = None,
    ) -> None:
        self.scene, self.rules, self.fighter = scene, scene.rules, scene.fighters[str(combatant.pk)]
        super().__init__(*data)
        self.initial = asdict(self.fighter.orders)
        self.sheet = sheet_of(combatant.character, seen_by=member)
        parts = [self._basics()]
        if scene.structure is not Structure.STORY:
            parts += [self._melee(), self._blows(), self._ranged(), self._turns()]
            parts += [self._for_the_gm()] if member.is_gm else []
        self.fields = {name: field for part in parts for name, field in part if only is None or name in only}

    def _basics(self) -> Fields:
        traits = [(trait.name, trait.name) for trait in self.sheet.traits if trait.level is not None]
        held = [(weapon.name, weapon.name) for weapon in weapons(self.sheet)]
        if self.scene.structure is not Structure.STORY:
            actions = [
                (Action.ATTACK, _("Attack")),
                (Action.GRAB, _("Grab")),
                (Action.DEFEND, _("Only defend")),
                (Action.OTHER, _("Something else, with no defence")),
            ]
            yield "action", _choice(_("Action"), actions, required=True)
            foes = [(id_, str(row)) for id_, row in self.scene.combatants.items() if self._is_foe(id_)]
            yield "target", _choice(_("Target"), [("", _("Whoever is nearest")), *foes])
        yield (
            "weapon",
            _choice(_("Weapon"), [("", _("The best to hand")), *held, (arms.UNARMED, _("Unarmed"))]),
        )
        yield "skill", _choice(_("Skill"), [("", _("The weapon's own")), *traits])
        if self.scene.structure.has_turns:
            yield "defence_skill", _choice(_("Defend with"), [("", _("The same skill")), *traits])
        yield "modifier", _number(_("Modifier"), _("A worse position, a blessing. It stands until changed."))
        yield "reason", forms.CharField(label=_("What it is for"), max_length=60, required=False)

    def _is_foe(self, id_: str) -> bool:
        other = self.scene.field.by_id.get(id_)
        return other is not None and other.side != self.fighter.side

    def _melee(self) -> Fields:
        field = self.scene.field
        if field.uses_all_out:
            yield "tactic", _choice(_("Tactic"), words.tactics(), required=True)
        if field.uses_stances:
            yield "stance", _choice(_("Secret stance"), words.stances(), coerce=int, required=True)
        if self.scene.structure is not Structure.SIMULTANEOUS:
            return
        if self.rules.outnumbering and self.rules.sweep_penalty:
            yield "sweep", _switch(_("Sweep through every foe beaten"))
        foes = field.engaged.get(self.fighter.id, [])
        if self.rules.outnumbering and len(foes) > 1:
            yield (
                "ignored",
                forms.MultipleChoiceField(
                    label=_("Leave undefended against"),
                    help_text=_("They cost no penalty, but attack unopposed."),
                    choices=[(foe.id, foe.sheet.name) for foe in foes],
                    required=False,
                    widget=forms.CheckboxSelectMultiple,
                ),
            )

    def _blows(self) -> Fields:
        rules = self.rules
        if uses_locations(rules):
            text = _("%(part)s (win by %(degree)s)")
            parts = [
                (part, text % {"part": part, "degree": row.called})
                for row in rules.locations
                for part in row.parts
            ]
            yield "called", _choice(_("Call a location"), [("", _("None")), *parts])
        if rules.small_parts:
            yield (
                "small_part",
                forms.CharField(label=_("Aim at a small part, at −1"), max_length=40, required=False),
            )
        if allows_stun(rules):
            yield "stun", _switch(_("Strike to stun"))
        if allows_pulling(rules):
            grades = enumerate(wound_system(rules).grades(), start=1)
            yield (
                "pulled_to",
                _choice(_("Pull the punch to"), [("", _("No limit")), *grades], coerce=int, empty_value=None),
            )

    def _ranged(self) -> Fields:
        if any(weapon.ranged for weapon in weapons(self.sheet)):
            label = _("Difficulty from range, light and cover")
            yield "range", LevelField(self.rules.ladder, label=label, initial=self.fighter.orders.range)
            yield "thrown", _switch(_("The weapon is thrown"), _("It is easier to dodge than a shot."))

    def _turns(self) -> Fields:
        if self.scene.structure is Structure.ALTERNATING and self.rules.haste:
            yield (
                "haste",
                _switch(
                    _("Haste"), _("+1 on the next initiative roll; −1 to attack and defence that round.")
                ),
            )
        if self.scene.structure is not Structure.POINTS:
            return
        angles = [
            (Angle.FRONT, _("In front")),
            (Angle.SIDE, _("At the side")),
            (Angle.REAR, _("At the rear")),
        ]
        footings = [
            (Footing.GOOD, _("Higher ground, or sure")),
            (Footing.LEVEL, _("Level")),
            (Footing.BAD, _("Off balance, below, or rough")),
        ]
        yield "angle", _choice(_("Standing, to the target"), angles, required=True)
        yield "footing", _choice(_("Footing"), footings, required=True)
        yield "moving", _switch(_("Moving fast"))
        if self.sheet.find(self.rules.form_skill):
            yield "close_allies", _number(_("Allies with the form within 3 m"), least=0)
            yield "out_of_sight", _switch(_("Out of sight of allies"))
        else:
            yield "guarding", _switch(_("Defending a familiar ally"))

    def _for_the_gm(self) -> Fields:
        structure, needs = self.scene.structure, self.fighter.orders.needs
        yield (
            "needs",
            LevelField(
                self.rules.ladder,
                label=_("Least result that hits"),
                blank=str(_("By the rules")),
                initial=needs,
            ),
        )
        yield "unaware", _switch(_("Unaware"), _("Attacks on them are unopposed."))
        if structure.has_initiative:
            yield "initiative", _number(_("Initiative modifier"), _("For surprise or awareness."))
        if structure is Structure.POINTS:
            yield "began_it", _switch(_("Began the violence"), _("Wins ties."))
        elif structure.has_initiative:
            yield "ambush", _switch(_("Wins initiative outright"))
        if structure.has_turns and self.sheet.is_npc:
            animals = [
                (Animal.NONE, _("No")),
                (Animal.CARNIVORE, _("Carnivore: −1")),
                (Animal.PREY, _("Prey: +1")),
            ]
            yield "animal", _choice(_("Defends as an animal"), animals)


class RollForm(BeatForm):
    typed = forms.CharField(
        label=_("Faces or total"),
        help_text=_("Such as + + 0 -, or +1."),
        max_length=80,
        required=False,
        empty_value=None,
    )


class TurnForm(BeatForm):
    move = forms.TypedChoiceField(
        choices=[(each, each) for each in (Move.MOVE, Move.USE, Move.PASS)], coerce=Move
    )
