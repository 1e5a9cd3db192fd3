"""Characters as plain values."""

from dataclasses import dataclass, field
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.access import editable
from campaigns.addresses import address
from campaigns.models import Member, Viewer
from characters import registries
from characters.models import Character, Status
from rules import scale


@dataclass(frozen=True)
class Summary:
    """Who a character is."""

    id: UUID
    name: str
    concept: str
    url: str
    portrait_url: str
    player: str
    #: In words; empty while the character is active.
    status: str
    size: str
    is_npc: bool
    is_template: bool
    in_scene: bool
    is_secret: bool
    is_mine: bool
    can_edit: bool
    can_claim: bool
    #: The name of whoever has it on loan.
    borrower: str = field(default="", kw_only=True)
    can_manage: bool = field(default=False, kw_only=True)
    is_thing: bool = field(default=False, kw_only=True)
    is_shared: bool = field(default=False, kw_only=True)


def summary(character: Character, member: Member) -> Summary:
    """Load the character with its `owner` and `borrower`."""
    owner, portrait, rules = character.player, character.portrait_id, member.rules
    is_usual_size = character.mass_scale == rules.scale_zero and not character.size
    return Summary(
        id=character.pk,
        name=character.name,
        concept=character.concept,
        url=address("characters:sheet", member.campaign_id, character.pk),
        portrait_url=address("campaigns:picture", member.campaign_id, portrait) if portrait else "",
        player=owner.name if owner else "",
        status="" if character.status == Status.ACTIVE else character.get_status_display(),
        size="" if is_usual_size else scale.describe(character.mass_scale, rules, size=character.size),
        is_npc=character.is_npc,
        is_template=character.is_template,
        in_scene=character.in_scene,
        is_secret=character.is_secret,
        is_mine=character.has_holder(member),
        can_edit=character.is_editable_by(member),
        can_claim=character.is_free and not (member.is_gm or member.is_guest),
        borrower=character.borrower.name if character.borrower else "",
        is_thing=character.is_thing,
        is_shared=character.is_shared,
        can_manage=character.is_managed_by(member),
    )


def in_play(member: Member | Viewer) -> QuerySet[Character]:
    """Every character that the member may see, but for the bestiary's templates."""
    return Character.objects.visible_to(member).filter(is_template=False).select_related("owner", "borrower")


def party(member: Member | Viewer) -> QuerySet[Character]:
    """The player characters, with those who are away."""
    return in_play(member).filter(is_npc=False, status__in=[Status.ACTIVE, Status.AWAY])


def active_party(member: Member) -> list[Character]:
    """Whoever misses a session is Away meanwhile, so these are the ones who came."""
    return list(in_play(member).filter(is_npc=False, status=Status.ACTIVE))


def managed(member: Member, character_id: UUID) -> Character:
    """Like `editable`, for what only its owner or the GM may do."""
    character = editable(Character, member, character_id)
    if not character.is_managed_by(member):
        raise PermissionDenied(_("%(name)s is only lent to you. Ask the GM.") % {"name": character})
    return character


def absentees(member: Member) -> set[UUID]:
    """The characters who missed the latest session, and so get none of its awards unless the GM says so."""
    return {pk for ask in registries.on_absentees_asked for pk in ask(member)}
