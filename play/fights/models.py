from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models import Audience, CampaignRow, Member, SecretRow
from characters.models import Character
from play.rolls.models import Roll
from rules.combat.field import MAX_ROOM
from rules.combat.hits import Placed
from rules.combat.orders import Tactic
from rules.combat.structures import Structure


class FightPhase(models.TextChoices):
    PREPARED = "prepared"
    INITIATIVE = "initiative"
    ROLLING = "rolling"
    #: The exchange is worked out, and its wounds wait for the GM.
    WOUNDS = "wounds"
    OVER = "over"


RUNNING = (FightPhase.INITIATIVE, FightPhase.ROLLING, FightPhase.WOUNDS)


class NpcDice(models.TextChoices):
    USUAL = "usual", _("As the house rules say")
    UNROLLED = "unrolled", _("Unrolled: an NPC scores its trait")
    SHARED = "shared", _("One 2dF roll serves all NPCs")


class Fight(SecretRow):
    """The GM's alone until it starts."""

    audience = models.CharField(max_length=6, choices=Audience, default=Audience.GM)
    name = models.CharField(_("name"), max_length=100)
    structure = models.CharField(max_length=12, default=Structure.SIMULTANEOUS.value)
    room = models.PositiveSmallIntegerField(default=MAX_ROOM)
    #: The difficulty that range and light give a shot.
    range = models.SmallIntegerField(default=0)
    by_side = models.BooleanField(default=False)
    initiative_each_round = models.BooleanField(default=False)
    #: The players roll their own initiative or points in later rounds too, as they do in the first.
    waits_for_initiative = models.BooleanField(default=False)
    #: Explained on `rules.combat.field.Field`.
    offence_bares = models.BooleanField(default=False)
    npc_dice = models.CharField(max_length=8, choices=NpcDice, default=NpcDice.USUAL)
    #: The NPCs roll as soon as the players have.
    npcs_answer = models.BooleanField(default=True)
    #: Hidden luck counts on its attacks and defences, so players are told verdicts but no results.
    important = models.BooleanField(default=False)

    stage = models.CharField(max_length=10, choices=FightPhase, default=FightPhase.PREPARED)
    round = models.PositiveIntegerField(default=0)
    #: Counts exchanges and turns. A tap names the beat that it saw, so a late one can't act on the next.
    beat = models.PositiveIntegerField(default=0)
    #: The beat of a miss that has just passed the turn by itself.
    missed_on = models.PositiveIntegerField(null=True, blank=True)
    #: These three are explained on `rules.combat.pacing.Progress`.
    order = models.JSONField(default=list, blank=True)
    acted = models.JSONField(default=list, blank=True)
    segment = models.JSONField(default=dict, blank=True)

    class Meta:
        ordering = ["-created"]

    def __str__(self) -> str:
        return self.name

    @property
    def is_running(self) -> bool:
        return self.stage in RUNNING


class Combatant(SecretRow):
    """A character's place in a fight. Players can face an NPC whose sheet stays hidden from them."""

    parents = ("fight",)
    owner_path = "character__owner"

    fight = models.ForeignKey(Fight, models.CASCADE, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    side = models.CharField(_("side"), max_length=40)
    #: The round at whose start a hidden combatant appears.
    arrives = models.PositiveSmallIntegerField(null=True, blank=True)
    fled = models.BooleanField(default=False)
    #: Where they differ from the defaults of `rules.combat.orders.Orders`.
    orders = models.JSONField(default=dict, blank=True)

    skipped = models.BooleanField(default=False)
    #: These three are explained on `rules.combat.field.Fighter`.
    committed = models.CharField(max_length=16, default=Tactic.NORMAL.value)
    hasted = models.BooleanField(default=False)
    attacked_by = models.JSONField(default=list, blank=True)
    #: None until they are rolled for this round.
    points = models.PositiveSmallIntegerField(null=True, blank=True)
    #: The ids of the effects that this round, or turn, counts against.
    counting = models.JSONField(default=list, blank=True)
    #: How they stood when the fight ended: the headline and the tone of a `Hurt`.
    final_health = models.CharField(max_length=100, blank=True)
    final_tone = models.CharField(max_length=4, blank=True)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.character.name


class Stance(SecretRow):
    """Apart from the other orders, so that changing it tells an opponent nothing."""

    parents = ("combatant",)
    owner_path = "combatant__character__owner"

    audience = models.CharField(max_length=6, choices=Audience, default=Audience.OWNER)
    combatant = models.ForeignKey(Combatant, models.CASCADE, related_name="+")
    value = models.SmallIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.value:+d}"


class FightRoll(SecretRow):
    """A combatant's roll toward one beat's exchange or order. Players are told only that it was made."""

    parents = ("combatant",)

    audience = models.CharField(max_length=6, choices=Audience, default=Audience.GM)
    combatant = models.ForeignKey(Combatant, models.CASCADE, related_name="+")
    beat = models.PositiveIntegerField()
    role = models.CharField(max_length=6)
    roll = models.ForeignKey(Roll, models.CASCADE, related_name="+")
    #: The fight's own modifiers in the roll. The exchange works them out afresh for each foe.
    modifiers = models.JSONField(default=list, blank=True)
    #: As it was when rolled, so that a point spent afterwards is noticed.
    result = models.SmallIntegerField()
    #: The total of the 2dF that all the NPCs share.
    shared = models.SmallIntegerField(null=True, blank=True)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.role


class Exchange(CampaignRow):
    """A simultaneous round, one attack in turns, or a story element."""

    parents = ("fight",)

    fight = models.ForeignKey(Fight, models.CASCADE, related_name="+")
    round = models.PositiveIntegerField()
    beat = models.PositiveIntegerField()

    class Meta:
        ordering = ["beat"]

    def __str__(self) -> str:
        return f"{self.round}.{self.beat}"


class Ruling(models.TextChoices):
    NO_HIT = "no_hit"
    PROPOSED = "proposed"
    ACCEPTED = "accepted"
    DROPPED = "dropped"


class Strike(CampaignRow):
    """One attack in an exchange, with the wound that it proposes. In a story element, just a result."""

    parents = ("exchange", "attacker", "defender")

    exchange = models.ForeignKey(Exchange, models.CASCADE, related_name="+")
    attacker = models.ForeignKey(Combatant, models.CASCADE, related_name="+")
    defender = models.ForeignKey(Combatant, models.CASCADE, null=True, blank=True, related_name="+")
    #: None when it `is_veiled`.
    attack = models.SmallIntegerField(null=True, blank=True)
    #: None as well when the attack was unopposed.
    defence = models.SmallIntegerField(null=True, blank=True)
    degree = models.SmallIntegerField(default=0)
    verdict = models.CharField(max_length=10, blank=True)
    critical = models.BooleanField(default=False)
    remark = models.CharField(max_length=200, blank=True)
    #: An NPC's dice for the attack or the defence, where they were thrown in the open.
    open_faces = models.JSONField(default=dict, blank=True)

    ruling = models.CharField(max_length=8, choices=Ruling, default=Ruling.NO_HIT)
    #: A `rules.combat.hits.Placed`.
    placed = models.CharField(max_length=6, blank=True)
    location = models.CharField(max_length=40, blank=True)
    #: The total of the 4dF that gave the location.
    location_dice = models.SmallIntegerField(null=True, blank=True)
    #: What the table is told of the wound.
    wound = models.CharField(max_length=80, blank=True)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.verdict

    @property
    def is_veiled(self) -> bool:
        """Its rolls were important, so its results are in the GM's sums alone."""
        return self.attack is None

    def takes_location_dice_from(self, member: Member) -> bool:
        """Real dice stand in for the server's once, from the attacker's player or the GM."""
        if self.ruling != Ruling.PROPOSED or self.placed != Placed.RANDOM:
            return False
        return member.is_gm or (member.rules.real_dice and self.attacker.character.has_holder(member))


class Working(SecretRow):
    """The sum behind one of a strike's numbers. It is the GM's when anything hidden went into it."""

    class Of(models.TextChoices):
        ATTACK = "attack"
        DEFENCE = "defence"
        DAMAGE = "damage"

    parents = ("strike",)

    strike = models.ForeignKey(Strike, models.CASCADE, related_name="+")
    of = models.CharField(max_length=7, choices=Of)
    #: Each is a label and an amount.
    steps = models.JSONField(default=list, blank=True)
    notes = models.JSONField(default=list, blank=True)
    #: The model and id of each part of a sheet that the steps name. Hiding one later hides the sum.
    cites = models.JSONField(default=list, blank=True)
    #: An attack's or a defence's dice, as a roll stores them.
    faces = models.JSONField(default=list, blank=True)
    #: For damage: the `Injury` to apply, its name, and what it takes to work the blow out again.
    injury = models.JSONField(default=dict, blank=True)
    name = models.CharField(max_length=80, blank=True)
    blow = models.JSONField(default=dict, blank=True)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.of
