"""The commonest tags. Given only quoted words, each is drawn once for each language."""

import re
from collections.abc import Callable

from django import template
from django.conf import settings
from django.template.base import Node, Parser, Token
from django.templatetags import i18n, static
from django.utils.translation import get_language

from rules.templatetags import icons

register = template.Library()

Compiler = Callable[[Parser, Token], Node]

_QUOTED = r"""(?:"[^"]*"|'[^']*')"""
_LITERAL = re.compile(rf"{_QUOTED}|_\({_QUOTED}\)")


class ConstantNode(Node):
    def __init__(self, node: Node) -> None:
        self.node = node
        self.drawn: dict[tuple[str | None, bool], str] = {}

    def render(self, context: template.Context) -> str:
        key = get_language(), context.autoescape
        if key not in self.drawn:
            self.drawn[key] = self.node.render(context)
        return self.drawn[key]


def _remembering(compile_tag: Compiler) -> Compiler:
    def compile_once(parser: Parser, token: Token) -> Node:
        node, arguments = compile_tag(parser, token), token.split_contents()[1:]
        # While debugging, a catalogue can be compiled again under a running server.
        is_constant = not settings.DEBUG and all(map(_LITERAL.fullmatch, arguments))
        return ConstantNode(node) if is_constant else node

    return compile_once


for library, name in ((i18n, "translate"), (static, "static"), (icons, "icon")):
    register.tag(name, _remembering(library.register.tags[name]))
