import re

from tests.factories import browser_of


def more_menu(member, table):
    """Its sections, each a list of names."""
    menu = browser_of(member).get(table.url()).text.split('id="more-menu"')[1].split("</details>")[0]
    return [re.findall(r"</svg>([^<]+)</a>", section) for section in menu.split("<hr>")]


def test_more_goes_from_play_through_the_rules_to_the_campaign_itself(table):
    assert more_menu(table.gm, table) == [
        ["Fights", "Stash", "Sessions", "Game time"],
        ["Rules reference", "House rules", "Odds", "Scale calculator"],
        ["People and settings", "Import, export, print"],
    ]


def test_the_campaigns_settings_are_together_and_the_gms_alone(table):
    gm, player = (browser_of(each).get(table.url("people/")).text for each in (table.gm, table.player))
    for setting in ("Name, colour and language", "Theme and cover", "Discord and webhooks"):
        assert setting in gm
        assert setting not in player
