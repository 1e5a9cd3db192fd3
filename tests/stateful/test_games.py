from collections import Counter
from contextlib import ExitStack

import pytest
from django.db import transaction
from hypothesis import HealthCheck, Phase, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from rules.presets import PRESETS
from tests.stateful.game import Game
from tests.stateful.steps import STEPS, all_features

QUICK_GAMES, QUICK_STEPS, LONG_STEPS = 3, 35, 80
SEEDS = st.integers(0, 2**32)


class Evening(RuleBasedStateMachine):
    """Hypothesis draws a seed for each step. What can be done depends on the pages, so the game chooses."""

    def __init__(self, steps, outcomes):
        super().__init__()
        self.steps, self.outcomes = steps, outcomes
        self.game, self.drawn, self.is_sound = None, Counter(), False
        self.leaving = ExitStack()
        self.leaving.enter_context(transaction.atomic())
        self.leaving.callback(transaction.set_rollback, True)

    @initialize(preset=st.sampled_from(list(PRESETS)), seed=SEEDS)
    def sit_down(self, preset, seed):
        self.game, self.seed = Game.start(preset, seed), f"{preset} {seed}"

    @rule(seed=SEEDS)
    def play(self, seed):
        # Hypothesis likes to repeat a value, which would be the same step over and over.
        self.drawn[seed] += 1
        self.is_sound = False
        self.game.take_step(f"{self.seed} {seed} {self.drawn[seed]}", self.steps)
        self.game.look_around()
        self.is_sound = True

    def teardown(self):
        with self.leaving:
            if self.game:
                note("\n".join(self.game.requests))
                self.outcomes.update(self.game.outcomes)
            if self.is_sound:
                self.game.finish()


@pytest.mark.slow
def test_any_evening_keeps_its_secrets_and_its_sums(db, pytestconfig):
    games, only = pytestconfig.option.games, pytestconfig.option.steps_from
    modules = {each.__name__ for each in all_features() if not only or each.__name__.split(".")[-1] in only}
    steps = {step: weight for step, weight in STEPS.items() if step.__module__ in modules}
    outcomes = Counter()
    run_state_machine_as_test(
        lambda: Evening(steps, outcomes),
        settings=settings(
            max_examples=games or QUICK_GAMES,
            stateful_step_count=LONG_STEPS if games else QUICK_STEPS,
            # Shrinking would play hundreds of games, and the list of requests tells as much.
            phases=[Phase.generate],
            report_multiple_bugs=False,
            suppress_health_check=list(HealthCheck),
        ),
    )
    for name in sorted(step.__name__ for step in steps):
        print(f"{name}: {outcomes[name, True]} done, {outcomes[name, False]} refused")
    done = sum(count for (_name, was_done), count in outcomes.items() if was_done)
    assert done > outcomes.total() * 0.6, "Too many steps were refused for the games to show much."
