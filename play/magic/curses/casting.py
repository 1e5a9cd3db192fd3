"""Paying for a casting and rolling for it, inside an open journal entry."""

from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Audience
from campaigns.readers import EVERYONE, Readers
from characters.models import Character
from characters.snapshots import sheet_of
from play.magic import energy
from play.magic.curses import effects
from play.magic.curses.terms import Casting
from play.rolls import owed
from play.rolls.attempts import Attempt
from play.rolls.models import OwedRoll
from rules.magic import curses

CURSING = "curse"


def after_the_roll(entry: OpenEntry, roll: OwedRoll, answer: owed.Answer) -> None:
    casting = Casting.model_validate(roll.context["casting"])
    if not answer.success:
        entry.describe(_("%(spell)s fails to take hold.") % {"spell": _(casting.spell.name)}, about=roll)
        return
    for victim in Character.objects.filter(campaign=entry.campaign, pk__in=casting.victims):
        effects.lay(entry, casting, victim)


def pay(entry: OpenEntry, casting: Casting, caster: Character) -> None:
    pool, cost = energy.pool_of(caster), casting.cost.value
    in_the_know = _caster_unless_victim(casting, caster)
    wanted = curses.drawn_from_caster(cost=cost, ritual=casting.ritual)
    spent = energy.spend(
        entry, caster, wanted, known_to=Readers.only(in_the_know) if casting.hidden else EVERYONE
    )
    words = {"name": caster, "spell": _(casting.spell.name), "cost": cost, "spent": spent}
    text = _("%(name)s casts %(spell)s. It costs %(cost)s %(magic)s, of which they spend %(spent)s.")
    entry.describe(
        text % (words | {"magic": entry.campaign.rules.magic_word}),
        about=[caster, pool],
        audience=Audience.CHOSEN if casting.hidden else Audience.TABLE,
        chosen=in_the_know,
    )


def _caster_unless_victim(casting: Casting, caster: Character) -> list[UUID]:
    """One player may own both the caster and the victim of a hidden curse."""
    cursed = {pk for victim in Character.objects.filter(pk__in=casting.victims) for pk in victim.holder_ids()}
    return [pk for pk in caster.holder_ids() if pk not in cursed]


def call_for_roll(entry: OpenEntry, casting: Casting, caster: Character, difficulty: int) -> None:
    spell = casting.spell
    skill = curses.casting_skill(sheet_of(caster), (spell.college, spell.realm), entry.campaign.rules)
    attempt = Attempt(caster, skill.name, difficulty=difficulty, label=_(spell.name), kind=CURSING)
    roll = owed.owe(
        entry, attempt, context={"casting": casting.model_dump(mode="json")}, secret=casting.hidden
    )
    if casting.hidden:
        owed.roll_owed(entry, roll)
