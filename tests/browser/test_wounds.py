from django.urls import reverse
from playwright.sync_api import expect

from rules.wounds.health import DAY
from tests.browser.pages import faults_of, visit
from tests.play.harm.infirmary import BEST, answer, deal, seen


def sheet_of(table, character):
    return reverse("characters:sheet", args=[table.campaign.pk, character.pk])


def state(page):
    return page.locator("#wounds-state")


def submit(page, name):
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("button", name=name, exact=True).click()
    expect(dialog).to_be_hidden()


def roll_first_owed(page, total):
    first = page.locator(".owed-rolls li").first
    row = page.locator(f"#{first.get_attribute('id')}")
    row.get_by_role("button", name="Odds and options").click()
    page.get_by_role("dialog").locator("[name=typed]").fill(total)
    submit(page, "Roll")
    expect(row).to_have_count(0)


def test_a_player_takes_a_wound_in_each_system_on_a_phone(table, screen):
    page = screen(table.player)
    taps = {
        "track": ("Mark Very Hurt", "Very Hurt −2"),
        "non-linear": ("Mark Severe", "Hindered −1"),
        "hit-points": ("Terrible: take 2 damage", "Terrible damage −1"),
        "margin": ("Mark Wounded", "Wounded −1"),
        "body-parts": ("left arm, Unscathed: enter damage", "Wounded left arm"),
    }
    for system, (box, outcome) in taps.items():
        table.use_rules(wounds=system)
        visit(page, sheet_of(table, table.character(system)))
        page.get_by_role("button", name=box).click()
        if system == "body-parts":
            page.get_by_role("dialog").get_by_label("Damage").fill("3")
            submit(page, "Apply")
        expect(state(page)).to_have_text(outcome)
        assert faults_of(page) == [], system


def test_the_gm_moves_a_wound_and_confirms_a_death(table, screen):
    ash, birch = table.character(), table.character("Birch")
    deal(table, ash, 9, 1)
    deal(table, birch, 9)
    gm, player = screen(table.gm, sheet_of(table, ash)), screen(table.player, sheet_of(table, birch))

    gm.get_by_role("button", name="Near Death, marked").click()
    gm.get_by_label("Whose wound it is").select_option(label="Birch")
    assert faults_of(gm) == []
    submit(gm, "Correct")
    expect(state(gm)).to_have_text("Scratch")
    expect(state(player)).to_contain_text("At death’s door")

    visit(gm, sheet_of(table, birch))
    gm.get_by_role("button", name="Confirm the death").click()
    expect(state(player)).to_contain_text("Dead")


def test_infection_in_the_jungle_leaves_him_dying_not_dead(table, screen):
    table.use_rules(wounds="non-linear", infection_trait="Health", capacity_trait="Health")
    ash = table.character(attributes={"Health": 1}, skills={"First Aid": 1})
    deal(table, ash, 5, 5)
    answer(table, ash, BEST, BEST)
    gm, player = screen(table.gm, table.url("table/")), screen(table.player, sheet_of(table, ash))

    for dressed in (1, 2):
        player.get_by_role("button", name="Treat").click()
        player.get_by_label("Real dice").fill("+2")
        submit(player, "Roll")
        expect(player.locator(".wound-box.dressed")).to_have_count(dressed)
    gm.get_by_role("button", name="Care").click()
    gm.get_by_label("Infection difficulty").select_option(label="Superb")
    submit(gm, "Save")
    gm.get_by_role("button", name="Let time pass").click()
    gm.get_by_label("How long").fill("2")
    submit(gm, "Advance")

    # At Mediocre against Great: Great and Fair. He resists the wound that worsens.
    expect(player.locator(".owed-rolls li")).to_contain_text(["against Great"] * 2)
    for total in ("+3", "+1", "+1"):
        roll_first_owed(player, total)
    assert seen(table, ash).wounds == ("Severe", "Critical")

    # At Poor: Terrible and Fair. He fails the critical resistance, and passes the traumatic one.
    gm.get_by_role("button", name="Go on").click()
    for total in ("-1", "+2", "0", "+2"):
        roll_first_owed(player, total)
    expect(state(player)).to_have_text("Dying −5")
    assert seen(table, ash).wounds == ("Critical", "Traumatic")
    expect(gm.locator(".clock-face")).to_have_text("Day 3, 00:00")


def test_a_blast_hurts_several_and_three_weeks_heal_them(table, screen):
    ash, thug = table.character(), table.npc()
    gm, player = screen(table.gm, table.url("table/")), screen(table.player, table.url("table/"))

    gm.get_by_role("button", name="Hurt several").click()
    dialog = gm.get_by_role("dialog")
    for name in ("Ash", "Thug"):
        dialog.get_by_label(name).check()
    dialog.get_by_label("Damage").fill("7")
    submit(gm, "Apply")
    expect(gm.locator(".hurt-word")).to_have_text(["Incapacitated"] * 2)

    gm.get_by_role("button", name="Let time pass").click()
    gm.get_by_label("How long").fill("3")
    dialog.get_by_text("Weeks").click()
    submit(gm, "Advance")
    expect(gm.locator(".clock-report").first).to_contain_text("Hurt has healed.")
    expect(gm.locator(".hurt-word")).to_have_text(["Unhurt"] * 2)
    expect(player.locator("#game-time")).to_contain_text("Day 22, 00:00")
    assert faults_of(gm) == []
    table.campaign.refresh_from_db()
    assert (table.campaign.clock, seen(table, ash).wounds, seen(table, thug).wounds) == (21 * DAY, (), ())


def test_setting_care_leads_back_to_letting_time_pass(table, screen):
    table.use_rules(wounds="non-linear")
    deal(table, table.character(), 1)
    gm = screen(table.gm, table.url("table/"))
    dialog = gm.get_by_role("dialog")
    gm.get_by_role("button", name="Let time pass").click()
    gm.get_by_role("button", name="Set their care").click()
    dialog.get_by_label("Infection difficulty").select_option(label="Poor")
    dialog.get_by_role("button", name="Save").click()
    expect(dialog).to_contain_text("Let time pass")
    submit(gm, "Advance")
    expect(gm.locator(".clock-face")).to_have_text("Day 2, 00:00")
