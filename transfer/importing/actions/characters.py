"""Making sheets of an upload of characters."""

from enum import StrEnum
from typing import Any
from uuid import UUID

from django.utils import translation
from django.utils.translation import gettext as _

from campaigns import languages
from campaigns.access import require_gm
from campaigns.journal import OpenEntry, journal
from campaigns.models import Member, UndoBy
from characters.documents.reading import create_character
from characters.models import Character
from characters.models.note import MAX_TEXT
from characters.wounds.records import record
from characters.wounds.snapshots import patient_of
from rules.errors import Refused
from rules.wounds.health import Injury
from rules.wounds.systems import wound_system
from settings.bestiary.writing import make_entry
from transfer.importing import uploads

MAX_WOUNDS = 30


class Destination(StrEnum):
    PARTY = "party"
    NPCS = "npcs"
    BESTIARY = "bestiary"


def import_characters(
    actor: Member, upload_id: UUID, *, destination: Destination = Destination.PARTY, hidden: bool = False
) -> list[Character]:
    """A player's characters are their own. One undo takes back the whole import."""
    with journal(actor, "character.imported", undo_by=UndoBy.ACTOR) as entry:
        if destination is not Destination.PARTY:
            require_gm(actor)
        upload = uploads.upload_of(actor, upload_id)
        made = [_make(entry, document, destination, hidden=hidden) for document in uploads.wanted(upload)]
        upload.delete()
        return made


def _make(entry: OpenEntry, document: dict[str, Any], destination: Destination, *, hidden: bool) -> Character:
    is_npc, is_template = destination is not Destination.PARTY, destination is Destination.BESTIARY
    grades = [] if is_template else _grades(entry, document.get("wounds", []))
    document = document | _notes(document, is_npc=is_npc, has_wounds=bool(grades))
    document["hidden"] = is_template or (is_npc and hidden) or document.get("hidden", False)
    owner = None if entry.actor.is_gm else entry.actor
    try:
        character = create_character(entry, document, owner=owner, is_npc=is_npc, is_template=is_template)
    except Refused as refusal:
        raise Refused(f"{document['name']}: {refusal}") from None
    _wound(entry, character, grades)
    if is_template:
        make_entry(entry, character)
    entry.describe(_("%(name)s is imported.") % {"name": character}, about=character)
    return character


def _notes(document: dict[str, Any], *, is_npc: bool, has_wounds: bool) -> dict[str, str]:
    """Nothing is lost: what was not read stays with the sheet."""
    parts = [document.get("notes", "")]
    if document.get("wounds") and not has_wounds:
        parts.append(_("Wounds when imported: %s") % ", ".join(document["wounds"]))
    if document["unread"]:
        parts.append("\n".join([_("Not read by the import:"), *document["unread"]]))
    secret = [document.get("gm_notes", "")]
    # A stat block's notes are the GM's prep. Only our own JSON tells open notes from secret ones.
    if is_npc:
        kept = 1 if "npc" in document else 0
        parts, secret = parts[:kept], secret + parts[kept:]
    return {
        name: "\n\n".join(filter(None, texts))[:MAX_TEXT]
        for name, texts in (("notes", parts), ("gm_notes", secret))
    }


def _grades(entry: OpenEntry, wounds: list[str]) -> list[int]:
    """None at all unless this table's wound system knows every one."""
    system = wound_system(entry.campaign.rules)
    # Foundry's are in English at any table.
    with translation.override(languages.USUAL):
        english = system.grades()
    known = {name: grade for names in (english, system.grades()) for grade, name in enumerate(names, 1)}
    if system.uses_parts or len(wounds) > MAX_WOUNDS or not set(wounds) <= set(known):
        return []
    return [known[name] for name in wounds]


def _wound(entry: OpenEntry, character: Character, grades: list[int]) -> None:
    if not grades:
        return
    system = wound_system(entry.campaign.rules)
    before = patient = patient_of(character, entry.campaign.rules)
    for grade in grades:
        patient = patient.having(system.take(patient, Injury(grade, system.points_for(grade))).health)
    record(entry, character, before, patient)
