from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable, require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member, UndoBy
from characters.limits import MAX_OTHER_PARTS, require_room
from characters.models import Character, Effect
from characters.snapshots import sheet_of
from play.magic import energy, petitions
from play.magic.curses import holding
from play.magic.curses.terms import Casting
from play.magic.models import Petition
from play.rolls import owed
from play.rolls.attempts import Attempt
from play.rolls.models import OwedRoll
from rules.errors import Refused
from rules.magic import curses

CURSING = "curse"


def propose(actor: Member, casting: Casting) -> None:
    """A player's casting waits for the GM. Nobody else hears of it, in case it is to be hidden."""
    with journal(actor, "magic.asked", undo_by=UndoBy.ACTOR) as entry:
        petitions.require(actor, "curses")
        assert casting.caster is not None
        caster = editable(Character, actor, casting.caster)
        goal = _("to cast %(spell)s") % {"spell": _(casting.spell.name)}
        proposal: dict[str, Any] = casting.model_dump(mode="json", exclude={"spell"}, exclude_defaults=True)
        petitions.ask(
            entry,
            caster,
            Petition.Kind.CURSE,
            goal=goal,
            private=True,
            spell=_(casting.spell.name),
            **proposal,
        )


def cast(
    actor: Member, casting: Casting, *, difficulty: int | None = None, petition_id: UUID | None = None
) -> None:
    """The GM confirms a casting, short of energy or not. With a `difficulty`, it hangs on a roll."""
    # A player may see part of this entry without knowing of any curse, so its kind must not name one.
    with journal(actor, "effect.added") as entry:
        require_gm(actor)
        petitions.require(actor, "curses")
        petitions.answer(entry, petition_id)
        victims = [_victim(actor, casting, victim_id) for victim_id in casting.victims]
        caster = visible(Character, actor, casting.caster) if casting.caster else None
        if caster:
            _pay(entry, casting, caster)
        if difficulty is None:
            for victim in victims:
                holding.lay(entry, casting, victim)
        elif caster:
            _call_for_roll(entry, casting, caster, difficulty)
        else:
            raise Refused(_("Choose a caster to make the roll, or cast without one."))


def after_the_roll(entry: OpenEntry, roll: OwedRoll, answer: owed.Answer) -> None:
    casting = Casting.model_validate(roll.context["casting"])
    if not answer.success:
        entry.describe(_("%(spell)s fails to take hold.") % {"spell": _(casting.spell.name)}, about=roll)
        return
    for victim in Character.objects.filter(campaign=entry.campaign, pk__in=casting.victims):
        holding.lay(entry, casting, victim)


def _victim(actor: Member, casting: Casting, victim_id: UUID) -> Character:
    victim = visible(Character, actor, victim_id)
    if victim.is_template:
        raise Refused(_("A bestiary entry can't be cursed. Bring a copy of it into play first."))
    if casting.spell.hold is curses.Hold.SHAPE:
        holding.require_true_shape(victim)
    require_room(Effect.objects.filter(character=victim), MAX_OTHER_PARTS)
    return victim


def _pay(entry: OpenEntry, casting: Casting, caster: Character) -> None:
    pool, cost = energy.pool_of(caster), casting.cost.value
    spent = min(curses.drawn_from_caster(cost=cost, ritual=casting.ritual), pool.amount if pool else 0)
    if pool:
        entry.update(pool, amount=pool.amount - spent)
    words = {"name": caster, "spell": _(casting.spell.name), "cost": cost, "spent": spent}
    text = _("%(name)s casts %(spell)s. It costs %(cost)s %(magic)s, of which they spend %(spent)s.")
    entry.describe(
        text % (words | {"magic": entry.campaign.rules.magic_word}),
        about=[caster, pool],
        audience=Audience.CHOSEN if casting.hidden else Audience.TABLE,
        chosen=_caster_unless_victim(casting, caster),
    )


def _caster_unless_victim(casting: Casting, caster: Character) -> list[UUID | None]:
    """One player may own both the caster and the victim of a hidden curse."""
    also_cursed = Character.objects.filter(pk__in=casting.victims, owner=caster.owner_id).exists()
    return [] if also_cursed else [caster.owner_id]


def _call_for_roll(entry: OpenEntry, casting: Casting, caster: Character, difficulty: int) -> None:
    spell = casting.spell
    skill = curses.casting_skill(sheet_of(caster), (spell.college, spell.realm), entry.campaign.rules)
    attempt = Attempt(caster, skill.name, difficulty=difficulty, label=_(spell.name), kind=CURSING)
    roll = owed.owe(
        entry, attempt, context={"casting": casting.model_dump(mode="json")}, secret=casting.hidden
    )
    if casting.hidden:
        owed.roll_owed(entry, roll)
