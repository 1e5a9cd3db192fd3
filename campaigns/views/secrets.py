from typing import cast
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.models import User
from campaigns.access import member_of, require_gm, visible
from campaigns.actions import secrets
from campaigns.forms import AudienceForm
from campaigns.models import Member, Picture
from campaigns.secrecy import who_sees
from campaigns.web.members import MemberRequest, gm_view, member_view, preview_key
from campaigns.web.replies import bound, cleaned, dialog, done
from campaigns.web.revealing import offer_the_way, tell_who_sees


@gm_view
@require_http_methods(["GET", "POST"])
def audience(request: MemberRequest, label: str, row_id: UUID) -> HttpResponse:
    model = secrets.revealable_model(label)
    row = visible(model, request.member, row_id)
    form = bound(
        AudienceForm,
        request,
        member=request.member,
        has_owner=row.owning_member_id() is not None,
        initial={"audience": row.audience, "chosen": list(row.chosen)},
    )
    if not form.is_bound:
        title = _("Who can see “%(what)s”?") % {"what": row.full_name}
        return dialog(request, form, title=title, intro=who_sees(row))
    return tell_who_sees(request, secrets.set_audience(request.member, model, row_id, **cleaned(form)))


@gm_view
@require_POST
def hide(request: MemberRequest, label: str, row_id: UUID) -> HttpResponse:
    row = secrets.hide(request.member, secrets.revealable_model(label), row_id)
    return done(request, who_sees(row))


@gm_view
@require_http_methods(["GET", "POST"])
def clear_the_way(request: MemberRequest, label: str, row_id: UUID) -> HttpResponse:
    model = secrets.secret_model(label)
    if request.method == "GET":
        return offer_the_way(request, visible(model, request.member, row_id))
    return done(request, who_sees(secrets.clear_the_way(request.member, model, row_id)))


@gm_view
@require_POST
def view_as(request: MemberRequest, member_id: UUID) -> HttpResponse:
    player = visible(Member, request.member, member_id)
    request.session[preview_key(player.campaign_id)] = str(player.pk)
    return done(request, go_to=reverse("table:home", args=[player.campaign_id]))


@login_required
@require_POST
def stop_viewing_as(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    require_gm(member_of(cast(User, request.user), campaign_id))
    request.session.pop(preview_key(campaign_id), None)
    return done(request, go_to=reverse("table:table", args=[campaign_id]))


@member_view
@require_safe
def picture(request: MemberRequest, picture_id: UUID) -> HttpResponse:
    return picture_for(request.member, picture_id)


def picture_for(member: Member, picture_id: UUID) -> HttpResponse:
    data = visible(Picture, member, picture_id).data
    return HttpResponse(
        bytes(data), content_type="image/webp", headers={"Cache-Control": "private, max-age=3600"}
    )
