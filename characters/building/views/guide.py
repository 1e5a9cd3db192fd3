from dataclasses import asdict
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from campaigns.access import editable, not_found
from campaigns.web.members import MemberRequest, member_view
from campaigns.web.replies import bound, cleaned, dialog, done, page
from characters.building import picker, queries
from characters.building.actions import kits, steps
from characters.building.forms import sheet as forms
from characters.gear.actions import remove_gear
from characters.models import Character, Trait
from rules.creation import picks
from rules.sheets import TraitKind

MAX_SEARCH = 100


@member_view
def start(request: MemberRequest) -> HttpResponse:
    form = bound(forms.StartForm, request, member=request.member)
    if request.method == "POST":
        character = steps.start(request.member, **cleaned(form))
        first = queries.first_step(request.member)
        return done(
            request, go_to=reverse("building:step", args=[character.campaign_id, character.pk, first])
        )
    return render(request, "building/start.html", {"form": form})


@require_GET
@member_view
def step(request: MemberRequest, character_id: UUID, name: str = queries.REVIEW) -> HttpResponse:
    character = editable(Character, request.member, character_id)
    return page(request, "building/guide.html", queries.guide(request.member, character, name))


@require_GET
@member_view
def pick(request: MemberRequest, character_id: UUID, kind: str) -> HttpResponse:
    member, group, text = (
        request.member,
        request.GET.get("group", "")[:80],
        request.GET.get("q", "")[:MAX_SEARCH],
    )
    character = editable(Character, member, character_id)
    context = picker.search(member, character, _kind(request, kind), text=text, group=group) | {
        "title": picks.kind_names(member.rules)[TraitKind(kind)][1],
        "character_id": character_id,
        "kind": kind,
        "group": group,
        "text": text,
        "found_url": f"{request.path}?{urlencode({'group': group, 'q': text})}",
    }
    return render(
        request, "building/picker.html#found" if "q" in request.GET else "building/picker.html", context
    )


@require_POST
@member_view
def set_trait(request: MemberRequest, character_id: UUID) -> HttpResponse:
    form = forms.PickForm(request.POST, rules=request.member.rules)
    character = editable(Character, request.member, character_id)
    traits = Trait.objects.visible_to(request.member).filter(character=character)
    if stored := traits.filter(kind=request.POST.get("kind"), name=request.POST.get("name")).first():
        form.initial = {"level": stored.level}
    steps.set_trait(request.member, character_id, **cleaned(form))
    return done(request)


@member_view
def invent(request: MemberRequest, character_id: UUID, kind: str) -> HttpResponse:
    editable(Character, request.member, character_id)
    listed = picks.find(_kind(request, kind), request.GET.get("name", "")[:MAX_SEARCH], request.member.rules)
    level = int(listed.kind is TraitKind.PASSION)  # A passion at 0 would add nothing.
    initial = asdict(listed) | {
        "level": level,
        "description": listed.line,
        "group": request.GET.get("group", ""),
    }
    form = bound(forms.TraitForm, request, kind=listed.kind, rules=request.member.rules, initial=initial)
    if request.method == "POST":
        steps.set_trait(request.member, character_id, kind=kind, **cleaned(form))
        return done(request)
    return dialog(
        request, form, title=picks.kind_names(request.member.rules)[listed.kind][0], submit=_("Add")
    )


@member_view
def revise(request: MemberRequest, character_id: UUID, trait_id: UUID) -> HttpResponse:
    trait = steps.trait_of(request.member, editable(Character, request.member, character_id), trait_id)
    initial: dict[str, Any] = asdict(trait.snapshot()) | {"description": trait.description}
    form = bound(
        forms.TraitForm, request, kind=_kind(request, trait.kind), rules=request.member.rules, initial=initial
    )
    if request.method == "POST":
        steps.revise_trait(request.member, character_id, trait_id, **cleaned(form))
        return done(request)
    return dialog(request, form, title=trait.name)


@require_POST
@member_view
def drop(request: MemberRequest, character_id: UUID, trait_id: UUID) -> HttpResponse:
    steps.drop_trait(request.member, character_id, trait_id)
    return done(request, _("Removed."))


@require_POST
@member_view
def put_points(request: MemberRequest, character_id: UUID) -> HttpResponse:
    cleaned(form := forms.PointsForm(request.POST))
    steps.put_points(request.member, character_id, form.choice())
    return done(request)


@require_POST
@member_view
def trade_points(request: MemberRequest, character_id: UUID) -> HttpResponse:
    steps.trade_points(request.member, character_id, **cleaned(forms.TradeForm(request.POST)))
    return done(request)


@require_POST
@member_view
def take_gear(request: MemberRequest, character_id: UUID) -> HttpResponse:
    steps.take_gear(request.member, character_id, name=request.POST.get("name", ""))
    return done(request)


@require_POST
@member_view
def leave_gear(request: MemberRequest, gear_id: UUID) -> HttpResponse:
    remove_gear(request.member, gear_id)
    return done(request)


@require_POST
@member_view
def take_kit(request: MemberRequest, character_id: UUID, kit_id: UUID) -> HttpResponse:
    eased = cleaned(forms.TakeKitForm(request.POST))["eased"] or 0
    kits.take_kit(request.member, character_id, kit_id, eased=eased)
    return done(request)


@require_POST
@member_view
def leave_kit(request: MemberRequest, character_id: UUID) -> HttpResponse:
    kits.leave_kit(request.member, character_id, name=request.POST.get("name", ""))
    return done(request)


def _kind(request: MemberRequest, name: str) -> TraitKind:
    if name not in picks.kind_names(request.member.rules):
        raise not_found()
    return TraitKind(name)
