from collections.abc import Callable
from tempfile import TemporaryFile
from typing import IO, Any

from django.forms import Form
from django.http import FileResponse, HttpResponse
from django.shortcuts import render
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.access import not_found
from campaigns.models import Member
from campaigns.web.members import MemberRequest, gm_view
from campaigns.web.replies import bound, cleaned, dialog, done
from rules.errors import Refused
from settings.lore.contents import world
from settings.packs import actions
from settings.packs.exporting import write_pack, write_rule_pack
from settings.packs.format import Pack
from settings.packs.forms import ImportForm, RestoreForm, UploadForm, WorldForm
from settings.packs.previews import preview
from settings.packs.shipped import shipped, shipped_rules


@gm_view
@require_safe
def export(request: MemberRequest) -> FileResponse:
    return _download(request, write_pack, slugify(world(request.member)["name"]) or "world")


@gm_view
@require_safe
def export_rules(request: MemberRequest) -> FileResponse:
    return _download(request, write_rule_pack, slugify(f"{request.member.campaign.name} rules"))


def _download(request: MemberRequest, write: Callable[[Member, IO[bytes]], None], name: str) -> FileResponse:
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    write(request.member, file)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=f"{name}.zip")


@gm_view
@require_http_methods(["GET", "POST"])
def add(request: MemberRequest) -> HttpResponse:
    return _add_chosen(request, bound(ImportForm, request), title=_("Add a world pack"))


@gm_view
@require_http_methods(["GET", "POST"])
def upload_rules(request: MemberRequest) -> HttpResponse:
    return _add_chosen(request, bound(UploadForm, request), title=_("Add a rule pack"))


@gm_view
@require_http_methods(["GET", "POST"])
def add_rules(request: MemberRequest, key: str) -> HttpResponse:
    if (pack := shipped_rules().get(key)) is None:
        raise not_found()
    if request.method != "POST":
        return _offer(request, None, title=pack.manifest.name, preview=preview(request.member, pack))
    return _add(request, pack=pack)


@gm_view
@require_http_methods(["GET", "POST"])
def update(request: MemberRequest, key: str) -> HttpResponse:
    pack = _shipped(key)
    if request.method == "POST":
        return _add(request, pack=pack)
    return dialog(
        request,
        None,
        title=_("A newer edition of %(pack)s") % {"pack": pack.manifest.name},
        intro=_("What you changed, removed or hid stays as you left it. One undo takes it all back."),
        submit=_("Update"),
        template="packs/add.html",
        preview=preview(request.member, pack),
    )


@gm_view
@require_POST
def decline(request: MemberRequest, key: str) -> HttpResponse:
    actions.decline_edition(request.member, pack=_shipped(key))
    return done(request, _("To update later, add the pack again."))


def _shipped(key: str) -> Pack:
    if (pack := (shipped() | shipped_rules()).get(key)) is None:
        raise not_found()
    return pack


def _add(request: MemberRequest, **chosen: Any) -> HttpResponse:
    added = actions.import_pack(request.member, **chosen, **cleaned(RestoreForm(request.POST)))
    return done(request, _("The pack is up to date.") if added.is_update else _("The pack is added."))


@gm_view
@require_POST
def preview_pack(request: MemberRequest) -> HttpResponse:
    """It follows the choice of a file or a world, and changes nothing."""
    try:
        values: dict[str, Any] = {
            "preview": preview(request.member, cleaned(bound(ImportForm, request))["pack"])
        }
    except Refused as refusal:
        values = {"refusal": str(refusal)}
    return render(request, "packs/parts.html#preview", values)


def _add_chosen(request: MemberRequest, form: Form, *, title: str) -> HttpResponse:
    if not form.is_bound:
        return _offer(request, form, title=title)
    return _add(request, **cleaned(form))


def _offer(request: MemberRequest, form: Form | None, **context: Any) -> HttpResponse:
    intro = _("Nothing of yours is replaced: where a name is taken, yours stays. One undo takes it all back.")
    return dialog(request, form, submit=_("Add it"), intro=intro, template="packs/add.html", **context)


@gm_view
@require_http_methods(["GET", "POST"])
def describe(request: MemberRequest) -> HttpResponse:
    form = bound(WorldForm, request, initial=world(request.member))
    if not form.is_bound:
        return dialog(request, form, title=_("About this world"))
    actions.describe_world(request.member, **cleaned(form))
    return done(request)
