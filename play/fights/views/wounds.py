from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from campaigns.access import require_gm, visible
from campaigns.web.members import MemberRequest, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from play.fights.actions import wounding
from play.fights.forms.beats import ShownForm
from play.fights.forms.wounds import ChangeForm, LocationDiceForm, LocationForm
from play.fights.models import Strike
from play.fights.views.fights import gms_state
from play.harm.actions import damage
from play.harm.forms import SeveralForm


@require_POST
@member_view
def accept(request: MemberRequest, strike_id: UUID) -> HttpResponse:
    wounding.accept(request.member, strike_id, **cleaned(ShownForm(request.POST)))
    return done(request)


@require_POST
@member_view
def accept_all(request: MemberRequest, fight_id: UUID) -> HttpResponse:
    wounding.accept_all(request.member, fight_id, **cleaned(ShownForm(request.POST)))
    return done(request)


@require_POST
@member_view
def drop(request: MemberRequest, strike_id: UUID) -> HttpResponse:
    wounding.drop(request.member, strike_id)
    return done(request)


@require_http_methods(["GET", "POST"])
@member_view
def change(request: MemberRequest, strike_id: UUID) -> HttpResponse:
    strike = visible(Strike, request.member, strike_id)
    require_gm(request.member)
    wounding.require_proposed(strike)
    form = bound(ChangeForm, request, rules=request.member.rules, strike=strike)
    if request.method == "GET":
        return dialog(request, form, title=_("The wound to %(name)s") % {"name": strike.defender})
    wounding.change(request.member, strike_id, **cleaned(form))
    return done(request)


@require_POST
@member_view
def locate(request: MemberRequest, strike_id: UUID) -> HttpResponse:
    wounding.choose_location(request.member, strike_id, **cleaned(LocationForm(request.POST)))
    return done(request)


@require_POST
@member_view
def location_dice(request: MemberRequest, strike_id: UUID) -> HttpResponse:
    wounding.type_location_dice(request.member, strike_id, **cleaned(LocationDiceForm(request.POST)))
    return done(request)


@require_http_methods(["GET", "POST"])
@member_view
def hurt(request: MemberRequest, fight_id: UUID) -> HttpResponse:
    """The dialog that hurts several characters, offering this fight's."""
    present = [row for row in gms_state(request, fight_id).combatants.values() if not row.fled]
    form = bound(SeveralForm, request, member=request.member)
    form.offer("characters", [(str(row.character_id), str(row)) for row in present])
    if request.method == "GET":
        intro = _("A blast, a fall, or whatever the story brings. Each takes the same harm.")
        return dialog(request, form, title=_("Hurt several"), intro=intro, submit=_("Hurt them"))
    values = cleaned(form)
    damage.hurt(request.member, values.pop("characters"), **values)
    return done(request, _("The harm is done."))
