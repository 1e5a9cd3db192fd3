from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import ClassVar, Self
from uuid import UUID

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import OuterRef, Subquery
from django.utils.translation import gettext_lazy as _

from campaigns.log.lines import load_rows
from campaigns.models import Audience, Entry, Member, Row, SecretRow
from campaigns.models.rows import RowManager, RowQuerySet, Viewer
from campaigns.readers import Readers
from characters.models import Character, Pool, Trait
from characters.pools.kinds import FUDGE
from rules.sheets import Scope

MAX_LABEL = 300
MAX_RESULT = 9999
#: The kind of a roll that is made in a fight.
FIGHT = "fight"
RESULT_RANGE = [MinValueValidator(-MAX_RESULT), MaxValueValidator(MAX_RESULT)]


class Figures(SecretRow):
    """The numbers of a roll. Whatever its audience may not know is left empty."""

    trait = models.CharField(_("trait"), max_length=120, blank=True)
    trait_kind = models.CharField(max_length=10, blank=True)
    #: The trait's level before any modifier.
    level = models.SmallIntegerField(null=True, blank=True, validators=RESULT_RANGE)
    dice = models.CharField(_("dice"), max_length=200, blank=True)
    faces = models.JSONField(default=list, blank=True)
    natural = models.SmallIntegerField(null=True, blank=True, validators=RESULT_RANGE)
    steps = models.JSONField(default=list, blank=True)
    result = models.SmallIntegerField(_("result"), null=True, blank=True, validators=RESULT_RANGE)
    #: None when there was nothing to beat, or the verdict is not in yet.
    success = models.BooleanField(null=True, blank=True)
    critical = models.SmallIntegerField(default=0)
    #: The results that it had before it was re-rolled, shifted or corrected.
    earlier = models.JSONField(default=list, blank=True)
    #: The model and id of each trait or effect that the steps name, apart from a roll's `source`.
    cites = models.JSONField(default=list, blank=True)

    class Meta:
        abstract = True

    @cached_property
    def cited(self) -> list[Row]:
        return list(load_rows(self.cites).values())

    def names_a_secret_from(self, member: Member) -> bool:
        """The GM may hide a gift or an effect long after the roll."""
        return not (member.is_gm or all(row.is_visible_to(member) for row in self.cited))


class Stepwise(models.TextChoices):
    """A roll that is still being thrown, one die at a time."""

    OPEN = "open", _("One at a time")
    BLIND = "blind", _("One at a time, blind")


def _unspent_points(character: OuterRef | UUID | None) -> models.QuerySet[Pool, str]:
    pools = Pool.objects.filter(character=character, kind=FUDGE, amount__gt=0)
    return pools.values_list("audience", flat=True)[:1]


class RollQuerySet(RowQuerySet["Roll"]):
    def with_ancestors(self) -> Self:
        return (
            super()
            .with_ancestors()
            .annotate(points_audience=Subquery(_unspent_points(OuterRef("character"))))
        )


class RollManager(RowManager["Roll"]):
    def including_archived(self) -> RollQuerySet:
        """The log reads its rolls through this, so that a page of cards costs no query for each."""
        return RollQuerySet(self.model, using=self._db)


class Roll(Figures):
    """Every column is safe to show to the roll's audience. Rules read `truth`, which may hold more."""

    parents = ("character",)
    owner_path = "owner"
    is_record = True

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, null=True, blank=True, related_name="+")
    #: The trait that the roll shows openly. Hiding it later hides the roll.
    source = models.ForeignKey(Trait, models.SET_NULL, null=True, blank=True, related_name="+")
    #: The player whose roll it is; empty for the GM's own.
    owner = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")
    #: Who is named as rolling, when no character is.
    roller = models.CharField(max_length=100, blank=True)
    #: The rule that called for it, such as "reaction" or "feat".
    kind = models.CharField(max_length=30, blank=True)
    label = models.CharField(_("label"), max_length=MAX_LABEL, blank=True)
    #: In an opposed roll, the minimum result.
    difficulty = models.SmallIntegerField(_("difficulty"), null=True, blank=True, validators=RESULT_RANGE)
    opposed = models.BooleanField(default=False)
    opponent = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    #: False for dice that give a bare number.
    on_ladder = models.BooleanField(default=True)
    typed = models.BooleanField(default=False)
    #: A secret went into the result, so the dice and the sum are in the `Working` alone.
    withheld = models.BooleanField(default=False)
    #: The GM announces the verdict. Secret effects count in the `Working` alone.
    important = models.BooleanField(default=False)
    #: Given by the GM or bought with a point, whatever the numbers say.
    verdict = models.BooleanField(null=True, blank=True)
    #: What it led to has happened, or its rule forbids points, so none can be spent on it now.
    final = models.BooleanField(default=False)
    #: Whether it counts toward advancement: empty, "nominated" or "confirmed".
    significance = models.CharField(max_length=9, blank=True)
    stepwise = models.CharField(max_length=5, choices=Stepwise, blank=True)
    #: Who has the GM's leave to re-roll one die.
    reroller = models.ForeignKey(Character, models.SET_NULL, null=True, blank=True, related_name="+")

    objects: ClassVar[RollManager] = RollManager()

    class Meta:
        ordering = ["created"]
        indexes = [models.Index(fields=["campaign", "created"], name="rolls_in_order")]

    def __str__(self) -> str:
        return self.character.name if self.character else self.roller

    @classmethod
    def holder_paths(cls) -> tuple[str, ...]:
        return ("owner", "character__borrower")

    @classmethod
    def visibility_filter(cls, member: Viewer, path: str = "") -> models.Q:
        if member.is_gm:
            return super().visibility_filter(member, path)
        # Not a parent, since a roll outlives a trait that is taken off the sheet.
        shown = models.Q(**{f"{path}source__isnull": True}) | Trait.visibility_filter(
            member, f"{path}source__"
        )
        return super().visibility_filter(member, path) & shown

    def readers(self) -> Readers:
        if self.source and self.source.is_secret:
            return super().readers() & self.source.readers()
        return super().readers()

    def hidden_with(self) -> Iterator[SecretRow]:
        yield from filter(None, [self.source])
        yield from super().hidden_with()

    @property
    def has_working(self) -> bool:
        return self.withheld or self.important or self.stepwise == Stepwise.BLIND

    @property
    def truth(self) -> Figures:
        return self.working if self.has_working else self

    def figures_for(self, member: Member) -> Figures:
        if self.has_working and self.working.is_visible_to(member):
            return self if self.working.names_a_secret_from(member) else self.working
        return self

    def answer_known_to(self, member: Member) -> Roll | None:
        """The other half of an opposed roll, which tells whom a GM's roll is about."""
        return self.opponent if self.opponent and self.opponent.is_visible_to(member) else None

    def is_played_by(self, member: Member) -> bool:
        return member.is_gm or (self.character or self).has_holder(member)

    @property
    def is_the_gms(self) -> bool:
        return self.player_id is None and (self.character is None or self.character.follows_npc_rules)

    @property
    def takes_points(self) -> bool:
        # A fight gives its own verdicts, and gives them again when it reworks the exchange.
        is_open = self.verdict is None or self.kind == FIGHT
        return self.on_ladder and is_open and not (self.final or self.stepwise)

    @cached_property
    def points_audience(self) -> str | None:
        """That of its character's Fudge points; None when there are none to spend."""
        return next(iter(_unspent_points(self.character_id)), None)

    def has_points_known_to(self, member: Member) -> bool:
        return self.points_audience is not None and (member.is_gm or self.points_audience != Audience.GM)

    @property
    def is_contested(self) -> bool:
        """It has no success of its own that a point could buy."""
        return self.opposed or self.kind == FIGHT

    @property
    def awaits_verdict(self) -> bool:
        """In a fight the exchange is the verdict."""
        return self.important and self.verdict is None and self.kind != FIGHT

    @property
    def could_become_important(self) -> bool:
        """Not in a fight, whose exchange may have shown the result: there the GM marks the fight instead."""
        return (
            self.character_id is not None and self.takes_points and not (self.important or self.kind == FIGHT)
        )

    def may_be_rerolled_by(self, member: Member) -> bool:
        return member.is_gm or (self.reroller is not None and self.reroller.has_holder(member))

    @classmethod
    def ancestor_paths(cls) -> Iterator[str]:
        # No ancestors, but whatever shows a roll needs them too.
        yield from (*super().ancestor_paths(), "source", "working")


class Working(Figures):
    """The whole truth of a roll that rests on a secret."""

    parents = ("roll",)

    roll = models.OneToOneField(Roll, models.CASCADE, related_name="working")

    def __str__(self) -> str:
        return str(self.roll)

    @classmethod
    def ancestor_paths(cls) -> Iterator[str]:
        yield from ("roll", "roll__character", "roll__source")


class Consequence(SecretRow):
    """What came of a roll, kept so that it can be taken back. See `play.rolls.consequences`."""

    is_record = True

    #: Where it was written, which may be later than the roll.
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    roll = models.ForeignKey(Roll, models.CASCADE, related_name="+")
    other = models.ForeignKey(Roll, models.CASCADE, null=True, blank=True, related_name="+")
    kind = models.CharField(max_length=30, blank=True)
    #: Whatever its rule needs in order to decide again.
    context = models.JSONField(default=dict, blank=True)
    #: What the decision rested on.
    verdict = models.TextField(blank=True)
    #: A later verdict, in spite of which it was left to stand.
    kept_despite = models.TextField(blank=True)
    #: Its share of the entry; see `campaigns.journal.Part`.
    changes = models.JSONField(default=list, blank=True)
    lines = models.JSONField(default=list, blank=True)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.kind


class Owing(models.TextChoices):
    WAITING = "waiting"
    ROLLED = "rolled"
    WAIVED = "waived"
    CANCELLED = "cancelled"


class OwedRoll(SecretRow):
    """A check that a rule or the GM demands. Its fields are explained on `Attempt`."""

    parents = ("character",)
    owner_path = "character__owner"

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    #: Names its consequence; see `play.rolls.owed.after_owed_roll`.
    kind = models.CharField(max_length=30, blank=True)
    reason = models.CharField(_("reason"), max_length=MAX_LABEL, blank=True)
    #: Whatever the consequence needs to know. It is never shown.
    context = models.JSONField(default=dict, blank=True)
    state = models.CharField(max_length=9, choices=Owing, default=Owing.WAITING)
    roll = models.ForeignKey(Roll, models.SET_NULL, null=True, blank=True, related_name="+")

    trait = models.CharField(_("trait"), max_length=120, blank=True)
    #: The traits to choose among, when `trait` reads "Tracking or Lore".
    either = models.JSONField(default=list, blank=True)
    level = models.SmallIntegerField(null=True, blank=True, validators=RESULT_RANGE)
    modifiers = models.JSONField(default=list, blank=True)
    scope = models.CharField(max_length=10, default=Scope.ALL.value)
    difficulty = models.SmallIntegerField(_("difficulty"), null=True, blank=True, validators=RESULT_RANGE)
    dice = models.CharField(_("dice"), max_length=200, blank=True)
    roll_audience = models.CharField(max_length=6, blank=True)
    plain = models.BooleanField(default=False)
    ignores_wounds = models.BooleanField(default=False)
    important = models.BooleanField(default=False)
    against = models.ForeignKey(Roll, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["created"]
        indexes = [models.Index(fields=["campaign", "state"], name="owed_by_state")]

    def __str__(self) -> str:
        return self.reason or self.trait
