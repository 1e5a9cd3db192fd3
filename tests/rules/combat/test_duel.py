from rules.chance import GivenFaces
from rules.combat import bouts, clashes, hits
from rules.combat.clashes import Effort, Verdict
from rules.combat.field import Field, Fighter
from rules.combat.orders import Orders, Tactic
from rules.combat.structures import Structure
from rules.damage.proposals import propose
from rules.presets import preset
from rules.wounds.health import Patient
from rules.wounds.systems import wound_system
from tests.rules.combat.cast import sheet

NORMAL, OFFENCE, DEFENCE = Tactic

#: Tactics, modifiers and dice for Snorri and Brynhild, then the damage dice.
ROUNDS = [
    ((NORMAL, NORMAL), (0, 0), (1, -1), [-1, -1, 0, 0]),
    ((NORMAL, NORMAL), (0, 0), (0, 1), []),
    ((NORMAL, NORMAL), (0, 0), (1, 1), [0, 0, 0, 0]),
    ((OFFENCE, DEFENCE), (0, 0), (0, 0), []),
    ((NORMAL, OFFENCE), (-1, 0), (1, 1), [0, 0, 0, 0]),
]
#: Their results, who hits by how much with what wound, and each one's wounds afterwards.
EXPECTED = [
    ([2, 0], [("Snorri", 2, "Hurt")], [(), ("Hurt",)]),
    ([1, 1], [], [(), ("Hurt",)]),
    ([2, 1], [("Snorri", 1, "Scratch")], [(), ("Hurt", "Scratch")]),
    ([2, 2], [], [(), ("Hurt", "Scratch")]),
    ([1, 2], [("Brynhild", 1, "Hurt")], [("Hurt",), ("Hurt", "Scratch")]),
]


def test_the_five_round_duel_goes_as_in_the_rulebook():
    rules = preset(shields=True, weapon_reach=True, all_out=True, damage_roll="4dF-limited", graze_roll=True)
    system = wound_system(rules)
    snorri = sheet("Snorri", 2, weapon=4, armour=2, traits={"Strength": 1, "Damage Capacity": 1})
    brynhild = sheet("Brynhild", 1, weapon=3, armour=2, shield=1, traits={"Strength": 2})
    patients = {each.name: Patient(each) for each in (snorri, brynhild)}
    for (tactics, modifiers, dice, damage_dice), expected in zip(ROUNDS, EXPECTED, strict=True):
        fighters, efforts = [], {}
        for (name, patient), tactic, modifier, total in zip(
            patients.items(), tactics, modifiers, dice, strict=True
        ):
            fighters.append(Fighter(name, name, patient.sheet, Orders(tactic=tactic, modifier=modifier)))
            efforts[name] = Effort(total + system.penalty(patient).value, total)
        field = Field(rules, Structure.SIMULTANEOUS, tuple(fighters))
        fought, wounds = clashes.simultaneous(field, bouts.round_of(field), efforts), []
        for clash in (clash for clash in fought if clash.verdict is Verdict.HIT):
            target = patients[clash.bout.defender.id]
            proposal = propose(
                hits.blow_of(field, clash, target, location=""), rules, GivenFaces(damage_dice)
            )
            patients[target.sheet.name] = system.take(target, proposal.injury).upon(target)
            wounds.append((clash.bout.attacker.id, clash.degree, proposal.name))
        results = [clash.attack for clash in fought]
        assert (results, wounds, [system.wound_names(each) for each in patients.values()]) == expected
