from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable, require_gm, visible
from campaigns.journal import journal
from campaigns.models import Audience, Member, UndoBy
from characters.limits import MAX_OTHER_PARTS, require_room
from characters.models import Character, Effect
from characters.snapshots import sheet_of
from play.magic import petitions
from play.magic.curses import effects
from play.magic.curses.breaking import call_for, struggle
from play.magic.curses.casting import call_for_roll, pay
from play.magic.curses.effects import BREAKING, lift
from play.magic.curses.terms import Casting
from play.magic.models import Curse, Petition, SavedSpell
from play.rolls.attempts import Attempt
from rules.errors import Refused
from rules.magic import curses
from rules.magic.curses import BREAKING_WORDS, CURSES, Spell, casting_skill, in_words

MAX_SPELLS = 500


# The table may see one of these entries without knowing of any curse, so its kind must not name one.
KIND = "effect.ended"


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
            pay(entry, casting, caster)
        if difficulty is None:
            for victim in victims:
                effects.lay(entry, casting, victim)
        elif caster:
            call_for_roll(entry, casting, caster, difficulty)
        else:
            raise Refused(_("Choose a caster to make the roll, or cast without one."))


def end_curse(actor: Member, curse_id: UUID) -> None:
    """Its written condition is met, or the GM just says so."""
    with journal(actor, KIND) as entry:
        curse = _curse(actor, curse_id)
        lift(entry, curse, how=curse.ends_when or _("the GM lifts it"))


def break_magic(actor: Member, curse_id: UUID, *, breaker: Character, difficulty: int | None) -> None:
    with journal(actor, KIND) as entry:
        curse, breaker = _curse(actor, curse_id), visible(Character, actor, breaker.pk)
        if curse.only_caster_breaks and breaker.pk != curse.caster_id:
            raise Refused(_("Only its caster can break this one."))
        if difficulty is None:
            lift(entry, curse, how=in_words(BREAKING_WORDS))
            return
        skill = casting_skill(sheet_of(breaker), BREAKING_WORDS, actor.rules)
        label = in_words(BREAKING_WORDS)
        call_for(
            entry, curse, Attempt(breaker, skill.name, difficulty=difficulty, label=label, kind=BREAKING)
        )


def strain(actor: Member, curse_id: UUID, *, difficulty: int) -> None:
    with journal(actor, KIND) as entry:
        struggle(entry, _curse(actor, curse_id), difficulty=difficulty)


def save_spell(actor: Member, spell: Spell, *, spell_id: UUID | None = None) -> None:
    """A new one is the GM's secret until it is revealed."""
    with journal(actor, "magic.saved") as entry:
        require_gm(actor)
        petitions.require(actor, "curses")
        others = [saved.spell for saved in SavedSpell.objects.visible_to(actor) if saved.pk != spell_id]
        if spell.name.casefold() in {_(each.name).casefold() for each in (*CURSES, *others)}:
            raise Refused(
                _("There is a spell called %(name)s already. Give this one another name.")
                % {"name": spell.name}
            )
        if len(others) >= MAX_SPELLS:
            raise Refused(_("A campaign can hold %(most)s spells. Remove one first.") % {"most": MAX_SPELLS})
        parts = spell.model_dump(mode="json")
        if spell_id:
            saved = entry.update(visible(SavedSpell, actor, spell_id), parts=parts)
        else:
            saved = entry.create(SavedSpell, parts=parts, audience=Audience.GM)
        entry.describe(_("Written in the spellbook: %(name)s") % {"name": saved}, about=saved)


def remove_spell(actor: Member, spell_id: UUID) -> None:
    with journal(actor, "magic.removed") as entry:
        require_gm(actor)
        saved = entry.archive(visible(SavedSpell, actor, spell_id))
        entry.describe(_("Struck from the spellbook: %(name)s") % {"name": saved}, about=saved)


def _victim(actor: Member, casting: Casting, victim_id: UUID) -> Character:
    victim = visible(Character, actor, victim_id)
    if victim.is_template:
        raise Refused(_("A bestiary entry can't be cursed. Bring a copy of it into play first."))
    if casting.spell.hold is curses.Hold.SHAPE:
        effects.require_true_shape(victim)
    require_room(Effect.objects.filter(character=victim), MAX_OTHER_PARTS)
    return victim


def _curse(actor: Member, curse_id: UUID) -> Curse:
    curse = visible(Curse, actor, curse_id)
    require_gm(actor)
    return curse
