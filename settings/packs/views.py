from tempfile import TemporaryFile

from django.http import FileResponse, HttpResponse
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from campaigns.web.members import MemberRequest, gm_view
from campaigns.web.replies import bound, cleaned, dialog, done
from settings.lore.contents import world
from settings.packs import actions
from settings.packs.exporting import write_pack
from settings.packs.forms import ImportForm, WorldForm


@gm_view
@require_safe
def export(request: MemberRequest) -> FileResponse:
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    write_pack(request.member, file)
    file.seek(0)
    name = slugify(world(request.member)["name"]) or "world"
    return FileResponse(file, as_attachment=True, filename=f"{name}.zip")


@gm_view
@require_http_methods(["GET", "POST"])
def add(request: MemberRequest) -> HttpResponse:
    form = bound(ImportForm, request)
    if not form.is_bound:
        intro = _(
            "Nothing of yours is replaced: where a name is taken, yours stays. One undo takes it all back."
        )
        return dialog(request, form, title=_("Add a world pack"), submit=_("Add it"), intro=intro)
    actions.import_pack(request.member, **cleaned(form))
    return done(request, _("The pack is added."))


@gm_view
@require_http_methods(["GET", "POST"])
def describe(request: MemberRequest) -> HttpResponse:
    form = bound(WorldForm, request, initial=world(request.member))
    if not form.is_bound:
        return dialog(request, form, title=_("About this world"))
    actions.describe_world(request.member, **cleaned(form))
    return done(request)
