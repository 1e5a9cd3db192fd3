from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable, require_gm, visible
from campaigns.journal import journal
from campaigns.models import Member, UndoBy
from characters.models import Character
from play.magic.energy import new_pool, pool_of, secretly_spent
from play.magic.models import Petition
from play.magic.petitions import require


def withdraw(actor: Member, petition_id: UUID) -> None:
    with journal(actor, "magic.withdrawn", undo_by=UndoBy.ACTOR) as entry:
        petition = entry.archive(editable(Petition, actor, petition_id))
        entry.describe(_("Set aside: %(goal)s") % {"goal": petition}, about=petition)


def set_energy(actor: Member, character_id: UUID, *, amount: int) -> None:
    with journal(actor, "pool.adjusted") as entry:
        require_gm(actor)
        require(actor, "curses")
        character = visible(Character, actor, character_id)
        pool = entry.update(pool_of(character) or new_pool(entry, character, amount), amount=amount)
        for tally in secretly_spent(character):
            entry.archive(tally)
        words = {"name": character, "pool": pool, "amount": amount}
        entry.describe(_("%(name)s: %(pool)s is now %(amount)s.") % words, about=pool)
