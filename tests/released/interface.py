"""What a program can lean on, a line each. Run as a script in a checkout, it prints that checkout's."""

import argparse
import ast
import os
from importlib import import_module
from inspect import Parameter, signature
from pathlib import Path
from pkgutil import resolve_name

import django
from django.urls import URLResolver, get_resolver
from pydantic import BaseModel

PACKAGES = [
    "accounts",
    "benchmarks",
    "campaigns",
    "characters",
    "penuche",
    "play",
    "rules",
    "settings",
    "story",
    "transfer",
]
DEFINITIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
MARKS = {Parameter.VAR_POSITIONAL: "*", Parameter.VAR_KEYWORD: "**", Parameter.KEYWORD_ONLY: "."}


def routes(patterns=None, prefix=""):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, route)
        elif not route.startswith("static/"):
            yield f"/{route}"


def api_operations():
    paths = import_module("penuche.api").api.get_openapi_schema()["paths"]
    return (f"{method.upper()} {path}" for path, methods in paths.items() for method in methods)


def flags():
    for command in import_module("penuche.cli").COMMANDS:
        yield command
        if command != "manage":
            parser = argparse.ArgumentParser(add_help=False)
            import_module(f"penuche.cli.{command.replace('-', '_')}").add_arguments(parser)
            yield from (f"{command} {flag}" for action in parser._actions for flag in action.option_strings)


def names(root):
    """Public functions and classes, and the classes' own public methods."""
    for path in sorted(path for package in PACKAGES for path in (root / package).rglob("*.py")):
        if "migrations" in path.parts or path.stem == "__main__":
            continue
        module = ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        for node in _public(ast.parse(path.read_text(encoding="utf-8"))):
            yield f"{module}:{node.name}"
            if isinstance(node, ast.ClassDef):
                methods = (each for each in _public(node) if not isinstance(each, ast.ClassDef))
                yield from (f"{module}:{node.name}.{each.name}" for each in methods)


def parameters_of(name):
    """`*` and `**` as in Python; `.` before one that is keyword-only, and `=` after one with a default."""
    function = resolve_name(name)
    if isinstance(function, type) and issubclass(function, BaseModel):  # Its signature is made lazily.
        return [f".{key}{'' if each.is_required() else '='}" for key, each in function.model_fields.items()]
    try:
        found = signature(function).parameters.values()
    except (TypeError, ValueError):  # A property, or a class that takes what a built-in one does.
        return []
    if type(function).__name__ == "prepared":  # It never took its blanks by name.
        found = [each if each.kind is each.KEYWORD_ONLY else each.replace(name="_") for each in found]
    return [
        f"{MARKS.get(each.kind, '')}{each.name}{'' if each.default is each.empty else '='}" for each in found
    ]


def _public(node):
    return (each for each in node.body if isinstance(each, DEFINITIONS) and not each.name.startswith("_"))


def lines(root):
    yield from (f"route {each}" for each in routes())
    yield from (f"api {each}" for each in api_operations())
    yield from (f"flag {each}" for each in flags())
    yield from (" ".join(["name", each, *parameters_of(each)]) for each in names(root))


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.conf"
    django.setup()
    print(*dict.fromkeys(lines(Path.cwd())), sep="\n")
