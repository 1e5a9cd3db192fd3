from typing import Any
from uuid import UUID

from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns import pictures
from campaigns.access import editable, visible
from campaigns.panels import fragments_in
from campaigns.texts import version_of
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done, page
from settings.limits import MAX_NAME
from settings.lore import actions, queries
from settings.lore.contents import contents, world
from settings.lore.forms import ArticleForm, NoteForm, OpeningForm, PictureForm, SharedTextForm
from settings.lore.links import url_of
from settings.lore.shared_text import SharedText
from settings.lore.timeline import timeline
from settings.models import Article, StarChart
from settings.pages import world_page


@member_view
@require_safe
def front_page(request: MemberRequest) -> HttpResponse:
    chosen = {name: request.GET.get(name, "")[:MAX_NAME] for name in ("kind", "tag")}
    context: dict[str, Any] = {"world": world(request.member), **chosen, **contents(request.member, **chosen)}
    context["has_stars"] = StarChart.objects.visible_to(request.member).exists()
    return world_page(request, "contents", context, tab="contents")


@member_view
@require_safe
def events(request: MemberRequest) -> HttpResponse:
    return world_page(request, "timeline", {"events": timeline(request.member)}, tab="timeline")


@member_view
@require_safe
def read(request: MemberRequest, article_id: UUID) -> HttpResponse:
    article = visible(Article, request.member, article_id)
    context = {
        "article": queries.article_page(request.member, article),
        "players_edit": article.players_edit,
        "asides": fragments_in("article", request.member, article=article),
    }
    return world_page(request, "article", context, tab="contents")


@member_view
@require_http_methods(["GET", "POST"])
def write(request: MemberRequest) -> HttpResponse:
    member = request.member
    initial = {name: request.GET[name] for name in ("name", "kind") if name in request.GET}
    form = bound(
        ArticleForm if member.is_gm else NoteForm, request, member=member, is_new=True, initial=initial
    )
    if not form.is_bound:
        back = reverse("world:contents", args=[member.campaign_id])
        title = _("New article") if member.is_gm else _("New note")
        return render(request, "world/edit.html", {"form": form, "title": title, "back": back})
    return done(request, go_to=url_of(actions.write_article(member, **cleaned(form))))


@member_view
@require_http_methods(["GET", "POST"])
def edit(request: MemberRequest, article_id: UUID) -> HttpResponse:
    member = request.member
    article = editable(Article, member, article_id)
    form_class = NoteForm if article.owner_id else ArticleForm
    form = bound(form_class, request, member=member, is_new=False)
    held = {name: getattr(article, name) for name in form.fields if name not in ("text", "version")}
    form.open_with(held | {"text": queries.source(member, article)})
    if not form.is_bound:
        title = _("Edit %(name)s") % {"name": article}
        context = {"form": form, "title": title, "back": url_of(article), "article": article}
        return page(request, "world/edit.html", context | queries.beside_the_text(member, article))
    actions.edit_article(member, article_id, **form.changes())
    return done(request, go_to=url_of(article))


@member_view
@require_http_methods(["GET", "POST"])
def edit_shared(request: MemberRequest, article_id: UUID) -> HttpResponse:
    article = actions.open_to(request.member, article_id)
    if request.method == "GET":
        text = SharedText.of(article, request.member).text
        form = SharedTextForm(initial={"text": text, "version": version_of(text)})
        title = _("Edit %(name)s") % {"name": article}
        return render(
            request, "world/edit_shared.html", {"form": form, "title": title, "back": url_of(article)}
        )
    actions.edit_shared_text(request.member, article_id, **cleaned(SharedTextForm(request.POST)))
    return done(request, go_to=url_of(article))


@gm_view
@require_POST
def let_players_edit(request: MemberRequest, article_id: UUID) -> HttpResponse:
    actions.let_players_edit(request.member, article_id, **cleaned(OpeningForm(request.POST)))
    return done(request)


@member_view
@require_safe
def suggest(request: MemberRequest) -> HttpResponse:
    return JsonResponse({"names": queries.suggestions(request.member, request.GET.get("q", "")[:MAX_NAME])})


@member_view
@require_safe
def history(request: MemberRequest, article_id: UUID) -> HttpResponse:
    return world_page(request, "history", queries.history(request.member, article_id), tab="contents")


@member_view
@require_POST
def restore(request: MemberRequest, revision_id: UUID) -> HttpResponse:
    return done(request, go_to=url_of(actions.restore_revision(request.member, revision_id)))


@member_view
@require_http_methods(["GET", "POST"])
def archive(request: MemberRequest, article_id: UUID) -> HttpResponse:
    if request.method == "GET":
        article = editable(Article, request.member, article_id)
        intro = " ".join(
            [*queries.lost_with(request.member, article), _("Undo, in the log, brings it back.")]
        )
        title = _("Remove %(name)s?") % {"name": article}
        return dialog(request, None, title=title, submit=_("Remove"), intro=intro)
    actions.archive_article(request.member, article_id)
    return done(request, go_to=reverse("world:contents", args=[request.member.campaign_id]))


@member_view
@require_http_methods(["GET", "POST"])
def add_picture(request: MemberRequest, article_id: UUID) -> HttpResponse:
    editable(Article, request.member, article_id)
    form = bound(PictureForm, request, member=request.member)
    editing = "editing" in request.GET
    if not form.is_bound:
        intro = (
            _("It stays hidden until you put it in the text and save.")
            if editing
            else _(
                "Whoever sees the article sees it at once. To put it in a secret passage, add it under Edit."
            )
            if request.member.is_gm
            else ""
        )
        return dialog(request, form, title=_("Add a picture"), submit=_("Add the picture"), intro=intro)
    values = cleaned(form)
    picture = pictures.encode(form.chosen_file(request.member.campaign.theme))
    actions.add_picture(
        request.member,
        article_id,
        picture,
        caption=values["caption"],
        secret=values.get("secret", False),
        awaits_place=editing,
    )
    return done(request)


@member_view
@require_POST
def remove_picture(request: MemberRequest, illustration_id: UUID) -> HttpResponse:
    actions.remove_picture(request.member, illustration_id)
    return done(request, _("The picture is removed."))
