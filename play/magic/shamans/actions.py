from collections.abc import Iterable
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable
from campaigns.journal import OpenEntry, journal
from campaigns.models import Member, UndoBy
from characters.models import Character
from characters.snapshots import sheet_of
from play.magic import petitions
from play.magic.models import Petition
from play.magic.shamans import trances
from play.rolls import owed
from play.rolls.attempts import Attempt
from rules.dice.typed import Typed
from rules.errors import Refused
from rules.magic import shamanism
from rules.magic.shamanism import State


def ask_for_trance(actor: Member, character_id: UUID) -> None:
    with journal(actor, "magic.asked", undo_by=UndoBy.ACTOR) as entry:
        character = _shaman(actor, character_id, State.AWAKE)
        petitions.ask(entry, character, Petition.Kind.TRANCE, goal=_("to enter a trance"))


def ask_for_spell(actor: Member, character_id: UUID, *, goal: str, words: Iterable[str]) -> None:
    with journal(actor, "magic.asked", undo_by=UndoBy.ACTOR) as entry:
        character = _shaman(actor, character_id, State.IN_TRANCE)
        petitions.ask(entry, character, Petition.Kind.SPELL, goal=goal, words=list(words))


def meditate(
    actor: Member, character_id: UUID, *, difficulty: int, now: bool, typed: Typed = None
) -> Character:
    """Roll `now`, or leave the roll waiting for the shaman's player."""
    with journal(actor, "magic.trance") as entry:
        character = _shaman(actor, character_id, State.AWAKE)
        label = _("Entering a trance")
        attempt = Attempt(
            character, actor.rules.trance_skill, difficulty=difficulty, label=label, kind=trances.MEDITATING
        )
        _call_for(entry, attempt, now=now, typed=typed)
    return character


def cast(
    actor: Member,
    character_id: UUID,
    *,
    words: Iterable[str],
    difficulty: int,
    now: bool,
    goal: str = "",
    typed: Typed = None,
) -> Character:
    with journal(actor, "magic.spell") as entry:
        character = _shaman(actor, character_id, State.IN_TRANCE)
        chosen = shamanism.spell_words(words, actor.rules)
        skill = shamanism.spell_skill(sheet_of(character, seen_by=actor), chosen, actor.rules)
        label = ": ".join(filter(None, [" ".join(chosen)[:90], goal]))
        attempt = Attempt(character, skill.name, difficulty=difficulty, label=label, kind=trances.CASTING)
        _call_for(entry, attempt, now=now, typed=typed)
    return character


def leave_trance(actor: Member, character_id: UUID) -> Character:
    """It takes no roll. Only the GM can bring a stuck shaman out this way."""
    with journal(actor, "magic.trance") as entry:
        allowed = (State.IN_TRANCE, State.STUCK) if actor.is_gm else (State.IN_TRANCE,)
        character = _shaman(actor, character_id, *allowed)
        trances.move_to(entry, character, State.AWAKE)
        petitions.close(entry, character)
        entry.describe(_("%(name)s comes out of the trance.") % {"name": character}, about=character)
    return character


def _call_for(entry: OpenEntry, attempt: Attempt, *, now: bool, typed: Typed) -> None:
    character = attempt.character
    assert character is not None
    petitions.require_able(entry.actor, character)
    petitions.close(entry, character)
    if owed.waiting(entry.campaign).filter(character=character, kind=attempt.kind).exists():
        raise Refused(
            _("%(name)s owes that roll already. Roll it, or have the GM cancel it.") % {"name": character}
        )
    roll = owed.owe(entry, attempt)
    if now:
        owed.roll_owed(entry, roll, typed=typed)
    else:
        entry.describe(_("%(name)s is to roll: %(reason)s") % {"name": character, "reason": roll}, about=roll)


def _shaman(actor: Member, character_id: UUID, *states: State) -> Character:
    character = editable(Character, actor, character_id)
    petitions.require(actor, "shamanism")
    rules, state = actor.rules, trances.state_of(character)
    words = {"name": character, "gift": rules.shaman_gift, "skill": rules.trance_skill}
    if not shamanism.is_shaman(sheet_of(character, seen_by=actor), rules):
        raise Refused(
            _("%(name)s is no shaman. That takes the gift %(gift)s, and the skill %(skill)s.") % words
        )
    if state not in states:
        reasons = {
            State.AWAKE: _("%(name)s is awake, and must enter a trance first."),
            State.IN_TRANCE: _("%(name)s is in a trance already."),
            State.STUCK: _("%(name)s is stuck in a trance, and can try to wake each half hour of game time."),
        }
        raise Refused(reasons[state] % words)
    return character
