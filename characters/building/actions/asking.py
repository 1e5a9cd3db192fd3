"""A player asks for a change to an approved sheet, or fills an uncommitted slot; the GM answers."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from typing import Any, TypeVar
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable, require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Member, UndoBy
from characters.building import sizes, writing
from characters.building.drafts import draft_of
from characters.building.models import Request, TraitRequest, Verdict
from characters.building.queries import open_slots
from characters.models import Character
from characters.traits import names
from rules import creation
from rules.creation import picks
from rules.errors import Refused
from rules.ruleset import Ruleset
from rules.sheets import TraitKind, name_key
from rules.trait_names import heading_of

#: Requests that wait on one character.
MAX_WAITING = 20
SIZE = "size"

R = TypeVar("R", bound=Request)


def ask(actor: Member, character_id: UUID, **values: Any) -> TraitRequest:
    with journal(actor, "trait.asked", undo_by=UndoBy.ACTOR) as entry:
        character = editable(Character, actor, character_id)
        removes = values.get("removes", False)
        values["kind"] = names.kind_of(actor, character, values["kind"], values["name"], to_remove=removes)
        wanted = TraitRequest(character=character, **values)
        _check(actor, wanted)
        if wanted.uncommitted:
            _check_slot(actor, wanted)
        return _put(entry, character, **values)


def ask_for_size(actor: Member, character_id: UUID, **columns: Any) -> None:
    with journal(actor, "trait.asked", undo_by=UndoBy.ACTOR) as entry:
        character = editable(Character, actor, character_id)
        if all(getattr(character, name) == value for name, value in columns.items()):
            raise Refused(_("%(name)s is that size already.") % {"name": character})
        if TraitRequest.objects.filter(character=character, kind=SIZE, verdict=Verdict.WAITING).exists():
            raise Refused(_("A change of size is waiting already. Withdraw that one first."))
        resized = copy(character)
        vars(resized).update(columns)
        _put(entry, character, kind=SIZE, name=sizes.in_words(resized, actor.rules)[:120], size=columns)


def _put(entry: OpenEntry, character: Character, **values: Any) -> TraitRequest:
    request = entry.create(TraitRequest, character=character, **values)
    words = {"name": character, "what": in_words(request, entry.campaign.rules)}
    entry.describe(_("%(name)s asks the GM: %(what)s.") % words, about=request)
    return request


def answer(actor: Member, request_id: UUID, *, granted: bool) -> None:
    with journal(actor, "trait.answered") as entry:
        request = still_waiting(visible(TraitRequest, actor, request_id))
        require_gm(actor)
        entry.update(request, verdict=Verdict.GRANTED if granted else Verdict.DECLINED)
        if granted:
            _carry_out(entry, request)
        wording = _("Granted to %(name)s: %(what)s.") if granted else _("Declined for %(name)s: %(what)s.")
        words = {"name": request.character, "what": in_words(request, actor.rules)}
        entry.describe(wording % words, about=request)


def withdraw(actor: Member, request_id: UUID) -> None:
    with journal(actor, "trait.withdrawn", undo_by=UndoBy.ACTOR) as entry:
        request = entry.archive(still_waiting(editable(TraitRequest, actor, request_id)))
        words = {"name": request.character, "what": request}
        entry.describe(_("%(name)s no longer asks about %(what)s.") % words, about=request)


def in_words(request: TraitRequest, rules: Ruleset) -> str:
    what = {"what": writing.in_words(request.name, request.level, rules)}
    if request.size:
        return _("change size: %(what)s") % what
    what["heading"] = heading_of(TraitKind(request.kind), rules)
    if request.removes:
        return _("drop %(what)s from %(heading)s") % (what | {"what": request.name})
    if request.uncommitted:
        return _("fill an uncommitted slot with %(what)s under %(heading)s") % what
    return _("have %(what)s under %(heading)s") % what


def as_a_sentence(request: TraitRequest, rules: Ruleset) -> str:
    words = {"name": request.character, "what": writing.in_words(request.name, request.level, rules)}
    if request.size:
        return _("%(name)s asks to change size: %(what)s.") % words
    words["heading"] = heading_of(TraitKind(request.kind), rules)
    if request.removes:
        return _("%(name)s asks to drop %(what)s from %(heading)s.") % (words | {"what": request.name})
    if request.uncommitted:
        return _("%(name)s asks to fill an uncommitted slot with %(what)s under %(heading)s.") % words
    return _("%(name)s asks to have %(what)s under %(heading)s.") % words


def still_waiting(request: R) -> R:
    if request.verdict != Verdict.WAITING:
        raise Refused(_("That has been answered already."))
    return request


def require_room_to_ask(waiting: Sequence[Request], *, kind: str, name: str) -> None:
    if len(waiting) >= MAX_WAITING:
        raise Refused(
            _("%(most)s requests are waiting already. Let the GM catch up.") % {"most": MAX_WAITING}
        )
    if any((each.kind, name_key(each.name)) == (kind, name_key(name)) for each in waiting):
        raise Refused(
            _("A request about %(name)s is waiting already. Withdraw that one first.") % {"name": name}
        )


def _check(actor: Member, wanted: TraitRequest) -> None:
    name = {"name": wanted.name}
    waiting = TraitRequest.objects.visible_to(actor).filter(
        character=wanted.character, verdict=Verdict.WAITING
    )
    require_room_to_ask(list(waiting), kind=wanted.kind, name=wanted.name)
    trait = names.held(actor, wanted.character, wanted.kind, wanted.name)
    if wanted.removes:
        if trait is None:
            raise Refused(_("%(name)s isn't on this sheet.") % name)
    elif picks.is_rated(TraitKind(wanted.kind)) and wanted.level is None:
        raise Refused(_("Choose a level for %(name)s.") % name)
    elif trait and (wanted.uncommitted or trait.level == wanted.level):
        raise Refused(_("%(name)s is already on this sheet.") % name)


def _check_slot(actor: Member, wanted: TraitRequest) -> None:
    if not open_slots(actor, wanted.character_id):
        raise Refused(_("There is no uncommitted slot left to fill."))
    draft = draft_of(actor, wanted.character, whole=True)
    waiting = TraitRequest.objects.visible_to(actor).filter(
        character=wanted.character, uncommitted=True, verdict=Verdict.WAITING
    )
    *earlier, new = (
        picks.find(TraitKind(each.kind), each.name, actor.rules).trait(each.level)
        for each in (*waiting, wanted)
    )
    draft = replace(draft, sheet=replace(draft.sheet, traits=(*draft.sheet.traits, *earlier)))
    if broken := creation.caps_broken_by(new, draft, actor.rules):
        raise Refused(
            _("The caps on levels still hold, so choose a lower one. %(why)s") % {"why": " ".join(broken)}
        )


def _carry_out(entry: OpenEntry, request: TraitRequest) -> None:
    if request.size:
        entry.update(request.character, **request.size)
    elif not request.removes:
        kind = names.kind_of(entry.actor, request.character, request.kind, request.name)
        trait = writing.write_trait(entry, request.character, kind, request.name, level=request.level)
        entry.update(request, trait=trait)
    elif gone := names.held(entry.actor, request.character, request.kind, request.name):
        entry.archive(gone)
