from django.template import Context, Engine
from django.utils import translation
from django.utils.translation import gettext


def compiled(source):
    return Engine.get_default().from_string(source)


def test_a_quoted_word_follows_the_language():
    page = compiled('{% translate "Monday" %} {% icon "x" _("Monday") %}')
    for language in ("en", "de", "en", "fr"):
        with translation.override(language):
            assert page.render(Context()).count(gettext("Monday")) == 2
    with translation.override("de"):
        assert "Montag" in page.render(Context())


def test_a_variable_is_drawn_each_time():
    page = compiled('{% translate word %} {% icon "x" word %} {% translate "Same" as same %}{{ same }}')
    for word in ("one", "two"):
        drawn = page.render(Context({"word": word}))
        assert (drawn.count(word), drawn.count("Same")) == (2, 1)
