"""Any member keeps the books. A line or a payment is changed by whoever entered it, or by the GM."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable
from campaigns.journal import OpenEntry, journal
from campaigns.models import Member, UndoBy
from characters import editing
from characters.limits import require_room
from characters.models import Pool
from play.possessions import balancing, queries
from play.possessions.models import MAX_PAYMENTS, Line, Payment
from rules import money
from rules.calendar import Every, Unit
from rules.errors import Refused
from rules.sheets import name_key
from rules.wounds.health import DAY


def record(actor: Member, *, pool: str, amount: int, reason: str) -> Line:
    with journal(actor, "ledger.recorded", undo_by=UndoBy.ACTOR) as entry:
        line = balancing.post(entry, _money_called(entry, pool), amount=_not_nothing(amount), reason=reason)
        describe(entry, line)
        return line


def describe(entry: OpenEntry, line: Line) -> None:
    text = _("%(reason)s: %(amount)s %(pool)s. The party has %(balance)s.")
    editing.record(entry, text % _words(line), about=line.pool)


def correct_line(actor: Member, line_id: UUID, **values: Any) -> None:
    with journal(actor, "ledger.corrected", undo_by=UndoBy.ACTOR) as entry:
        line = correctable(actor, line_id)
        was = {"old": money.written_with_sign(line.amount), "old_reason": line.reason}
        balancing.move_balance(
            entry, line.pool, by=_not_nothing(values.get("amount", line.amount)) - line.amount
        )
        entry.update(line, **values)
        if entry.wrote(line, *values):
            text = _(
                "“%(old_reason)s, %(old)s” now reads “%(reason)s, %(amount)s”. The party has %(balance)s."
            )
            editing.record(entry, text % (_words(line) | was), about=line.pool)


def strike_line(actor: Member, line_id: UUID) -> None:
    with journal(actor, "ledger.struck", undo_by=UndoBy.ACTOR) as entry:
        line = entry.archive(correctable(actor, line_id))
        balancing.move_balance(entry, line.pool, by=-line.amount)
        text = _("“%(reason)s, %(amount)s” is struck from the ledger. The party has %(balance)s.")
        editing.record(entry, text % _words(line), about=line.pool)


def correctable(member: Member, line_id: UUID) -> Line:
    line = editable(Line, member, line_id)
    if line.is_transfer:
        raise Refused(_("That money changed hands. Hand it back, or undo it in the log."))
    return line


def add_payment(
    actor: Member,
    *,
    pool: str,
    amount: int,
    reason: str,
    every: int,
    unit: str,
    first_in: int | None = None,
    times: int | None = None,
) -> Payment:
    """The first falls `first_in` days from now, or after one whole period."""
    with journal(actor, "ledger.payment_added", undo_by=UndoBy.ACTOR) as entry:
        require_room(Payment.objects.visible_to(actor), MAX_PAYMENTS)
        start = entry.campaign.clock + (first_in or 0) * DAY
        payment = entry.create(
            Payment,
            pool=_money_called(entry, pool),
            amount=_not_nothing(amount),
            reason=reason,
            every=every,
            unit=unit,
            start=start,
            due=entry.campaign.dates.next_time(start, Every(every, Unit(unit)), after=entry.campaign.clock),
            left=times,
            entered_by=actor,
        )
        _describe_payment(entry, payment)
        return payment


def edit_payment(actor: Member, payment_id: UUID, **values: Any) -> None:
    with journal(actor, "ledger.payment_edited", undo_by=UndoBy.ACTOR) as entry:
        payment = editable(Payment, actor, payment_id)
        _not_nothing(values.get("amount", payment.amount))
        entry.update(payment, **values)
        if entry.wrote(payment, "every", "unit"):
            entry.update(payment, start=payment.due)
        if entry.wrote(payment, *values):
            _describe_payment(entry, payment)


def stop_payment(actor: Member, payment_id: UUID) -> None:
    with journal(actor, "ledger.payment_stopped", undo_by=UndoBy.ACTOR) as entry:
        payment = entry.archive(editable(Payment, actor, payment_id))
        editing.record(entry, _("%(reason)s no longer repeats.") % _words(payment), about=payment.pool)


def _describe_payment(entry: OpenEntry, payment: Payment) -> None:
    words = _words(payment) | {"period": payment.period}
    text = _("%(reason)s repeats: %(amount)s %(pool)s %(period)s.")
    editing.record(entry, text % words, about=payment.pool)


def _words(row: Line | Payment) -> dict[str, object]:
    amount, balance = money.written_with_sign(row.amount), money.written(row.pool.amount)
    return {"reason": row.reason, "amount": amount, "pool": row.pool, "balance": balance}


def _not_nothing(amount: int) -> int:
    if not amount:
        raise Refused(_("The amount can't be 0."))
    return amount


def _money_called(entry: OpenEntry, name: str) -> Pool:
    """The GM says what counts as money: by a first line, or by naming the campaign's currency."""
    actor = entry.actor
    if found := queries.called(name, queries.party_pools(actor)):
        return balancing.keep_lines_for(entry, found)
    is_currency = name_key(name) == name_key(actor.rules.currency)
    if not (actor.is_gm or is_currency):
        raise Refused(
            _("The party has no pool called “%(name)s”. The GM's first line makes it.") % {"name": name}
        )
    return balancing.open_ledger(entry, actor.rules.currency if is_currency else name)
