"""Making a fight, and putting one away."""

from collections.abc import Iterable
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.journal import journal
from campaigns.models import Audience, Member
from characters.models import Character
from play.fights import lineup
from play.fights.access import state_for_gm
from play.fights.models import Fight
from rules.errors import Refused


def create_fight(actor: Member, *, name: str, structure: str, characters: Iterable[Character] = ()) -> Fight:
    with journal(actor, "fight.prepared") as entry:
        require_gm(actor)
        fight = lineup.prepare(entry, name, structure=structure)
        for character in characters:
            lineup.add_combatants(entry, fight, visible(Character, actor, character.pk))
        entry.describe(
            _("A fight is prepared: %(name)s.") % {"name": name}, about=fight, audience=Audience.GM
        )
    return fight


def discard_fight(actor: Member, fight_id: UUID) -> None:
    with journal(actor, "fight.discarded") as entry:
        fight = state_for_gm(entry, fight_id).fight
        if fight.is_running:
            raise Refused(_("End the fight first."))
        entry.archive(fight)
        entry.describe(_("%(name)s is put away.") % {"name": fight}, about=fight, audience=Audience.GM)
