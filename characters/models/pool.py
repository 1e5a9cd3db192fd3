from collections.abc import Iterator

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from characters.models.character import Character, HiddenWithNumbers
from rules.money import MAX_SUM

MAX_AMOUNT = MAX_SUM
AMOUNT_RANGE = [MinValueValidator(-MAX_AMOUNT), MaxValueValidator(MAX_AMOUNT)]
#: The kind of a party's pool whose changes are kept in a ledger. No other pool can go below 0.
MONEY = "money"
#: The topic invalidated by any change to a pool of the whole party.
PARTY_POOLS = "party-pools"


class Pool(HiddenWithNumbers):
    """A named counter: a character's, or with no character the whole party's."""

    parents = ("character",)
    owner_path = "character__owner"
    revealable = True
    named_with = "character"

    character = models.ForeignKey(Character, models.CASCADE, null=True, blank=True, related_name="+")
    #: Lets a rule find its own pool whatever it is called: "fudge", "grace", "experience", "magic".
    kind = models.CharField(max_length=30, blank=True)
    name = models.CharField(_("name"), max_length=120)
    amount = models.BigIntegerField(_("amount"), default=0, validators=AMOUNT_RANGE)
    #: What it holds when it is refilled.
    capacity = models.PositiveBigIntegerField(
        null=True, blank=True, validators=[MaxValueValidator(MAX_AMOUNT)]
    )

    class Meta:
        ordering = ["created"]
        constraints = [
            models.CheckConstraint(condition=Q(amount__gte=0) | Q(kind=MONEY), name="only_money_is_owed")
        ]

    def __str__(self) -> str:
        return self.name

    def topics(self) -> Iterator[str]:
        yield from super().topics()
        if self.character_id is None:
            yield PARTY_POOLS

    @property
    def is_money(self) -> bool:
        return self.kind == MONEY

    def can_hold(self, amount: int) -> bool:
        least = -MAX_AMOUNT if self.is_money else 0
        return least <= amount <= (MAX_AMOUNT if self.capacity is None else self.capacity)

    def can_be_spent_by(self, member: Member) -> bool:
        return self.character_id is None or self.is_editable_by(member)

    def can_be_raised_by(self, member: Member) -> bool:
        """What the rules give is the GM's to award. A pool that a player made up is theirs to keep."""
        return member.is_gm or (not self.kind and self.is_editable_by(member))
