from dataclasses import replace
from random import Random

import pytest

from rules import clock
from rules.chance import RandomFaces
from rules.damage.blows import Blow
from rules.damage.proposals import propose, propose_points
from rules.errors import Refused
from rules.presets import preset
from rules.sheets import Effect, Gear
from rules.wounds import locations
from rules.wounds.health import DAY, Care, Patient, State
from rules.wounds.rolls import settle
from rules.wounds.systems import SYSTEMS, wound_system
from tests.rules.wounds.chance_rules import random_fighter, random_rules, random_weapon
from tests.rules.wounds.ward import Case, dice, fighter

every_system = pytest.mark.parametrize("key", SYSTEMS)


def random_blow(random, rules):
    return Blow(
        random_fighter(random),
        Patient(random_fighter(random)),
        random.randint(0, 8),
        random_weapon(random),
        random.choice(["", *locations.parts(rules)]),
        all_out=random.random() < 0.3,
        critical=random.random() < 0.3,
        stun=random.random() < 0.2,
        result=random.randint(-2, 4),
        pulled_to=random.choice([None, None, 2]),
    )


def random_patient(random, rules, *, lethal=True):
    system, patient, faces = wound_system(rules), Patient(random_fighter(random)), RandomFaces(random)
    for _hit in range(random.randint(1, 4)):
        place, stun = random.choice(locations.parts(rules)), random.random() < 0.2
        injury = propose_points(
            patient, random.randint(1, 10), rules, location=place, stun=stun, lethal=lethal
        ).injury
        patient = settle(system, patient, system.take(patient, injury), faces)
    health = replace(patient.health, care=random.choice(list(Care)), surroundings=random.randint(-4, 1))
    if system.uses_infection and random.random() < 0.3:
        health = health.changed(1, poison_every=600, poison_in=600, poison_difficulty=-2)
    patient = patient.having(health)
    if (treatments := system.treatments(patient)) and random.random() < 0.4:
        patient = system.treat(patient, random.choice(treatments), margin=1, delay=DAY).upon(patient)
    blessed = Effect("Blessed", modifier=1, ends_at=random.randint(1, 9 * DAY))
    return replace(patient, sheet=replace(patient.sheet, effects=(*patient.sheet.effects, blessed)))


@every_system
def test_steps_add_up_and_more_armour_never_hurts_more(key):
    for seed in range(400 if key == "track" else 80):
        random = Random(seed)
        rules = random_rules(random, key)
        blow, harms = random_blow(random, rules), []
        for armour in range(9):
            target = Patient(replace(blow.target.sheet, gear=(Gear("Armour", ddf=armour),)))
            proposal = propose(replace(blow, target=target), rules, RandomFaces(Random(seed)))
            assert sum(step.amount for step in proposal.working.steps) == proposal.working.value, seed
            harms.append(proposal.injury.grade if wound_system(rules).grades() else proposal.injury.points)
        assert harms == sorted(harms, reverse=True), seed


@every_system
def test_one_step_of_the_clock_equals_many_for_the_same_dice(key):
    for seed in range(40):
        random = Random(seed)
        rules = random_rules(random, key)
        patients = [random_patient(random, rules) for _each in range(2)]
        spans = [random.choice([1, 7, 60, 700, DAY, 4 * DAY, 9 * DAY]) for _each in range(8)]
        runs = []
        for steps in ([sum(spans)], spans):
            passage, faces, events = clock.Passage(0, tuple(patients)), RandomFaces(Random(seed)), []
            for minutes in steps:
                passage = clock.advance(
                    passage.patients, rules, now=passage.now, minutes=minutes, faces=faces, rolls_for=bool
                )
                events += passage.events
            runs.append((passage.now, passage.patients, events))
        assert runs[0] == runs[1], seed


@every_system
def test_every_state_can_be_described_drawn_and_healed(key):
    for seed in range(60):
        random = Random(seed)
        rules = random_rules(random, key)
        system, patient = wound_system(rules), random_patient(random, rules)
        penalty = system.penalty(patient)
        assert sum(step.amount for step in penalty.steps) == penalty.value <= 0, seed
        assert system.headline(patient) and system.chart(patient), seed
        assert not patient.having(system.spare(patient)).health.has(State.DYING, State.DOOMED), seed
        for _point in range(40):
            eased = patient.having(system.lower_all(patient, 1))
            assert system.penalty(eased).value >= system.penalty(patient).value, seed
            patient = eased
        assert system.wound_names(patient) == (), seed


@every_system
def test_harm_that_is_not_lethal_never_kills(key):
    for seed in range(40):
        random = Random(seed)
        patient = random_patient(random, random_rules(random, key), lethal=False)
        assert not patient.health.has(State.DYING, State.DOOMED, State.DEAD), seed


class TestClock:
    def test_effects_end_in_order_at_their_time(self):
        effects = (Effect("Blessed", ends_at=90), Effect("Dazed", rounds=3), Effect("Marked"))
        passage = clock.advance(
            [Patient(fighter(effects=effects))], preset(), now=0, minutes=DAY, faces=dice()
        )
        assert [(event.at, event.text) for event in passage.events] == [
            (1, "Dazed ends."),
            (90, "Blessed ends."),
        ]
        assert passage.patients[0].sheet.effects == (Effect("Marked"),)

    @pytest.mark.usefixtures("capped")
    def test_endless_poison_stops_the_advance_instead_of_running_on(self):
        case = Case(wounds="non-linear").hit(1)
        case.become(case.health.changed(1, poison_every=1, poison_in=1, poison_difficulty=-9))
        assert case.wait(clock.YEAR, faces=RandomFaces(Random(1))).now <= clock.MAX_EVENTS

    @pytest.mark.usefixtures("capped")
    @pytest.mark.parametrize("due", [clock.MAX_EVENTS, clock.MAX_EVENTS + 1])
    def test_an_advance_stops_at_its_last_allowed_event_and_keeps_the_rest(self, due):
        # Twenty end each minute, which keeps the steps few.
        effects = tuple(Effect("Blessed", ends_at=1 + each // 20) for each in range(due))
        patients = [Patient(fighter(effects=effects))]
        passage = clock.advance(patients, preset(), now=0, minutes=DAY, faces=dice())
        assert (len(passage.events), passage.now) == (clock.MAX_EVENTS, clock.MAX_EVENTS // 20)
        assert passage.patients[0].sheet.effects == effects[clock.MAX_EVENTS :]

    @pytest.mark.parametrize("minutes", [-1, clock.MAX_ADVANCE + 1])
    def test_time_runs_forward_and_not_too_far(self, minutes):
        with pytest.raises(Refused, match="runs forward"):
            Case().wait(minutes)

    @pytest.mark.parametrize(
        ("minutes", "words"), [(1, "1 minute"), (21 * DAY, "3 weeks"), (8 * DAY + 120, "8 days, 2 hours")]
    )
    def test_a_span_reads_in_words(self, minutes, words):
        assert clock.duration(minutes) == words

    def test_a_moment_reads_as_a_day_and_a_time(self):
        assert clock.moment(DAY + 75) == "Day 2, 01:15"
