"""What Obsidian adds to Markdown: callouts, block ids, highlights and a little HTML."""

import re
from collections.abc import Callable

from markdown_it.rules_inline import StateInline

#: For the start of a pattern, so that it passes over code.
CODE = r"(?P<code>^```(?s:.*?)(?:^```|\Z)|`[^`\n]+`)"
_ADMONITION = re.compile(
    rf"^(?P<fence>`{{3,9}}|~{{3,9}})ad-(?P<kind>[\w-]{{1,30}}).*\n"
    rf"(?P<body>(?s:.*?))(?:^(?P=fence) *$|\Z)|{CODE}",
    re.MULTILINE,
)
_OPTION = re.compile(r"(title|collapse|icon|color):(.*)\n?")
_CALLOUT = re.compile(
    rf"{CODE}|^(?P<margin>[ \t]{{0,16}}(?:>[ \xa0]?){{1,9}})\[!(?P<kind>[\w-]{{1,30}})"
    r"(?:\|[^\]\n]{0,200})?\][+-]?(?P<title>.*)$",
    re.MULTILINE,
)
#: Only an import hides these, so one that is typed into an article must not look as though it worked.
SECRET = re.compile(r"(?:secrets?|gm|dm|spoilers?)\b", re.IGNORECASE)
#: These say only that it is a quotation. As a title, that would be shown to the players with the words.
_QUOTATION = re.compile(r"quote|cite|read(?:[-_]?aloud)?|boxed(?:[-_]?text)?|narration", re.IGNORECASE)
_BLOCK_ID = re.compile(rf"{CODE}|(?:^| )\^[A-Za-z0-9-]{{1,100}} ?$", re.MULTILINE)
_HIGHLIGHT = re.compile(r"==(?=[^\s=])((?:[^=\n]|=(?!=)){1,2000}?)(?<=\S)==")
_TAG = re.compile(r"<(/?)([A-Za-z][A-Za-z0-9]{0,10})(?:\s[^<>]{0,500})?/?>")
_KEPT = re.compile("b|i|u|s|em|strong|del|ins|mark|sub|sup|small|kbd|code|br")
#: These only style or lay out their words, which is all that is shown of them.
_DROPPED = re.compile("span|font|big|abbr|cite|a|img")
_CELL = re.compile("td|th")
_BLOCK = re.compile(
    "div|p|center|section|aside|details|summary|figure|figcaption|blockquote|hr|h[1-6]|ul|ol|li"
    "|table|thead|tbody|tr"
)
_DEEPEST = 6


def as_plain_markdown(text: str) -> str:
    """Callouts as quotations with a bold title, and no block ids."""
    text = _outside_code(_CALLOUT, _callout, admonitions_as_callouts(text))
    return _outside_code(_BLOCK_ID, lambda _id: "", text)


def admonitions_as_callouts(text: str, depth: int = 0) -> str:
    """The Admonition plug-in writes a callout as a block of code, whose language is `ad-note` or the like."""

    def callout(block: re.Match[str]) -> str:
        title, at = "", 0
        while option := _OPTION.match(block["body"], at):
            title, at = option[2] if option[1] == "title" else title, option.end()
        kind = "secret" if SECRET.match(block["kind"]) else block["kind"]
        body = admonitions_as_callouts(block["body"][at:].strip(), depth + 1)
        return "".join(f"> {line}".rstrip() + "\n" for line in [f"[!{kind}]{title}", *body.split("\n")])

    return _outside_code(_ADMONITION, callout, text) if depth < _DEEPEST else text


def _outside_code(pattern: re.Pattern[str], rewritten: Callable[[re.Match[str]], str], text: str) -> str:
    return pattern.sub(lambda found: found["code"] or rewritten(found), text)


def has_secret_callout(text: str) -> bool:
    kinds = (found["kind"] for found in _CALLOUT.finditer(admonitions_as_callouts(text)))
    return any(kind and SECRET.match(kind) for kind in kinds)


def _callout(callout: re.Match[str]) -> str:
    if SECRET.match(callout["kind"]):
        return callout[0]
    if _QUOTATION.fullmatch(callout["title"].strip().replace(" ", "-") or callout["kind"]):
        return callout["margin"].rstrip()
    title = callout["title"].replace("**", "").strip() or callout["kind"].replace("-", " ").title()
    return f"{callout['margin']}**{title}**\n{callout['margin'].rstrip()}"


def highlight(state: StateInline, silent: bool) -> bool:
    """An inline rule for `==these words==`."""
    if not (found := _HIGHLIGHT.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        most = state.posMax
        state.pos, state.posMax = found.span(1)
        state.push("mark_open", "mark", 1)
        state.md.inline.tokenize(state)
        state.push("mark_close", "mark", -1)
        state.posMax = most
    state.pos = found.end()
    return True


def bare_tag(state: StateInline, silent: bool) -> bool:
    """An inline rule for HTML that formats words. No attribute is kept, and any other tag stays text."""
    found = _TAG.match(state.src, state.pos, state.posMax)
    name = found[2].lower() if found else ""
    if not found or not any(each.fullmatch(name) for each in (_KEPT, _DROPPED, _CELL, _BLOCK)):
        return False
    if not silent and _KEPT.fullmatch(name):
        state.push("html_inline", "", 0).content = f"<{found[1]}{name}>"
    elif not silent and _CELL.fullmatch(name):
        state.pending += " "
    elif not silent and _BLOCK.fullmatch(name) and _is_mid_line(state, found.end()):
        state.push("hardbreak", "br", 0)
    state.pos = found.end()
    return True


def _is_mid_line(state: StateInline, end: int) -> bool:
    has_words = state.pending.strip() or (state.tokens and not state.tokens[-1].type.endswith("break"))
    return bool(has_words) and state.src[end : end + 1] not in ("", "\n")
