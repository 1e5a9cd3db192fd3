"""Ids, tokens and the server's dice follow from a seed, so that no test passes or fails by luck."""

import os
import random
from contextlib import contextmanager

import pytest


@contextmanager
def seeded(seed):
    """Stand in for the system's entropy, which `uuid4`, `secrets` and `SystemRandom` all draw on."""
    entropy = random.Random(seed).randbytes
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "urandom", entropy)
        patch.setattr(random, "_urandom", entropy)
        yield
