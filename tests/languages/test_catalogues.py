import gettext
from io import BytesIO

import pytest
from babel.messages import Message
from django.conf import settings

from translations import checking, files

each_language = pytest.mark.parametrize("language", files.translated_languages())


@pytest.mark.slow
@each_language
def test_a_catalogue_has_every_message_with_its_placeholders_and_is_compiled(language, wanted):
    catalogue = files.read(language)
    assert list(checking.faults(catalogue, wanted)) == [], "Run scripts/translations."
    with files.path_of(language).with_suffix(".mo").open("rb") as shipped:
        fresh = gettext.GNUTranslations(BytesIO(files.compiled(catalogue)))
        assert gettext.GNUTranslations(shipped)._catalog == fresh._catalog, "Run scripts/translations."


@pytest.mark.parametrize(
    ("english", "local", "fault"),
    [
        ("%(name)s rolls.", "%(name)s würfelt.", ""),
        ("%(name)s rolls.", "", "is not translated"),
        ("%(name)s rolls.", "%(Name)s würfelt.", "changes a placeholder"),
        ("%(name)s rolls.", "Er würfelt.", "changes a placeholder"),
        ("%(share)s%% win", "%(share)s % gewinnen", "has a % that should be %%"),
        ("Tap <b>Play</b>", "Tippe auf <i>Spielen</i>", "changes the markup"),
        ("Play", '"Spielen"', "has a straight quotation mark, which would end an attribute"),
        (("%(n)s day", "%(n)s days"), ("Ein Tag", "%(n)s Tage"), ""),
        (("%(name)s has %(n)s", "%(name)s have %(n)s"), ("%(n)s", "%(n)s"), "changes a placeholder"),
    ],
)
def test_a_faulty_translation_is_caught(english, local, fault):
    assert checking.fault_of(Message(english, local)) == fault


@each_language
def test_a_language_has_a_glossary_and_a_page_for_players(language, client, db):
    assert "| Fair, Good" in (files.path_of(language).parents[1] / "glossary.md").read_text(encoding="utf-8")
    page = f"/docs/guide/players.{language}.md"
    assert page in client.get(f"/docs/?language={language}").text
    assert f'<html lang="{language}"' in client.get(page).text
    assert language in dict(settings.LANGUAGES)
