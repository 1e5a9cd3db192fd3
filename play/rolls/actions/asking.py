"""The GM asks for rolls; their owners answer."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable, require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member
from characters.acting import require_able
from characters.models import Character, Trait
from play.rolls import owed as owing
from play.rolls.actions.rolling import KIND
from play.rolls.attempts import Attempt, prepare
from play.rolls.models import OwedRoll, Roll
from play.rolls.opposing import VERSUS, Opponent, meet
from play.rolls.queries import choices
from play.rolls.recording import make_roll
from rules.dice.typed import Typed
from rules.errors import Refused

MAX_AT_ONCE = 100


def ask_for_rolls(
    actor: Member, character_ids: Iterable[UUID], attempt: Attempt, *, opponent: Opponent | None = None
) -> list[OwedRoll]:
    require_gm(actor)
    with journal(actor, "roll.asked") as entry:
        characters = [visible(Character, actor, each) for each in dict.fromkeys(character_ids)]
        asked = [ask(entry, replace(attempt, character=each), opponent=opponent) for each in characters]
    return [owed for owed in asked if owed]


def ask(entry: OpenEntry, attempt: Attempt, *, opponent: Opponent | None = None) -> OwedRoll | None:
    """A roll that its player must not know of is made at once, in secret."""
    if opponent:
        if opponent.character == attempt.character:
            raise Refused(_("%(name)s can't be on both sides. Untick them.") % {"name": opponent})
        attempt = replace(attempt, kind=VERSUS, opposed=True)
    either = _either(entry, attempt)
    offered = [replace(attempt, trait=trait) for trait in either] or [attempt]
    audiences = {audience_for(entry, offer) for offer in offered}
    if Audience.GM in audiences:
        best = owing.best_of(attempt, either, entry.campaign.rules) if either else attempt
        roll = make_roll(entry, replace(best, audience=Audience.GM))
        if opponent:
            meet(entry, roll, opponent)
        return None
    audience = Audience.OWNER if Audience.OWNER in audiences else attempt.audience
    context = opponent.stored() if opponent else None
    owed = owing.owe(entry, replace(attempt, audience=audience), either=either, context=context)
    entry.describe(_("%(name)s is asked to roll %(what)s.") % _words(owed), about=owed)
    return owed


def roll_for_all(actor: Member, character_ids: Iterable[UUID], attempt: Attempt) -> list[Roll]:
    """The GM rolls for each of them, without asking. A roll is no more open than its trait."""
    with journal(actor, KIND) as entry:
        require_gm(actor)
        characters = [visible(Character, actor, each) for each in dict.fromkeys(character_ids)]
        if not characters:
            raise Refused(_("Tick at least one character."))
        attempts = [replace(attempt, character=each) for each in characters]
        return [make_roll(entry, replace(each, audience=audience_for(entry, each))) for each in attempts]


def _either(entry: OpenEntry, attempt: Attempt) -> list[str]:
    """The traits in "Tracking or Lore", unless the sheet has one of that whole name."""
    if len(traits := choices.alternatives(str(attempt.trait))) < 2:
        return []
    rated = prepare(attempt, entry.campaign.rules).rating
    return [] if rated and rated.trained else traits


def audience_for(entry: OpenEntry, attempt: Attempt) -> str:
    """The request names the trait, so it can be no more open than the trait is."""
    rated = prepare(attempt, entry.campaign.rules).rating
    source = rated and rated.source
    if attempt.audience == Audience.GM or (source and source.detection):
        return Audience.GM
    if not (source and source.secret):
        return attempt.audience
    trait = visible(Trait, entry.actor, source.id)
    return Audience.OWNER if str(trait.player_id) in (trait.readers().players or ()) else Audience.GM


def _words(owed: OwedRoll) -> dict[str, object]:
    what = owed.trait or _("the dice")
    return {"name": owed.character, "what": f"{what} ({owed.reason})" if owed.reason else what}


def roll_owed(
    actor: Member,
    owed_id: UUID,
    *,
    typed: Typed = None,
    spend: str = "",
    trait: str = "",
    chosen: Mapping[str, Any] | None = None,
) -> Roll:
    with journal(actor, KIND) as entry:
        owed = editable(OwedRoll, actor, owed_id)
        if (kind := owing.after_owed_roll.get(owed.kind)) and kind.is_action:
            require_able(actor, owed.character)
        if chosen and kind and kind.choose:
            kind.choose(entry, owed, chosen)
        return owing.roll_owed(entry, owed, typed=typed, spend=spend, trait=trait)


def roll_all_owed(actor: Member) -> int:
    """Those that wait now. Any that they lead to wait in their turn."""
    require_gm(actor)
    with journal(actor, KIND) as entry:
        waiting = owing.due(entry.campaign)
        ids = list(waiting.values_list("pk", flat=True)[:MAX_AT_ONCE])
        if not ids:
            raise Refused(_("Nobody owes a roll."))
        for owed_id in ids:
            # One roll's consequence may have cancelled the next.
            if owed := waiting.filter(pk=owed_id).first():
                owing.roll_owed(entry, owed)
    return len(ids)


def waive_owed(actor: Member, owed_id: UUID) -> None:
    with journal(actor, "roll.waived") as entry:
        owed = _gms_to_settle(actor, owed_id)
        entry.describe(_("%(name)s passes %(what)s without rolling.") % _words(owed), about=owed)
        owing.waive_owed(entry, owed)


def cancel_owed(actor: Member, owed_id: UUID) -> None:
    with journal(actor, "roll.cancelled") as entry:
        owed = _gms_to_settle(actor, owed_id)
        entry.describe(_("%(name)s no longer has to roll %(what)s.") % _words(owed), about=owed)
        owing.cancel_owed(entry, owed)


def _gms_to_settle(actor: Member, owed_id: UUID) -> OwedRoll:
    owed = visible(OwedRoll, actor, owed_id)
    require_gm(actor)
    return owed
