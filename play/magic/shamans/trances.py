"""The trance and what its rolls lead to, inside an open journal entry."""

from uuid import UUID

from django.db.models import Min, QuerySet
from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Campaign
from characters.models import Character, Effect, Status
from play.magic.models import Trance
from play.rolls import owed, revising
from play.rolls.attempts import Attempt
from play.rolls.models import OwedRoll, Owing
from play.rolls.owed import Answer
from rules.ladder import MAX_LEVEL
from rules.magic import shamanism
from rules.magic.shamanism import State

MEDITATING, CASTING, WAKING = "trance", "spell", "waking"


def _lasting(campaign_id: UUID) -> QuerySet[Trance]:
    rows = Trance.objects.filter(
        campaign=campaign_id, effect__archived=False, effect__character__archived=False
    )
    return rows.with_ancestors()


def _in_play(campaign_id: UUID) -> QuerySet[Trance]:
    return _lasting(campaign_id).filter(effect__character__status=Status.ACTIVE)


def trance_of(character: Character) -> Trance | None:
    return _lasting(character.campaign_id).filter(effect__character=character).first()


def state_of(character: Character) -> State:
    trance = trance_of(character)
    return State(trance.effect.kind) if trance else State.AWAKE


def rolls_owed_by(character: Character) -> QuerySet[OwedRoll]:
    return owed.waiting(character.campaign).filter(
        character=character, kind__in=[MEDITATING, CASTING, WAKING]
    )


def move_to(entry: OpenEntry, character: Character, state: State, *, difficulty: int = 0) -> None:
    """`difficulty` is that of entering, which a shaman who gets stuck keeps."""
    if old := trance_of(character):
        if old.effect.kind == state:
            return
        difficulty = old.difficulty
        entry.archive(old)
        entry.archive(old.effect)
    for roll in rolls_owed_by(character):
        owed.cancel_owed(entry, roll)
    if state is State.AWAKE:
        return
    stuck = state is State.STUCK
    effect = entry.create(
        Effect,
        character=character,
        name=state.label,
        kind=state.value,
        is_condition=True,
        stops_actions=stuck,
    )
    next_try = entry.campaign.clock + shamanism.WAKING_INTERVAL if stuck else None
    entry.create(Trance, effect=effect, difficulty=difficulty, next_try=next_try)


def after_meditating(entry: OpenEntry, roll: OwedRoll, answer: Answer) -> None:
    state = shamanism.after_meditating(success=bool(answer.success))
    move_to(entry, roll.character, state, difficulty=answer.difficulty(roll))
    wording = _("%(name)s sinks into a trance.") if answer.success else _("The trance eludes %(name)s.")
    _tell(entry, roll, wording)


def after_casting(entry: OpenEntry, roll: OwedRoll, answer: Answer) -> None:
    if state_of(roll.character) is not State.IN_TRANCE:
        _tell(entry, roll, _("%(name)s is no longer in a trance, so nothing comes of it."))
        return
    cast = _cast(roll, answer)
    _overrule(entry, answer, verdict=cast.works)
    move_to(entry, roll.character, cast.then)
    failures = {
        State.IN_TRANCE: _("%(name)s's spell fails, but the trance holds."),
        State.AWAKE: _("%(name)s's spell fails, and the trance breaks."),
        State.STUCK: _(
            "%(name)s's spell fails, and they can't find the way back: they are stuck in the trance."
        ),
    }
    _tell(entry, roll, _("%(name)s's spell works.") if cast.works else failures[cast.then])


def after_stirring(entry: OpenEntry, roll: OwedRoll, answer: Answer) -> None:
    if state_of(roll.character) is not State.STUCK:
        return
    wakes = wakes_by(roll, answer)
    _overrule(entry, answer, verdict=wakes)
    if wakes:
        move_to(entry, roll.character, State.AWAKE)
    _tell(
        entry, roll, _("%(name)s wakes.") if wakes else _("%(name)s does not stir. The next try is easier.")
    )


def state_after_casting(roll: OwedRoll, answer: Answer) -> State:
    return _cast(roll, answer).then


def wakes_by(_roll: OwedRoll, answer: Answer) -> bool:
    return shamanism.after_stirring(success=bool(answer.success), natural=_natural(answer)) is State.AWAKE


def is_past(roll: OwedRoll) -> bool:
    """Each roll starts from the state that the last one left, so only the latest can be taken back."""
    theirs = OwedRoll.objects.filter(character=roll.character, kind__in=[MEDITATING, CASTING, WAKING])
    return theirs.filter(created__gt=roll.created, state__in=[Owing.ROLLED, Owing.WAIVED]).exists()


def next_try(campaign: Campaign) -> int | None:
    if not campaign.rules.shamanism:
        return None
    return _in_play(campaign.pk).aggregate(due=Min("next_try"))["due"]


def try_waking(entry: OpenEntry) -> None:
    now, rules = entry.campaign.clock, entry.campaign.rules
    for trance in _in_play(entry.campaign.pk).filter(next_try__lte=now):
        difficulty = shamanism.waking_difficulty(entered_at=trance.difficulty, tries_so_far=trance.tries)
        attempt = Attempt(
            trance.effect.character,
            rules.trance_skill,
            difficulty=max(difficulty, -MAX_LEVEL),
            label=_("Waking from the trance"),
            kind=WAKING,
        )
        owed.owe(entry, attempt)
        entry.update(trance, tries=trance.tries + 1, next_try=now + shamanism.WAKING_INTERVAL)


def _cast(roll: OwedRoll, answer: Answer) -> shamanism.Cast:
    margin = answer.result - answer.difficulty(roll)
    return shamanism.after_casting(
        margin=max(margin, 0) if answer.success else min(margin, -1), natural=_natural(answer)
    )


def _natural(answer: Answer) -> int:
    """The dice decide nothing against the GM's verdict."""
    verdict = answer.roll.verdict if answer.roll else None
    return answer.natural if verdict in (None, answer.natural > 0) else 0


def _overrule(entry: OpenEntry, answer: Answer, *, verdict: bool) -> None:
    """A natural ±4 decides whatever the result, so the roll's card has to say so."""
    if answer.roll and answer.success != verdict:
        truth = revising.sum_of(entry, answer.roll)
        revising.revise(entry, answer.roll, truth, why=_("The dice alone decide"), verdict=verdict)


def _tell(entry: OpenEntry, roll: OwedRoll, wording: str) -> None:
    entry.describe(wording % {"name": roll.character}, about=roll.character)
