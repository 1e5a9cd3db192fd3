from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.access import visible
from campaigns.texts import version_of
from campaigns.web.members import MemberRequest, gm_view
from campaigns.web.replies import bound, cleaned, dialog, done
from settings.lore.links import url_of
from settings.models import RandomTable
from settings.pages import removable_dialog, world_page
from settings.tables import actions, queries
from settings.tables.forms import TableForm


@gm_view
@require_safe
def tables(request: MemberRequest) -> HttpResponse:
    context = {"tables": queries.tables(request.member), "results": queries.results(request.member)}
    return world_page(request, "tables", context, tab="tables")


@gm_view
@require_http_methods(["GET", "POST"])
def add(request: MemberRequest) -> HttpResponse:
    form = bound(TableForm, request)
    if not form.is_bound:
        return dialog(request, form, title=_("New table"))
    actions.save_table(request.member, None, **cleaned(form))
    return done(request)


@gm_view
@require_http_methods(["GET", "POST"])
def change(request: MemberRequest, table_id: UUID) -> HttpResponse:
    table = visible(RandomTable, request.member, table_id)
    initial = {
        "name": table.name,
        "rows": table.rows,
        "is_part": table.is_part,
        "version": version_of(table.rows),
    }
    form = bound(TableForm, request, initial=initial)
    if not form.is_bound:
        return removable_dialog(request, form, table, title=table.name, route="world:remove_table")
    actions.save_table(request.member, table_id, **cleaned(form))
    return done(request)


@gm_view
@require_POST
def roll(request: MemberRequest, table_id: UUID) -> HttpResponse:
    actions.roll_table(request.member, table_id)
    return done(request)


@gm_view
@require_POST
def keep(request: MemberRequest, result_id: UUID) -> HttpResponse:
    return done(request, go_to=url_of(actions.keep_result(request.member, result_id)))
