from playwright.sync_api import expect

from accounts import first_run, network
from campaigns.actions.founding import found_campaign
from campaigns.models import Invite
from rules.presets import preset
from tests.browser.conftest import LAPTOP
from tests.browser.pages import faults_of, go, sign_up, wait_until_live
from tests.factories import UserFactory


def test_the_first_account_is_offered_a_campaign(screen):
    page = screen(None, first_run.landing_path(), width=LAPTOP)
    assert faults_of(page) == []
    sign_up(page, "First GM", "Make my account")
    expect(page.get_by_role("heading", level=1)).to_contain_text("campaign")


def test_a_lone_gm_goes_from_home_to_one_invitation_in_a_tap(screen):
    member = found_campaign(UserFactory(), name="Alone", rules=preset("classic"))
    gm = screen(member, f"/c/{member.campaign_id}/")
    for _ in range(2):
        go(gm, "Invite players", "button")
        expect(gm.get_by_label("Link", exact=True)).to_be_visible()
        go(gm, "Home")
    assert Invite.objects.count() == 1


def test_a_phone_joins_by_invitation_and_is_cut_off_when_removed(table, screen):
    gm = screen(table.gm, table.url("people/"))
    gm.get_by_role("button", name="Invite players").click()

    phone = screen(None, gm.get_by_label("Link", exact=True).input_value())
    assert faults_of(phone) == []
    sign_up(phone, "Newcomer", "Join")

    gm.get_by_text("Manage Newcomer").locator("..").click()
    assert faults_of(gm) == []
    gm.get_by_role("button", name="Remove").click()
    gm.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(phone.get_by_role("heading", name="Nothing here")).to_be_visible()
    expect(gm.get_by_label("Link", exact=True)).to_have_count(0)


def test_a_promoted_player_gets_the_gms_page_at_once(table, screen):
    gm, player = screen(table.gm, table.url("people/")), screen(table.player, table.url("people/"))
    gm.on("dialog", lambda question: question.accept())
    gm.get_by_text("Manage First Player").locator("..").click()
    gm.get_by_role("button", name="Make a GM").click()
    expect(player.get_by_role("heading", name="Invitations")).to_be_visible()
    assert faults_of(player) == []


def test_the_admin_lets_phones_join_and_copies_a_link_with_no_clipboard_api(
    table, screen, settings, tmp_path, monkeypatch
):
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(network, "network_ip", lambda: "192.168.1.20")
    table.gm.user.is_admin = True
    table.gm.user.save()
    gm = screen(table.gm, table.url("people/"))
    gm.add_init_script("delete Navigator.prototype.clipboard")
    with gm.expect_navigation():
        gm.get_by_role("button", name="Let phones join").click()
    wait_until_live(gm)
    expect(gm.get_by_text("firewall")).to_be_visible()

    gm.get_by_role("button", name="Invite players").click()
    assert gm.get_by_label("Link", exact=True).input_value().startswith("http://192.168.1.20:")
    expect(gm.get_by_role("img", name="QR code")).to_be_visible()
    gm.get_by_role("button", name="Copy").click()
    expect(gm.get_by_role("button", name="Copied")).to_be_visible()


def test_a_write_made_offline_keeps_its_text_and_goes_through_later(table, screen):
    gm = screen(table.gm, table.url("people/"))
    gm.get_by_role("button", name="Name, colour and language").click()
    name = gm.get_by_role("dialog").get_by_label("Name", exact=True)
    name.fill("Typed in a basement")
    gm.context.set_offline(True)
    gm.get_by_role("button", name="Save").click()
    expect(gm.get_by_role("dialog")).to_contain_text("did not answer")

    gm.context.set_offline(False)
    expect(gm.locator("#connection")).to_be_hidden()
    expect(name).to_have_value("Typed in a basement")
    gm.get_by_role("button", name="Save").click()
    expect(gm.locator(".brand")).to_contain_text("Typed in a basement")
