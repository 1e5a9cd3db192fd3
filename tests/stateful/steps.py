"""What the modules in `features/` offer."""

import pkgutil
from importlib import import_module

from tests.stateful import features

#: Each step, and how often it is taken beside the others.
STEPS = {}
CHECKS = []


class NothingToDo(Exception):
    """The step has nothing to act on, so another is taken."""


def step(weight=1):
    def register(function):
        STEPS[function] = weight
        return function

    return register


def check(function):
    CHECKS.append(function)
    return function


def all_features():
    return [
        import_module(f"{features.__name__}.{each.name}") for each in pkgutil.iter_modules(features.__path__)
    ]


def parts_called(name):
    return [getattr(feature, name) for feature in all_features() if hasattr(feature, name)]
