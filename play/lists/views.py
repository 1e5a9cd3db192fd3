from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.access import visible
from campaigns.web.members import MemberRequest, gm_view
from campaigns.web.replies import bound, cleaned, dialog, done, page
from characters.building.models import Kit
from play.lists import actions, forms, queries
from rules.creation import lists


@require_safe
@gm_view
def show(request: MemberRequest, listing: str) -> HttpResponse:
    return page(request, "lists/page.html", queries.page(request.member, listing))


@require_http_methods(["GET", "HEAD", "POST"])
@gm_view
def edit(request: MemberRequest, listing: str) -> HttpResponse:
    member, name = request.member, request.GET.get("name", "")[:80]
    form = bound(forms.EntryForm, request, gm=member, listing=listing, name=name)
    if not form.is_bound:
        return dialog(
            request,
            form,
            title=name or _("A new entry"),
            intro=_("Sheets that have it already keep what they have.") if name else "",
            template="lists/entry.html",
            listing=listing,
            removable=name if lists.row_called(member.rules, listing, name) else "",
        )
    values = form.stored | cleaned(form)
    grants = values.pop("grants", None)
    actions.save_entry(member, listing, values, was=name, grants=grants)
    return done(request, _("Saved."))


@require_http_methods(["GET", "HEAD", "POST"])
@gm_view
def paste(request: MemberRequest, listing: str) -> HttpResponse:
    form = bound(forms.PasteForm, request, listing=listing)
    if not form.is_bound:
        intro = _("From your notes or a spreadsheet. A line that ends with a colon starts a group.")
        return dialog(request, form, title=_("Paste many"), submit=_("Add them"), intro=intro)
    return done(request, actions.paste(request.member, listing, cleaned(form)["text"]))


@require_POST
@gm_view
def hide(request: MemberRequest, listing: str) -> HttpResponse:
    member, values = request.member, cleaned(forms.HideForm(request.POST))
    names = (
        [values["name"]]
        if values["name"]
        else queries.catalogued(member.rules, listing, group=values["group"])
    )
    actions.hide(member, names, hidden=values["hidden"])
    return done(request)


@require_POST
@gm_view
def remove(request: MemberRequest, listing: str) -> HttpResponse:
    actions.remove_entry(request.member, listing, request.GET.get("name", ""))
    return done(request, _("Removed."))


@require_http_methods(["GET", "HEAD", "POST"])
@gm_view
def edit_kit(request: MemberRequest, kit_id: UUID | None = None) -> HttpResponse:
    member = request.member
    old = visible(Kit, member, kit_id).definition if kit_id else None
    form = bound(forms.KitForm, request, rules=member.rules, old=old)
    if not form.is_bound:
        title = old.name if old else _("A new kit")
        intro = _("Whoever has taken it keeps it as it was, until they take it afresh.") if old else ""
        return dialog(request, form, title=title, intro=intro, template="lists/entry.html", kit_id=kit_id)
    actions.save_kit(member, form.definition(), kit_id)
    return done(request, _("Saved."))


@require_POST
@gm_view
def remove_kit(request: MemberRequest, kit_id: UUID) -> HttpResponse:
    actions.remove_kit(request.member, kit_id)
    return done(request, _("Removed."))
