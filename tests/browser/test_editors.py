"""Each kind of editor, with its network cut and with a second editor racing it."""

import re

from django.urls import reverse
from playwright.sync_api import expect

from campaigns.journal import journal
from campaigns.texts import version_of
from characters.models import Note, Trait
from characters.notes.actions import write_note
from characters.traits.actions import edit_trait
from play.rolls.actions import rolling
from play.sessions import actions as sessions
from play.sessions.models import Feat, GameSession, SessionText
from settings.founding.actions import start_campaign
from settings.lore.actions import write_article
from settings.models import Article
from settings.packs.shipped import shipped
from tests.browser.pages import button, faults_of, go, newest, press, submit, visit
from tests.factories import UserFactory

DRAFT = "This is your unsaved draft."


def editor(table, character):
    return table.url(f"characters/{character.pk}/edit/")


def stored():
    return Trait.objects.values_list("name", "level").get(kind="skill")


def test_the_sheet_editor_sends_what_was_changed_offline_when_the_link_returns(table, screen):
    phone = screen(table.player, editor(table, table.character(skills={"Spear": 0})))
    phone.context.set_offline(True)
    phone.get_by_label("Level of Spear").select_option(label="Good")
    phone.get_by_label("Level of Spear").select_option(label="Great")
    phone.get_by_label("Name of Spear").fill("Harpoon")
    phone.keyboard.press("Tab")
    expect(phone.locator("[data-unsent]")).to_have_count(2)
    expect(phone.get_by_text("Not saved yet")).to_be_visible()
    assert faults_of(phone) == []

    phone.context.set_offline(False)
    expect(phone.locator("[data-unsent]")).to_have_count(0)
    expect(phone.get_by_text("Not saved yet")).to_be_hidden()
    assert stored() == ("Harpoon", 2)

    for word in ("Poor", "Fair", "Good", "Superb"):
        phone.get_by_label("Level of Harpoon").select_option(label=word)
    expect(phone.get_by_label("Level of Harpoon").locator("[selected]")).to_have_text("Superb")
    expect(phone.locator(".toast.error")).to_have_count(0)


def test_an_unsent_change_in_the_builder_is_sent_from_the_next_page(table, screen):
    ash = table.character(skills={"Spear": 0})
    phone = screen(table.player, reverse("building:step", args=[table.campaign.pk, ash.pk, "skills"]))
    phone.route("**/traits/", lambda route: route.abort())
    phone.get_by_role("combobox", name="Spear", exact=True).select_option("1")
    expect(phone.locator("[data-unsent]")).to_have_count(1)
    visit(phone, table.url(f"characters/{ash.pk}/"))
    expect(phone.get_by_text("Not saved yet")).to_be_visible()
    phone.unroute("**/traits/")
    phone.reload()
    expect(button(phone, "Roll Spear Good")).to_be_visible()


def test_an_offline_change_asks_before_it_replaces_the_gms(table, screen):
    phone = screen(table.player, editor(table, table.character(skills={"Spear": 0})))
    level = phone.get_by_label("Level of Spear")
    for mine, theirs, answer, kept in (("Good", 3, "Use theirs", 3), ("Great", -1, "Keep mine", 2)):
        phone.context.set_offline(True)
        level.select_option(label=mine)
        expect(level).to_have_attribute("data-unsent", "")
        edit_trait(table.gm, Trait.objects.get(name="Spear").pk, level=theirs)
        phone.context.set_offline(False)
        expect(phone.locator(".toast")).to_contain_text("someone changed this")
        assert stored() == ("Spear", theirs)
        press(phone, answer)
        expect(level.locator("[selected]")).to_have_attribute("value", str(kept))
        expect(level).to_have_value(str(kept))
        assert stored() == ("Spear", kept)


def test_a_dialog_outlasts_a_cut_and_keeps_both_editors_changes(table, screen):
    phone = screen(table.player, editor(table, table.character(skills={"Spear": 0})))
    press(phone, "Details of Spear")
    dialog = phone.get_by_role("dialog")
    dialog.get_by_label("Name", exact=True).fill("Harpoon")
    phone.context.set_offline(True)
    press(dialog, "Save")
    expect(dialog).to_contain_text("did not answer")
    edit_trait(table.gm, Trait.objects.get(name="Spear").pk, name="Lance", level=2)
    phone.context.set_offline(False)
    press(dialog, "Save")
    expect(dialog).to_contain_text("someone changed this to “Lance”")
    submit(phone, "Keep mine")
    assert stored() == ("Harpoon", 2)


def test_a_note_written_offline_joins_the_gms(table, screen):
    ash = table.character()
    note = table.add(Note, character=ash, title="Past", text="Born in winter.")
    phone = screen(table.player, table.url(f"characters/{ash.pk}/"))
    text = phone.get_by_role("textbox", name="Past")
    phone.context.set_offline(True)
    text.fill("Born in spring.")
    text.blur()
    expect(text).to_have_attribute("data-unsent", "")
    write_note(table.gm, note.pk, text="Born at sea.", version=version_of(note.text))
    phone.context.set_offline(False)
    expect(text).to_contain_text("wrote this at the same time")
    phone.reload()
    assert all(words in text.input_value() for words in ("in spring", "at sea"))
    expect(phone.get_by_text(DRAFT)).to_have_count(0)


def test_a_recap_keeps_its_draft_and_still_hears_who_grew(table, screen, dice):
    dice(0, 0, 0, 0)
    ash = table.character(skills={"Spear": 0})
    sessions.start_session(table.gm, title="")
    session = GameSession.objects.get()
    roll = rolling.roll_trait(table.player, Trait.objects.get(name="Spear").pk)
    sessions.end_session(table.gm, session.pk)
    wrap_up = reverse("sessions:wrap_up", args=[table.campaign.pk, session.pk])
    gm = screen(table.gm, wrap_up)
    recap = gm.get_by_role("textbox", name="Recap")
    recap.fill("We crossed the river.")
    visit(gm, table.url("table/"))
    visit(gm, wrap_up)
    expect(recap).to_have_value("We crossed the river.")
    expect(gm.get_by_text(DRAFT)).to_be_visible()
    assert faults_of(gm) == []

    with journal(table.gm, "test.grew") as entry:
        entry.create(
            Feat, session=session, character=ash, skill="Spear", ends_at=1, rose=True, earned_by=roll
        )
    expect(recap).to_have_value(
        re.compile(r"^We crossed the river\.\n[\s\S]*### Who grew\n.*rose to Good\.$")
    )
    go(gm, "Publish the recap", "button")
    assert SessionText.objects.get().text.startswith("We crossed the river.")
    visit(gm, wrap_up)
    expect(gm.get_by_text(DRAFT)).to_have_count(0)


def test_an_article_keeps_its_draft_through_a_cut_and_a_reload_but_not_a_sign_out(table, screen):
    gm = screen(table.gm, reverse("world:new_article", args=[table.campaign.pk]))
    gm.on("dialog", lambda question: question.accept())
    gm.get_by_label("Name", exact=True).fill("The Ford")
    gm.get_by_label("Text", exact=True).fill("Cold and quick.")
    gm.context.set_offline(True)
    press(gm, "Save")
    expect(gm.get_by_text("did not answer")).to_be_visible()
    gm.context.set_offline(False)
    gm.reload()
    expect(gm.get_by_label("Name", exact=True)).to_have_value("The Ford")
    go(gm, "Save", "button")
    expect(gm.get_by_text("Cold and quick.")).to_be_visible()
    assert Article.objects.count() == 1

    visit(gm, reverse("world:new_article", args=[table.campaign.pk]))
    expect(gm.get_by_label("Text", exact=True)).to_have_value("")
    gm.get_by_label("Text", exact=True).fill("The ferryman is a spy.")
    assert "ferryman" in gm.evaluate("JSON.stringify(localStorage)")
    with gm.expect_navigation():
        gm.locator("[data-sign-out]").evaluate("(form) => form.requestSubmit()")
    assert "ferryman" not in gm.evaluate("JSON.stringify(localStorage)")


def test_an_article_edited_offline_joins_a_second_editors_changes(table, screen):
    ford = write_article(table.gm, name="The Ford", text="Cold.")
    first, second = (
        screen(table.gm, reverse("world:edit_article", args=[table.campaign.pk, ford.pk]))
        for _tab in range(2)
    )
    first.context.set_offline(True)
    first.get_by_label("Text", exact=True).fill("Deep in spring.")
    press(first, "Save")
    expect(first.get_by_text("did not answer")).to_be_visible()
    second.get_by_label("Name", exact=True).fill("The Crossing")
    second.get_by_label("Text", exact=True).fill("Guarded.")
    go(second, "Save", "button")
    first.context.set_offline(False)
    go(first, "Save", "button")
    expect(first.get_by_role("heading", level=1)).to_have_text("The Crossing")
    for words in ("Deep in spring.", "Guarded."):
        expect(first.get_by_role("main")).to_contain_text(words)


def test_the_route_planner_moves_on_with_the_party(screen):
    member = start_campaign(UserFactory(), name="Far Out", pack=shipped()["jumpstrike"])
    gm = screen(member, f"/c/{member.campaign_id}/world/stars/")
    gm.get_by_label("To", exact=True).select_option("BD+45 2505")
    press(gm, "Make this journey")
    expect(gm.get_by_label("From", exact=True)).to_have_value("BD+45 2505")


def test_earlier_entries_stay_when_the_log_is_drawn_again(table, screen):
    ash = table.character()

    def note(text):
        with journal(table.gm, "test.noted") as entry:
            entry.describe(text, about=ash)

    for number in range(70):
        note(f"Line {number}.")
    gm = screen(table.gm, table.url("log/"))
    press(gm, "Earlier")
    expect(newest(gm, "Line 10.")).to_be_attached()
    note("The newest.")
    expect(newest(gm, "The newest.")).to_be_attached()
    gm.locator("[data-log]").evaluate(
        "(log) => { log.dataset.old = ''; log.dispatchEvent(new Event('refresh')); }"
    )
    expect(gm.locator("[data-old]")).to_have_count(0)
    expect(gm.locator("[data-log] .entry")).to_have_count(61)
    press(gm, "Earlier")
    expect(gm.locator("[data-log] .entry", has_text="Line ")).to_have_count(70)


def test_a_button_is_not_left_disabled_for_back_to_find(screen):
    page = screen(UserFactory(), "/campaigns/new/")
    # A redirect within the page leaves it as the browser would keep it.
    page.route("**/*", lambda route: route.fulfill(status=204, headers={"HX-Redirect": "#away"}))
    press(page, "Play The Mammoth Hunt")
    page.wait_for_url("**#away")
    expect(button(page, "Play The Mammoth Hunt")).to_be_enabled()
