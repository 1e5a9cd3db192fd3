"""Habits that people have in writing sheets, one to a case, model-written and model-labelled."""

import pytest

from rules.ruleset import Ruleset
from tests.transfer.readers.test_stat_blocks import only

SURE = {"unread": [], "remarks": []}
HABITS = {
    "pronouns by the name": ("**Wren** (she/her) - thief\n**STR** -1 | **DEX** +2", {"name": "Wren"}),
    "scale by the name": ("CAVE TROLL        Scale +4\nStrength: Great", {"name": "CAVE TROLL", "scale": 4}),
    "obsidian marks": (
        "# Lio #pc\nNerve: ==Great==\nDriving: Good ^skills",
        {"name": "Lio", "attributes": {"Nerve": 2}, "skills": {"Driving": 1}},
    ),
    "a letter's opening": ("Here he is:\nName: Ash\nBow: Good", {"name": "Ash"}),
    "number and word first": (
        "Ash\nSkills:\n+3 Superb Etiquette\n 0 Fair Riding\n+1 Great Axe",
        {"skills": {"Etiquette": 3, "Riding": 0, "Great Axe": 1}},
    ),
    "slashes and hyphens": ("Ash\nSkills: EVA/Great, Fast-Talk-Good", {"skills": {"EVA": 2, "Fast-Talk": 1}}),
    "raised levels": ("Ash\nBow: Fair -> Good\nAxe: ~~Fair~~ Great", {"skills": {"Bow": 1, "Axe": 2}}),
    "uneven blanks": (
        "Ash\nSKILLS\nLaw ___Fair____\nBow __Good____\nGIFTS\n_Lucky_____",
        {"skills": {"Law": 0, "Bow": 1}, "gifts": ["Lucky"]},
    ),
    "wrapped in a trait": (
        "Ash\nAttributes: Speed: Great, Health:\nGood, Smell: Fair\nSkills: Digging: Good, Move\n"
        "Quietly: Good",
        {
            "attributes": {"Speed": 2, "Health": 1, "Smell": 0},
            "skills": {"Digging": 1, "Move Quietly": 1},
        },
    ),
    "wrapped in a gift": (
        "Ash\nGifts\nNight vision that lets her see\nin the dark",
        {"gifts": ["Night vision that lets her see in the dark"]},
    ),
    "dashes after headings": (
        "Ash\nAttributes - Agility: Great, Strength: Poor, Perception: Good\nSkills - Law: Fair, Bow: Good",
        {"skills": {"Law": 0, "Bow": 1}},
    ),
    "bracketed headings": (
        "Ash\n\n[Attributes]\nTech = Fair\n\n[Gifts]\nLucky",
        {"attributes": {"Tech": 0}, "gifts": ["Lucky"]},
    ),
    "an outline": (
        "I. Name: Ash\nII. Skills\na) Bow: Good\nIII. Gifts\na. Lucky",
        {"name": "Ash", "skills": {"Bow": 1}, "gifts": ["Lucky"]},
    ),
    "yaml records": (
        "name: Ash\nskills:\n  - name: Axe\n    level: Great\n  - name: Bow\n    level: Fair",
        {"name": "Ash", "skills": {"Axe": 2, "Bow": 0}},
    ),
    "form fields": (
        "Ash\nSkill: Axe  Level: Good\nSkill: Bow  Level: Fair",
        {"skills": {"Axe": 1, "Bow": 0}},
    ),
    "hanging lists": (
        "Ash\n\nSkills:   Law    Superb\n          Bow    Great\n\nGifts:    Rank\n          Rich",
        {"skills": {"Law": 3, "Bow": 2}, "gifts": ["Rank", "Rich"]},
    ),
    "hanging lists side by side": (
        "Ash\nGifts:  Lucky     Faults:  Vain\n        Rich               Dim",
        {"gifts": ["Lucky", "Rich"], "faults": ["Vain", "Dim"]},
    ),
    "described gifts": (
        "Ash\nFaults\n- **Hunted** — the Guild wants her.\n- Dim -- forgets names\n- Huge [2 faults]\n"
        "- Phobia: deep water",
        {"faults": ["Hunted", "Dim", "Huge", "Phobia: deep water"]},
    ),
    "two secrets": (
        "Ash\nFaults\n- Spy - works for the French.\n- Spy - works for the Dutch.",
        {"faults": ["Spy", "Spy - works for the Dutch"]},
    ),
    "adjectives": ("Orla\nStern, fair, and tired.\nHair: Fair\nLaw: Good", {"skills": {"Law": 1}}),
    "a footer": ("Ash\nFaults\nVain\nLet me know what you think", {"faults": ["Vain"]}),
    "a log": ("# Ash\n## Faults\n- Vain\n## Session log\n- Session 2: Tam died", {"faults": ["Vain"]}),
    "money among gear": (
        "Ash\nEquipment\n- 35 gold pieces\n- 2 gold rings\n- $40\n\nWealth: 30 gp, 12 sp",
        {"gear": [{"name": "2 gold rings"}], "pools": {"gold pieces": 35, "Money": 40, "gp": 30, "sp": 12}},
    ),
    "factors with no brackets": (
        "Guard: Sword Good, Strength Fair. Sword ODF +3, hides DDF +1.",
        {"skills": {"Sword": 1}, "gear": [{"name": "Sword", "odf": 3}, {"name": "hides", "ddf": 1}]},
    ),
    "a weapon's range": (
        "Ash\nWeapons\nRifle   ODF +5   Range: Great",
        {"skills": {}, "gear": [{"name": "Rifle", "odf": 5, "description": "Range: Great"}]},
    ),
    "totals that add up": (
        "Ash\nStrength: Good\nGear: Axe (ODF +4); Mail (DDF +2)\n\nOffensive: +5\nDefensive: +2",
        {"gear": [{"name": "Axe", "odf": 4}, {"name": "Mail", "ddf": 2}]},
    ),
}
BEAST = "Rex\nStrength: Good\nAgility: Fair\nRun: Great\n"
GUESSES = {
    "attacks": (f"{BEAST}Attacks: Gore (+3), Tail (+2)", "gear", [("Gore", 3), ("Tail", 2)], "damage factor"),
    "under damage": (f"{BEAST}Gifts\n  Brave\nDamage\n  Kick: +2", "gear", [("Kick", 2)], "damage factor"),
    "below a weapon": (f"{BEAST}Weapon: Pike\nODF: +4", "gear", [("Pike", 4)], "not for a total"),
    "a total": (f"{BEAST}Scale: 2\nOffensive: +4 (sharp teeth)", "gear", [("Sharp teeth", 1)], "for a total"),
    "a sum": (
        f"{BEAST}Gear: staff, rope\nOffensive: Strength +1, staff +2 = +3",
        "gear",
        [("staff", 2), ("rope", None)],
        "for a total",
    ),
    "a total that differs": (f"{BEAST}Gear: Axe (ODF +4)\nOffensive: +9", "gear", [("Axe", 4)], "up to +5"),
    "quirks": ("Bex\nPerks\nPsychic\n\nQuirks\nHums", "faults", ["Hums"], "taken for faults"),
    "a skill or not": (
        "Ash\nBow: Good\nAlertness: Fair",
        "skills",
        {"Bow": 1, "Alertness": 0},
        "for a skill",
    ),
    "two in one": ("Ash\nSword and Bow: Good", "skills", {"Sword and Bow": 1}, "more than one trait"),
}


@pytest.mark.parametrize(("text", "expected"), HABITS.values(), ids=HABITS)
def test_a_habit_is_read_with_no_doubt(text, expected):
    character = only(text)
    assert {key: character.get(key) for key in SURE | expected} == SURE | expected


@pytest.mark.parametrize(("text", "part", "expected", "remark"), GUESSES.values(), ids=GUESSES)
def test_a_guess_is_remarked_on(text, part, expected, remark):
    character = only(text)
    found = (
        [(item["name"], item.get("odf")) for item in character[part]] if part == "gear" else character[part]
    )
    assert found == expected
    assert remark in " ".join(character["remarks"])


def test_a_total_is_shared_out_by_the_campaigns_own_rules():
    text = "Ash\nDamage Capacity: Good\nDefensive: +3"
    assert only(text)["gear"] == [{"name": "Protection", "ddf": 2}]
    assert only(text, rules=Ruleset(capacity_defends=False))["gear"] == [{"name": "Protection", "ddf": 3}]


def test_the_only_gift_is_not_taken_for_the_name_of_what_follows():
    character = only("Ash\nStrength: Good\nGifts\nLucky\n\nCompanion: Rex the dog\nStrength: Poor")
    assert character["gifts"] == ["Lucky"]
    assert character["unread"] == ["Companion: Rex the dog", "Strength: Poor"]


def test_a_word_below_a_list_of_gifts_is_left_unread():
    """It could end the last gift, or be another."""
    assert only("Ash\nGifts: Lucky, Night\nVision\nFaults: Vain")["unread"] == ["Vision"]
