"""An open entry on one character's health, for the actions that change it by hand."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from uuid import UUID

from campaigns.access import editable, not_found, require_gm
from campaigns.journal import OpenEntry, journal
from campaigns.models import Member, UndoBy
from characters.models import Character
from characters.wounds.snapshots import patient_of
from play.harm import injuries, wording
from rules.wounds.health import Health, Patient, Wound
from rules.wounds.protocol import WoundSystem
from rules.wounds.systems import wound_system


@dataclass(frozen=True)
class Bedside:
    """One character's health, read inside an open entry."""

    entry: OpenEntry
    character: Character
    patient: Patient
    system: WoundSystem

    def wound(self, number: int) -> Wound:
        if wound := self.patient.health.find(number):
            return wound
        raise not_found()

    def change(self, after: Health | Patient, text: str) -> None:
        """`text` may use %(name)s. The state that the change leaves is told after it."""
        after = self.patient.having(after) if isinstance(after, Health) else after
        after = injuries.store(self.entry, self.character, self.patient, after)
        said = f"{text % {'name': self.character}} {wording.state(self.character, after, self.system)}"
        self.entry.describe(said, about=self.character)


@contextmanager
def bedside(
    actor: Member, character_id: UUID, kind: str, *, gm_only: bool = False, undo_by: UndoBy = UndoBy.ACTOR
) -> Iterator[Bedside]:
    with journal(actor, kind, undo_by=UndoBy.GM if gm_only else undo_by) as entry:
        character, rules = editable(Character, actor, character_id), entry.campaign.rules
        if gm_only:
            require_gm(actor)
        yield Bedside(entry, character, patient_of(character, rules), wound_system(rules))
