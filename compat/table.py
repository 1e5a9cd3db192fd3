"""The alias table, read from `aliases.txt`."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, wraps
from inspect import Parameter, signature
from pathlib import Path
from pkgutil import resolve_name
from typing import Any


@dataclass(frozen=True)
class Alias:
    #: `module:name`, or for a class's member just its new name.
    target: str
    #: Parameters that were renamed with it, from old to new.
    parameters: Mapping[str, str]

    def resolve(self) -> Any:
        found = resolve_name(self.target)
        return taking_old_names(found, self.parameters) if self.parameters else found


@cache
def aliases() -> Mapping[str, Mapping[str, Alias]]:
    """By released module, then by name in it. The name is empty where a whole module has moved."""
    table: defaultdict[str, dict[str, Alias]] = defaultdict(dict)
    for line in Path(__file__).with_name("aliases.txt").read_text(encoding="utf-8").splitlines():
        if words := line.partition("#")[0].split():
            old, new, *renamed = words
            module, _, name = old.partition(":")
            table[module][name] = Alias(new, dict(each.split("=") for each in renamed))
    return dict(table)


def taking_old_names(function: Callable[..., Any], renamed: Mapping[str, str]) -> Callable[..., Any]:
    @wraps(function, updated=())
    def call(*arguments: Any, **keywords: Any) -> Any:
        return function(*arguments, **{renamed.get(name, name): value for name, value in keywords.items()})

    def as_released(parameter: Parameter) -> Parameter:
        old_names = (old for old, new in renamed.items() if new == parameter.name)
        return parameter.replace(name=next(old_names, parameter.name))

    now = signature(function)
    vars(call)["__signature__"] = now.replace(parameters=[*map(as_released, now.parameters.values())])
    return call
