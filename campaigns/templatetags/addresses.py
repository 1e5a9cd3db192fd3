"""Django's `{% url %}`, with its answers remembered."""

from django import template
from django.template import defaulttags
from django.template.base import Parser, Token
from django.utils.html import escape

from campaigns.addresses import address

register = template.Library()


class AddressNode(defaulttags.URLNode):
    def render(self, context: template.Context) -> str:
        if self.kwargs or self.asvar:
            return super().render(context)
        return escape(address(*(each.resolve(context) for each in (self.view_name, *self.args))))


@register.tag
def url(parser: Parser, token: Token) -> AddressNode:
    parsed = defaulttags.url(parser, token)
    return AddressNode(parsed.view_name, parsed.args, parsed.kwargs, parsed.asvar)
