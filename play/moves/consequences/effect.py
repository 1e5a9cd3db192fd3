from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from campaigns.models import Audience
from characters.limits import MAX_OTHER_PARTS, require_room
from characters.models import Character, Effect
from play.moves.kinds import Kind, Landing
from play.moves.models import MOVE
from play.tracks import marking
from rules.clock import duration
from rules.own_rules.definitions import Consequence
from rules.own_rules.sense import Known
from rules.own_rules.tracks import STAGE
from rules.own_rules.words import hindrances
from rules.sheets import name_key


def field(_known: Known, _typed: str) -> forms.Field:
    widget = forms.TextInput({"placeholder": _("Warded"), "autocomplete": "off"})
    return forms.CharField(label=_("Effect"), required=False, widget=widget)


def describe(each: Consequence, _size: int | None) -> str:
    facts = list(hindrances(each.modifier, each.traits, each.stops_actions, each.scope))
    if each.minutes:
        facts.append(_("for %(span)s") % {"span": duration(each.minutes)})
    if each.rounds:
        facts.append(
            ngettext("for %(count)s round", "for %(count)s rounds", each.rounds) % {"count": each.rounds}
        )
    if each.until:
        ends = {
            "roll": _("for the next such roll"),
            "fight": _("until the fight ends"),
            "scene": _("until the scene ends"),
            "session": _("until the session ends"),
        }
        facts.append(ends[each.until])
    return f"{each.effect} ({'; '.join(facts)})" if facts else each.effect


def land(landing: Landing) -> None:
    """It takes the place of one of the same name, so that none stacks."""
    entry, what, whom = landing.entry, landing.what, landing.whom
    for earlier in effects_called(what.effect, whom):
        entry.archive(earlier)
    require_room(Effect.objects.filter(character=whom).exclude(kind=STAGE), MAX_OTHER_PARTS)
    periods = {"scene": _("the scene ends"), "session": _("the session ends")}
    effect = entry.create(
        Effect,
        character=whom,
        audience=Audience.GM if landing.is_secret else Audience.TABLE,
        name=what.effect,
        kind=marking.lasting_for(what.until) if what.until in periods else MOVE,
        is_condition=True,
        modifier=what.modifier,
        traits=list(what.traits),
        scope=what.scope.value,
        stops_actions=what.stops_actions,
        rounds=what.rounds,
        ends_at=what.minutes and entry.campaign.clock + what.minutes,
        ends_with_roll=what.until == "roll",
        ends_with_fight=what.until == "fight",
        ends_when=periods.get(what.until or "", ""),
    )
    entry.describe(_("%(name)s: %(effect)s begins.") % {"name": whom, "effect": effect}, about=effect)


def effects_called(name: str, character: Character) -> list[Effect]:
    """Only those that a move began: the GM's own, and a stage's, end in their own ways."""
    made = Effect.objects.filter(
        character=character, kind__in=[MOVE, *map(marking.lasting_for, ("scene", "session"))]
    )
    return [each for each in made.with_ancestors() if name_key(each.name) == name_key(name)]


KIND = Kind(title=gettext_lazy("Begin an effect"), field=field, describe=describe, land=land)
