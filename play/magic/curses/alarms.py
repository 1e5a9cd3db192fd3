"""What curses do as the clock runs: dancers tire, victims struggle, and time runs out."""

from django.db.models import Min, Q, QuerySet
from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Campaign
from characters.models import Status
from characters.models.character import OUT_OF_TIME
from characters.wounds.snapshots import patient_of
from play.harm import injuries
from play.magic.curses import breaking, effects
from play.magic.models import Curse
from rules.magic.curses import DANCE_INTERVAL, DANCE_POINTS
from rules.wounds.health import DAY, State
from rules.wounds.systems import wound_system

_DUES = ("next_step", "next_struggle", "ends_at")


def _holding(campaign: Campaign) -> QuerySet[Curse]:
    curses = Curse.objects.filter(campaign=campaign, victim__archived=False)
    return curses.exclude(victim__status__in=OUT_OF_TIME).with_ancestors()


def next_due(campaign: Campaign) -> int | None:
    dues = _holding(campaign).aggregate(*(Min(name) for name in _DUES)).values()
    return min((due for due in dues if due is not None), default=None)


def ring(entry: OpenEntry) -> None:
    now = entry.campaign.clock
    due = Q(*((f"{name}__lte", now) for name in _DUES), _connector=Q.OR)
    for curse in _holding(entry.campaign).filter(due):
        if curse.next_step is not None and curse.next_step <= now:
            _dance(entry, curse)
        if curse.archived:
            continue
        if curse.ends_at is not None and curse.ends_at <= now:
            effects.lift(entry, curse, how=_("its time is up"))
        elif curse.next_struggle is not None and curse.next_struggle <= now:
            entry.update(curse, next_struggle=now + DAY)
            if curse.victim.status != Status.DEAD:
                breaking.struggle(entry, curse)


def _dance(entry: OpenEntry, curse: Curse) -> None:
    rules = entry.campaign.rules
    system = wound_system(rules)
    entry.update(curse, next_step=entry.campaign.clock + DANCE_INTERVAL)
    patient = patient_of(curse.victim, rules)
    if system.can_act(patient):
        patient = injuries.deal_points(entry, curse.victim, 1, lethal=False)
        entry.update(curse, steps_danced=curse.steps_danced + 1)
    if curse.steps_danced >= DANCE_POINTS and system.can_act(patient):
        patient = injuries.set_state(entry, curse.victim, State.INCAPACITATED)
    if system.can_act(patient):
        return
    if curse.resumes:
        entry.update(curse, steps_danced=0)
    else:
        effects.lift(entry, curse, how=_("the dancer drops"))
