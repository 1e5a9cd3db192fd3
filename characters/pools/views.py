from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from campaigns.access import editable
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from characters.dialogs import part_dialog
from characters.models import Character
from characters.pools import actions
from characters.pools.forms import AdjustForm, PoolForm


@member_view
@require_http_methods(["GET", "POST"])
def add(request: MemberRequest, character_id: UUID) -> HttpResponse:
    editable(Character, request.member, character_id)
    form = bound(PoolForm, request, offers_party=request.member.is_gm)
    if not form.is_bound:
        intro = _("A pool counts anything: arrows, coins, days of food.")
        template = "characters/part_dialog.html"
        return dialog(request, form, title=_("Add a pool"), submit=_("Add"), intro=intro, template=template)
    actions.add_pool(request.member, character_id, **cleaned(form))
    return done(request)


@member_view
@require_http_methods(["GET", "POST"])
def edit(request: MemberRequest, pool_id: UUID) -> HttpResponse:
    pool = actions.kept_by(request.member, pool_id)
    stored = {"name": pool.name, "amount": pool.amount, "capacity": pool.capacity}
    form = bound(PoolForm, request, initial=stored, is_money=pool.is_money)
    if not form.is_bound:
        return part_dialog(request, form, pool)
    actions.edit_pool(request.member, pool_id, **form.changes())
    return done(request)


@member_view
@require_POST
def adjust(request: MemberRequest, pool_id: UUID) -> HttpResponse:
    actions.adjust_pool(request.member, pool_id, **cleaned(AdjustForm(request.POST)))
    return done(request)


@gm_view
@require_POST
def award(request: MemberRequest, kind: str, character_id: UUID | None = None) -> HttpResponse:
    actions.award(request.member, character_id, kind, **cleaned(AdjustForm(request.POST)))
    return done(request)


@member_view
@require_POST
def refill(request: MemberRequest, pool_id: UUID) -> HttpResponse:
    actions.refill_pool(request.member, pool_id)
    return done(request)


@member_view
@require_POST
def remove(request: MemberRequest, pool_id: UUID) -> HttpResponse:
    actions.remove_pool(request.member, pool_id)
    return done(request, _("Removed."))
