"""Ids, tokens, dice and examples follow from a seed, so that no test passes or fails by luck."""

import os
import random
from contextlib import contextmanager

import pytest
from hypothesis import settings
from hypothesis.internal.conjecture import providers


@contextmanager
def seeded(seed):
    """Stand in for the system's entropy, which `uuid4`, `secrets` and `SystemRandom` all draw on."""
    entropy = random.Random(seed).randbytes
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "urandom", entropy)
        patch.setattr(random, "_urandom", entropy)
        yield


def seed_hypothesis(config):
    luck = config.option.luck
    settings.register_profile("seeded", derandomize=not luck, deadline=None, database=None, max_examples=60)
    settings.load_profile("seeded")
    if luck:
        config.option.hypothesis_seed = luck
    else:
        # It mixes in the literals of whichever modules are loaded, and that depends on the tests run so far.
        assert providers.is_local_module_file
        providers.is_local_module_file = lambda _path: False
