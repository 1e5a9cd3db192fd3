from collections.abc import Mapping, Sequence
from uuid import UUID

from campaigns.models import Member
from campaigns.panels import Values, panel
from characters.models import Character
from characters.sheet.loading import Subject, loaded
from characters.wounds.queries import Hurt
from play.harm import queries


@panel("sheet", template="harm/panel.html", order=10)
def wounds(member: Member, *, character: Subject) -> Values:
    return None if character.is_template else queries.panel(member, loaded(character))


@panel("table-character", template="harm/glance.html", order=10)
def at_a_glance(member: Member, *, characters: Sequence[Character], hurts: Mapping[UUID, Hurt]) -> Values:
    return {"by_id": queries.at_a_glance(member, characters, hurts)}
