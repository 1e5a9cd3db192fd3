import re

from playwright.sync_api import expect

from play.fights.actions import roster, rounds
from play.rolls import recording
from tests.browser.pages import faults_of, press, submit, wait_until_live
from tests.play.fights.arena import DUEL_RULES, Brawl, armed, duellists


class BlankDice:
    def throw(self, die):
        return 0 if 0 in die else die[0]


def tap(page, name, within=None):
    press(page.locator(within or "#content"), name)


def type_dice(page, total):
    tap(page, "Real dice", ".fight-move")
    page.get_by_label("Faces or total").fill(total)
    submit(page, "Use these dice")


def sees(page, text):
    expect(page.locator(".fight-now")).to_contain_text(text)


def declare(page, choice):
    with page.expect_response(re.compile("orders")):
        page.get_by_label(choice, exact=True).check()


def finish(gm):
    sees(gm, "Left standing: Party.")
    tap(gm, "End the fight", ".fight-now")
    expect(gm.locator("#log")).to_contain_text("The fight is over")


def test_the_five_round_duel_with_typed_in_dice(table, screen):
    table.use_rules(**DUEL_RULES)
    snorri, brynhild = duellists(table)
    duel = Brawl.started(table, [snorri], [brynhild])
    gm, his, hers = (screen(who, duel.url) for who in (table.gm, table.player, table.other))
    rounds = [
        ("Normal", "Normal", "+ 0 0 0", "- - + 0", "-2", "Snorri hits Brynhild by 2", "Hurt"),
        ("Normal", "Normal", "0", "+1", "", "A standoff", ""),
        ("Normal", "Normal", "+1", "+1", "0", "Snorri hits Brynhild by 1", "Scratch"),
        ("All-out offence", "All-out defence", "0", "0", "", "Brynhild holds Snorri off", ""),
        ("Normal", "All-out offence", "+1", "+1", "0", "Brynhild hits Snorri by 1", "Hurt"),
    ]
    for number, (his_tactic, her_tactic, his_dice, her_dice, damage, verdict, wound) in enumerate(rounds, 1):
        for page, tactic, dice in ((his, his_tactic, his_dice), (hers, her_tactic, her_dice)):
            sees(page, f"Round {number}")
            if number >= 4:
                declare(page, tactic)
            type_dice(page, dice)
        expect(gm.locator(".strike")).to_contain_text(verdict)
        if damage:
            tap(gm, "Change")
            gm.get_by_label("Damage dice").fill(damage)
            submit(gm, "Save")
            expect(hers.locator(".strike .strike-wound")).to_have_text(f"Proposed: {wound}")
        if number == 1:
            assert faults_of(gm) + faults_of(hers) == []
        if number == 4:
            tap(hers, "Odds and options", ".owed-rolls")
            hers.locator("#dialog [name=typed]").fill("0")
            submit(hers, "Roll")
            expect(his.locator("#log")).to_contain_text("Snorri has left an opening")
        tap(gm, "Accept and go on" if damage else "Next round")
    sees(gm, "Round 6")
    assert (duel.wounds("Snorri"), duel.wounds("Brynhild")) == (["Hurt"], ["Hurt", "Scratch"])


def test_five_hunters_bring_down_a_beast_as_wolves_arrive_in_round_three(table, screen, monkeypatch):
    monkeypatch.setattr(recording, "server_dice", BlankDice())
    table.use_rules(scale_piercing=True)
    harpoon = {"pierces_scale": "ignore"}
    armed(table, "Ash", 1, odf=3, weapon=harpoon)
    for name in ("Birch", "Cedar", "Elm", "Fir"):
        armed(table, name, 1, owner=None)
    armed(
        table, "Mammoth", 2, npc=True, is_template=True, mass_scale=12, strength_scale=12, secret_numbers=True
    )
    gm = screen(table.gm, table.url("fights/"))
    tap(gm, "New fight")
    gm.get_by_label("Name").fill("The mammoth hunt")
    tap(gm, "Prepare", "#dialog")
    sees(gm, "Not started")
    wait_until_live(gm)
    tap(gm, "Add the foes")
    gm.get_by_label("Who", exact=True).select_option(label="Mammoth (bestiary)")
    submit(gm, "Add")
    tap(gm, "Add")
    for label, value in (("Name", "Wolf"), ("How many", "3"), ("Arrives in round", "3")):
        gm.get_by_label(label, exact=True).fill(value)
    submit(gm, "Add")
    tap(gm, "Forecast")
    expect(gm.locator(".forecast")).to_contain_text("Who is at risk", timeout=60_000)
    assert faults_of(gm) == []
    gm.keyboard.press("Escape")
    tap(gm, "Start the fight")

    phone = screen(table.player, table.url("table/"))
    for number in (1, 2):
        sees(phone, f"Round {number}")
        assert "Wolf" not in phone.content()
        tap(phone, re.compile("Attack Mammoth"))
        sees(gm, "Waiting for Birch")
        tap(gm, "Roll for everyone left")
        expect(phone.locator(".strike").first).to_contain_text("Ash hits Mammoth")
        expect(gm.locator(".strike").nth(1)).to_contain_text("No harm")
        tap(gm, "Accept and go on")
    sees(phone, "Round 3")
    expect(phone.locator(".combatant", has_text="Mammoth").last).to_contain_text("Incapacitated")
    expect(phone.locator(".fight-roll")).to_contain_text("Attack Wolf 1")
    assert faults_of(phone) == []


def one_sided(table, structure):
    return Brawl.started(
        table, [armed(table, "Ash", 12, odf=6)], [armed(table, "Thug", npc=True)], structure=structure
    )


def test_simultaneous_rounds_take_one_tap_each_from_the_sheet(table, screen):
    table.use_rules(stances=True)
    fight = one_sided(table, "simultaneous")
    gm = screen(table.gm, table.url("table/"))
    phone = screen(table.player, table.url(f"characters/{fight['Ash'].character_id}/"))
    declare(phone, "+1")
    tap(phone, re.compile("Attack Thug"))
    expect(phone.locator(".strike")).to_contain_text("Ash hits Thug")
    tap(gm, "Accept and go on")
    finish(gm)
    expect(phone.locator(".fight-move")).to_have_count(0)


def test_alternating_turns_end_with_the_defender_choosing_a_location(table, screen, monkeypatch):
    monkeypatch.setattr(recording, "server_dice", BlankDice())
    table.use_rules(hit_locations=True)
    party, foes = [armed(table, "Ash", 3, odf=9)], [armed(table, "Thug", 0, npc=True)]
    fight = Brawl.started(table, party, foes, structure="alternating")
    gm, phone = screen(table.gm, fight.url), screen(table.player, fight.url)
    tap(gm, "Real dice")
    gm.get_by_label("Thug", exact=True).fill("4")
    gm.get_by_label("Ash", exact=True).fill("0")
    submit(gm, "Roll")
    tap(gm, "Orders", ".fight-move")
    gm.get_by_label("Call a location").select_option("head")
    submit(gm, "Save")
    type_dice(gm, "+4")
    tap(phone, re.compile("Defend"))
    expect(phone.locator(".strike")).to_contain_text("Where does Ash take it?")
    tap(phone, "left arm")
    expect(gm.locator(".strike")).to_contain_text("Scratch, left arm")
    tap(gm, "Accept and go on")
    tap(phone, re.compile("Attack Thug"))
    expect(gm.locator(".strike")).to_contain_text("Ash hits Thug")
    tap(gm, "Accept and go on")
    finish(gm)


def test_initiative_points_are_spent_until_a_foe_falls(table, screen):
    table.use_rules("corebook", hit_locations=True, minor_hits_body=True)
    fight = Brawl.started(table, [armed(table, "Ash", 12, odf=9)], [], structure="story")
    roster.add(table.gm, fight.id, character=armed(table, "Thug", npc=True, minor=True))
    gm, phone = screen(table.gm, fight.url), screen(table.player, fight.url)
    gm.locator(".fight-head summary").click()
    tap(gm, "How it runs")
    gm.get_by_label("How it runs").select_option("points")
    submit(gm, "Save")
    tap(gm, "Real dice")
    gm.get_by_label("Ash", exact=True).fill("3")
    gm.get_by_label("Thug", exact=True).fill("0")
    submit(gm, "Roll")
    tap(phone, "Move (2)")
    sees(phone, "Ash · 4")
    tap(phone, re.compile("Attack Thug"))
    expect(gm.locator(".strike")).to_contain_text("Critical")
    tap(gm, "Accept and go on")
    finish(gm)


def test_story_elements_are_rolled_narrated_and_ended(table, screen):
    fight = one_sided(table, "story")
    gm, phone = screen(table.gm, fight.url), screen(table.player, fight.url)
    tap(gm, "Set the segment")
    gm.get_by_label("The median of three").check()
    submit(gm, "Save")
    tap(phone, re.compile("Roll 3 times"))
    expect(gm.locator(".strike")).to_contain_text("The median of")
    tap(gm, "Deal wounds")
    gm.locator("#dialog").get_by_label("Thug").check()
    gm.get_by_label("Damage", exact=True).fill("8")
    submit(gm, "Hurt them")
    gm.get_by_label("What happens").fill("The thug goes into the river.")
    tap(gm, "Next segment")
    expect(phone.locator("#log")).to_contain_text("The thug goes into the river.")
    finish(gm)


def test_a_player_rolls_initiative_and_misses_cost_the_gm_nothing(table, screen, monkeypatch):
    monkeypatch.setattr(recording, "server_dice", BlankDice())
    ash = armed(table, "Ash", traits={"Reflexes": 1})
    fight = Brawl.started(table, [ash], [armed(table, "Thug", npc=True)], structure="alternating")
    gm, phone = (
        screen(table.gm, table.url("table/")),
        screen(table.player, table.url(f"characters/{ash.pk}/")),
    )
    tap(phone, re.compile("Roll initiative"))
    tap(phone, re.compile("Attack Thug"))
    for page in (gm, phone):
        expect(page.locator(".strike")).to_contain_text("A standoff between Ash and Thug")
    assert faults_of(gm) + faults_of(phone) == []
    tap(gm, re.compile("Attack Ash"))
    tap(phone, re.compile("Defend against Thug"))
    sees(gm, "Round 2")
    assert fight.status == "Ash is up."


def test_a_double_tap_is_one_attack_even_when_the_next_is_under_the_finger(table, screen, monkeypatch):
    monkeypatch.setattr(recording, "server_dice", BlankDice())
    table.use_rules("corebook")
    fight = Brawl.started(
        table, [armed(table, "Ash")], [armed(table, "Thug", 3, npc=True)], structure="points"
    )
    fight.initiative(Ash=3, Thug=-3)
    phone = screen(table.player, fight.url)
    # However slow this machine is, the second tap comes within a double tap's time.
    phone.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 })")
    tap(phone, re.compile("Attack Thug"))
    sees(phone, "Ash · 5")
    phone.locator(".fight-roll").dispatch_event("click", {"detail": 2})
    tap(phone, "Move (2)")
    sees(phone, "Ash · 3")


def test_the_gm_can_fight_on_when_a_fight_is_decided(table, screen):
    fight = one_sided(table, "simultaneous")
    fight.exchange(Thug=0, Ash=0)
    fight.go_on()
    gm = screen(table.gm, fight.url)
    tap(gm, "Fight on")
    sees(gm, "Round 2")


def test_two_gritty_fights_run_at_once_and_each_waits_only_for_its_own(table, screen):
    table.use_rules(wounds="non-linear")
    ford = Brawl.started(table, [armed(table, "Ash")], [armed(table, "Thug", npc=True)])
    gate = Brawl.started(table, [armed(table, "Birch", owner=table.other)], [armed(table, "Guard", npc=True)])
    rounds.change_fight(table.gm, gate.id, name="The gate")
    ford.exchange(Thug=3, Ash=0)
    gm, phone = screen(table.gm, table.url("table/")), screen(table.player, table.url("table/"))
    wait_until_live(phone)
    expect(phone.get_by_role("link", name="Meanwhile: The gate")).to_be_visible()
    tap(gm, "Accept and go on", f"#fight-{ford.id}")
    sees(phone, "Waiting for a roll to resist a wound: Ash.")
    expect(gm.locator(f"#now-{gate.id}")).to_contain_text("Waiting for Birch.")
    tap(phone, "Roll", ".owed-rolls")
    expect(gm.locator(f"#now-{ford.id}")).not_to_contain_text("resist")
