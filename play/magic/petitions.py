"""The player states what they mean to do; the GM sets the terms."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import visible
from campaigns.journal import OpenEntry
from campaigns.models import Audience, Member
from characters import acting
from characters.models import Character
from play.magic.models import Petition
from rules.errors import Refused


def require(member: Member, system: str) -> None:
    """`system` is the name of a house rule, such as "curses"."""
    if not getattr(member.rules, system):
        raise Refused(_("This table doesn't use those rules. The GM can switch them on in the house rules."))


def require_able(actor: Member, character: Character) -> None:
    if character.is_template:
        raise Refused(_("A bestiary entry can't cast. Bring a copy of it into play first."))
    acting.require_able(actor, character)


def ask(
    entry: OpenEntry, character: Character, kind: str, *, goal: str, private: bool = False, **proposal: Any
) -> None:
    """A character has one petition at a time, so a new one takes the old one's place."""
    require_able(entry.actor, character)
    close(entry, character)
    audience = Audience.OWNER if private else Audience.TABLE
    petition = entry.create(
        Petition, character=character, kind=kind, goal=goal, proposal=proposal, audience=audience
    )
    entry.describe(_("%(name)s asks: %(goal)s") % {"name": character, "goal": goal}, about=petition)


def close(entry: OpenEntry, character: Character) -> None:
    for petition in Petition.objects.filter(character=character).with_ancestors():
        entry.archive(petition)


def answer(entry: OpenEntry, petition_id: UUID | None) -> None:
    """Two GMs may have the same petition open; the second finds it gone."""
    if petition_id:
        entry.archive(visible(Petition, entry.actor, petition_id))
