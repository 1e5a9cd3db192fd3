"""Imports that are under way. They are no part of a campaign yet."""

from uuid import uuid4

from django.db import models
from django.utils import timezone

from campaigns.jobs.models import Job
from campaigns.models import Campaign, Member


class Upload(models.Model):
    class Kind(models.TextChoices):
        CHARACTERS = "characters"
        NOTES = "notes"

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    created = models.DateTimeField(default=timezone.now, editable=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=10, choices=Kind)
    #: About the file as a whole.
    remarks = models.JSONField(default=list)
    #: A file of characters, which is read again whenever the user mends its reading.
    source = models.BinaryField(default=b"")
    filename = models.TextField(default="")
    mends = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"{self.kind} from {self.member}"


class Candidate(models.Model):
    """One character or note of an upload."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    upload = models.ForeignKey(Upload, models.CASCADE, related_name="candidates")
    position = models.PositiveIntegerField()
    #: JSON as text, because PostgreSQL's JSON type would reorder the traits.
    document = models.TextField()
    #: JSON: the source's pieces with their fates, and the document as it was read.
    origin = models.TextField(default="")
    left_out = models.BooleanField(default=False)

    class Meta:
        ordering = ["position"]

    def __str__(self) -> str:
        return f"candidate {self.position}"


class Attachment(models.Model):
    """A picture of an upload, already re-encoded."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    upload = models.ForeignKey(Upload, models.CASCADE, related_name="attachments")
    path = models.TextField()
    data = models.BinaryField()
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()

    def __str__(self) -> str:
        return self.path


class Arrival(models.Model):
    """A campaign that is being written. Nobody sits at it until its rows and its search index are whole."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="+")
    job = models.ForeignKey(Job, models.SET_NULL, null=True, blank=True, related_name="+")
    created = models.DateTimeField(default=timezone.now, editable=False)

    def __str__(self) -> str:
        return f"arrival of {self.campaign}"
