import random

import pytest
from django.core.exceptions import PermissionDenied

from campaigns.actions.undo import undo
from campaigns.models import Audience
from campaigns.texts import version_of
from rules.errors import Refused
from settings.lore import actions
from settings.lore.queries import source
from settings.lore.shared_text import SharedText
from settings.markup import split
from settings.models import Passage
from tests.factories import browser_of

TEXT = "- Ore\n- Wine\n\n:::secret #1\nXyzzy guns\n:::\n\nFor [[Xyzzy Lord|a buyer]] at [[Port]]."


@pytest.fixture
def manifest(table):
    actions.write_article(table.gm, name="Xyzzy Lord", audience=Audience.GM)
    actions.write_article(table.gm, name="Port")
    article = actions.write_article(table.gm, name="Manifest", text=TEXT)
    actions.let_players_edit(table.gm, article.pk, allowed=True)
    return article


def edit(member, article, change, *, began=None):
    text = began or SharedText.of(article, member).text
    actions.edit_shared_text(member, article.pk, text=change(text), version=version_of(text))


def test_a_player_is_given_no_secret_and_no_hidden_name(table, manifest):
    page = browser_of(table.player).get(table.url(f"world/articles/{manifest.pk}/text/"))
    assert page.context["form"]["text"].value() == "- Ore\n- Wine\n\nFor [[?1|a buyer]] at [[Port]]."
    assert "Xyzzy" not in page.text


def test_an_edit_keeps_secrets_and_links_in_their_places(table, manifest):
    Passage.objects.filter(number=1).update(audience=Audience.CHOSEN, chosen={str(table.other.pk): True})
    edit(table.player, manifest, lambda text: text.replace("Wine", "Wine\n- Silk").replace("For", "Sold to"))
    assert source(table.gm, manifest) == TEXT.replace("Wine", "Wine\n- Silk").replace("For", "Sold to")
    secret = Passage.objects.get(number=1)
    assert (secret.is_visible_to(table.other), secret.is_visible_to(table.player)) == (True, False)
    undo(table.gm, table.last_entry().pk)
    assert source(table.gm, manifest) == TEXT


def test_emptying_the_text_loses_no_secret(table, manifest):
    edit(table.player, manifest, lambda text: "")
    assert source(table.gm, manifest) == ":::secret #1\nXyzzy guns\n:::"


@pytest.mark.parametrize(
    "typed", [":::secret", ":::secret #1\nMine\n:::", "[[?1|:::secret:::]]", "![](picture:1)"]
)
def test_a_player_writes_no_fence_and_places_no_picture(table, manifest, typed):
    with pytest.raises(Refused, match="Only the GM"):
        edit(table.player, manifest, lambda text: f"{typed}\n{text}")


@pytest.mark.parametrize(
    "typed",
    [
        "`[[?1]]`",
        "    [[?1]]",
        "[a](/[[?1]])",
        "![[[?1]]](/a)",
        "a|b\n-|-\n[[?1|c]]|d",
        "\\[[?1]]",
        "<[[?1]]>",
    ],
)
def test_no_markup_around_a_link_shows_its_hidden_name(table, manifest, typed):
    edit(table.player, manifest, lambda text: f"{text}\n\n{typed}")
    for path in ("", "text/"):
        assert (
            "Xyzzy"
            not in browser_of(table.player).get(table.url(f"world/articles/{manifest.pk}/{path}")).text
        )


def test_two_editors_both_keep_their_words(table, manifest):
    began = SharedText.of(manifest, table.player).text
    edit(table.other, manifest, lambda text: f"- Salt\n{text}")
    edit(table.player, manifest, lambda text: f"- Tea\n{text}", began=began)
    assert (
        source(table.gm, manifest)
        == f"- Salt\n{TEXT}\n\n— First Player wrote this at the same time: —\n\n- Tea"
    )


def test_the_gm_can_close_it_again(table, manifest):
    actions.let_players_edit(table.gm, manifest.pk, allowed=False)
    with pytest.raises(PermissionDenied):
        edit(table.player, manifest, str.upper)


def test_any_edit_keeps_every_secret_and_every_typed_word():
    chance = random.Random(1)

    def lines():
        return "\n".join(chance.choices(["a", "b", "c", "", ":::"], k=chance.randrange(6)))

    for _round in range(500):
        parts = [f":::secret #{n}\nS{n}\n:::" if chance.random() < 0.5 else lines() for n in range(1, 6)]
        shared, typed = SharedText(split("\n\n".join(parts)), frozenset()), lines()
        pieces = split(shared.source_with(typed, version=version_of(shared.text), editor="A"))
        assert [each for each in pieces if each.secret] == [each for each in shared.pieces if each.secret]
        assert " ".join(each.text for each in pieces if not each.secret).split() == typed.split()
