"""Chinese and Japanese text is indexed in pairs of characters, where it was indexed a sentence at a time."""

import re
import unicodedata
from typing import Any

from django.db import migrations

UNSPACED = re.compile(
    "[\u3005-\u3007\u3041-\u3096\u309d-\u309f\u30a1-\u30fa\u30fc-\u30ff\u3400-\u9fff\uf900-\ufaff"
    "\U00020000-\U000323af]+"
)
#: Each word begins with its shelf and its campaign.
PREFIX = 5
#: The index kept only the start of a long sentence, so on these shelves the rest is read from its source.
LONG_TEXTS = {"p": "settings.Passage", "o": "characters.Note", "r": "game_sessions.SessionText"}


def in_pairs(run: re.Match[str]) -> str:
    return " " + " ".join(run[0][at : at + 2] for at in range(len(run[0]))) + " "


def pair_words(apps: Any, schema_editor: Any) -> None:
    rows = apps.get_model("settings", "SearchRow")._base_manager
    for pk in [pk for pk, words in rows.values_list("pk", "words").iterator() if UNSPACED.search(words)]:
        row = rows.get(pk=pk)
        texts = [word[PREFIX:] for word in row.words.split()]
        if label := LONG_TEXTS.get(row.words[0]):
            source = apps.get_model(label)._base_manager.filter(pk=row.source).values_list("text", flat=True)
            texts += UNSPACED.findall(unicodedata.normalize("NFKC", source.first() or ""))
        words = dict.fromkeys(UNSPACED.sub(in_pairs, " ".join(texts)).split())
        row.words = " ".join(row.words[:PREFIX] + word for word in words)
        # SQLite's index follows inserts and deletes, but not updates.
        rows.filter(pk=pk).delete()
        row.save(force_insert=True)


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0001_initial"),
        ("game_sessions", "0001_initial"),
        ("settings", "0008_imported_notes_and_given_places"),
    ]
    operations = [migrations.RunPython(pair_words, migrations.RunPython.noop)]
