"""Short ways to make a fighter, hurt them and let time pass."""

from dataclasses import replace

from rules import clock
from rules.chance import GivenFaces
from rules.damage.proposals import propose_points
from rules.presets import preset
from rules.sheets import Gear, Sheet, Trait, TraitKind
from rules.wounds.health import Injury, Patient
from rules.wounds.systems import wound_system


def fighter(*, strength=0, capacity=0, armour=0, scale=0, traits=(), gear=(), **facts):
    attributes = {"Strength": strength, "Damage Capacity": capacity}
    return Sheet(
        "Ash",
        mass_scale=scale,
        strength_scale=scale,
        traits=(*(Trait(TraitKind.ATTRIBUTE, name, level) for name, level in attributes.items()), *traits),
        gear=(*([Gear("Armour", ddf=armour)] if armour else []), *gear),
        **facts,
    )


def dice(*totals):
    """The faces of one 4dF throw for each total."""
    return GivenFaces(
        face for total in totals for face in [1 if total > 0 else -1] * abs(total) + [0] * (4 - abs(total))
    )


class Case:
    """One patient under one set of rules, with the rolls that they owe."""

    def __init__(self, sheet=None, **rules):
        self.rules = preset(**rules)
        self.system = wound_system(self.rules)
        self.patient = Patient(sheet or fighter())
        self.owed, self.notes, self.now = [], [], 0

    def apply(self, outcome):
        self.patient = outcome.upon(self.patient)
        self.patient = self.patient.having(self.system.settled(self.patient))
        self.owed += outcome.demands
        self.notes += outcome.notes
        return self

    def hit(self, *amounts, **how):
        for points in amounts:
            injury = propose_points(self.patient, points, self.rules, **how).injury
            self.apply(self.system.take(self.patient, injury))
        return self

    def mark(self, *grades):
        for grade in grades:
            self.apply(self.system.take(self.patient, Injury(grade)))
        return self

    def roll(self, *verdicts):
        for success in verdicts:
            self.apply(self.system.resolve(self.patient, self.owed.pop(0), success=success))
        return self

    def treat(self, kind, *, margin=0, delay=0):
        treatment = next(each for each in self.system.treatments(self.patient) if each.kind == kind)
        return self.apply(self.system.treat(self.patient, treatment, margin=margin, delay=delay))

    def set(self, **changes):
        return self.become(replace(self.health, **changes))

    def become(self, health):
        self.patient = self.patient.having(health)
        return self

    def wait(self, minutes, *, faces=None):
        passage = clock.advance(
            [self.patient],
            self.rules,
            now=self.now,
            minutes=minutes,
            faces=faces or dice(),
            rolls_for=lambda patient: faces is not None,
        )
        self.now, (self.patient,) = passage.now, passage.patients
        self.owed += [demand for _index, demand in passage.waiting]
        self.notes += [event.text for event in passage.events]
        return self

    @property
    def health(self):
        return self.patient.health

    @property
    def wounds(self):
        return list(self.system.wound_names(self.patient))

    @property
    def conditions(self):
        return list(self.system.conditions(self.patient))

    @property
    def penalty(self):
        return self.system.penalty(self.patient).value

    @property
    def effects(self):
        return [(effect.name, effect.modifier, effect.rounds) for effect in self.patient.sheet.effects]
