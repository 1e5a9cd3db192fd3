"""Code that reads or builds translated words, tried in a language of a few messages."""

from gettext import NullTranslations

import pytest
from django.utils import translation

from rules import feats, text
from rules.magic import curses
from rules.sheets import Trait, TraitKind

WORDS = {"aptitude": "Begabung|Talent", "Bad Luck": "Pech"}


class Phrasebook(NullTranslations):
    def gettext(self, message):
        return WORDS.get(message, message)

    def pgettext(self, _context, message):
        return self.gettext(message)


@pytest.fixture
def phrasebook():
    text.use(Phrasebook(), lambda: "phrasebook")
    yield
    text.use(translation, translation.get_language)


@pytest.mark.parametrize("name", ["Begabung für Reiten", "Talent: Reiten", "Reiten Aptitude"])
def test_an_aptitude_is_known_by_the_tables_words_and_the_english_one(phrasebook, name):
    gift = Trait(kind=TraitKind.GIFT, name=name)
    assert feats.aptitude([gift], "Reiten") is gift


@pytest.mark.parametrize("name", ["pech", "Bad Luck"])
def test_a_spell_is_found_by_either_of_its_names(phrasebook, name):
    assert curses.spell_called(name, curses.CURSES).name == "Bad Luck"


def test_a_template_whose_only_mark_is_in_a_tag_is_extracted(wanted):
    assert ("templates/rolls/stepper.html", 0) in wanted.get("Less").locations
