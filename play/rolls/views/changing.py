"""What can be done to a roll once it is in the log."""

from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.web.members import MemberRequest, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from play.rolls import consequences, figures, wording
from play.rolls.actions import correcting, importance, stepwise
from play.rolls.forms import dialogs, fields
from play.rolls.models import Roll
from play.rolls.sums import LISTED, steps_from


@member_view
def correct(request: MemberRequest, roll_id: UUID) -> HttpResponse:
    member = request.member
    roll = correcting.gms_roll(member, roll_id)
    form = bound(
        dialogs.CorrectForm, request, member=member, roll=roll, offers_taking_back=_would_follow(roll)
    )
    if request.method == "POST":
        correcting.correct_roll(member, roll_id, **cleaned(form))
        return done(request, _("Corrected."))
    intro = wording.sentence(roll, roll.truth, member.rules)
    if "take_back" not in form.fields:
        intro += _caution(roll)
    return dialog(request, form, title=_("Correct a roll"), submit=_("Correct"), intro=intro)


@require_POST
@member_view
def mark_important(request: MemberRequest, roll_id: UUID) -> HttpResponse:
    importance.mark_important(request.member, roll_id)
    return done(request)


@require_POST
@member_view
def announce(request: MemberRequest, roll_id: UUID) -> HttpResponse:
    importance.announce_verdict(request.member, roll_id, **cleaned(dialogs.VerdictForm(request.POST)))
    return done(request)


@member_view
def ignore(request: MemberRequest, roll_id: UUID) -> HttpResponse:
    roll = correcting.gms_roll(request.member, roll_id)
    listed = steps_from(step for step in roll.truth.steps if step["part"] == LISTED)
    form = bound(dialogs.IgnoreForm, request, penalties=fields.penalty_choices(listed))
    if request.method == "POST":
        label, soften = fields.read_penalty(cleaned(form)["penalty"])
        correcting.ignore_penalty(request.member, roll_id, label=label, soften=soften)
        return done(request, _("Corrected."))
    return dialog(request, form, title=_("Ignore a penalty"), submit=_("Apply"), intro=_caution(roll))


@member_view
def reroll(request: MemberRequest, roll_id: UUID) -> HttpResponse:
    member = request.member
    roll, form = correcting.rerollable(member, roll_id), bound(dialogs.RerollForm, request)
    if request.method == "POST":
        correcting.reroll_die(member, roll_id, **cleaned(form))
        return done(request)
    known = figures.known_to(member, roll)
    thrown = [(place, face) for place, face in enumerate(known.faces) if face[1] != "set"]
    return dialog(
        request,
        form,
        title=_("Re-roll one die"),
        intro=wording.sentence(roll, known, member.rules) + _caution(roll),
        submit=_("Re-roll"),
        template="rolls/reroll.html",
        roll_id=roll.pk,
        dice=[{"place": place, "faces": [face]} for place, face in thrown],
        lowest=min(thrown, key=lambda die: die[1][0], default=[None])[0],
    )


@member_view
def allow_reroll(request: MemberRequest, roll_id: UUID) -> HttpResponse:
    member = request.member
    form = bound(dialogs.LeaveForm, request, member=member, roll=correcting.gms_roll(member, roll_id))
    if request.method == "POST":
        values = cleaned(form)
        correcting.allow_reroll(
            member, roll_id, character_id=values["character"].pk, swap_trait=values["swap_trait"]
        )
        return done(request, _("The card now offers them a re-roll."))
    return dialog(request, form, title=_("Allow a re-roll"), submit=_("Allow"))


@require_POST
@member_view
def next_die(request: MemberRequest, roll_id: UUID) -> HttpResponse:
    stepwise.throw_next_die(request.member, roll_id, **cleaned(dialogs.NextDieForm(request.POST)))
    return done(request)


@require_POST
@member_view
def stop(request: MemberRequest, roll_id: UUID) -> HttpResponse:
    stepwise.stop_throwing(request.member, roll_id)
    return done(request)


def _would_follow(roll: Roll) -> bool:
    return any(map(consequences.can_be_taken_back, consequences.consequences_of(roll)))


def _caution(roll: Roll) -> str:
    if _would_follow(roll):
        return " " + _("What it led to will follow the new result.")
    if consequences.consequences_of(roll).exclude(kind="").exists():
        return " " + _("What it led to stays as it is, since play has gone on from it.")
    # A roll from an import or an older version has no record of what it led to.
    return " " + _("Anything that it has led to stays as it is.") if roll.final else ""
