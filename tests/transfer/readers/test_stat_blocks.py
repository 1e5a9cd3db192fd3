import pytest

from rules.errors import Refused
from rules.presets import preset
from transfer.readers.sheets import read_sheets


def read(text, **options):
    return [draft.as_json() for draft in read_sheets(text.encode(), **options).drafts]


def only(text, **options):
    (character,) = read(text, **options)
    return character


WREN = {
    "name": "Wren",
    "attributes": {"Strength": -1, "Agility": 2},
    "skills": {"Great Axe": 1, "Riding": 1, "Fast-Talk": 3},
    "gifts": ["Keen ears", "Lucky"],
    "faults": ["Poor"],
    "unread": [],
}
LISTS = "Gifts: Keen ears, Lucky\nFaults: Poor"
LAYOUTS = {
    "colons": "Wren\nAttributes\nStrength: Mediocre\nAgility: Great\nSkills\nGreat Axe: Good\nRiding: Good\n"
    "Fast-Talk: Superb\nGifts\nKeen ears\nLucky\nFaults\nPoor",
    "level first": f"Wren\nMediocre Strength\nGreat Agility\nGood Great Axe\nGood Riding\n"
    f"Superb Fast-Talk\n{LISTS}",
    "level last": f"Wren\nStrength Mediocre\nAgility Great\nGreat Axe Good\nRiding Good\n"
    f"Fast-Talk Superb\n{LISTS}",
    "brackets": "Wren\nStrength (Mediocre)\nAgility [Great]\nGreat Axe (Good, +1)\nRiding (Good) (3)\n"
    f"Fast-Talk (Superb +3)\n{LISTS}",
    "numbers": f"Wren\nStrength -1\nAgility: +2\nGreat Axe +1\nRiding = 1\nFast-Talk (+3)\n{LISTS}",
    "costs": "Wren\nStrength:\tMediocre\t(-1)\nAgility:\tGreat\t(2)\nGreat Axe:\tGood\t(3)\n"
    "Riding: +1 (Good)\n"
    f"Fast-Talk\tSuperb\t5\n{LISTS}",
    "leaders": "Wren\nStrength.....Mediocre\nAgility . . . . Great\nGreat Axe ___ Good\nRiding…Good\n"
    f"Fast-Talk ---- Superb\n{LISTS}",
    "dashes": f"Wren\nStrength – Mediocre\nAgility—Great\nGreat Axe - Good\nRiding @ Good\n"
    f"Fast‑Talk: Superb\n{LISTS}",
    "markdown": "# Wren\n\n## Attributes\n\n* **Strength:** Mediocre\n* **Agility**: *Great*\n\n## Skills\n\n"
    "1. Great Axe: __Good__\n2. Riding: Good\n3. Fast-Talk: Superb\n\n**Gifts**\n\n- Keen ears\n- Lucky\n\n"
    "**Faults:** Poor",
    "tables": "**Wren**\n\n| Attribute | Level |\n|---|:-:|\n| Strength | Mediocre |\n| Agility | Great |\n\n"
    "| Skill | Level | Cost |\n|---|---|---|\n| Great Axe | Good | 3 |\n| Riding | Good | 3 |\n"
    f"| Fast-Talk | Superb | 5 |\n\n{LISTS}",
    "table across": "Wren\n\n| Strength | Agility |\n|---|---|\n| Mediocre | Great |\n\n"
    f"Skills: Great Axe Good, Riding Good, Fast-Talk Superb\n{LISTS}",
    "labels and values": "| Name | Wren |\n|---|---|\n| Strength | Mediocre |\n| Agility | Great |\n"
    "| Skills | Great Axe (Good) Riding (Good) Fast-Talk (Superb) |\n| Gifts | Keen ears, Lucky |\n"
    "| Faults | Poor |",
    "nested bullets": "Wren\n- Attributes\n  - Strength: Mediocre\n  - Agility: Great\n- Skills\n"
    "  - Great Axe: Good\n"
    "  - Riding: Good\n  - Fast-Talk: Superb\n- Gifts\n  - Keen ears\n  - Lucky\n- Faults\n  - Poor",
    "hanging lists": "Wren\nDescription\nTall.\nStrength: Mediocre\nAgility: Great\n"
    "Gifts: Keen ears\n       Lucky\n"
    "Great Axe: Good\nRiding: Good\nFast-Talk: Superb\nFaults: Poor",
    "two columns": """Wren
ATTRIBUTES               SKILLS
Strength    Mediocre     Great Axe   Good
Agility     Great        Riding      Good
                         Fast-Talk   Superb

GIFTS                    FAULTS
Keen ears                Poor
Lucky""",
    "uneven columns": """Wren
Attributes             Skills
Strength: Mediocre     Great Axe: Good
Agility: Great         Riding: Good
Gifts                  Fast-Talk: Superb
Keen ears              Faults
Lucky                  Poor""",
    "tabbed columns": "Wren\nAttributes\t\tSkills\nStrength\tMediocre\tGreat Axe\tGood\n"
    "Agility\tGreat\tRiding\tGood\n"
    f"\t\tFast-Talk\tSuperb\n{LISTS}",
    "by level": f"Wren\nSuperb: Fast-Talk\nGreat: Agility\nGood (+1): Great Axe, Riding\n"
    f"Mediocre - Strength\n{LISTS}",
    "below a level": f"Wren\nSuperb:\nFast-Talk\nGreat:\nAgility\nGood:\nGreat Axe\nRiding\n"
    f"Mediocre: Strength\n{LISTS}",
    "paragraph": "Wren. Attributes: Strength Mediocre, Agility Great. Skills: Great Axe Good, "
    "Riding Good and "
    "Fast-Talk Superb. Gifts: Keen ears, Lucky. Faults: Poor.",
    "paragraph by level": "Wren: Mediocre Strength, Great Agility; Good: Great Axe, Riding; "
    "Superb: Fast-Talk; "
    "Gifts: Keen ears, Lucky; Fault: Poor",
    "no punctuation": "Name: Wren\nStrength: Mediocre Agility: Great Skills: Great Axe: Good Riding: Good "
    "Fast-Talk: Superb Gifts: Keen ears, Lucky Faults: Poor",
    "wrapped": "Wren\nAttributes: Strength Mediocre,\nAgility Great\n"
    "Skills: Great Axe (Good), Riding (Good),\n"
    "  Fast-Talk (Superb)\nGifts: Keen ears,\nLucky\nFaults: Poor",
    "underlined": f"Wren\n====\nAttributes\n----------\nStrength, Mediocre\nAgility, Great\nSkills\n------\n"
    f"Combat: Great Axe Good, Riding Good\nSocial:\nFast-Talk Superb\n{LISTS}",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_character(layout):
    character = only(LAYOUTS[layout])
    assert {key: character[key] for key in WREN} == WREN


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("between", ["\n\n", "\n\n---\n\n"])
def test_several_blocks_give_several_characters(layout, between):
    text = LAYOUTS[layout]
    both = read(between.join([text, text.replace("Wren", "Tam")]))
    assert [{key: character[key] for key in WREN} for character in both] == [WREN, WREN | {"name": "Tam"}]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_letter_case_changes_no_level(layout):
    for text in (LAYOUTS[layout].upper(), LAYOUTS[layout].lower()):
        assert {name.title(): level for name, level in only(text)["skills"].items()} == WREN["skills"]


@pytest.mark.parametrize(
    ("line", "skills"),
    [
        ("Great Sword", {"Sword": 2}),
        ("Great Sword: Poor", {"Great Sword": -2}),
        ("Poor Great Sword", {"Great Sword": -2}),
        ("Great Sword (Fair)", {"Great Sword": 0}),
        ("Good Manners: Great", {"Good Manners": 2}),
        ("Fair Play Terrible", {"Fair Play": -3}),
        ("Sword: Superb+2", {"Sword": 5}),
        ("Sword: Legendary 2nd", {"Sword": 5}),
        ("Sword: Good +1", {"Sword": 1}),
        ("Sword: Good (4)", {"Sword": 1}),
        ("Sword: −2", {"Sword": -2}),
        ("Sword skill: Good", {"Sword": 1}),
        ("Animal Skills: Fair", {"Animal Skills": 0}),
        ("Animal Skills (Good)", {"Animal Skills": 1}),
        ("Animal Skills Good", {"Animal Skills": 1}),
        ("Lore: Dragons: Good", {"Lore: Dragons": 1}),
        ("Lore (Great Houses): Poor", {"Lore (Great Houses)": -2}),
        ("Pilot, Small Craft: Good", {"Pilot, Small Craft": 1}),
        ("3-Section Staff: Good", {"3-Section Staff": 1}),
        ("Sleight of Hand Good", {"Sleight of Hand": 1}),
        ("Good at Riding", {"Riding": 1}),
        ("Weapons: Good", {"Weapons": 1}),
        ("History: Good", {"History": 1}),
    ],
)
def test_a_line_gives_its_skill(line, skills):
    assert only(f"Wren\nSkills\n{line}")["skills"] == skills


@pytest.mark.parametrize(
    "written", ["Good to Great", "Great or Good", "Good-Great", "Good/Great", "+1 to +2"]
)
def test_a_range_takes_its_lower_end_and_says_so(written):
    character = only(f"Mule\nStrength: {written}")
    assert character["attributes"] == {"Strength": 1}
    assert "lower end" in character["remarks"][0]


@pytest.mark.parametrize(
    "line",
    [
        "Sword: Grate",
        "Luck: 73",
        "She was never any good",
        "Mood: Good natured",
        "Riding",
        "Scale: huge",
        "???",
    ],
)
def test_a_line_that_is_not_understood_is_listed(line):
    character = only(f"Wren\nSkills\nBow: Good\n{line}\nDodge: Fair")
    assert character["unread"] == [line]
    assert character["skills"] == {"Bow": 1, "Dodge": 0}


@pytest.mark.parametrize("line", ["Poor", "Riding"])
def test_a_stray_last_line_is_listed(line):
    assert only(f"Wren\nBow: Good\nFaults: Vain\n\n{line}")["unread"] == [line]


def test_a_story_below_the_faults_is_no_fault():
    story = "She grew up on the docks and never once learned how to swim."
    character = only(f"Wren\nFaults\nVain\n\n{story}")
    assert (character["faults"], character["notes"], character["unread"]) == (["Vain"], story, [])


def test_creatures_need_no_gap_between_them():
    text = (
        "Hound\nPerception: Great\nStrength/Mass Scale: -3 to 0\nHawk\nCourage: Fair\n"
        "Perception: Scale -6, Good (eyes)"
    )
    assert [(each["name"], each["scale"]) for each in read(text)] == [("Hound", -3), ("Hawk", -6)]


def test_a_misspelt_level_gets_a_suggestion():
    assert "Did you mean Mediocre?" in only("Wren\nBow: Good\nSword: Medicore")["remarks"][0]


def test_a_trait_at_two_levels_keeps_the_first_and_lists_the_second():
    character = only("Wren\nBow: Good\nBow: Poor")
    assert (character["skills"], character["unread"]) == ({"Bow": 1}, ["Bow: Poor"])


def test_a_skill_with_no_level_is_at_the_baseline_and_says_so():
    character = only("Otter\nSkills: Swimming, Fishing")
    assert character["skills"] == {"Swimming": 0, "Fishing": 0}
    assert len(character["remarks"]) == 2


def test_difficulty_thirds_scale_pools_and_gear_are_read():
    character = only(
        "Moss, Troll\nStrength: Good (Scale 4)\nSpeed: Scale -1 Fair\nFudge Points: 3\nSkills\n"
        "Runes (VH): Good+\n"
        "Powers\nStone sleep: Great\nEquipment\nMaul (two hands, ODF +4); hides, +1 DDF; rope\n"
        "Armour: Cap (+1)"
    )
    assert character["remarks"] == character["unread"] == []
    assert (character["concept"], character["scale"], character["speed_scale"]) == ("Troll", 4, -1)
    assert character["details"] == {"skill": {"Runes": {"third": 1}}, "power": {"Stone sleep": {"level": 2}}}
    assert (character["pools"], character["skill_difficulty"]) == (
        {"Fudge points": 3},
        {"Runes": "very_hard"},
    )
    assert character["gear"] == [
        {"name": "Maul (two hands)", "odf": 4},
        {"name": "hides", "ddf": 1},
        {"name": "rope"},
        {"name": "Cap", "ddf": 1},
    ]


@pytest.mark.parametrize(
    ("text", "gear"),
    [
        ("Weapon: Sickle, ODF +1 (sharp)", {"name": "Sickle (sharp)", "odf": 1}),
        (
            "Item | Qty | Notes\n--- | --- | ---\nDagger | 2 | ODF +1",
            {"name": "Dagger", "odf": 1, "quantity": 2},
        ),
        ("Gear\n- Mail\n    +2 DDF", {"name": "Mail", "description": "+2 DDF", "ddf": 2}),
        ("Gear: Flail +3 ODF -1 DDF", {"name": "Flail", "odf": 3, "ddf": -1}),
    ],
)
def test_gear_keeps_its_factors(text, gear):
    assert only(f"Wren\nBow: Good\n\n{text}")["gear"] == [gear]


@pytest.mark.parametrize(
    "secret", ["%%A spy.%%", "<!-- A spy. -->", "> [!secret]\n> A spy.", "Secret: A spy."]
)
def test_a_secret_goes_to_the_gm(secret):
    character = only(f"Wren\nBow: Good\n\n{secret}")
    assert (character["gm_notes"], character.get("notes"), character["unread"]) == ("A spy.", None, [])


def test_a_ladder_word_in_a_gift_or_a_name_is_no_level():
    character = only(
        "Great White Shark\nBite: Great\nGifts\nGood looks\nSuperb hearing\nFaults\nPoor (no coin)"
    )
    assert character["name"] == "Great White Shark"
    assert (character["gifts"], character["faults"]) == (["Good looks", "Superb hearing"], ["Poor (no coin)"])


def test_one_line_each_gives_one_character_each():
    thug, boss = read("Thug: Strength Good, Club Fair\nBoss: Great Willpower, Good Knife")
    assert (thug["name"], thug["skills"], boss["name"], boss["skills"]) == (
        "Thug",
        {"Club": 0},
        "Boss",
        {"Knife": 1},
    )


def test_two_characters_can_stand_side_by_side():
    wren, tam = read("Wren              Tam\nBow: Good         Bow: Poor\n                  Axe: Fair")
    assert (wren["skills"], tam["skills"]) == ({"Bow": 1}, {"Bow": -2, "Axe": 0})


def test_distinctions_size_and_plain_numbers_are_read():
    text = "Wren\nSize: large human\nInitiative 4\nDistinctions: Keen Reflexes, Stubborn"
    wren = only(text, rules=preset("corebook"))
    assert (wren["gifts"], wren["faults"], wren["size"]) == (["Keen Reflexes"], ["Stubborn"], "large human")
    assert (wren["attributes"], wren["unread"], len(wren["remarks"])) == ({"Initiative": 4}, [], 1)


def test_a_title_above_the_name_is_passed_over_and_named():
    reading = read_sheets(b"# My villains\n\n## Wren\nBow: Good")
    assert [draft.name for draft in reading.drafts] == ["Wren"]
    assert "My villains" in reading.remarks[0]


def test_the_campaign_decides_the_ladder_and_the_attributes():
    character = only("Wren\nThief: Expert\nLocks: Fair", rules=preset("corebook"))
    assert (character["attributes"], character["skills"]) == ({"Thief": 3}, {"Locks": 1})


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encoding_and_line_ends_change_nothing(encoding, line_end):
    text = "Zoé Müller\nÉpée: Good\nFaults: Can’t say “no”"
    (draft,) = read_sheets(text.replace("\n", line_end).encode(encoding)).drafts
    assert draft.as_json() == only('Zoé Müller\nÉpée: Good\nFaults: Can\'t say "no"')


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"Dear diary", "No character"),
        (b"%PDF-1.7", "PDF"),
        (bytes(range(256)), "not a text file"),
        (b"x" * 10_001, "too much text"),
        (b"x\n" * 10_001, "10000 lines"),
        (b"x" * (5 * 2**20 + 1), "5 MB"),
        (b"Name: A\nBow: Good\n" * 201, "200 characters"),
        (b"A\n" + b"".join(b"Skill%da: Good\n" % n for n in range(301)), "300 traits"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_holds_no_character_is_refused_with_the_cause(data, cause):
    with pytest.raises(Refused, match=cause):
        read_sheets(data)
