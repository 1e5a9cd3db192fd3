from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from campaigns.access import editable, not_found, require_gm
from campaigns.web.members import MemberRequest, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from play.fights.actions import declaring, rolling, roster, turns
from play.fights.forms.beats import BeatForm, RollForm, TurnForm
from play.fights.forms.fights import PlaceForm
from play.fights.forms.orders import OrdersForm
from play.fights.models import Combatant
from play.fights.state import FightState


def _own(request: MemberRequest, combatant_id: UUID) -> tuple[FightState, Combatant]:
    combatant = editable(Combatant, request.member, combatant_id)
    if combatant.character.archived:
        raise not_found()
    return FightState(combatant.fight, request.member.rules), combatant


@require_http_methods(["GET", "POST"])
@member_view
def orders(request: MemberRequest, combatant_id: UUID) -> HttpResponse:
    state, combatant = _own(request, combatant_id)
    only = request.GET.get("only") if request.method == "POST" else None
    form = bound(OrdersForm, request, member=request.member, state=state, combatant=combatant, only=only)
    if request.method == "GET":
        title = _("Orders for %(name)s") % {"name": combatant}
        return dialog(request, form, title=title, template="fights/orders_dialog.html")
    declaring.declare(request.member, combatant_id, **form.changes())
    return done(request)


@require_http_methods(["GET", "POST"])
@member_view
def roll(request: MemberRequest, combatant_id: UUID) -> HttpResponse:
    if request.method == "GET":
        state, combatant = _own(request, combatant_id)
        title = _("Real dice for %(name)s") % {"name": combatant}
        return dialog(
            request, RollForm(initial={"beat": state.fight.beat}), title=title, submit=_("Use these dice")
        )
    rolling.roll(request.member, combatant_id, **cleaned(RollForm(request.POST)))
    return done(request)


@require_POST
@member_view
def turn(request: MemberRequest, combatant_id: UUID) -> HttpResponse:
    turns.take_turn(request.member, combatant_id, **cleaned(TurnForm(request.POST)))
    return done(request)


@require_POST
@member_view
def skip(request: MemberRequest, combatant_id: UUID) -> HttpResponse:
    turns.skip(request.member, combatant_id, **cleaned(BeatForm(request.POST)))
    return done(request)


@require_POST
@member_view
def flee(request: MemberRequest, combatant_id: UUID, back: bool = False) -> HttpResponse:
    roster.flee(request.member, combatant_id, back=back)
    return done(request)


@require_POST
@member_view
def reveal(request: MemberRequest, combatant_id: UUID) -> HttpResponse:
    roster.reveal(request.member, combatant_id)
    return done(request)


@require_http_methods(["GET", "POST"])
@member_view
def place(request: MemberRequest, combatant_id: UUID) -> HttpResponse:
    state, combatant = _own(request, combatant_id)
    require_gm(request.member)
    initial = {"side": combatant.side, "hidden": combatant.is_secret, "arrives": combatant.arrives}
    form = bound(PlaceForm, request, initial=initial)
    if request.method == "GET":
        return dialog(
            request, form, title=str(combatant), template="fights/place_dialog.html", sides=state.sides
        )
    roster.place(request.member, combatant_id, **cleaned(form))
    return done(request)


@require_POST
@member_view
def remove(request: MemberRequest, combatant_id: UUID) -> HttpResponse:
    roster.remove(request.member, combatant_id)
    return done(request, _("Taken out of the fight."))
