import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns import pictures
from campaigns.actions.undo import undo
from campaigns.models import Audience
from settings.founding.actions import start_campaign
from settings.lore import actions
from settings.lore.queries import article_page, entries
from settings.models import Article, Illustration, Map, Passage, Pin
from tests.access.areas.log import png
from tests.factories import UserFactory, browser_of
from tests.pressing import Page
from tests.settings.test_packs import exported

IN_A_SECRET = "Open.\n:::secret\n![](picture:1)\n:::"


@pytest.fixture
def illustrate(table):
    def illustrate(article, caption, *, secret=False):
        actions.add_picture(table.gm, article.pk, pictures.encode(png()), caption=caption, secret=secret)
        return Illustration.objects.get(caption=caption)

    return illustrate


def reading(member, article):
    """The page from top to bottom: captions, and the text between them."""
    page = article_page(member, article)
    parts = [part for block in page["blocks"] for part in block["parts"]]
    placed = [part["picture"].caption if "picture" in part else part["html"].strip() for part in parts]
    return [each.caption for each in page["pictures"]] + placed


def test_a_picture_goes_where_the_text_puts_it_and_otherwise_on_top(table, write, illustrate):
    ford = write("Ford", "Before.\n![](picture:2)\nAfter. ![](picture:2) ![](picture:9)")
    illustrate(ford, "Mill")
    illustrate(ford, "Boat")
    assert reading(table.player, ford) == ["Mill", "<p>Before.</p>", "Boat", "<p>After.</p>"]
    assert entries(table.player, [ford.pk])[0]["text"] == "Before. After."


def test_a_secret_picture_leaves_no_seam(table, write, illustrate):
    ford = write("Ford", "Before.\n\n![](picture:1)\n\nAfter.")
    illustrate(ford, "Eel", secret=True)
    assert reading(table.player, ford) == reading(table.player, write("Plain", "Before.\n\nAfter."))


def test_a_picture_in_a_secret_passage_is_hidden_and_revealed_with_it(table, write, edit, illustrate):
    ford = write("Ford", "Open.")
    address = table.url(f"pictures/{illustrate(ford, 'Eel').picture_id}/")
    edit(ford, text=IN_A_SECRET)
    assert reading(table.player, ford) == ["<p>Open.</p>"]
    assert browser_of(table.player).get(address).status_code == 404
    Passage.objects.update(audience=Audience.TABLE)
    assert reading(table.player, ford) == ["<p>Open.</p>", "Eel"]


def test_cutting_a_secret_passage_does_not_publish_its_picture(table, write, edit, illustrate):
    ford = write("Ford", IN_A_SECRET)
    illustrate(ford, "Eel")
    assert not any("picture" in line for line in table.log(table.player))
    edit(ford, text="Open.")
    assert (reading(table.player, ford), reading(table.gm, ford)[0]) == (["<p>Open.</p>"], "Eel")
    undo(table.gm, table.last_entry().pk)
    assert (reading(table.player, ford), reading(table.gm, ford)[1]) == (["<p>Open.</p>"], "Eel")


def test_pictures_keep_their_places_and_secrecy_through_a_pack(table, write, illustrate):
    ford = write("Ford", "![](picture:1)A\n![](picture:3)\nB\n:::secret\n![](picture:2)\n:::")
    actions.remove_picture(table.gm, illustrate(ford, "Gone").pk)
    illustrate(ford, "Eel")
    illustrate(ford, "Boat")
    gm = start_campaign(UserFactory(), name="B", pack=exported(table.gm))
    copy = Article.objects.get(campaign=gm.campaign)
    assert reading(gm, copy) == ["<p>A</p>", "Boat", "<p>B</p>", "Eel"]
    assert Illustration.objects.get(article=copy, caption="Eel").passage.is_secret


@pytest.mark.parametrize(
    ("saved", "read"),
    [
        (IN_A_SECRET, ["<p>Open.</p>"]),
        ("Open!", ["<p>Open!</p>"]),
        ("Open.\n![](picture:1)", ["<p>Open.</p>", "Eel"]),
    ],
)
def test_a_picture_added_in_the_editor_waits_for_a_saved_place(table, write, edit, saved, read):
    ford = write("Ford", "Open.")
    dialog = Page(table.gm, table.url(f"world/articles/{ford.pk}/edit/")).press("Add a picture")
    dialog.press("Add the picture", picture=SimpleUploadedFile("eel.png", png().getvalue()), caption="Eel")
    address = table.url(f"pictures/{Illustration.objects.get().picture_id}/")
    assert reading(table.player, ford) == ["<p>Open.</p>"]
    assert not table.last_entry().is_visible_to(table.player)
    edit(ford, text=saved)
    assert reading(table.player, ford) == read
    assert (browser_of(table.player).get(address).status_code == 200) == ("Eel" in read)


def test_a_picture_cut_from_a_hidden_articles_secret_is_not_revealed_with_the_article(
    table, write, edit, illustrate
):
    ford = write("Ford", IN_A_SECRET, audience=Audience.GM)
    illustrate(ford, "Eel")
    edit(ford, text="Open.")
    Article.objects.update(audience=Audience.TABLE)
    assert reading(table.player, ford) == ["<p>Open.</p>"]


def test_removing_an_article_warns_of_its_pins(table, write, illustrate):
    ford = write("Ford")
    valley = table.add(Map, name="The Valley", picture=illustrate(ford, "Eel").picture)
    table.add(Pin, map=valley, article=ford, x=1, y=1)
    asked = Page(table.gm, table.url(f"world/articles/{ford.pk}/")).press("Remove")
    assert "Its pin on The Valley goes with it." in asked.text
