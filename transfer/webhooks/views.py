from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import reswap, retarget

from campaigns.access import visible
from campaigns.web.members import MemberRequest, gm_view
from campaigns.web.replies import bound, cleaned, dialog, done, page
from transfer.webhooks import actions, queries
from transfer.webhooks.forms import ChangeForm, WebhookForm
from transfer.webhooks.models import Kind, Topic, Webhook


@gm_view
@require_safe
def webhook_list(request: MemberRequest) -> HttpResponse:
    listed = [
        (each, [Topic(name).label for name in each.sends]) for each in queries.webhooks_of(request.member)
    ]
    return page(request, "webhooks/list.html", {"webhooks": listed})


@gm_view
@never_cache
@require_http_methods(["GET", "POST"])
def add(request: MemberRequest, kind: Kind) -> HttpResponse:
    form = bound(WebhookForm, request)
    if request.method == "GET":
        form.fields["sends"].initial = actions.usual_topics(kind)
        title, intro = _introduction(kind)
        return dialog(request, form, title=title, intro=intro, submit=_("Add"))
    webhook = actions.add(request.member, kind=kind.value, **cleaned(form))
    if webhook.secret:
        title = _("The signing secret")
        shown = dialog(request, None, title=title, template="webhooks/secret.html", secret=webhook.secret)
        return reswap(retarget(shown, "#dialog"), "innerHTML")
    return done(request, _("Added. Send a test to see it arrive."))


def _introduction(kind: Kind) -> tuple[str, str]:
    if kind == Kind.JSON:
        return _("Add a JSON webhook"), _(
            "Each entry of the log is posted to this address, with a signature."
        )
    return _("Add a Discord channel"), _(
        "In Discord, open the channel's settings, then Integrations, Webhooks and New Webhook. "
        "Press Copy Webhook URL, and paste it here."
    )


@gm_view
@require_http_methods(["GET", "POST"])
def change(request: MemberRequest, webhook_id: UUID) -> HttpResponse:
    webhook = visible(Webhook, request.member, webhook_id)
    form = bound(ChangeForm, request, initial={"sends": webhook.sends})
    if request.method == "GET":
        return dialog(request, form, title=_("Change the webhook"), intro=webhook.hint)
    actions.change(request.member, webhook_id, **cleaned(form))
    return done(request, _("Saved."))


@gm_view
@require_POST
def send_test(request: MemberRequest, webhook_id: UUID) -> HttpResponse:
    actions.send_test(request.member, webhook_id)
    return done(request, _("The test arrived."))


@gm_view
@require_http_methods(["GET", "POST"])
def remove(request: MemberRequest, webhook_id: UUID) -> HttpResponse:
    if request.method == "GET":
        visible(Webhook, request.member, webhook_id)
        intro = _("Nothing more is sent, and the address is forgotten. What was sent stays where it is.")
        return dialog(request, None, title=_("Remove the webhook?"), intro=intro, submit=_("Remove"))
    actions.remove(request.member, webhook_id)
    return done(request, _("The webhook is removed."))
