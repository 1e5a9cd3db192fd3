"""A new sheet goes to the GM, who approves it or sends it back."""

from collections.abc import Iterable
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable, require_gm, visible
from campaigns.journal import journal
from campaigns.models import Audience, Member, Row, UndoBy
from characters.building.drafts import draft_of
from characters.building.models import Build, BuildStatus
from characters.building.queries import lock_of_approval
from characters.building.writing import build_of
from characters.models import Character, Trait
from rules import creation
from rules.errors import Refused


def submit(actor: Member, character_id: UUID) -> None:
    with journal(actor, "character.submitted", undo_by=UndoBy.ACTOR) as entry:
        build = build_of(entry, editable(Character, actor, character_id))
        if build.stage != BuildStatus.DRAFT:
            raise Refused(_("This sheet has gone to the GM already."))
        entry.update(build, stage=BuildStatus.SUBMITTED, remark="")
        entry.describe(_("%(name)s is ready for the GM's approval.") % {"name": build.character}, about=build)


def approve(actor: Member, character_id: UUID, *, despite_warnings: bool = False) -> None:
    with journal(actor, "character.approved") as entry:
        require_gm(actor)
        character = visible(Character, actor, character_id)
        build = build_of(entry, character)
        if build.stage == BuildStatus.APPROVED:
            raise Refused(_("This sheet is approved already."))
        problems = " ".join(creation.budget(draft_of(actor, character), entry.campaign.rules).problems)
        if problems and not despite_warnings:
            raise Refused(
                _("Look at the sheet again before you accept it. %(problems)s") % {"problems": problems}
            )
        entry.update(build, stage=BuildStatus.APPROVED, remark="")
        entry.describe(_("The GM approves %(name)s.") % {"name": character}, about=character)
        if problems:
            # The GM's budget counts hidden traits too.
            accepted = _("Accepted as it is: %(problems)s") % {"problems": problems}
            entry.describe(accepted, about=character, audience=Audience.GM)


def send_back(actor: Member, character_id: UUID, *, remark: str = "") -> None:
    """This also reopens a sheet that was approved."""
    with journal(actor, "character.sent_back") as entry:
        require_gm(actor)
        build = build_of(entry, visible(Character, actor, character_id))
        entry.update(build, stage=BuildStatus.DRAFT, remark=remark)
        words = {"name": build.character, "remark": remark}
        entry.describe((_("The GM sends %(name)s back for changes. %(remark)s") % words).strip(), about=build)


def guard_undo(actor: Member, rows: Iterable[Row]) -> None:
    """Taking back an edit from before the approval would change the sheet as surely as a new edit."""
    touched = {row.character if isinstance(row, Trait | Build) else row for row in rows}
    for character in touched:
        if isinstance(character, Character) and (reason := lock_of_approval(actor, character)):
            raise Refused(reason)
