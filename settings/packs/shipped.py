"""The packs that come with Penuche: whichever lie in `settings/worlds/` and `settings/rule_packs/`."""

import json
from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from campaigns import languages
from rules.errors import Refused
from settings.packs.format import Pack
from settings.packs.localising import local_pack
from settings.packs.reading import MANIFEST, read_pack

WORLDS = Path(__file__).resolve().parent.parent / "worlds"
RULE_PACKS = WORLDS.with_name("rule_packs")
FIRST_EDITIONS = Path(__file__).with_name("first_editions.json")


def files_in(folder: Path) -> dict[str, bytes]:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


@cache
def shipped() -> dict[str, Pack]:
    return _packs_in(WORLDS)


def shipped_rules() -> dict[str, Pack]:
    """In the table's language."""
    return _rules_in(languages.active())


@cache
def _rules_in(_language: str) -> dict[str, Pack]:
    return {key: local_pack(pack) for key, pack in _packs_in(RULE_PACKS).items()}


def shipped_rule_pack(name: str) -> Pack:
    if pack := shipped_rules().get(name.strip().casefold()):
        return pack
    message = _("name: There is no rule pack called “%(name)s”. Choose one of: %(packs)s.")
    raise Refused(message % {"name": name[:40], "packs": ", ".join(shipped_rules())})


def _packs_in(parent: Path) -> dict[str, Pack]:
    folders = sorted(manifest.parent for manifest in parent.glob(f"*/{MANIFEST}"))
    return {folder.name: _shipped(folder) for folder in folders}


def _shipped(folder: Path) -> Pack:
    files = files_in(folder)
    # A checkout on Windows may end its lines another way.
    digests = (sha256(path.encode() + files[path].replace(b"\r", b"")).digest() for path in sorted(files))
    version = sha256(b"".join(digests)).hexdigest()[:16]
    return replace(read_pack(files), is_shipped=True, version=version, folder=folder.name)


def first_edition(pack: Pack) -> dict[str, Any]:
    """The marks that a receipt would hold, had release 0.1.0 kept one for this shipped world."""
    return json.loads(FIRST_EDITIONS.read_bytes()).get(pack.manifest.name, {}) if pack.is_shipped else {}


def shipped_pack(world: str) -> Pack:
    if pack := shipped().get(world.casefold()):
        return pack
    message = _("There is no world called “%(name)s”. Choose one of: %(worlds)s.")
    raise Refused(message % {"name": world[:40], "worlds": ", ".join(shipped())})
