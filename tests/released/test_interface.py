"""A program written against a release keeps working: its routes, flags and names all still resolve."""

import subprocess
import sys
from enum import EnumType
from pathlib import Path
from pkgutil import resolve_name

import pytest

from compat.table import aliases
from tests.released import interface

RELEASES = sorted(Path(__file__).parent.glob("*/interface.txt"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.parent.name)


def promised(release, kind):
    lines = release.read_text(encoding="utf-8").splitlines()
    found = [line.removeprefix(f"{kind} ") for line in lines if line.startswith(f"{kind} ")]
    assert found
    return found


def what_breaks(old, new):
    """Why a call that fitted the old parameters might not fit the new; empty if every one does."""

    def bare(parameters):
        return [each.strip(".=") for each in parameters]

    def by_position(parameters):
        return bare(each for each in parameters if each[0] not in ".*")

    def needed(parameters):
        return set(bare(each for each in parameters if each[0] != "*" and each[-1] != "="))

    if lost := [each for each in bare(old) if each not in bare(new)]:
        return f"lost {lost}"
    if by_position(new)[: len(by_position(old))] != by_position(old):
        return f"no longer begins {by_position(old)}"
    return f"now needs {sorted(more)}" if (more := needed(new) - needed(old)) else ""


@each_release
@pytest.mark.parametrize(
    ("kind", "present"),
    [("route", interface.routes), ("api", interface.api_operations), ("flag", interface.flags)],
)
def test_every_route_and_flag_is_still_there(release, kind, present):
    promises = set(promised(release, kind))
    assert promises
    assert promises - set(present()) == set()


@each_release
def test_every_function_and_class_resolves_with_its_parameters(release):
    broken, promises = [], list(promised(release, "name"))
    assert promises
    for name, *parameters in map(str.split, promises):
        try:
            # An enum's parameters are Python's own, and are described differently since 3.12.
            if parameters[:2] == ["value", "names="] and isinstance(resolve_name(name), EnumType):
                continue
            if why := what_breaks(parameters, interface.parameters_of(name)):
                broken.append(f"{name} {why}")
        except (AttributeError, ImportError):
            broken.append(f"{name} is gone")
    assert not broken, "Add a row to compat/aliases.txt for each:\n" + "\n".join(broken)


@pytest.mark.parametrize(
    ("old", "new", "fits"),
    [
        ("a b=", "a b= c=", True),
        ("a .b", "a b", True),
        ("a b", "b a", False),
        ("a b", "a .b", False),
        ("a b=", "a b", False),
        ("a", "a .b", False),
        ("a", "b", False),
    ],
)
def test_the_check_knows_which_changes_break_a_call(old, new, fits):
    assert (not what_breaks(old.split(), new.split())) is fits


def test_every_row_of_the_alias_table_leads_somewhere():
    rows = [f"{module}:{name}" for module, names in aliases().items() for name in names]
    assert rows
    assert all(resolve_name(each) is not None for each in rows)


def test_a_renamed_parameter_is_still_taken_by_its_old_name():
    assert resolve_name("campaigns.templatetags.campaigns:draw")({}, pieces=None) == ""


def test_an_old_name_in_the_rules_needs_no_django():
    program = "import sys; from rules.wounds.systems.track import Track; assert 'django' not in sys.modules"
    subprocess.run([sys.executable, "-c", program], check=True, cwd=Path(__file__).parents[2])
