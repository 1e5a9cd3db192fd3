import pytest

from campaigns.models import Audience
from campaigns.texts import version_of
from settings.lore import actions, queries

MYSTERY = """The miller drowned.

## 1. The mill (she is lying)

> The wheel has stopped.

[[Widow]] shows them [[The letter]] (**Tracking or Lore, Good**).

- [ ] The door was barred

**Fact:** Thick smoke, -1

## 2. The weir

[[Ferryman]] is here.

:::secret
## 3. The ambush
:::
"""


@pytest.fixture
def write(table):
    def write(name, text="", kind="note", audience=Audience.GM):
        return actions.write_article(table.gm, name=name, text=text, kind=kind, audience=audience)

    return write


@pytest.fixture
def edit(table):
    def edit(article, old="", new="", **fields):
        source = queries.source(table.gm, article)
        actions.edit_article(
            table.gm, article.pk, text=source.replace(old, new), version=version_of(source), **fields
        )

    return edit


@pytest.fixture
def mystery(write):
    return write("Drowned", MYSTERY, "scenario")


@pytest.fixture
def ash(table):
    return table.character(skills={"Tracking": 2, "Lore": -1})


@pytest.fixture
def bryn(table):
    return table.character("Bryn", owner=table.other, skills={"Lore": 1})
