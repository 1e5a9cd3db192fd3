"""What can be wrong with a translation, short of its meaning."""

import re
from collections.abc import Iterator

from babel.messages import Catalog, Message

from rules.ladder import LADDER
from rules.localising import NAME, TEXT, folded

_PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[-+0-9.]*[sdgfr%]|\{\w*\}")
_TAG = re.compile(r"</?[a-z][^<>]*>")
#: A plural's number, which one of its forms may spell out.
_COUNT = re.compile(r"%(?:\((?:n|count|counter|number)\))?[sd]")


def faults(catalogue: Catalog, wanted: Catalog) -> Iterator[str]:
    for message in (each for each in wanted if each.id):
        own = catalogue.get(message.id, message.context)
        if fault := fault_of(own) if own and own.id == message.id else "is missing":
            yield f"{message.id!r} {fault}"
    yield from _names_that_lead_astray(catalogue)


def fault_of(message: Message) -> str:
    english, local = _forms(message.id), _forms(message.string)
    if message.fuzzy or not all(local):
        return "is not translated"
    if (
        message.context in (NAME, LADDER)
        and re.search("[/,:]", "".join(local))
        and not re.search("[,:]", english[0])
    ):
        return "holds a mark that parts one name from the next"
    if message.context in (NAME, TEXT):
        return (
            "loses or gains the blank, …"
            if message.context == NAME and ("…" in english[0]) != ("…" in local[0])
            else ""
        )
    given = [set(_PLACEHOLDER.findall(each)) - {"%%"} for each in english]
    for form in local:
        used = set(_PLACEHOLDER.findall(form)) - {"%%"}
        is_whole = (
            all(_COUNT.fullmatch(each) for each in given[-1] - used)
            if message.pluralizable
            else used == given[0]
        )
        if not (is_whole and used <= set.union(*given)):
            return "changes a placeholder"
        if set.union(*given) and "%" in _PLACEHOLDER.sub("", form):
            return "has a % that should be %%"
        if sorted(_TAG.findall(form)) not in [sorted(_TAG.findall(each)) for each in english]:
            return "changes the markup"
        if '"' in _TAG.sub("", form) and '"' not in "".join(english):
            return "has a straight quotation mark, which would end an attribute"
    return ""


def _forms(text: object) -> list[str]:
    return [str(each or "") for each in (text if isinstance(text, list | tuple) else [text])]


def _names_that_lead_astray(catalogue: Catalog) -> Iterator[str]:
    """A translated name is looked up in its turn, so it mustn't be the English for something else."""
    names = {
        str(each.id): folded(str(each.string)) for each in catalogue if each.context == NAME and each.string
    }
    for english, local in names.items():
        if names.get(local, local) != local:
            yield f"{english!r} becomes {local!r}, which is itself translated as {names[local]!r}"
