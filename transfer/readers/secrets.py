"""What other tools mark as the GM's alone. It is read generously: a near miss must not publish a secret."""

import re
from collections.abc import Callable, Iterator

from settings.lore.obsidian import CODE

_KINDS = r"(?i:secrets?|gm|dm|spoilers?)"
_COMMENT = re.compile(
    rf"^(?P<fence>`{{3,9}}|~{{3,9}})ad-{_KINDS}\b(?P<admonition>(?s:.*?))(?:^(?P=fence)|\Z)"
    rf"|{CODE}|%%(?P<comment>(?s:.*?))(?:%%|\Z)|<!--(?P<html>(?s:.*?))(?:-->|\Z)",
    re.M,
)
_ELEMENT = re.compile(
    r"<(?P<tag>[a-z][a-z0-9]{0,12})\s(?:[^<>]{0,300}\s)?class\s{0,9}=\s{0,9}"
    r"(?:[\"'](?:[^\"'<>]{0,200}\s)?)?secret(?![\w-])[^<>]{0,300}>",
    re.I,
)
_MARGIN = r"(?:[\s>]|[-*+]\s|[0-9]{1,9}[.)]\s){0,60}"
_CALLOUT = re.compile(
    rf"(?P<margin>{_MARGIN}>)\s{{0,9}}\[! ?{_KINDS}(?:-[\w-]{{1,30}})? ?"
    r"(?:\|[^\]]{0,200})?\][+-]?(?P<title>.*)"
)
#: The whole of a heading or a label, so that "The secret door" and "Secret Service" stay open.
_LABEL = (
    r"(?i:(?:(?:the|his|her|their|its) )?(?:secrets?(?: (?:and|&) \w{1,20})?|spoilers?)"
    r"|(?:for the )?[gd]m(?:['’]?s)?(?:[ -](?:eyes only|only|notes?|info|secrets?))?)"
)
_HEADING = re.compile(r" {0,3}(#{1,6})[ \t]+(.*)")
_SECRET_TITLE = re.compile(rf"\W{{0,9}}{_LABEL}\W{{0,9}}|.{{0,200}}\({_LABEL}\)\W{{0,9}}")
_LABELLED = re.compile(
    rf"(?P<indent> {{0,16}})(?:[-*+] {{1,4}})?"
    rf"(?P<words>[*_]{{0,2}}{_LABEL}[*_]{{0,2}}:(?P<alone>[*_: ]{{0,9}}$)?.*)"
)
#: These end a paragraph, so they don't carry on a quotation that they are outside of.
_NEW_BLOCK = re.compile(r"#{1,6} |[-*+] |1[.)] |```|~~~|\[!|(?:---+|\*\*\*+|___+) *$")

#: A secret sits out the other passes as its number between these private-use characters.
_OPEN, _CLOSE = "\ue002", "\ue003"
_STAND_IN = re.compile(f"{_OPEN}([0-9]+){_CLOSE}")
#: With the space before it, where a space or a stop follows.
_STAND_IN_SPACED = re.compile(f"(?: (?={_OPEN}[0-9]+{_CLOSE}[ .,;:!?]))?{_STAND_IN.pattern}")


def as_passages(text: str, *, by_label: bool = False) -> str:
    """Markdown with each secret as a secret passage, after the paragraph, list or table that held it.

    That way the open text reads as though the secret had never been there. With `by_label`, what is only
    headed or labelled as a secret is one too.
    """
    secrets: list[str] = []

    def take(secret: str) -> str:
        secrets.append(secret)
        return f"{_OPEN}{len(secrets) - 1}{_CLOSE}"

    def comment(found: re.Match[str]) -> str:
        return found["code"] or take(found["admonition"] or found["comment"] or found["html"] or "")

    text = _COMMENT.sub(comment, text.replace(_OPEN, "").replace(_CLOSE, ""))
    text = without_secret_elements(text, lambda inner: take(re.sub(r"(?i)</?p>", "\n", inner)))
    lines = list(_without_callouts(text.split("\n"), take))
    return "\n".join(_placed(list(_without_labelled(lines, take)) if by_label else lines, secrets))


def without_secret_elements(markup: str, take: Callable[[str], str]) -> str:
    """HTML with what `take` gives for the inside of each `<section class="secret">`, as Foundry writes it."""
    parts, start = [], 0
    while opening := _ELEMENT.search(markup, start):
        inside_end, end = _closing(markup, opening)
        parts += [markup[start : opening.start()], take(markup[opening.end() : inside_end])]
        start = end
    return "".join([*parts, markup[start:]])


def _closing(markup: str, opening: re.Match[str]) -> tuple[int, int]:
    """One that is never closed runs to the end."""
    depth = 1
    for tag in re.compile(rf"<(/?){opening['tag']}(?:\s[^<>]*)?>", re.I).finditer(markup, opening.end()):
        if not (depth := depth + (-1 if tag[1] else 1)):
            return tag.span()
    return len(markup), len(markup)


def _without_callouts(lines: list[str], take: Callable[[str], str]) -> Iterator[str]:
    at = 0
    while at < len(lines):
        line, at = lines[at], at + 1
        if not (callout := _CALLOUT.match(line)):
            yield line
            continue
        depth, inside = callout["margin"].count(">"), [callout["title"]]
        while at < len(lines) and (rest := _carried_on(lines[at], depth, inside)) is not None:
            inside.append(rest)
            at += 1
        yield take("\n".join(inside))


def _carried_on(line: str, depth: int, so_far: list[str]) -> str | None:
    """A callout's next line without its `>`s, or None. A paragraph may go on without them."""
    if quoted := re.match(rf"(?:\s*>){{{depth}}}\s?", line):
        return line[quoted.end() :]
    rest, in_paragraph = line.lstrip(" \t>"), len(so_far) == 1 or so_far[-1].strip()
    return rest if rest and in_paragraph and not _NEW_BLOCK.match(rest) else None


def _without_labelled(lines: list[str], take: Callable[[str], str]) -> Iterator[str]:
    """A section under `## Secret` or `## GM notes`, and a paragraph or item that starts with `Secret:`."""
    open_lines, at = list(_open_lines(lines)), 0
    while at < len(lines):
        start, at = at, at + 1
        words = _STAND_IN.sub("", open_lines[start])
        if (heading := _HEADING.match(words)) and _SECRET_TITLE.fullmatch(heading[2].strip()):
            while at < len(lines) and not re.match(rf" {{0,3}}#{{1,{len(heading[1])}}}\s", open_lines[at]):
                at += 1
            yield from ("", take("\n".join(lines[start:at])), "")
        elif labelled := _LABELLED.match(open_lines[start]):
            while at < len(lines) and _goes_on(lines[at], lines[at - 1], labelled):
                at += 1
            yield take("\n".join([labelled["words"], *lines[start + 1 : at]]))
            yield from [""] * (not lines[at - 1].strip())
        else:
            yield lines[start]


def _open_lines(lines: list[str]) -> Iterator[str]:
    """Each line, or nothing for one that is code or in a secret passage already."""
    in_code = in_passage = False
    for line in lines:
        in_code ^= line.startswith("```")
        if ":::" in line and not in_code:
            in_passage = line.rpartition(":::")[2].strip().lower().startswith("secret")
        yield "" if in_code or in_passage else line


def _goes_on(line: str, previous: str, labelled: re.Match[str]) -> bool:
    """A label takes its paragraph and what is indented under it. Outside a list, it takes a list too."""
    if not line.strip() or line.startswith(f"{labelled['indent']}  "):
        return True
    if _HEADING.match(line) or line.startswith(":::"):
        return False
    if re.match(r"\s*(?:[-*+]|[0-9]{1,9}[.)]) ", line):
        return labelled.start("words") == labelled.end("indent")
    # A label that stands alone is as good as a heading.
    return labelled["alone"] is not None or bool(previous.strip())


def _placed(lines: list[str], secrets: list[str]) -> Iterator[str]:
    waiting: list[str] = []
    in_code, after_blank = False, True
    for line in lines:
        # A passage loses the indent that it starts with, so the text is cut only before a line with none.
        if waiting and after_blank and line[:1].strip() and not in_code:
            yield from (*_fenced(waiting, secrets), "")
            waiting = []
        in_code ^= line.startswith("```")
        waiting += (numbers := _STAND_IN.findall(line))
        line = _STAND_IN_SPACED.sub("", line)
        if not numbers or line.strip(" \t>"):
            after_blank = not line.strip()
            yield line
    yield from _fenced(waiting, secrets)


def _fenced(numbers: list[str], secrets: list[str]) -> Iterator[str]:
    """A comment inside a secret is a secret of its own."""
    for number in numbers:
        secret = secrets[int(number)]
        # A fence inside would end the secret early.
        if text := re.sub(r":{3,}", "::", _STAND_IN_SPACED.sub("", secret)).strip():
            yield f":::secret\n{text}\n:::"
        yield from _fenced(_STAND_IN.findall(secret), secrets)
