"""Groups of members that something can be sent to, beside the whole table and people by name."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from uuid import UUID

from campaigns.models import Member
from campaigns.registry import Hook

#: Invalidate this when a member is offered other groups than before. Who is in one needs no notice.
RECIPIENTS = "recipients"


@dataclass(frozen=True)
class Group:
    #: A word, such as "scene".
    key: str
    #: Such as "Those in the scene".
    label: str
    member_ids: Collection[UUID | str]
    #: Offered in place of the whole table, as while the party is split.
    preselected: bool = False


#: Asked when a picker is drawn, and again inside the lock, so a group is settled as a line is written.
when_recipients_listed: Hook[Callable[[Member], Iterable[Group]]] = Hook()


def groups_for(member: Member) -> dict[str, Group]:
    return {group.key: group for offered in when_recipients_listed for group in offered(member)}
