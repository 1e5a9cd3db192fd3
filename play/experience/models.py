from django.db import models
from django.utils.translation import gettext_lazy as _

from characters.building.models import Dealing, Request

#: The kind of the pool that holds a character's EP.
EXPERIENCE = "experience"


class LedgerLine(Dealing):
    """EP gained or spent."""

    is_record = True

    amount = models.IntegerField()
    #: What the pool held afterwards.
    balance = models.PositiveIntegerField()
    reason = models.CharField(_("reason"), max_length=300, blank=True)

    def __str__(self) -> str:
        return f"{self.amount:+d} {self.reason}"


class Purchase(Request):
    """An advance that a player asked for. Its cost is held back from their EP while it waits."""

    #: The attribute that the skill leans on.
    related = models.CharField(max_length=120, blank=True)
    cost = models.PositiveIntegerField(default=0)
