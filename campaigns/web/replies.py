"""How views answer. A write replies with no content: the stream refreshes whatever it changed."""

from collections.abc import Callable
from typing import Any
from urllib.parse import quote

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from campaigns.web.edits import merge_edits
from rules.errors import Refused


class InvalidForm(Refused):
    def __init__(self, form: forms.BaseForm) -> None:
        self.fields = [form.add_prefix(name) for name in form.errors if name in form.fields]
        super().__init__(
            " ".join(
                f"{form[name].label}: {message}" if name in form.fields else str(message)
                for name, messages in form.errors.items()
                for message in messages
            )
        )


def is_htmx(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


def cleaned(form: forms.BaseForm) -> dict[str, Any]:
    """A bound form's values, or a refusal that names each bad field. The browser keeps what was typed.

    A field in `form.initial` that its user left alone has the value that is stored now.
    """
    merge_edits(form)
    if not form.is_valid():
        raise InvalidForm(form)
    return form.cleaned_data


def done(request: HttpRequest, message: str = "", *, go_to: str = "") -> HttpResponse:
    """Close the dialog or reset the form. A message shows as a toast, with Undo where that is allowed."""
    if not is_htmx(request):
        return HttpResponseRedirect(go_to or _referrer(request))
    response = HttpResponse(status=204)
    if go_to:
        response["HX-Redirect"] = go_to
    if message:
        response["X-Toast"] = quote(str(message))
        member = getattr(request, "member", None)
        if member and member.last_entry and member.last_entry.is_undoable_by(member):
            response["X-Undo"] = reverse("campaigns:undo", args=[member.campaign_id, member.last_entry.pk])
    return response


def _referrer(request: HttpRequest) -> str:
    referrer = request.headers.get("Referer", "")
    return referrer if url_has_allowed_host_and_scheme(referrer, {request.get_host()}) else "/"


def page(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    """A whole page; or, when it asks to refresh itself, only its partial called `live`."""
    return render(request, f"{template}#live" if is_htmx(request) else template, context)


def bound(form_class: Callable[..., Any], request: HttpRequest, **arguments: Any) -> Any:
    """A form that holds the request's data on a POST, and is blank otherwise."""
    if request.method == "POST":
        return form_class(request.POST, request.FILES, **arguments)
    return form_class(**arguments)


def dialog(
    request: HttpRequest,
    form: forms.BaseForm | None,
    *,
    title: str,
    submit: str = "",
    intro: str = "",
    template: str = "shell/dialog.html",
    **context: Any,
) -> HttpResponse:
    """A form that opens over the page, and posts back to the same address."""
    values = {"form": form, "title": title, "submit": submit or _("Save"), "intro": intro}
    return render(request, template, values | context)
