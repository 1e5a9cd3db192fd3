"""Every write that carries an `Idempotency-Key` acts once, on a page or in the API."""

import hashlib
from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from accounts import receipts
from campaigns.journal import AlreadyDone
from penuche.api.auth import sender_of
from penuche.api.errors import problem
from penuche.pages.errors import is_api

HEADER = "Idempotency-Key"
WRITES = {"POST", "PUT", "PATCH", "DELETE"}
#: Their jobs keep the key. A receipt would stay unanswered after a crash, though the job goes on.
KEYED_BY_A_JOB = {"transfer:import_campaign", "api:import_archive"}


class KeyedRequest(HttpRequest):
    receipt_key: str
    #: Whether it holds the key's receipt, and so must fill it in or give it up.
    holds_receipt: bool


class IdempotencyMiddleware(MiddlewareMixin):
    """A campaign's pages write through the journal, which checks the key at no cost inside its own lock.
    They need a receipt only to repeat a redirect. Every other write claims one before it acts.
    """

    def process_request(self, request: KeyedRequest) -> None:
        request.receipt_key, request.holds_receipt = "", False

    def process_view(
        self, request: KeyedRequest, view: Callable, positional: Any, named: dict[str, Any]
    ) -> HttpResponse | None:
        given = request.headers.get(HEADER)
        if request.method not in WRITES or not given or not (user_id := _user_id(request)):
            return None
        if request.resolver_match and request.resolver_match.view_name in KEYED_BY_A_JOB:
            return None
        request.receipt_key = receipts.key_for(user_id, route=f"{request.method} {request.path}", given=given)
        if "campaign_id" in named and not is_api(request):
            return None
        digest = _digest(request)
        earlier = receipts.claim(request.receipt_key, request_digest=digest)
        if earlier is None:
            request.holds_receipt = True
            return None
        request.receipt_key = ""
        if earlier.request_digest != digest:
            return _refuse(request, 422, _("That Idempotency-Key was already used for a different request."))
        if not earlier.status:
            return _refuse(request, 409, _("That was sent before, and is not finished. Look again shortly."))
        return receipts.reply_of(earlier)

    def process_exception(self, request: KeyedRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, AlreadyDone) and (earlier := receipts.find(request.receipt_key)):
            return receipts.reply_of(earlier)
        return None

    def process_response(self, request: KeyedRequest, response: HttpResponseBase) -> HttpResponseBase:
        if not request.receipt_key:
            return response
        if response.status_code >= 400 or not isinstance(response, HttpResponse):
            # A refused request changed nothing, so it may be put right and sent again.
            if request.holds_receipt:
                receipts.release(request.receipt_key)
        elif request.holds_receipt or "HX-Redirect" in response:
            receipts.keep(request.receipt_key, response)
        return response


def _user_id(request: HttpRequest) -> UUID | None:
    if not is_api(request):
        return request.user.pk
    if (user := sender_of(request)) is None:
        return None
    # A limited token has keys of its own, or it could be handed a reply that it has no right to.
    return user.token.pk if user.token and user.token.is_limited else user.pk


def _digest(request: HttpRequest) -> str:
    """An upload is left out: it may be too large to hold, and its boundaries differ at each sending."""
    body = request.body if request.content_type == "application/json" else b""
    return hashlib.sha256(request.GET.urlencode().encode() + b"?" + body).hexdigest()


def _refuse(request: HttpRequest, status: int, reason: str) -> HttpResponse:
    if is_api(request):
        return problem(status, reason)
    return HttpResponse(reason, status=status, content_type="text/plain; charset=utf-8")
