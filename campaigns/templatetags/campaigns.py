from typing import Any
from uuid import UUID

from django import forms, template
from django.template import Context
from django.utils.html import format_html, format_html_join
from django.utils.http import urlencode
from django.utils.safestring import SafeString

from campaigns import texts
from campaigns.addresses import address
from campaigns.caches.drawn_parts import unless_changed
from campaigns.fragments import Fragment, render_cached
from campaigns.initials import initial_of
from campaigns.log import reading
from campaigns.panels import Panel, panels_in
from campaigns.web.edits import drawn_values

register = template.Library()
register.filter("version", texts.version_of)
register.filter("initial", initial_of)


@register.simple_tag
def live(url: str, *topics: Any) -> SafeString:
    """Attributes for an element that fetches itself again when one of the topics changes."""
    flat = [each for topic in topics for each in (topic if isinstance(topic, list | tuple) else [topic])]
    return format_html(
        'data-watch="{}" hx-get="{}" hx-trigger="refresh" hx-swap="outerMorph" hx-sync="this:queue last"',
        " ".join(str(topic) for topic in flat if topic),
        url,
    )


@register.simple_tag
def opens(route: str, *arguments: Any, **query: Any) -> SafeString:
    """Attributes for a button that opens a route's reply in the dialog."""
    url = address(route, *arguments) + (f"?{urlencode(query)}" if query else "")
    return format_html('type="button" hx-get="{}" hx-target="#dialog" aria-haspopup="dialog"', url)


@register.simple_tag
def drawn_with(form: object) -> SafeString:
    """Hidden inputs that say what a form's fields held when it was drawn. Asked twice, it answers once."""
    if not isinstance(form, forms.BaseForm) or form.is_bound or vars(form).get("is_drawn"):
        return SafeString()
    vars(form)["is_drawn"] = True
    return format_html_join("", '<input type="hidden" name="{}" value="{}">', drawn_values(form).items())


@register.simple_tag(takes_context=True)
def include_fragments(context: Context, fragments: Fragment | list[Fragment] | None) -> SafeString:
    chosen = [fragments] if isinstance(fragments, Fragment) else fragments or []
    return format_html_join("", "{}", ([_render(context, fragment)] for fragment in chosen))


@register.simple_tag(takes_context=True)
def cached_include(context: Context, name: str, **values: Any) -> SafeString:
    """For a template that is repeated down a page, and mostly the same as when the page was last drawn."""
    return render_cached(name, values, context["request"].member.campaign)


@register.simple_tag(takes_context=True)
def slot(context: Context, name: str, **arguments: Any) -> SafeString:
    return format_html_join("", "{}", ([_panel(context, each, arguments)] for each in panels_in(name)))


@register.simple_tag(takes_context=True)
def cached_slot(context: Context, name: str) -> SafeString:
    """For a slot with much in it, and no panel that depends on the time or the request."""
    return unless_changed(context["request"].member, name, lambda: slot(context, name))


@register.simple_tag(takes_context=True)
def live_panel(context: Context, panel: Panel) -> SafeString:
    return _panel(context, panel, {})


@register.simple_tag(takes_context=True)
def log(context: Context, about: UUID | None = None, size: int = reading.PAGE) -> SafeString:
    """The live log: all of it, or the history of one row."""
    page = reading.page(context["request"].member, about=about, size=size)
    return _render(context, Fragment("campaigns/log.html#log", {"page": page, "about": about, "size": size}))


def _panel(context: Context, panel: Panel, arguments: dict[str, Any]) -> SafeString:
    member = context["request"].member
    if not panel.watch:
        return include_fragments(context, panel.fragment(member, **arguments))
    url, fragment = address("campaigns:panel", member.campaign_id, panel.name), panel.fragment(member)
    return format_html(
        '<div id="{}" class="live-panel" {}>{}</div>',
        panel.name,
        live(url, *panel.watch, fragment and fragment.values.get("topics")),
        include_fragments(context, fragment),
    )


def _render(context: Context, fragment: Fragment) -> SafeString:
    assert context.template is not None
    with context.push(fragment.values):
        return SafeString(context.template.engine.get_template(fragment.template).render(context))
