"""Objectives that are ticked, and players' own notes."""

from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import not_found, require_gm, visible
from campaigns.journal import journal
from campaigns.models import Audience, Member, UndoBy
from campaigns.texts import keep_both
from settings.models import Article
from story.knowledge.models import Achievement, Remark, Subject
from story.knowledge.queries.contents import Wording
from story.knowledge.queries.notebook import own_note, remark_on
from story.knowledge.queries.sources import part_of
from story.scenes.outline import Kind


def set_objective(actor: Member, quest_id: UUID, key: str, *, done: bool) -> None:
    with journal(actor, "knowledge.objective") as entry:
        require_gm(actor)
        quest = visible(Article, actor, quest_id)
        if (part := part_of(actor, quest, key)).kind != Kind.CLUE:
            raise not_found()
        ticks = Achievement.objects.filter(scenario=quest, key=key)
        if done == bool(ticks):
            return
        for tick in ticks:
            entry.archive(tick)
        if done:
            entry.create(Achievement, scenario=quest, key=key)
        told = _("Done: %(objective)s") if done else _("Still to do: %(objective)s")
        words = Wording(Member.spectator(entry.campaign), [part.text]).plain(part.text)
        audience = Audience.GM if part.secret else Audience.TABLE
        entry.describe(told % {"objective": words}, about=quest, audience=audience)


def write_note(actor: Member, model: type[Subject], subject_id: UUID, *, text: str, version: str) -> None:
    with journal(actor, "knowledge.noted", undo_by=UndoBy.ACTOR) as entry:
        subject = visible(model, actor, subject_id)
        note = own_note(actor, subject)
        before = note.text if note else ""
        if (merged := keep_both(before, typed=text, version=version, editor=actor.name)) == before:
            return
        if note:
            entry.update(note, text=merged)
        else:
            note = entry.create(Remark, member=actor, text=merged, **remark_on(subject))
        told = _("%(name)s makes a note on what is known.") % {"name": actor}
        entry.describe(told, about=note, audience=Audience.OWNER)
