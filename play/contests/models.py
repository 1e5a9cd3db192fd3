from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models import CampaignRow, SecretRow
from characters.models import Character
from play.rolls.models import RESULT_RANGE, OwedRoll, Owing
from play.rolls.opposing import Opponent
from rules.contests import MAX_TARGET, Goal, Score, Scoring

SCORINGS = [(Scoring.WINS.value, _("Wins")), (Scoring.MARGIN.value, _("Total margin"))]


class Contest(SecretRow):
    """Its character rolls first in each exchange. The other side is a character, or a name and a level."""

    parents = ("character", "opponent")
    owner_path = "character__owner"

    name = models.CharField(_("name"), max_length=120)
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    trait = models.CharField(_("trait"), max_length=120)
    opponent = models.ForeignKey(Character, models.CASCADE, null=True, blank=True, related_name="+")
    opponent_name = models.CharField(max_length=100, blank=True)
    opponent_trait = models.CharField(max_length=120, blank=True)
    #: Stands in for the opponent's own.
    level = models.SmallIntegerField(null=True, blank=True, validators=RESULT_RANGE)
    scoring = models.CharField(max_length=6, choices=SCORINGS)
    target = models.PositiveSmallIntegerField(
        validators=[MinValueValidator(1), MaxValueValidator(MAX_TARGET)]
    )
    #: The score follows from the exchanges' rolls; see `scoring.keep_score`.
    points = models.PositiveIntegerField(default=0)
    opponent_points = models.PositiveIntegerField(default=0)
    #: The GM has taken it off the table, decided or not.
    is_closed = models.BooleanField(default=False)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.name

    @property
    def goal(self) -> Goal:
        return Goal(Scoring(self.scoring), self.target)

    @property
    def score(self) -> Score:
        return Score(self.points, self.opponent_points)

    @property
    def other_side(self) -> Opponent:
        return Opponent(self.opponent, self.opponent_trait, self.level, self.opponent_name)


class Exchange(CampaignRow):
    """One opposed roll of a contest, from when it is owed."""

    parents = ("contest",)

    contest = models.ForeignKey(Contest, models.CASCADE, related_name="+")
    owed = models.ForeignKey(OwedRoll, models.CASCADE, related_name="+")
    number = models.PositiveIntegerField()

    class Meta:
        ordering = ["number"]

    def __str__(self) -> str:
        return str(self.contest)

    @property
    def margin(self) -> int | None:
        """None until both sides have rolled. A win that the GM gives, whatever the dice, is by 1 at least."""
        if self.owed.state == Owing.WAIVED:
            return 1
        if (roll := self.owed.roll) is None:
            return None
        other = roll.opponent
        margin = (roll.result or 0) - (other.result or 0) if other else None
        verdict = roll.verdict
        if verdict is None and other and other.verdict is not None:
            verdict = not other.verdict
        if verdict is None:
            return margin
        return max(margin or 0, 1) if verdict else min(margin or 0, -1)
