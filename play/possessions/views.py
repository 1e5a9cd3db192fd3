from typing import Any
from uuid import UUID

from django import forms
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.access import editable, visible
from campaigns.web.members import MemberRequest, member_view
from campaigns.web.paging import PAGE_SIZE
from campaigns.web.replies import bound, cleaned, dialog, done, page
from characters.models import Character, Pool
from characters.queries import active_party
from play.possessions import queries, spreadsheet
from play.possessions.actions import giving, ledger
from play.possessions.forms import (
    CorrectionForm,
    HandOverForm,
    LineForm,
    NewPaymentForm,
    PaymentForm,
    SplitForm,
)
from play.possessions.models import Payment


@member_view
@require_safe
def stash(request: MemberRequest) -> HttpResponse:
    member = request.member
    lines = Paginator(queries.ledger(member), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "balances": queries.balances(member),
        "payments": queries.payments(member),
        "page": lines,
        "lines": list(queries.shown(member, lines)),
        "form": LineForm(member=member, auto_id="line-%s"),
    }
    return page(request, "possessions/stash.html", context | queries.stash(member))


@member_view
@require_http_methods(["GET", "POST"])
def hand_over(request: MemberRequest, character_id: UUID | None = None) -> HttpResponse:
    """From a sheet; or, with no character, from the stash."""
    member = request.member
    giver = editable(Character, member, character_id) if character_id else None
    things = queries.to_hand_over(member, giver)
    form = bound(HandOverForm, request, things=things, chosen=request.GET.get("thing", ""))
    if not form.is_bound:
        takers = [each for each in queries.takers(member) if each != giver]
        own = [] if giver or member.is_gm else [each for each in takers if each.is_editable_by(member)]
        return dialog(
            request,
            form,
            title=_("%(name)s gives") % {"name": giver} if giver else _("Take from the stash"),
            template="possessions/hand_over.html",
            own=own,
            takers=[each for each in takers if each not in own],
            offers_stash=giver is not None,
        )
    values = cleaned(form)
    giving.hand_over(member, giver_id=character_id, taker_id=values.pop("to"), **values)
    return _done(request)


@member_view
@require_http_methods(["GET", "POST"])
def split(request: MemberRequest, pool_id: UUID) -> HttpResponse:
    member = request.member
    pool, party = visible(Pool, member, pool_id), [each for each in queries.takers(member) if not each.is_npc]
    form = bound(SplitForm, request, pool=pool, party=party, present=active_party(member))
    if not form.is_bound:
        intro = _("Each gets an equal share. What won't divide stays in the stash.")
        return dialog(
            request, form, title=_("Split %(pool)s") % {"pool": pool}, submit=_("Split"), intro=intro
        )
    giving.split(member, pool_id, **cleaned(form))
    return _done(request)


@member_view
@require_http_methods(["GET", "POST"])
def record(request: MemberRequest) -> HttpResponse:
    form = bound(LineForm, request, member=request.member, chosen=request.GET.get("in", ""))
    if not form.is_bound:
        return dialog(request, form, title=_("Record money"), template="possessions/money_dialog.html")
    ledger.record(request.member, **cleaned(form))
    return _done(request)


@member_view
@require_http_methods(["GET", "POST"])
def correct(request: MemberRequest, line_id: UUID) -> HttpResponse:
    line = ledger.correctable(request.member, line_id)
    form = bound(CorrectionForm, request, initial={"amount": line.amount, "reason": line.reason})
    if not form.is_bound:
        remove_url = reverse("possessions:strike", args=[line.campaign_id, line_id])
        return _editing(
            request, form, title=_("Correct a line"), remove_url=remove_url, remove=_("Strike it out")
        )
    ledger.correct_line(request.member, line_id, **form.changes())
    return done(request)


@member_view
@require_POST
def strike(request: MemberRequest, line_id: UUID) -> HttpResponse:
    ledger.strike_line(request.member, line_id)
    return _done(request)


@member_view
@require_http_methods(["GET", "POST"])
def add_payment(request: MemberRequest) -> HttpResponse:
    form = bound(NewPaymentForm, request, member=request.member)
    if not form.is_bound:
        intro = _("It is entered in the ledger each time that the game clock reaches it.")
        template = "possessions/money_dialog.html"
        return dialog(request, form, title=_("A payment that repeats"), intro=intro, template=template)
    ledger.add_payment(request.member, **cleaned(form))
    return _done(request)


@member_view
@require_http_methods(["GET", "POST"])
def edit_payment(request: MemberRequest, payment_id: UUID) -> HttpResponse:
    payment = editable(Payment, request.member, payment_id)
    form = bound(
        PaymentForm, request, initial={name: getattr(payment, name) for name in PaymentForm.base_fields}
    )
    if not form.is_bound:
        remove_url = reverse("possessions:stop_payment", args=[payment.campaign_id, payment_id])
        return _editing(request, form, title=payment.reason, remove_url=remove_url, remove=_("Stop it"))
    ledger.edit_payment(request.member, payment_id, **form.changes())
    return done(request)


@member_view
@require_POST
def stop_payment(request: MemberRequest, payment_id: UUID) -> HttpResponse:
    ledger.stop_payment(request.member, payment_id)
    return _done(request)


@member_view
@require_safe
def download(request: MemberRequest) -> HttpResponse:
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, "ledger.csv") or ""
    spreadsheet.write(response, queries.shown(request.member, queries.ledger(request.member).reverse()))
    return response


def _editing(request: MemberRequest, form: forms.Form, **context: Any) -> HttpResponse:
    return dialog(request, form, template="possessions/edit_dialog.html", **context)


def _done(request: MemberRequest) -> HttpResponse:
    """The log is not on these pages, so its first line is the toast."""
    entry = request.member.last_entry
    return done(request, entry.lines[0]["text"] if entry else "")
