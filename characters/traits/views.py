from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from campaigns.access import editable, not_found
from campaigns.web.members import MemberRequest, member_view
from campaigns.web.replies import bound, cleaned, done
from characters.dialogs import part_dialog
from characters.models import Trait
from characters.traits import actions
from characters.traits.forms import NewTraitForm, TickForm, TraitForm
from rules.sheets import TraitKind


@member_view
@require_POST
def add(request: MemberRequest, character_id: UUID, kind: str) -> HttpResponse:
    if kind not in list(TraitKind):
        raise not_found()
    form = NewTraitForm(request.POST, kind=TraitKind(kind), rules=request.member.rules)
    actions.add_trait(request.member, character_id, kind=TraitKind(kind), **cleaned(form))
    return done(request)


@member_view
@require_http_methods(["GET", "POST"])
def edit(request: MemberRequest, trait_id: UUID) -> HttpResponse:
    trait = editable(Trait, request.member, trait_id)
    form = bound(TraitForm, request, trait=trait, member=request.member, only=request.GET.get("only"))
    if not form.is_bound:
        return part_dialog(request, form, trait)
    actions.edit_trait(request.member, trait_id, **form.changes())
    return done(request, _("Saved."))


@member_view
@require_POST
def remove(request: MemberRequest, trait_id: UUID) -> HttpResponse:
    actions.remove_trait(request.member, trait_id)
    return done(request, _("Removed."))


@member_view
@require_POST
def tick(request: MemberRequest, trait_id: UUID) -> HttpResponse:
    actions.tick_aspect(request.member, trait_id, **cleaned(TickForm(request.POST)))
    return done(request)


@member_view
@require_POST
def refresh_aspects(request: MemberRequest, character_id: UUID) -> HttpResponse:
    actions.refresh_aspects(request.member, character_id)
    return done(request)
