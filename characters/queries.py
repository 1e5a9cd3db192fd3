"""Characters as plain values."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet

from campaigns.addresses import address
from campaigns.models import Member, Viewer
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


def summary(character: Character, member: Member) -> Summary:
    """Load the character with its `owner`."""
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
        is_mine=character.owner_id == member.pk,
        can_edit=character.is_editable_by(member),
        can_claim=character.is_free and not member.is_gm,
    )


def in_play(member: Member | Viewer) -> QuerySet[Character]:
    """Every character that the member may see, but for the bestiary's templates."""
    return Character.objects.visible_to(member).filter(is_template=False).select_related("owner")
