from collections.abc import Mapping
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.access import editable, require_gm, visible
from campaigns.journal import journal
from campaigns.models import Member, UndoBy
from characters.building.actions.asking import require_room_to_ask, still_waiting
from characters.building.models import Verdict
from characters.models import Character
from characters.pools import actions as pools
from characters.pools.kinds import FUDGE
from play.experience import ledger
from play.experience.advances import in_words, next_step, take
from play.experience.models import Purchase
from rules import experience
from rules.errors import Refused
from rules.experience import Advance


def advance(
    actor: Member,
    character_id: UUID,
    *,
    kind: str,
    name: str,
    level: int | None,
    related: str = "",
    reason: str = "",
    cost: int | None = None,
) -> bool:
    """Whether it took effect at once. `level` is the one that was offered; only a GM sets the `cost`."""
    with journal(actor, "trait.advanced") as entry:
        character = editable(Character, actor, character_id)
        step = _unchanged(next_step(actor, character, kind=kind, name=name, related=related), level)
        cost = cost if actor.is_gm and cost is not None else step.cost.value
        ledger.require_ep(actor, character, cost)
        if actor.is_gm or not step.needs_approval:
            take(entry, character, step, cost)
            return True
        waiting = Purchase.objects.visible_to(actor).filter(character=character, verdict=Verdict.WAITING)
        require_room_to_ask(list(waiting), kind=kind, name=step.trait.name)
        purchase = entry.create(
            Purchase,
            character=character,
            kind=kind,
            name=step.trait.name,
            level=level,
            related=related,
            cost=cost,
            reason=reason,
        )
        words = {"name": character, "what": in_words(kind, purchase.name, level, actor.rules)}
        entry.describe(_("%(name)s asks the GM for an advance: %(what)s.") % words, about=purchase)
        return False


def grant(actor: Member, purchase_id: UUID, *, cost: int | None = None) -> None:
    with journal(actor, "trait.advanced") as entry:
        purchase = still_waiting(visible(Purchase, actor, purchase_id))
        require_gm(actor)
        step = next_step(actor, purchase.character, kind=purchase.kind, name=purchase.name)
        entry.update(purchase, verdict=Verdict.GRANTED, cost=purchase.cost if cost is None else cost)
        take(entry, purchase.character, _unchanged(step, purchase.level), purchase.cost)


def drop(actor: Member, purchase_id: UUID) -> None:
    """The GM declines it, or its player withdraws it."""
    with journal(actor, "advance.dropped", undo_by=UndoBy.ACTOR) as entry:
        purchase = still_waiting(editable(Purchase, actor, purchase_id))
        entry.update(purchase, verdict=Verdict.DECLINED)
        wording = (
            _("Declined for %(name)s: %(what)s.")
            if actor.is_gm
            else _("%(name)s no longer asks for %(what)s.")
        )
        what = in_words(purchase.kind, purchase.name, purchase.level, actor.rules)
        entry.describe(wording % {"name": purchase.character, "what": what}, about=purchase)


def award(actor: Member, amounts: Mapping[UUID, int], *, reason: str = "") -> None:
    with journal(actor, "experience.awarded") as entry:
        require_gm(actor)
        if not experience.uses_points(actor.rules):
            raise Refused(_("This table plays without experience points."))
        if not any(amounts.values()):
            raise Refused(_("Give someone at least one point."))
        for character_id, amount in amounts.items():
            if amount:
                character = visible(Character, actor, character_id)
                pool = ledger.record(entry, character, amount, reason or _("Awarded by the GM"))
                words = {"name": character, "amount": f"{amount:+d}", "reason": reason}
                entry.describe((_("%(name)s: %(amount)s EP. %(reason)s") % words).strip(), about=pool)


def buy_ep(actor: Member, character_id: UUID) -> None:
    with journal(actor, "experience.exchanged") as entry:
        character, points = editable(Character, actor, character_id), actor.rules.points_per_ep or 0
        gained = experience.ep_for_points(points, actor.rules)
        fudge = pools.change(entry, ledger.pool_for(entry, character, FUDGE), by=-points)
        words = {"name": character, "n": points}
        reason = ngettext("Bought with %(n)s Fudge point", "Bought with %(n)s Fudge points", points)
        pool = ledger.record(entry, character, gained, reason % words)
        text = ngettext(
            "%(name)s trades %(n)s Fudge point for 1 EP.",
            "%(name)s trades %(n)s Fudge points for 1 EP.",
            points,
        )
        entry.describe(text % words, about=[fudge, pool])


def buy_point(actor: Member, character_id: UUID) -> None:
    with journal(actor, "experience.exchanged") as entry:
        character, price = editable(Character, actor, character_id), experience.price_of_point(actor.rules)
        ledger.require_ep(actor, character, price)
        pool = ledger.record(entry, character, -price, _("A Fudge point"))
        fudge = pools.change(entry, ledger.pool_for(entry, character, FUDGE), by=1)
        words = {"name": character, "n": price}
        entry.describe(_("%(name)s trades %(n)s EP for a Fudge point.") % words, about=[fudge, pool])


def _unchanged(step: Advance, level: int | None) -> Advance:
    if step.level != level:
        raise Refused(
            _("%(trait)s has changed since this was offered. Look at the sheet again.")
            % {"trait": step.trait.name}
        )
    return step
