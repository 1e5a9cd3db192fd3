import pytest

from campaigns.texts import version_of
from settings.lore.actions import edit_article, write_article
from settings.lore.queries import source
from settings.packs.actions import import_pack
from settings.packs.shipped import shipped


@pytest.fixture
def write(table):
    """Write an article as the GM, open to the table unless told otherwise."""

    def write(name, text="", *, by=None, **fields):
        return write_article(by or table.gm, name=name, text=text, **fields)

    return write


@pytest.fixture
def edit(table):
    def edit(article, *, by=None, **changes):
        member = by or table.gm
        text = source(member, article)
        values = {"name": article.name, "text": text, "version": version_of(text)}
        edit_article(member, article.pk, **values | changes)
        article.refresh_from_db()

    return edit


@pytest.fixture
def tioga(table):
    import_pack(table.gm, pack=shipped()["tioga"], with_rules=True)
    return table


@pytest.fixture
def jumpstrike(table):
    import_pack(table.gm, pack=shipped()["jumpstrike"], with_rules=True)
    return table
