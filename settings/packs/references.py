"""The names in a pack must be distinct, and what its front matter points at must be there."""

from collections import Counter
from collections.abc import Iterable

from django.utils.translation import gettext as _

from rules.errors import Refused
from settings.packs.format import Pack
from settings.vocabulary import key_of


def check_references(pack: Pack) -> None:
    articles = _distinct((each.name for each in pack.articles), where="articles")
    sheets = _distinct((each.name for each in pack.characters), where="characters")
    foes_known = {key_of(each.name) for each in pack.characters if each.role != "ready"}
    stars = _distinct((each.name for each in pack.stars), where="stars.csv")
    _distinct((each.name for each in pack.tables), where="tables.yaml")
    if twice := [key for key, times in Counter(each.key for each in pack.definitions).items() if times > 1]:
        raise _twice(twice[0][1], where=twice[0][0])
    for defined in pack.definitions:
        _require(defined.characters, sheets, by=defined.name, among="characters")
    if bool(pack.stars) != bool(pack.manifest.travel):
        raise Refused(_("A star map needs both stars.csv and a “travel” section in world.yaml."))
    _require([pack.manifest.sample], articles, by="world.yaml", among="articles")
    _require(
        [pack.manifest.travel.start] if pack.manifest.travel else [],
        stars,
        by="world.yaml",
        among="stars.csv",
    )
    for article in pack.articles:
        others = [article.holder, *(relation.to for relation in article.relations)]
        foes = [foe for encounter in article.encounters for foe in encounter.foes | encounter.allies]
        _require(others, articles, by=article.name, among="articles")
        _require([article.sheet], sheets, by=article.name, among="characters")
        _require(foes, foes_known, by=article.name, among="characters/bestiary, characters/npcs")
    for each in pack.maps:
        _require((pin.article for pin in each.pins), articles, by=each.name, among="articles")


def _distinct(names: Iterable[str], *, where: str) -> set[str]:
    counts = Counter(map(key_of, names))
    if twice := next((name for name, times in counts.items() if times > 1), None):
        raise _twice(twice, where=where)
    return set(counts)


def _twice(name: str, *, where: str) -> Refused:
    return Refused(_("%(where)s: “%(name)s” is there twice.") % {"where": where, "name": name})


def _require(names: Iterable[str], known: set[str], *, by: str, among: str) -> None:
    for name in names:
        if name and key_of(name) not in known:
            message = _("%(by)s names “%(name)s”, which is not in %(among)s.")
            raise Refused(message % {"by": by, "name": name, "among": among})
