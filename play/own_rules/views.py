from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from uuid import UUID, uuid4

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.access import visible
from campaigns.addresses import address
from campaigns.models import Audience, Member
from campaigns.web.edits import INSIST, Clash
from campaigns.web.members import MemberRequest, gm_view
from campaigns.web.replies import dialog, done, page
from play.moves.models import Move
from play.own_rules import actions, defining, examples, previews, queries
from play.own_rules.forms.moves import MoveForm
from play.own_rules.forms.rules import RuleForm
from play.own_rules.forms.sentences import Context, Typed
from play.own_rules.forms.tracks import TrackForm
from play.rolls.queries import choices
from play.tracks.models import OwnRule, Track
from rules.errors import Refused
from rules.own_rules.sense import Nonsense

MODELS: dict[str, type[OwnRule]] = {"track": Track, "move": Move}
FORMS: dict[str, type[RuleForm]] = {"track": TrackForm, "move": MoveForm}


@dataclass(frozen=True)
class _Editor:
    member: Member
    kind: str
    #: None for a new rule.
    row: OwnRule | None
    context: Context

    @classmethod
    def of(cls, request: MemberRequest, kind: str, rule_id: UUID | None) -> "_Editor":
        member = request.member
        row = visible(MODELS[kind], member, rule_id) if rule_id else None
        return cls(member, kind, row, Context(member, queries.known_names(member.campaign)))

    def form(self, typed: Typed) -> RuleForm:
        return FORMS[self.kind](typed, self.context)

    def posted(self, request: MemberRequest) -> RuleForm:
        return self.form(FORMS[self.kind].typed_from(request.POST))

    def preview(self, form: RuleForm) -> dict[str, Any]:
        member, old = self.member, self.row
        samples = sorted(choices.present_characters(member), key=lambda each: each.is_npc)
        sample = next((each for each in samples if str(each.pk) == form.typed.get("sample")), None)
        sample = sample or next(iter(samples), None)
        values: dict[str, Any] = {"samples": samples, "sample": sample, "is_edit": old is not None}
        try:
            definition = form.read()
            new = MODELS[self.kind](
                id=old.pk if old else uuid4(),
                campaign=member.campaign,
                name=definition.name,
                data=definition.stored(),
                ticked=list(map(str, form.ticked())),
                audience=Audience.GM if definition.hidden else Audience.TABLE,
            )
            defining.check(new, self.context.known, was_called=old.name if old else "")
        except Nonsense as nonsense:
            return values | {"refusal": str(form.blame(nonsense))}
        except Refused as refusal:
            return values | {"refusal": str(refusal)}
        values["rule"] = queries.in_words(definition, member.rules)
        values["effects"] = previews.effects_of(member, old, new) if old else []
        # A move that picks among a sheet's traits can't be tried on one that has none.
        with suppress(Refused):
            values |= previews.tried_on(member, new, sample, old=old) if sample else {}
        return values


@require_safe
@gm_view
def index(request: MemberRequest) -> HttpResponse:
    return page(request, "own_rules/index.html", queries.overview(request.member))


@require_http_methods(["GET", "HEAD", "POST"])
@gm_view
def edit(request: MemberRequest, kind: str, rule_id: UUID | None = None) -> HttpResponse:
    member, editor = request.member, _Editor.of(request, kind, rule_id)
    if request.method == "POST":
        return _save(request, editor)
    if row := editor.row:
        typed = FORMS[kind].typed_for(row.definition) | {"characters": row.ticked}
    else:
        offered = queries.starting_points(member)[kind]
        key = request.GET.get("from", "")
        typed = FORMS[kind].typed_for(offered.get(key) or offered[examples.BLANK])
        typed |= {"name": ""} if key not in offered or key == examples.BLANK else {}
    values = {
        "kind": kind,
        "rule_id": rule_id,
        "title": row.name if row else _("A new track") if kind == "track" else _("A new move"),
        "version": queries.version_of(row) if row else "",
        "form": editor.form(typed),
        "preview": editor.preview(editor.form(typed)),
        "trait_names": queries.trait_names(member),
        "move_names": editor.context.known.moves,
    }
    return render(request, "own_rules/edit.html", values)


@require_POST
@gm_view
def reshape(request: MemberRequest, kind: str, rule_id: UUID | None = None) -> HttpResponse:
    """Draws the sentences again with one added, moved or removed. Nothing is saved."""
    editor = _Editor.of(request, kind, rule_id)
    form = editor.posted(request)
    focus = form.reshape(request.POST.get("change", ""))
    values = {
        "form": editor.form(form.typed),
        "focus": focus,
        "editor_url": request.path.removesuffix("reshape/"),
    }
    return render(request, "own_rules/edit.html#sentences", values)


@require_POST
@gm_view
def preview(request: MemberRequest, kind: str, rule_id: UUID | None = None) -> HttpResponse:
    editor = _Editor.of(request, kind, rule_id)
    return render(request, "own_rules/edit.html#preview", {"preview": editor.preview(editor.posted(request))})


@require_http_methods(["GET", "HEAD", "POST"])
@gm_view
def remove(request: MemberRequest, kind: str, rule_id: UUID) -> HttpResponse:
    member = request.member
    row = visible(MODELS[kind], member, rule_id)
    if request.method == "POST":
        actions.remove_rule(member, MODELS[kind], rule_id)
        return done(request, _("Removed."), go_to=address("own_rules:index", member.campaign_id))
    return dialog(
        request,
        None,
        title=_("Remove %(name)s?") % {"name": row},
        submit=_("Remove"),
        template="own_rules/remove.html",
        effects=previews.effects_of(member, row, None),
    )


@require_POST
@gm_view
def restore(request: MemberRequest, kind: str, rule_id: UUID) -> HttpResponse:
    actions.restore_rule(request.member, MODELS[kind], rule_id)
    return done(request, _("It is back."))


def _save(request: MemberRequest, editor: _Editor) -> HttpResponse:
    member, row, form = request.member, editor.row, editor.posted(request)
    drawn_from = request.POST.get("version")
    if row and drawn_from not in (None, queries.version_of(row)) and INSIST not in request.POST:
        raise Clash([("name", row.name, " ".join(queries.in_words(row.definition, member.rules)["lines"]))])
    save = actions.save_track if editor.kind == "track" else actions.save_move
    try:
        saved = save(member, form.read(), row.pk if row else None, ticked=form.ticked())
    except Nonsense as nonsense:
        raise form.blame(nonsense) from None
    return done(
        request,
        _("%(name)s is saved.") % {"name": saved},
        go_to=address("own_rules:index", member.campaign_id),
    )
