from __future__ import annotations

from typing import Self

from django.db import models
from django.db.models import Q

from campaigns.models.rows import HasViewer, Row
from campaigns.readers import EVERYONE, Reader, Readers


class UndoBy(models.TextChoices):
    #: Not a game action, or read-only since it came from an import.
    NOBODY = "nobody"
    GM = "gm"
    #: An edit, which the player who made it can take back too.
    ACTOR = "actor"


class EntryQuerySet(models.QuerySet["Entry"]):
    def told_to(self, member: HasViewer) -> Self:
        """What reached this member's open pages when it happened. To read the log, use `campaigns.log`."""
        viewer = member.viewer
        entries = self.filter(campaign_id=viewer.campaign_id)
        return entries if viewer.is_gm else entries.filter(Q(told_all=True) | Q(told__names=viewer.key))

    def about(self, row_id: object) -> Self:
        return self.filter(subjects__contains=str(row_id))


class Entry(Row):
    """One action, as the journal recorded it."""

    campaign = models.ForeignKey("campaigns.Campaign", models.CASCADE, related_name="+", db_index=False)
    #: Gapless in its campaign, so it never reaches a player: a gap would betray a secret.
    number = models.BigIntegerField()
    actor = models.ForeignKey("campaigns.Member", models.CASCADE, related_name="+")
    kind = models.CharField(max_length=40)
    #: What the log says; see `campaigns.log.lines.Line`.
    lines = models.JSONField(default=list)
    #: The ids of the rows that the lines are about, and of their ancestors.
    subjects = models.TextField(blank=True)
    #: Each changed row's before and after; see `campaigns.changes.Change`. Never for players.
    changes = models.JSONField(default=list)
    #: For each topic that changed, the players who may know so.
    invalidated = models.JSONField(default=dict)
    told_all = models.BooleanField(default=False)
    told = models.JSONField(default=dict)
    request_key = models.CharField(max_length=64, blank=True)
    undo_by = models.CharField(max_length=6, choices=UndoBy, default=UndoBy.GM)
    undone = models.BooleanField(default=False)

    objects = EntryQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="entries_in_order")]
        indexes = [
            models.Index(fields=["actor", "request_key"], name="entry_request_key"),
            models.Index(fields=["campaign", "kind", "number"], name="entry_kind"),
        ]

    def __str__(self) -> str:
        return f"{self.number}. {self.kind}"

    def readers(self) -> Readers:
        return EVERYONE if self.told_all else Readers.only(self.told)

    def is_undoable_by(self, member: Reader) -> bool:
        if self.undone or self.undo_by == UndoBy.NOBODY:
            return False
        return member.is_gm or (self.undo_by == UndoBy.ACTOR and self.actor_id == member.pk)


class Subject(models.Model):
    """One of an entry's `subjects`, as an index. `campaigns.log.subjects` keeps it."""

    derived = True

    campaign = models.ForeignKey("campaigns.Campaign", models.CASCADE, related_name="+", db_index=False)
    row = models.UUIDField()
    #: The entry's.
    number = models.BigIntegerField()

    class Meta:
        indexes = [
            models.Index(fields=["row", "number"], name="subject_history"),
            models.Index(fields=["campaign", "number"], name="subjects_in_order"),
        ]

    def __str__(self) -> str:
        return f"{self.number}. {self.row}"
