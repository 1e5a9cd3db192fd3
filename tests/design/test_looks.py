"""A campaign's theme and cover, and icons that stand in for pictures."""

from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, ImageColor

from campaigns import emblems
from campaigns.actions.undo import undo
from campaigns.models import Campaign, Entry, Picture
from campaigns.people.queries import cover_of
from campaigns.themes import THEMES
from rules.errors import Refused
from settings.founding.actions import start_campaign
from settings.lore.actions import write_article
from settings.models import Illustration
from settings.packs.actions import import_pack
from settings.packs.exporting import Exporter
from settings.packs.reading import read_pack
from tests.factories import UserFactory, browser_of

pytestmark = pytest.mark.django_db

LOOK = "people/campaign/look/"


def png():
    file = BytesIO()
    Image.new("RGB", (80, 30), "teal").save(file, "PNG")
    return file.getvalue()


def dressed_pack():
    return read_pack({"world.yaml": b"name: Fog\ntheme: gaslight\ncover: fog.png", "fog.png": png()})


def theme_of(member):
    return Campaign.objects.get(pk=member.campaign_id).theme


def test_a_page_links_only_its_own_theme(table):
    assert "css/themes/" not in browser_of(table.player).get(table.url()).text
    browser_of(table.gm).post(table.url(LOOK), {"theme": "stone"})
    page = browser_of(table.player).get(table.url()).text
    assert page.count("css/themes/") == 1
    assert "css/themes/stone.css" in page


def test_a_theme_that_this_server_lacks_is_drawn_as_the_usual_one(table):
    Campaign.objects.update(theme="neon")
    assert 'data-look="hearth"' in browser_of(table.player).get(table.url()).text


def test_players_see_a_cover_until_it_is_removed_and_again_after_undo(table):
    gm, player = browser_of(table.gm), browser_of(table.player)
    gm.post(table.url(LOOK), {"theme": "hearth", "cover": SimpleUploadedFile("a.png", png())})
    address = table.url(f"pictures/{cover_of(table.player)}/")
    assert address in player.get(table.url()).text
    assert address in player.get("/").text
    assert player.get(address).status_code == 200
    gm.post(table.url(LOOK), {"theme": "hearth", "remove_cover": "on"})
    assert player.get(address).status_code == 404
    undo(table.gm, Entry.objects.latest("number").pk)
    assert player.get(address).status_code == 200


def test_a_packs_look_dresses_a_new_campaign_and_survives_export():
    gm = start_campaign(UserFactory(), name="Fog", pack=dressed_pack())
    gm.campaign.refresh_from_db()
    again = read_pack(
        {path: text.encode() if isinstance(text, str) else text for path, text in Exporter(gm).files()}
    )
    assert again.manifest.theme == "gaslight"
    assert Image.open(BytesIO(again.pictures[again.manifest.cover])).size == (80, 30)


@pytest.mark.parametrize(("with_rules", "theme"), [(False, "hearth"), (True, "gaslight")])
def test_a_running_campaign_keeps_its_look_unless_the_gm_asks(table, with_rules, theme):
    import_pack(table.gm, pack=dressed_pack(), with_rules=with_rules)
    assert theme_of(table.gm) == theme
    assert bool(cover_of(table.gm)) == with_rules


def test_a_pack_with_an_unknown_theme_is_told_the_choices():
    with pytest.raises(Refused, match=r"theme.*stone, star-chart"):
        read_pack({"world.yaml": b"name: Fog\ntheme: neon"})


def test_every_icon_has_a_shape():
    theme = THEMES["plain"]
    for name in emblems.EMBLEMS:
        middle = Image.open(emblems.draw(name, theme)).crop((100, 100, 284, 284))
        assert middle.getchannel("R").getextrema() == tuple(
            ImageColor.getrgb(c)[0] for c in (theme.ink, theme.paper)
        )


def test_an_icon_becomes_a_portrait_or_an_articles_picture(table):
    gm = browser_of(table.gm)
    wolf, cave = table.character("Wolf"), write_article(table.gm, name="Cave")
    gm.post(table.url(f"characters/{wolf.pk}/portrait/"), {"icon": "wolf-head"})
    gm.post(table.url(f"world/articles/{cave.pk}/pictures/"), {"icon": "cave-entrance"})
    wolf.refresh_from_db()
    assert wolf.portrait.width == Illustration.objects.get(article=cave).picture.width == emblems.SIDE


@pytest.mark.parametrize(("sent", "told"), [({}, "pick an icon"), ({"icon": "no-such"}, "valid choice")])
def test_a_portrait_needs_a_file_or_a_known_icon(table, sent, told):
    wolf = table.character("Wolf")
    assert told in browser_of(table.gm).post(table.url(f"characters/{wolf.pk}/portrait/"), sent).text
    assert not Picture.objects.exists()
