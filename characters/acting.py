"""Who can act. Every action that a character chooses to take asks here, and the GM can overrule it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from campaigns.models import Member
from campaigns.prepared import prepared
from campaigns.readers import EVERYONE, Readers
from campaigns.registry import Hook
from characters.models import Character, Effect, Status
from characters.parts import parts_of
from characters.wounds.models import Condition, Wound
from characters.wounds.snapshots import glimpses_of
from rules.errors import Refused
from rules.ruleset import Ruleset
from rules.wounds.systems import wound_system


class Stop(NamedTuple):
    """One reason why a character can't act."""

    character_id: UUID
    #: A word or two: "Dying", "Asleep".
    name: str
    #: Who may be told the reason.
    readers: Readers = EVERYONE


#: Gives reasons besides wounds and effects. It runs before every roll, so keep it to one prepared query.
before_acting: Hook[Callable[[Sequence[Character], Ruleset], Iterable[Stop]]] = Hook()


def stops_of(characters: Iterable[Character], rules: Ruleset) -> dict[UUID, list[Stop]]:
    """The whole truth. Whoever can act has no entry."""
    characters = list(characters)
    stops = defaultdict(list)
    for stop in chain(_on_sheets(characters, rules), stops_off_the_sheet(characters, rules)):
        stops[stop.character_id].append(stop)
    return dict(stops)


def stops_off_the_sheet(characters: Sequence[Character], rules: Ruleset) -> Iterator[Stop]:
    """For a rule that has read the wounds and effects for itself, as a fight has."""
    return chain.from_iterable(more(characters, rules) for more in before_acting)


def require_able(actor: Member, character: Character | None) -> None:
    """Whoever is stopped makes only the rolls that they owe, and does only what the GM does for them."""
    if actor.is_gm or character is None:
        return
    stops = stops_of([character], actor.rules).get(character.pk, [])
    if known := [stop.name for stop in stops if actor in stop.readers]:
        words = {"name": character, "reasons": ", ".join(known)}
        raise Refused(_("%(name)s can't act: %(reasons)s. The GM can still ask for a roll.") % words)
    if stops:
        raise Refused(_("%(name)s can't act just now. Ask the GM.") % {"name": character})


def _on_sheets(characters: list[Character], rules: Ruleset) -> Iterator[Stop]:
    """Every roll asks, so the hale cost one query."""
    ailing = set(_ailing([each.pk for each in characters]))
    by_id = {each.pk: each for each in characters if each.pk in ailing}
    if not by_id:
        return
    system, patients = wound_system(rules), glimpses_of(by_id.values(), rules)
    held = [pk for pk, each in patients.items() if any(one.stops_actions for one in each.sheet.effects)]
    effects = parts_of(Effect, held)
    for pk, patient in patients.items():
        if not system.can_act(patient):
            yield Stop(pk, system.headline(patient))
        for effect in effects[pk]:
            if effect.stops_actions:
                effect.character = by_id[pk]
                yield Stop(pk, effect.name, effect.readers())


@prepared
def _ailing(character_ids: Collection[UUID]) -> QuerySet[Character, UUID]:
    ailing = Q(status=Status.DEAD)
    for rows in (Wound.objects.all(), Condition.objects.all(), Effect.objects.filter(stops_actions=True)):
        ailing |= Q(Exists(rows.filter(character=OuterRef("pk"))))
    return Character.objects.filter(ailing, pk__in=character_ids).order_by().values_list("pk", flat=True)
