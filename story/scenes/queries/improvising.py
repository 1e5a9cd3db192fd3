"""What the GM can make up on the spot, and what has been."""

from itertools import groupby
from random import Random, SystemRandom
from typing import Any

from django.utils.translation import gettext as _

from campaigns.addresses import address
from campaigns.folding import fold
from campaigns.models import Member
from characters.models import Character
from rules.errors import Refused
from settings.lore.links import links_in, url_of
from settings.lore.rendering import Links, to_html, to_plain
from settings.models import RandomTable
from settings.search.words import words_of
from settings.tables.rolling import draw
from story.scenes.models import Jotting

JOTTINGS_SHOWN = 40
#: Draws to try for a name that nobody has yet.
TRIES = 12
#: For a world with no list of its own. They belong to no time or place.
PLAIN_NAMES = """
    Ada Anselm Asha Bram Bruna Cato Corin Dara Edda Emeric Farah Fenn Gil Greta Hale Ilse Imre Joss
    Juna Kasimir Kesi Lio Lotte Maren Milo Nadia Noor Odo Orla Pell Rafe Runa Sabine Soren Tam
    Teodor Una Vesna Wren Yara Yusuf Zev
""".split()  # noqa: SIM905


def name_lists(gm: Member) -> list[RandomTable]:
    """The tables that are called something like "A name" or "Dwarf names"."""
    telling = {"name", "names", fold(_("name")), fold(_("names"))}
    whole = RandomTable.objects.visible_to(gm).filter(is_part=False)
    return [each for each in whole if telling & set(words_of(each.name))]


def fitting_name(gm: Member, list_id: str = "", generator: Random | None = None) -> str:
    generator, lists = generator or SystemRandom(), name_lists(gm)
    chosen = next((each for each in lists if str(each.pk) == list_id), lists[0] if lists else None)
    tables = {each.name: each.lines() for each in RandomTable.objects.visible_to(gm)} if chosen else {}
    taken = set(Character.objects.visible_to(gm).values_list("name", flat=True))
    for _try in range(TRIES):
        try:
            drawn = draw(chosen.name, tables, generator) if chosen else generator.choice(PLAIN_NAMES)
        except Refused:  # Rolling on the table says what is wrong with it.
            drawn = generator.choice(PLAIN_NAMES)
        if (name := to_plain(drawn, Links({}, knows_names=True))[:100]) not in taken:
            break
    return name


def jottings(gm: Member, *, most: int | None = JOTTINGS_SHOWN) -> list[tuple[str, list[dict[str, Any]]]]:
    """The latest first, under the name of each scene."""
    every = Jotting.objects.visible_to(gm).exclude(character__archived=True)
    latest = list(every.select_related("scene", "character", "article")[:most])
    links = links_in((each.text for each in latest), gm)
    return [
        (scene.name if scene else _("Between scenes"), [_jotting(each, links) for each in filed])
        for scene, filed in groupby(latest, lambda each: each.scene)
    ]


def _jotting(jotting: Jotting, links: Links) -> dict[str, Any]:
    npc, article = jotting.character, jotting.article
    return {
        "id": jotting.pk,
        "icon": "user" if npc else "shuffle" if jotting.title else "note",
        "title": npc.name if npc else jotting.title,
        "url": npc and address("characters:sheet", npc.campaign_id, npc.pk),
        "html": to_html(jotting.text, links),
        "article_url": url_of(article) if article and not article.archived else "",
    }
