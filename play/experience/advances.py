"""Improving a character: bought with EP, or granted by the GM."""

from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable, require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member, UndoBy
from characters.building import writing
from characters.building.asking import require_room_to_ask, still_waiting
from characters.building.models import Verdict
from characters.models import Character
from characters.snapshots import sheet_of
from play.experience import ledger
from play.experience.models import Purchase
from rules import experience
from rules.creation import picks
from rules.errors import Refused
from rules.experience import Advance
from rules.ruleset import Ruleset
from rules.sheets import TraitKind


def next_step(member: Member, character: Character, *, kind: str, name: str, related: str = "") -> Advance:
    if not experience.is_offered(member.rules):
        raise Refused(_("At this table, characters improve by experience feats."))
    wanted = picks.find(TraitKind(kind), name, member.rules).trait()
    sheet = sheet_of(character, seen_by=member)
    return experience.advance(sheet, wanted, member.rules, related=related, height=character.height)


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
            _take(entry, character, step, cost)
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
        _take(entry, purchase.character, _unchanged(step, purchase.level), purchase.cost)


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


def in_words(kind: str, name: str, level: int | None, rules: Ruleset) -> str:
    if level is not None:
        return _("%(trait)s to %(level)s") % {
            "trait": name,
            "level": writing.level_in_words(name, level, rules),
        }
    return _("an end to %(trait)s") % {"trait": name} if kind == TraitKind.FAULT else name


def _take(entry: OpenEntry, character: Character, step: Advance, cost: int) -> None:
    kind, name = step.trait.kind, step.trait.name
    trait = writing.write_trait(entry, character, kind, name, level=step.level)
    if kind is TraitKind.FAULT:
        entry.archive(trait)
    what = in_words(kind, name, step.level, entry.campaign.rules)
    if experience.uses_points(entry.campaign.rules):
        ledger.record(entry, character, -cost, what, secret=trait.audience == Audience.GM)
    entry.describe(_("%(name)s advances: %(what)s.") % {"name": character, "what": what}, about=trait)


def _unchanged(step: Advance, level: int | None) -> Advance:
    if step.level != level:
        raise Refused(
            _("%(trait)s has changed since this was offered. Look at the sheet again.")
            % {"trait": step.trait.name}
        )
    return step
