from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from campaigns.house_rules import actions, effects, mending, queries
from campaigns.house_rules.forms import editor_for
from campaigns.house_rules.specs import Shape
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import dialog, done, page
from rules.errors import Refused
from rules.presets import PRESETS


@require_GET
@member_view
def overview(request: MemberRequest) -> HttpResponse:
    member = request.member
    if not member.is_gm:
        return redirect("house_rules:reference", member.campaign_id)
    context = queries.overview(member.campaign.rules) | {"has_begun": effects.has_begun(member)}
    return page(request, "house_rules/overview.html", context)


@require_GET
@member_view
def reference(request: MemberRequest) -> HttpResponse:
    return page(
        request, "house_rules/reference.html", {"groups": queries.reference(request.member.campaign.rules)}
    )


@gm_view
def choose_preset(request: MemberRequest, name: str) -> HttpResponse:
    """The table's own changes are kept unless it says otherwise, or goes back to the preset that it has."""
    rules = request.member.campaign.rules
    own, title = queries.own_changes(rules, beside=name), _(PRESETS[name].title)
    if request.method == "POST":
        actions.choose_preset(request.member, name, keep_own="keep_own" in request.POST)
        return done(request, _("This table now plays by the %(preset)s rules.") % {"preset": title})
    keep_own = (
        "keep_own" in request.GET if "chosen" in request.GET else name != queries.nearest_preset(rules)[0]
    )
    return dialog(
        request,
        None,
        title=title,
        intro=_(PRESETS[name].sentence),
        submit=_("Use this preset"),
        template="house_rules/confirm.html",
        own=len(own),
        keep_own=keep_own,
        effect=effects.effect_of(request.member, queries.with_preset(rules, name, keep_own=keep_own)),
    )


@gm_view
def change_option(request: MemberRequest, name: str) -> HttpResponse:
    rules, spec = request.member.campaign.rules, queries.spec_called(name)
    title = _(spec.option.title)
    if request.method == "POST":
        value = editor_for(spec, rules, request.POST).value()
        other = mending.mend(rules, name, value) if "change_both" in request.POST else {}
        actions.change_rules(request.member, **{name: value}, **other)
        return done(request, _("Saved: %(option)s.") % {"option": title})
    words = {"title": title, "intro": _(spec.option.sentence)}
    if spec.shape is Shape.SWITCH:
        turn_on = not getattr(rules, name)
        return render(
            request,
            "house_rules/confirm.html",
            words
            | {"submit": _("Turn on") if turn_on else _("Turn off"), "turn_on": turn_on}
            | effects.preview(request.member, name, turn_on),
        )
    editor = editor_for(spec, rules, start=request.GET.get("start", ""))
    context = {"editor": editor, "name": name, "shape": spec.shape, "submit": _("Save")}
    return render(request, "house_rules/option.html", words | context)


@require_POST
@gm_view
def preview_option(request: MemberRequest, name: str) -> HttpResponse:
    rules = request.member.campaign.rules
    editor = editor_for(queries.spec_called(name), rules, request.POST)
    try:
        context = effects.preview(request.member, name, editor.value())
    except Refused as refusal:
        context = {"refusal": str(refusal)}
    return render(request, "house_rules/effect.html", context)
