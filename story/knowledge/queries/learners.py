"""Who learns what is shown: members, and the characters that they are playing."""

from collections.abc import Collection, Iterable, Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.models import Member, Role
from campaigns.readers import EVERYONE, GMS_ONLY, Readers
from characters.models import Character
from characters.models.character import DEPARTED
from rules.errors import Refused
from story.scenes.queries.current import players_of, whereabouts


class Learner(NamedTuple):
    member_id: UUID | None = None
    character: Character | None = None

    @property
    def readers(self) -> Readers:
        if self.character:
            return Readers.only([self.member_id, *self.character.holder_ids()])
        return Readers.only([self.member_id]) if self.member_id else EVERYONE


THE_TABLE = Learner()


def together(readers: Iterable[Readers]) -> Readers:
    return reduce(or_, readers, GMS_ONLY)


def learners(actor: Member, to: Collection[UUID] | None, *, everyone: bool = False) -> list[Learner]:
    """`to` has the ids of members or characters. With None, it is those in the actor's scene."""
    if everyone:
        return [THE_TABLE]
    if to is None:
        return _in_the_scene(actor)
    if not to:
        raise Refused(_("Tick at least one player."))
    party = _party(actor)
    members = set(Member.objects.visible_to(actor).values_list("pk", flat=True))
    if not set(to) <= members | {each.pk for each in party if each.is_visible_to(actor)}:
        raise Refused(_("Someone that you chose isn't at this table."))
    by_member = (learner for pk in to if pk in members for learner in _through(pk, party))
    return list(dict.fromkeys([*by_member, *(_playing(each) for each in party if each.pk in to)]))


def choices(actor: Member) -> Iterator[tuple[UUID, str]]:
    """The other players. One who has borrowed a character is offered as each that they play."""
    party = [each for each in _party(actor) if each.is_visible_to(actor)]
    for player in Member.objects.visible_to(actor).filter(role=Role.PLAYER).exclude(pk=actor.pk):
        played = _played_by(player.pk, party)
        borrows = any(each.borrower_id for each in played)
        for pk, characters in [(each.pk, [each]) for each in played] if borrows else [(player.pk, played)]:
            words = {"player": player, "characters": ", ".join(map(str, characters))}
            yield pk, _("%(player)s (%(characters)s)") % words if characters else player.name


def _party(actor: Member) -> list[Character]:
    """Hidden ones too, since they learn like any other."""
    own = Character.objects.filter(campaign=actor.campaign_id, is_npc=False, is_template=False)
    return list(own.exclude(status__in=DEPARTED))


def _played_by(member_id: UUID, party: list[Character]) -> list[Character]:
    return [each for each in party if each.player_id == member_id]


def _playing(character: Character) -> Learner:
    """A borrower keeps nothing: it returns with the character."""
    return Learner(None if character.borrower_id else character.owner_id, character)


def _through(member_id: UUID, party: list[Character]) -> list[Learner]:
    played = _played_by(member_id, party)
    borrowed = [each for each in played if each.borrower_id]
    return list(map(_playing, borrowed or played)) or [Learner(member_id)]


def _in_the_scene(actor: Member) -> list[Learner]:
    here = whereabouts(actor)
    if here.readers.players is None:
        return [THE_TABLE]
    held = [each for each in _party(actor) if here.holds(each.pk)]
    onlookers = set(map(UUID, here.readers.players)) - players_of(held)
    return [*map(_playing, held), *map(Learner, sorted(onlookers))]
