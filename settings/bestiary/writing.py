"""Bestiary entries, inside an open journal entry."""

import re

from campaigns.journal import OpenEntry
from campaigns.models import Audience
from characters.models import Character
from settings.lore.writing import free_name, make_article
from settings.models import Article
from settings.vocabulary import ArticleKind


def make_entry(entry: OpenEntry, template: Character, *, text: str = "") -> Article:
    """An article for a template. Only the GM sees it, until it is revealed."""
    name = free_name(entry, re.sub(r"[\[\]|]", "/", template.name))
    return make_article(
        entry, name=name, text=text, kind=ArticleKind.CREATURE, sheet=template, audience=Audience.GM
    )
