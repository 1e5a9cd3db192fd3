"""A reset shuts out whoever was in, and can't be hidden from the account's owner."""

from accounts.resets import reset_path
from campaigns.actions.founding import found_campaign
from tests.factories import PASSWORD, api_of, browser_of
from tests.pressing import Page

NEW = "a long way round"
WARNING = "password was reset"


def reset(user, password=NEW):
    user.refresh_from_db()
    return browser_of(None).post(reset_path(user), {"password": password}, follow=True)


def test_a_reset_revokes_the_accounts_tokens_and_no_others(table):
    bot, anothers = api_of(table.player), api_of(table.other)
    reset(table.player.user)
    assert bot.get("/api/v1/campaigns").status_code == 401
    assert anothers.get("/api/v1/campaigns").status_code == 200


def test_changing_ones_own_password_is_no_reset(table):
    bot = api_of(table.player)
    reply = browser_of(table.player).post(
        "/account/password/", {"current": PASSWORD, "password": NEW}, follow=True
    )
    assert "Your password is changed" in reply.text
    assert "Password resets" not in reply.text
    assert bot.get("/api/v1/campaigns").status_code == 200


def test_the_owner_is_told_of_a_reset_however_they_get_back_in(table):
    user = table.player.user
    assert WARNING not in reset(user, "the admin's choice").text
    assert WARNING in reset(user).text
    browser = browser_of(None)
    assert (
        WARNING in browser.post("/sign-in/", {"username": user.username, "password": NEW}, follow=True).text
    )
    assert len(browser.get("/account/").context["resets"]) == 2


def test_a_gm_is_told_why_there_is_no_reset_link(table):
    found_campaign(table.player.user, name="Their own", rules=table.campaign.rules)
    assert "Ask the server’s admin" in Page(table.gm, table.url("people/")).press("Forgotten password").text
