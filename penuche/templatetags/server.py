"""The admin's page belongs to `accounts`, which lies below all that these parts of it report on."""

from typing import Any

from django.template import Context, Library

from penuche.pages import server

register = Library()


@register.inclusion_tag("server/state.html")
def server_state() -> dict[str, Any]:
    return server.state()


@register.inclusion_tag("server/errors.html", takes_context=True)
def server_errors(context: Context) -> dict[str, Any]:
    return server.errors(context["request"])
