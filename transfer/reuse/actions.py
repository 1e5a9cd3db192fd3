"""Each of these only reads the campaign that it copies from, so that one may be read-only or deleted."""

from dataclasses import dataclass
from typing import cast
from uuid import UUID

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.access import require_gm
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member, UndoBy
from characters.models import Character
from rules.errors import Refused
from settings.founding.actions import start_campaign
from settings.models import Article
from transfer.reuse import queries, selection
from transfer.reuse.copier import Copier


@dataclass(frozen=True)
class Copied:
    row: Character | Article
    #: How it was fitted to its new campaign.
    remarks: list[str]


def start_from(gm: Member, *, name: str, with_world: bool = True, hide: bool = False) -> Member:
    """A new campaign with this one's rules and language, and perhaps its world. Returns its GM."""
    require_gm(gm)
    source = gm.campaign
    with transaction.atomic():
        founder = start_campaign(
            cast(User, gm.user),
            name=name,
            rules=source.rules.stored(),
            language=source.language,
            request_key=gm.request_key,
        )
        if founder.campaign.counter > 1:  # A retry, which has found what it made before.
            return founder
        with journal(founder, "campaign.copied", undo_by=UndoBy.NOBODY) as entry:
            copier = Copier(
                entry, selection.of_world(gm) if with_world else selection.of_rules(gm), hide=hide
            )
            if with_world:
                copier.copy_look()
            copier.copy_spells()
            copier.copy_contents()
            told = _("The rules come from %(campaign)s.")
            if with_world:
                told = _("The rules and the world come from %(campaign)s.")
            entry.describe(told % {"campaign": source}, audience=Audience.GM)
    return founder


def copy_character(actor: Member, character_id: UUID, *, to: UUID, with_needs: bool = True) -> Copied:
    """`to` is a campaign's id. A player's copy holds only what they can see."""
    character = queries.character_to_copy(actor, character_id)
    seat = _seat_at(to, actor, character)
    with journal(seat, "character.copied", undo_by=UndoBy.ACTOR) as entry:
        if not seat.is_gm and character.is_npc:
            require_gm(seat)
        reader = actor if seat.is_gm else queries.as_a_player(actor)
        chosen = selection.of_character(reader, character, with_needs=with_needs and reader.is_gm)
        return _copy(entry, chosen, character)


def copy_article(actor: Member, article_id: UUID, *, to: UUID, with_needs: bool = True) -> Copied:
    article = queries.article_to_copy(actor, article_id)
    seat = _seat_at(to, actor, article)
    # The names in its text mean what they do in its own campaign's language.
    with translation.override(actor.campaign.language):
        chosen = selection.of_article(actor, article, with_needs=with_needs)
    with journal(seat, "article.copied") as entry:
        require_gm(seat)
        return _copy(entry, chosen, article)


def _seat_at(campaign_id: UUID, actor: Member, row: Character | Article) -> Member:
    seat = queries.seats_for(actor, row).filter(campaign=campaign_id).first()
    if seat is None:
        raise Refused(_("That campaign can’t take this copy. Choose another of yours."))
    seat.request_key = actor.request_key
    return seat


def _copy(entry: OpenEntry, chosen: selection.Selection, source: Character | Article) -> Copied:
    copier = Copier(entry, chosen)
    copier.copy_contents()
    made = copier.twins[source.pk]
    entry.describe(_("%(name)s is copied from another campaign.") % {"name": made}, about=made)
    for remark in copier.remarks:
        entry.describe(remark, about=made, audience=Audience.GM if entry.actor.is_gm else Audience.OWNER)
    return Copied(made, copier.remarks)
