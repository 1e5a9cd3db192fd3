from django.urls import reverse
from playwright.sync_api import expect

from characters.models import Trait
from play.experience.actions import award
from play.rolls.actions.asking import roll_owed
from play.rolls.actions.spending import award_points
from play.sessions.actions import end_session, start_session
from play.sessions.feats.actions import keep_success
from tests.browser.pages import button, faults_of, visit
from tests.play.harm.infirmary import waiting
from tests.play.sessions.rolling import roll


def test_correcting_a_feat_takes_its_rise_back_on_the_players_phone(table, screen):
    ash, session = table.character(skills={"Swimming": 0}), start_session(table.gm)
    roll(table, ash, "Swimming", 1)
    keep_success(table.gm, session.pk, character=ash, skill="Swimming")
    end_session(table.gm, session.pk)
    roll_owed(table.player, waiting(ash)[0].pk, typed=3)
    gm, phone = (screen(member, table.url("table/")) for member in (table.gm, table.player))
    card = gm.locator(".log .roll-card", has_text="Experience feat")
    card.locator("summary").first.click()
    button(card, "Correct").click()
    gm.get_by_label("Result", exact=True).select_option(label="Terrible")
    expect(gm.get_by_label("Follows the new result")).to_be_checked()
    assert faults_of(gm) == []
    button(gm.get_by_role("dialog"), "Correct").click()
    expect(phone.locator(".log")).to_contain_text("Taken back: Ash's Swimming rises to Good!")
    assert Trait.objects.get().level == 0


def test_a_phone_follows_an_award_of_points_and_the_price_of_an_advance(table, screen):
    table.use_rules(advancement="experience", ep_surcharge=2)
    ash = table.character(attributes={"Agility": 2}, skills={"Spear": 1})
    roll(table, ash, "Spear", 0)
    phone = screen(table.player, table.url("table/"))
    spend = phone.locator(".log").get_by_role("button", name="Spend a point")
    expect(spend).to_have_count(0)
    award_points(table.gm, [ash.pk], amount=1)
    expect(spend).to_be_visible()

    award(table.gm, {ash.pk: 10})
    visit(phone, reverse("experience:account", args=[table.campaign.pk, ash.pk]))
    phone.locator("[hx-get*='name=Spear']").click()
    expect(phone.locator("#advance-cost")).to_contain_text("4 EP")
    for attribute, price in (("Strength", "6 EP"), ("Agility", "4 EP")):
        phone.get_by_label("Related attribute").select_option(attribute)
        expect(phone.locator("#advance-cost")).to_contain_text(price)
