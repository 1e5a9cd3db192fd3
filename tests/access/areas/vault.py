from campaigns.journal import journal
from campaigns.models import Audience
from settings.lore.writing import make_article
from settings.models import ImportedNote
from tests.access.area import GM_ONLY, Route


def plant(table):
    with journal(table.gm, "test.planted") as entry:
        text = f"Wet.\n\n:::secret\n{table.secret('eels')}\n:::"
        article = make_article(entry, name="The weir", text=text, audience=Audience.TABLE)
        entry.create(ImportedNote, article=article, path=f"{table.secret('folder')}/The weir.md")


ROUTES = [Route("GET /c/{campaign}/transfer/export/vault/", GM_ONLY)]
