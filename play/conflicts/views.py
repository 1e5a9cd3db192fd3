from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.access import editable, visible
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done, page
from characters.models import Character
from play.conflicts import actions, forms, queries, tokens
from play.conflicts.models import MagicalFact, Side
from play.rolls.attempts import prepare
from play.rolls.charts import chart_of


@member_view
@require_safe
def index(request: MemberRequest) -> HttpResponse:
    tokens.require_conflicts(request.member)
    context = {"boards": queries.boards(request.member), "facts": queries.facts(request.member)}
    return page(request, "conflicts/index.html", context)


@member_view
@require_http_methods(["GET", "POST"])
def begin(request: MemberRequest) -> HttpResponse:
    form = bound(forms.ConflictForm, request, member=request.member)
    if not form.is_bound:
        return dialog(
            request, form, title=_("A conflict"), submit=_("State the goal"), template="conflicts/begin.html"
        )
    actions.begin_conflict(request.member, **cleaned(form))
    return done(request)


@member_view
@require_POST
def state_goal(request: MemberRequest, side_id: UUID) -> HttpResponse:
    actions.state_goal(request.member, side_id, **cleaned(forms.GoalForm(request.POST)))
    return done(request)


@gm_view
@require_POST
def favour(request: MemberRequest, side_id: UUID) -> HttpResponse:
    actions.favour_aptitude(request.member, side_id)
    return done(request)


@member_view
@require_http_methods(["GET", "POST"])
def roll(request: MemberRequest, side_id: UUID) -> HttpResponse:
    side = editable(Side, request.member, side_id)
    form = bound(forms.EffortForm, request, member=request.member, character=side.character)
    if not form.is_bound:
        words = {"title": str(side), "intro": _("Goal: %(goal)s") % {"goal": side.goal}, "submit": _("Roll")}
        return dialog(request, form, template="conflicts/roll.html", side_id=side_id, **words)
    cleaned(form)
    actions.roll_side(request.member, side_id, form.effort())
    return done(request)


@member_view
@require_safe
def odds(request: MemberRequest, side_id: UUID) -> HttpResponse:
    member = request.member
    side = editable(Side, member, side_id)
    form = forms.EffortForm(request.GET, member=member, character=side.character)
    prepared = form.is_valid() and prepare(
        form.effort().for_side(member, side), member.rules, chosen_by=member
    )
    chart = chart_of(prepared.check, member.rules) if prepared and member in prepared.readers else None
    return render(request, "conflicts/roll.html#odds", {"chart": chart})


@member_view
@require_http_methods(["GET", "POST"])
def help_side(request: MemberRequest, side_id: UUID, helper_id: UUID) -> HttpResponse:
    side, helper = visible(Side, request.member, side_id), editable(Character, request.member, helper_id)
    form = bound(forms.EffortForm, request, member=request.member, character=helper)
    if not form.is_bound:
        words = {
            "helper": helper,
            "name": side,
            "level": queries.difficulty_name(side.conflict.help_difficulty),
        }
        intro = _("Beat %(level)s to give them one more die.") % words
        return dialog(
            request, form, title=_("%(helper)s helps %(name)s") % words, intro=intro, submit=_("Roll")
        )
    cleaned(form)
    actions.lend_help(request.member, side_id, helper_id, form.effort())
    return done(request)


@member_view
@require_POST
def spend_power(request: MemberRequest, side_id: UUID) -> HttpResponse:
    actions.spend_power(request.member, side_id)
    return done(request)


@member_view
@require_POST
def stand(request: MemberRequest, side_id: UUID) -> HttpResponse:
    actions.stand(request.member, side_id)
    return done(request)


@gm_view
@require_POST
def close(request: MemberRequest, conflict_id: UUID) -> HttpResponse:
    actions.close_conflict(request.member, conflict_id, **cleaned(forms.HarmForm(request.POST)))
    return done(request)


@member_view
@require_http_methods(["GET", "POST"])
def buy(request: MemberRequest, character_id: UUID) -> HttpResponse:
    editable(Character, request.member, character_id)
    form = bound(forms.PurchaseForm, request, member=request.member)
    if not form.is_bound:
        return dialog(request, form, title=_("Spend power tokens"), submit=_("Buy it"))
    actions.buy(request.member, character_id, **cleaned(form))
    return done(request)


@member_view
@require_http_methods(["GET", "POST"])
def establish_fact(request: MemberRequest) -> HttpResponse:
    form = bound(forms.NewFactForm, request, member=request.member)
    if not form.is_bound:
        return dialog(request, form, title=_("A magical fact"), submit=_("Establish it"))
    actions.establish_fact(request.member, **cleaned(form))
    return done(request)


@gm_view
@require_http_methods(["GET", "POST"])
def revise_fact(request: MemberRequest, fact_id: UUID) -> HttpResponse:
    fact = visible(MagicalFact, request.member, fact_id)
    form = bound(forms.FactForm, request, initial={"text": fact.text, "worth": fact.worth})
    if not form.is_bound:
        return dialog(request, form, title=_("A magical fact"))
    actions.revise_fact(request.member, fact_id, **cleaned(form))
    return done(request)


@gm_view
@require_POST
def strike_fact(request: MemberRequest, fact_id: UUID) -> HttpResponse:
    actions.strike_fact(request.member, fact_id)
    return done(request, _("Struck from the list."))
