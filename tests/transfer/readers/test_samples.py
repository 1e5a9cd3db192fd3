"""Small sheets in layouts that real files use, each with a trap in it."""

from pathlib import Path

import pytest

from transfer.readers.sheets import read_sheet_file

SAMPLES = Path(__file__).with_name("samples")
NOTHING = {"attributes": {}, "skills": {}, "gifts": [], "faults": [], "powers": [], "gear": [], "unread": []}
READINGS = {
    "banner-name.txt": {"name": "Runa Vell", "attributes": {"Agility": 2}},
    "counters-as-faults.txt": {
        "name": "Nessa Quill",
        "skills": {"Haggling": 1},
        "faults": ["spiteful"],
        "pools": {"Fudge points": 2, "Coins": 14},
    },
    "damage-numbers-lost.txt": {
        "name": "Crag Lynx",
        "attributes": {"Strength": 1},
        "skills": {"Pounce": 1, "Rake": 0},
        "details": {"skill": {"Pounce": {"odf": 1}, "Rake": {"odf": 2}}},
        "gear": [{"name": "Spiked collar", "ddf": 1}],
        "notes": "Offensive: +4 (Talons); +3 (Fangs)",
    },
    "foundry-secret.json": {
        "name": "Warden Hale",
        "skills": {"Halberd": 1},
        "gear": [{"name": "Old ring", "description": "Plain tin."}],
        "notes": "Keeps the toll gate.",
        "gm_notes": "He is the smugglers' paymaster.\nOld ring: It is cursed.",
    },
    "gifts-and-faults.txt": {
        "name": "Quill Barrow",
        "skills": {"Scribing": 1},
        "gifts": ["Keen ears"],
        "faults": ["Vain"],
    },
    "level-with-qualifier.txt": {"name": "Tunnel Wyrm", "skills": {"Threat Rating": 5, "Hit Points": 0}},
    "money-as-skill.txt": {
        "name": "Perrin Oake",
        "skills": {"Carpentry": 1},
        "pools": {"Silver": 2, "Gold": 1},
    },
    "name-stolen.txt": {"name": "Tobin Reed", "skills": {"Bow": 2, "Knife": 1}, "notes": "Race: Elf"},
    "obsidian-callouts.md": {
        "name": "Maud Ferris",
        "attributes": {"Strength": 1},
        "skills": {"Bow": 2},
        "gifts": ["Keen ears"],
    },
    "other-tools-json.json": {"name": "Wenna Holt", "skills": {"Bow": 2}},
    "own-ladder-words.txt": {
        "name": "Cinder Drake",
        "attributes": {"Strength": 5, "Agility": 1},
        "skills": {"Talons": 4, "Ash Breath": 2},
    },
    "prose-as-skill.txt": {
        "name": "Marsh Hob",
        "attributes": {"Strength": 1},
        "skills": {"Attack": 0},
        "notes": "ECOLOGY\nIt lurks in reeds. Poor swimmers beware.",
    },
    "split-by-heading.md": {
        "name": "Ilsa Crane",
        "attributes": {"Strength": 1},
        "skills": {"Bow": 2},
        "pools": {"Fudge points": 2},
    },
    "split-by-label.txt": {
        "name": "Bog Wight",
        "attributes": {"Strength": 1},
        "gifts": ["Night sight"],
        "gear": [{"name": "Attack", "odf": 2}, {"name": "Protection", "ddf": 2}],
        "notes": "Damage Factors (counting Scale)\nOffensive: +3\nDefensive: +2",
    },
    "weapon-table.md": {
        "name": "Odo Flint",
        "skills": {"Knife": -1},
        "gear": [{"name": "Hatchet", "odf": 2}, {"name": "Sling", "odf": 1}],
    },
}


@pytest.mark.parametrize("path", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)
def test_a_sample_reads_as_its_one_character(path):
    (character,), _remarks = read_sheet_file(path)
    expected = NOTHING | READINGS[path.name]
    assert {key: character.get(key) for key in expected} == expected
