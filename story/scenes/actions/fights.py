"""While the party is split, a fight is for the players in the scenes that it takes place in."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from campaigns.journal import OpenEntry
from campaigns.models import Audience, Row
from campaigns.models.rows import audience_matching
from campaigns.readers import EVERYONE, Readers
from play.fights.models import RUNNING, Combatant, Fight
from play.rolls.models import Roll
from story.scenes.queries.current import every_group


def keep_fights_to_their_scenes(entry: OpenEntry, rows: Sequence[Row]) -> None:
    """For an entry that changed a fight: narrow one that it started, and its own lines and rolls."""
    fights = {each.pk: each for row in rows for each in (row, *row.ancestors()) if isinstance(each, Fight)}
    for fight in fights.values():
        if fight.audience == Audience.TABLE and "audience" in (entry.replaced(fight) or ()):
            entry.update(fight, **audience_matching(_onlookers(fight)))
        if fight.audience == Audience.CHOSEN:
            _admit(entry, fight)
            entry.keep_lines_to(fight.readers())
            for roll in rows:
                if isinstance(roll, Roll) and entry.replaced(roll) is None:
                    entry.update(roll, **roll.audience_within(fight.readers()))


def admit_to_fights(entry: OpenEntry) -> None:
    """Whoever has come into a scene sees the fight that is on there, from now on."""
    for fight in Fight.objects.filter(campaign=entry.campaign, stage__in=RUNNING, audience=Audience.CHOSEN):
        _admit(entry, fight)


def _admit(entry: OpenEntry, fight: Fight) -> None:
    entry.update(fight, **audience_matching(fight.own_readers() | _onlookers(fight)))


def _onlookers(fight: Fight) -> Readers:
    party = Combatant.objects.filter(fight=fight, character__is_npc=False).values_list("character", flat=True)
    scenes = [each.readers for each in every_group(fight.campaign_id) if any(map(each.holds, party))]
    return reduce(or_, scenes) if scenes else EVERYONE
