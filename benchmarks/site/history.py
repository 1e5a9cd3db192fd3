"""A long log. One evening is played through the real actions and then copied, which is far quicker."""

import json
from collections.abc import Sequence
from copy import copy
from itertools import cycle, islice
from random import Random
from uuid import uuid4

from django.utils import timezone

from benchmarks.site.prose import prose
from campaigns.models import Campaign, Entry, Member
from characters.models import Character, Trait
from play.messages.actions import say
from play.rolls.actions.rolling import roll_trait
from play.rolls.models import Roll
from settings.search import index

EVENING = 100

Moment = tuple[Entry, Roll | None]


def write(members: Sequence[Member], party: Sequence[Character], *, entries: int) -> None:
    evening = play(members, party)
    repeat(evening, entries=entries - evening[-1][0].number)
    index.rebuild(members[0].campaign_id)


def repeat(evening: Sequence[Moment], *, entries: int) -> None:
    """Add so many entries to the log. They are not indexed."""
    campaign = Campaign.objects.filter(pk=evening[0][0].campaign_id)
    last = campaign.get().counter
    numbers = range(last + 1, last + entries + 1)
    copies = [_copied(*moment, number=number) for number, moment in zip(numbers, cycle(evening))]
    Entry.objects.bulk_create((entry for entry, _roll in copies), batch_size=500)
    Roll.objects.bulk_create((roll for _entry, roll in copies if roll), batch_size=500)
    campaign.update(counter=last + entries)


def play(members: Sequence[Member], party: Sequence[Character]) -> list[Moment]:
    """Three rolls to each remark, and one roll in three is of Spear."""
    generator, evening = Random(0), list[Moment]()
    for turn, character in enumerate(islice(cycle(party), EVENING)):
        player, roll = next(each for each in members if each.pk == character.owner_id), None
        if turn % 4 == 0:
            say(player, text=prose(generator, 12))
        else:
            name = "Spear" if turn % 4 == 1 else f"Skill {generator.randrange(40)}"
            roll = roll_trait(player, Trait.objects.get(character=character, name=name).pk)
        assert player.last_entry
        evening.append((player.last_entry, roll))
    return evening


def _copied(entry: Entry, roll: Roll | None, *, number: int) -> Moment:
    twin = copy(entry)
    twin.pk, twin.number, twin.created = uuid4(), number, timezone.now()
    if roll is None:
        return twin, None
    rolled = copy(roll)
    rolled.pk, rolled.entry_id, rolled.created = uuid4(), twin.pk, twin.created
    text = json.dumps([entry.lines, entry.subjects, entry.changes])
    text = text.replace(str(roll.pk), str(rolled.pk)).replace(str(entry.pk), str(twin.pk))
    twin.lines, twin.subjects, twin.changes = json.loads(text)
    return twin, rolled
