"""The import hook that gives each module in the alias table its old names back."""

from collections.abc import Sequence
from functools import partial
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

from compat.table import Alias, aliases, taking_old_names


class AliasFinder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        has_old_modules = "." in name and any(each.startswith(f"{name}.") for each in aliases())
        if name not in aliases() and not has_old_modules:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:
            return ModuleSpec(name, _GoneLoader(), is_package=has_old_modules)
        spec.loader = _KeptLoader(name, spec.origin)
        return spec


class _GoneLoader(Loader):
    """For a module that no longer exists."""

    def exec_module(self, module: ModuleType) -> None:
        _add_old_names(module)


class _KeptLoader(SourceFileLoader):
    """For a module that has lost some of its names."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _add_old_names(module)


class _Renamed(property):
    """A class's member, under its old name. As a property, a model's constructor takes it too."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        return getattr(owner if instance is None else instance, self.name)

    def __set__(self, instance: object, value: object) -> None:
        setattr(instance, self.name, value)


def _add_old_names(module: ModuleType) -> None:
    vars(module)["__getattr__"] = partial(_old_name, module.__name__)
    for name, alias in aliases().get(module.__name__, {}).items():
        owner, dot, member = name.partition(".")
        if dot:
            setattr(getattr(module, owner), member, _Renamed(alias.target))
        elif alias.parameters and alias.target == f"{module.__name__}:{name}":
            _take_old_parameters(module, name, alias)


def _take_old_parameters(module: ModuleType, name: str, alias: Alias) -> None:
    """For a function or a class that has kept its name and its place."""
    found = getattr(module, name)
    owner, attribute = (found, "__init__") if isinstance(found, type) else (module, name)
    setattr(owner, attribute, taking_old_names(getattr(owner, attribute), alias.parameters))


def _old_name(module: str, name: str) -> Any:
    rows = aliases().get(module, {})
    if name in rows:
        return rows[name].resolve()
    if "" in rows and not name.startswith("__"):
        return getattr(rows[""].resolve(), name)
    raise AttributeError(f"module {module!r} has no attribute {name!r}")
