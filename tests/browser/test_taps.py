"""How many taps the commonest journeys take. The browser counts them, and a tap on a field is one."""

import re

import pytest
from playwright.sync_api import expect

from accounts import first_run
from campaigns.models import Audience
from campaigns.people import actions
from play.harm.actions import damage
from play.rolls.actions import asking
from play.rolls.attempts import Attempt
from settings.founding.actions import start_sample
from settings.packs.shipped import shipped_pack
from tests.browser.conftest import LAPTOP
from tests.browser.pages import button, go, newest, press, visit
from tests.factories import PASSWORD, UserFactory
from tests.play.fights.arena import Brawl, armed

COUNT = "addEventListener('pointerdown', () => (sessionStorage.taps = +(sessionStorage.taps ?? 0) + 1), true)"


@pytest.fixture
def counted(screen):
    def open_screen(person, path, **options):
        page = screen(person, **options)
        page.add_init_script(COUNT)
        visit(page, path)
        return page

    return open_screen


@pytest.fixture
def ash(table):
    return table.character(skills={"Spear": 1})


def taps(page):
    """Since this was last asked."""
    return page.evaluate("() => { const taps = +sessionStorage.taps; sessionStorage.taps = 0; return taps; }")


def type_account(page):
    for label, text in (("Name", "Newcomer"), ("Password", PASSWORD)):
        page.get_by_label(label).click()
        page.keyboard.type(text)


def sees_result(page):
    page.wait_for_function("""() => [...document.querySelectorAll(".roll-result")].some((result) => {
      const { top, bottom } = result.getBoundingClientRect();
      return top > 0 && bottom < innerHeight;
    })""")


def test_first_account_to_first_roll_in_the_sample_takes_five(counted):
    gm = counted(None, first_run.landing_path(), width=LAPTOP)
    type_account(gm)
    go(gm, "Make my account", "button")
    go(gm, "Play The Mammoth Hunt", "button")
    press(gm, re.compile("Spear"))
    sees_result(gm)
    assert taps(gm) == 5


def test_invitation_to_first_roll_takes_a_name_a_password_and_three(counted):
    invitation = actions.invite(start_sample(UserFactory(), shipped_pack("tioga")), role="player")
    phone = counted(None, f"/join/{invitation.code}/")
    type_account(phone)
    assert taps(phone) == 2
    go(phone, "Join", "button")
    go(phone, re.compile("^Play "), "button")
    press(phone, re.compile("^Roll Strength"))
    sees_result(phone)
    assert taps(phone) == 3


@pytest.mark.parametrize("path", ["table/", "characters/{}/"])
def test_rolling_a_trait_takes_one(table, ash, counted, path):
    phone = counted(table.player, table.url(path.format(ash.pk)))
    press(phone, re.compile("Spear Good"))
    sees_result(phone)
    assert taps(phone) == 1


@pytest.mark.parametrize("path", ["", "table/", "characters/{}/"])
def test_answering_an_owed_roll_takes_one(table, ash, counted, path):
    phone = counted(table.player, table.url(path.format(ash.pk)))
    asking.ask_for_rolls(table.gm, [ash.pk], Attempt(trait="Spear", difficulty=0))
    answer = button(phone.get_by_role("region", name="Rolls owed"), "Roll")
    expect(answer).to_be_in_viewport()
    answer.click()
    sees_result(phone)
    assert taps(phone) == 1


def test_a_repeated_melee_exchange_takes_one_for_the_player_and_one_for_the_gm(table, counted, dice):
    ash = armed(table, "Ash", 2, odf=0)
    Brawl.started(table, [ash], [armed(table, "Thug", npc=True)], structure="simultaneous")
    gm = counted(table.gm, table.url("table/"))
    phone = counted(table.player, table.url(f"characters/{ash.pk}/"))
    dice(*[0] * 40)
    for number in (2, 3):
        press(phone, re.compile("Attack Thug"))
        press(gm, "Accept and go on")
        expect(gm.locator(".fight-now")).to_contain_text(f"Round {number}")
        expect(phone.locator("#content")).to_contain_text(f"Round {number}")
        assert (taps(phone), taps(gm)) == (1, 1)


def test_undo_takes_one(table, ash, counted):
    gm = counted(table.gm, table.url("table/"))
    damage.hurt(table.gm, [ash.pk], points=3)
    card = gm.get_by_role("article", name="Ash")
    expect(card).not_to_contain_text("Unhurt")
    press(newest(gm, "Ash"), "Undo")
    expect(card).to_contain_text("Unhurt")
    assert taps(gm) == 1


def test_revealing_a_secret_takes_one(table, counted, screen):
    table.npc("Lurker", audience=Audience.GM)
    gm, phone = counted(table.gm, table.url("table/")), screen(table.player, table.url("table/"))
    press(gm, "Reveal Lurker")
    expect(phone.get_by_role("article", name="Lurker")).to_be_visible()
    assert taps(gm) == 1
