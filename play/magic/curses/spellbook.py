"""The four curses, and the GM's own spells beside them."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.journal import journal
from campaigns.models import Audience, Member
from play.magic.models import SavedSpell
from play.magic.petitions import require
from rules import clock
from rules.errors import Refused
from rules.magic.curses import CURSES, Spell, cost_of, spell_called

MAX_SPELLS = 500


def spell_named(member: Member, name: str) -> Spell:
    return spell_called(name, [*CURSES, *(saved.spell for saved in SavedSpell.objects.visible_to(member))])


def save_spell(actor: Member, spell: Spell, *, spell_id: UUID | None = None) -> None:
    """A new one is the GM's secret until it is revealed."""
    with journal(actor, "magic.saved") as entry:
        require_gm(actor)
        require(actor, "curses")
        others = [saved.spell for saved in SavedSpell.objects.visible_to(actor) if saved.pk != spell_id]
        if spell.name.casefold() in {_(each.name).casefold() for each in (*CURSES, *others)}:
            raise Refused(
                _("There is a spell called %(name)s already. Give this one another name.")
                % {"name": spell.name}
            )
        if len(others) >= MAX_SPELLS:
            raise Refused(_("A campaign can hold %(most)s spells. Remove one first.") % {"most": MAX_SPELLS})
        parts = spell.model_dump(mode="json")
        if spell_id:
            saved = entry.update(visible(SavedSpell, actor, spell_id), parts=parts)
        else:
            saved = entry.create(SavedSpell, parts=parts, audience=Audience.GM)
        entry.describe(_("Written in the spellbook: %(name)s") % {"name": saved}, about=saved)


def remove_spell(actor: Member, spell_id: UUID) -> None:
    with journal(actor, "magic.removed") as entry:
        require_gm(actor)
        saved = entry.archive(visible(SavedSpell, actor, spell_id))
        entry.describe(_("Struck from the spellbook: %(name)s") % {"name": saved}, about=saved)


def pages(member: Member) -> list[dict[str, Any]]:
    own = SavedSpell.objects.visible_to(member)
    return [
        *(_page(spell) | {"name": _(spell.name), "description": _(spell.description)} for spell in CURSES),
        *(_page(saved.spell) | {"id": saved.pk, "secret": saved.is_secret} for saved in own),
    ]


def _page(spell: Spell) -> dict[str, Any]:
    return {
        "name": spell.name,
        "words": f"{spell.college} {spell.realm}",
        "description": spell.description,
        "lasts": _("for ever") if spell.minutes is None else clock.duration(spell.minutes),
        "cost": cost_of(spell).value,
        "least": cost_of(spell, spell.props).value,
    }
