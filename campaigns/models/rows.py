"""The base of every table in a campaign, and the one way to see it.

A model declares its `parents` and its `owner_path`. From those come both `visibility_filter`, which is behind
`visible_to`, and `readers`, the same judgement on a row that is already in memory.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, ClassVar, Protocol, Self, TypeVar, cast
from uuid import UUID, uuid4

from django.db import models
from django.db.models import F, Q
from django.db.models.base import ModelState
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models.lookups import Unselective
from campaigns.readers import EVERYONE, GMS_ONLY, Reader, Readers

#: The topic that every live fragment watches.
EVERYTHING = "*"


class Audience(models.TextChoices):
    TABLE = "table", _("Everyone at the table")
    OWNER = "owner", _("Its owner and the GM")
    CHOSEN = "chosen", _("Chosen players")
    GM = "gm", _("Only the GM")


def choose(member_ids: Iterable[object]) -> dict[str, bool]:
    """A value for `chosen`. It is a mapping because both databases can test a JSON key."""
    return dict.fromkeys(sorted(map(str, member_ids)), True)


def audience_matching(readers: Readers) -> dict[str, Any]:
    """`audience` and `chosen` for a row or a line that these readers see."""
    if readers.players is None:
        return {"audience": Audience.TABLE, "chosen": {}}
    return {"audience": Audience.CHOSEN, "chosen": choose(readers.players)}


class Row(models.Model):
    """Anything that the journal can change."""

    #: Changing one of these changes what people may see, so their whole page refreshes.
    visibility_fields: ClassVar[frozenset[str]] = frozenset()
    #: Files and credentials, which the journal must not copy.
    unjournalled: ClassVar[frozenset[str]] = frozenset()
    #: Made from other rows, so it is rebuilt rather than exported.
    derived: ClassVar[bool] = False
    #: Invalidated by a change to the row itself, and not, as its `topics` are, by one to its parts.
    own_topics: ClassVar[tuple[str, ...]] = ()

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    created = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        abstract = True

    @classmethod
    def from_db(  # type: ignore[override]  # The stubs are of a later Django.
        cls, db: str | None, field_names: Collection[str], values: Collection[Any]
    ) -> Self:
        """Filled in as unpickling would. `__init__` sets the fields one by one, which takes far longer."""
        row = cls.__new__(cls)
        vars(row).update(zip(field_names, values, strict=True), _state=ModelState())
        row._state.adding, row._state.db = False, db
        return row

    def readers(self) -> Readers:
        return EVERYONE

    def is_visible_to(self, member: Reader) -> bool:
        return member in self.readers()

    def ancestors(self) -> Iterator[Row]:
        return iter(())

    def topics(self) -> Iterator[str]:
        """What a live fragment can watch to hear of a change to this row."""
        yield str(self.pk)
        yield self._meta.label_lower


R = TypeVar("R", bound="CampaignRow", covariant=True)


@dataclass(frozen=True)
class Viewer:
    """All of a member that `visibility_filter` may depend on."""

    campaign_id: UUID
    pk: UUID
    #: Their id as a key of `chosen`.
    key: str
    is_gm: bool

    @property
    def viewer(self) -> Viewer:
        return self


class HasViewer(Protocol):
    """A `Member`, or their `Viewer`."""

    @property
    def viewer(self) -> Viewer: ...


class RowQuerySet(models.QuerySet[R]):
    def visible_to(self, member: HasViewer) -> Self:
        viewer = member.viewer
        return self.filter(
            self.model.visibility_filter(viewer), Unselective(F("campaign_id"), viewer.campaign_id)
        )

    def with_ancestors(self) -> Self:
        """Load all that `readers` and `holder_ids` need."""
        paths = list(self.model.ancestor_paths())
        return self.select_related(*paths) if paths else self


class RowManager(models.Manager[R]):
    def get_queryset(self) -> RowQuerySet[R]:
        return _unarchived(self.model).using(self._db)

    def including_archived(self) -> RowQuerySet[R]:
        return RowQuerySet(self.model, using=self._db)

    def filter(self, *conditions: Any, **lookups: Any) -> RowQuerySet[R]:
        return self.get_queryset().filter(*conditions, **lookups)

    def visible_to(self, member: HasViewer) -> RowQuerySet[R]:
        if self is not self.model.objects:  # One row's related rows.
            return self.get_queryset().visible_to(member)
        return _visible(self.model, member.viewer).all()


# Building a filter takes longer than running it. These two are only ever copied, so they hold no rows.


@cache
def _unarchived(model: type[R]) -> RowQuerySet[R]:
    return RowQuerySet(model).filter(archived=False)


@lru_cache(maxsize=512)
def _visible(model: type[R], viewer: Viewer) -> RowQuerySet[R]:
    return _unarchived(model).visible_to(viewer)


class CampaignRow(Row):
    #: Foreign keys to the rows that this one is part of. It is hidden when any of them is.
    parents: ClassVar[tuple[str, ...]] = ()
    #: The lookup to the member who owns it, such as "character__owner". It runs through `parents`.
    owner_path: ClassVar[str] = ""
    #: A record of something that happened, such as a roll. It neither refreshes its parents' pages
    #: nor stops them being undone.
    is_record: ClassVar[bool] = False

    campaign = models.ForeignKey("campaigns.Campaign", models.CASCADE, related_name="+")
    archived = models.BooleanField(default=False)

    objects: ClassVar[RowManager[Self]] = RowManager()

    class Meta:
        abstract = True

    @classmethod
    def visibility_filter(cls, member: Viewer, path: str = "") -> Q:
        allowed = Q()
        for name, parent in cls._parent_models():
            through = f"{path}{name}__"
            seen = Q(**{f"{through}archived": False}) & parent.visibility_filter(member, through)
            allowed &= seen | Q(**{f"{through}isnull": True}) if cls._meta.get_field(name).null else seen
        return allowed

    def readers(self) -> Readers:
        readers = EVERYONE
        for parent in self._parent_rows():
            readers &= parent.readers()
        return readers

    @classmethod
    def holder_paths(cls) -> tuple[str, ...]:
        """The lookups to those who see and change it as an owner does: its owner, and then any borrower."""
        first, through, _rest = cls.owner_path.partition("__")
        if not through:
            return (first,) if first else ()
        parent = cast("type[CampaignRow]", cls._meta.get_field(first).related_model)
        return tuple(f"{first}__{path}" for path in parent.holder_paths())

    @classmethod
    def held_by(cls, member: Reader, path: str = "") -> Q:
        held = Q(*((path + each, member.pk) for each in cls.holder_paths()), _connector=Q.OR)
        return held | Q(**{path + flag: True}) if (flag := cls.sharing_path()) else held

    @classmethod
    def sharing_path(cls) -> str:
        """The lookup to a flag that makes everyone at the table a holder, if it can have one."""
        first, through, _rest = cls.owner_path.partition("__")
        if not through:
            return ""
        flag = cast("type[CampaignRow]", cls._meta.get_field(first).related_model).sharing_path()
        return flag and f"{first}__{flag}"

    def holders(self) -> Readers:
        flag = self.sharing_path()
        return EVERYONE if flag and self._value_at(flag) else Readers.only(self.holder_ids())

    def holder_ids(self) -> list[UUID]:
        return [each for each in map(self._member_at, self.holder_paths()) if each]

    def has_holder(self, member: Reader) -> bool:
        flag = self.sharing_path()
        return member.pk in self.holder_ids() or bool(flag and self._value_at(flag))

    @property
    def player_id(self) -> UUID | None:
        """Whom it waits on: its borrower, or else its owner."""
        return next(reversed(self.holder_ids()), None)

    def owning_member_id(self) -> UUID | None:
        return self._member_at(self.owner_path) if self.owner_path else None

    def _member_at(self, path: str) -> UUID | None:
        return self._value_at(f"{path}_id")

    def _value_at(self, path: str) -> Any:
        row: Any = self
        for step in path.split("__"):
            row = row and getattr(row, step)
        return row

    def is_editable_by(self, member: Reader) -> bool:
        return member.is_gm or (self.has_holder(member) and self.is_visible_to(member))

    def ancestors(self) -> Iterator[Row]:
        for parent in self._parent_rows():
            yield parent
            yield from parent.ancestors()

    def topics(self) -> Iterator[str]:
        yield from super().topics()
        if not self.is_record:
            for parent in self._parent_rows():
                yield from parent.topics()

    @classmethod
    def ancestor_paths(cls) -> Iterator[str]:
        for name, parent in cls._parent_models():
            yield name
            yield from (f"{name}__{path}" for path in parent.ancestor_paths())

    @classmethod
    def _parent_models(cls) -> Iterator[tuple[str, type[CampaignRow]]]:
        for name in cls.parents:
            yield name, cast("type[CampaignRow]", cls._meta.get_field(name).related_model)

    def _parent_rows(self) -> Iterator[CampaignRow]:
        return (parent for name in self.parents if (parent := getattr(self, name)))


class SecretRow(CampaignRow):
    """A row with an audience of its own."""

    visibility_fields = frozenset({"audience", "chosen", "owner_id", "borrower_id", "is_shared"})
    #: Whether the GM can hide and reveal it at will, through `campaigns.actions.secrets`.
    revealable: ClassVar[bool] = False
    #: The parent whose name tells it from its namesakes, as for one gift on three bandits.
    named_with: ClassVar[str] = ""

    audience = models.CharField(max_length=6, choices=Audience, default=Audience.TABLE)
    chosen = models.JSONField(default=dict, blank=True)

    class Meta:
        abstract = True

    @classmethod
    def visibility_filter(cls, member: Viewer, path: str = "") -> Q:
        if member.is_gm:
            return super().visibility_filter(member, path)

        def where(**lookups: object) -> Q:
            return Q(**{path + lookup: value for lookup, value in lookups.items()})

        own = where(audience=Audience.TABLE) | where(audience=Audience.CHOSEN, chosen__names=member.key)
        if cls.owner_path:
            own |= where(audience__in=[Audience.OWNER, Audience.CHOSEN]) & cls.held_by(member, path)
        return own & super().visibility_filter(member, path)

    def readers(self) -> Readers:
        return self.own_readers() & super().readers()

    def own_readers(self) -> Readers:
        """Those it is meant for, whether or not its `covers` let them see it."""
        match self.audience:
            case Audience.TABLE:
                return EVERYONE
            case Audience.OWNER:
                return self.holders()
            case Audience.CHOSEN:
                return self.holders() | Readers.only(self.chosen)
        return GMS_ONLY

    def hidden_with(self) -> Iterator[SecretRow]:
        """The rows that hide this one while they are hidden, nearest first."""
        return (each for each in self.ancestors() if isinstance(each, SecretRow))

    def audience_columns(self, audience: str, chosen: Iterable[object] = ()) -> dict[str, Any]:
        """What to write when the GM hides or reveals this row by itself."""
        return {"audience": audience, "chosen": choose(chosen)}

    def audience_within(self, limit: Readers) -> dict[str, Any]:
        """The widest `audience` and `chosen` that add no reader, and have none outside the limit."""
        if self.own_readers() <= limit:
            return {"audience": self.audience, "chosen": self.chosen}
        players = (self.own_readers() & limit).players
        # An owner reads whatever is for chosen players.
        if players and self.holders() <= limit:
            return {"audience": Audience.CHOSEN.value, "chosen": choose(players)}
        return {"audience": Audience.GM.value, "chosen": {}}

    @property
    def full_name(self) -> str:
        parent = self.named_with and getattr(self, self.named_with)
        return gettext("%(part)s (%(whole)s)") % {"part": self, "whole": parent} if parent else str(self)

    @property
    def is_secret(self) -> bool:
        return self.audience != Audience.TABLE
