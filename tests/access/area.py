"""What an area states about itself, for the route and marker-word tests.

Each module in `areas/` has `plant(table)`, which makes its rows and secrets, and `ROUTES`.
It may also have `PRESET` and `RULES`, the house rules that it needs.
"""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from urllib.parse import urlsplit
from uuid import uuid4

import pytest
from django.urls import resolve

from tests.access import areas
from tests.factories import Table, UserFactory

OK, REFUSED, FORBIDDEN, MISSING, SIGN_IN = "ok", "refused", "forbidden", "missing", "sign in"


@dataclass(frozen=True)
class Outcomes:
    gm: str = OK
    owner: str = OK
    other: str = OK
    outsider: str = MISSING
    stranger: str = SIGN_IN


MEMBERS = Outcomes()
OWNER_OR_GM = Outcomes(other=FORBIDDEN)
#: Hidden from the other player altogether.
PRIVATE = Outcomes(other=MISSING)
GM_ONLY = Outcomes(owner=FORBIDDEN, other=FORBIDDEN)
GM_SECRET = Outcomes(owner=MISSING, other=MISSING)
SIGNED_IN = Outcomes(outsider=OK)
PUBLIC = Outcomes(outsider=OK, stranger=OK)


@dataclass(frozen=True)
class Route:
    """`request` reads "POST /c/{campaign}/log/{entry}/undo/"; the names are attributes of the table."""

    request: str
    outcomes: Outcomes
    #: The body, or a function of the table that gives it. Its strings take the same names.
    data: dict | Callable | None = None
    #: For the test client, such as `content_type`.
    options: dict | None = None

    @property
    def method(self):
        return self.request.split()[0]

    def path(self, table):
        return self.request.split()[1].format_map(table)

    def body(self, table):
        if callable(self.data):
            return self.data(table)
        return {k: v.format_map(table) if isinstance(v, str) else v for k, v in (self.data or {}).items()}


class AreaTable(Table):
    """A table with `hero`, the first player's character. An area adds its own rows as attributes."""

    def __init__(self, *cast):
        super().__init__(*cast)
        self.outsider = UserFactory()
        #: Each marker word, and whether the first player may read it.
        self.markers = {}
        self.kept_from_gm = set()

    @classmethod
    def for_area(cls, area):
        table = cls.make(getattr(area, "PRESET", "classic"), **getattr(area, "RULES", {}))
        table.hero = table.character("Ash", attributes={"Strength": 1}, skills={"Spear": 1})
        area.plant(table)
        return table

    def secret(self, kind, *, owner_sees=False, gm_sees=True):
        """A marker word to write into a secret. Whoever sees it must come across it, and nobody else may."""
        word = "Xyzzy" + "".join(filter(str.isalpha, kind)).lower() + "q"
        self.markers[word] = owner_sees
        if not gm_sees:
            self.kept_from_gm.add(word)
        return word

    def __getitem__(self, name):
        value = getattr(self, name)
        return getattr(value, "pk", value)


class AnyIds(dict):
    def __missing__(self, name):
        return uuid4()


def route_of(path):
    return resolve(urlsplit(path).path).route


def area_names():
    return [module.name for module in pkgutil.iter_modules(areas.__path__)]


def area_called(name):
    return import_module(f"{areas.__name__}.{name}")


#: `-k area-magic` runs every sweep over one area.
each_area = pytest.mark.parametrize("name", area_names(), ids="area-{}".format)
