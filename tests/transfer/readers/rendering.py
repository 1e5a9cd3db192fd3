"""Random characters, written out in the layouts that people use."""

from itertools import zip_longest

from rules.ladder import STANDARD

NAMES = ["Wren Holt", "Tam", "Old Marrow", "Zoé d'Arc", "Kest the Lame", "Brakka", "Ione Quarrel", "Hob"]
POOL = {
    "attributes": ["Strength", "Agility", "Willpower", "Perception", "Health"],
    "skills": [
        "Bow",
        "Great Axe",
        "Fast-Talk",
        "Sleight of Hand",
        "History",
        "Lore (Eels)",
        "First Aid",
        "Riding",
    ],
    "gifts": ["Keen ears", "Good looks", "Lucky", "Patron (the Duke)", "Never gets lost"],
    "faults": ["Vain", "Poor eyesight", "Owes the ferryman", "Fear of heights", "Bad temper"],
}
GEAR = [
    {"name": "Spear", "odf": 3},
    {"name": "Hides", "ddf": 1},
    {"name": "Rope"},
    {"name": "Sling", "odf": 1},
]
TITLES = {
    "attributes": ["Attributes", "Characteristics"],
    "skills": ["Skills"],
    "gifts": ["Gifts", "Advantages"],
    "faults": ["Faults", "Flaws"],
    "gear": ["Gear", "Equipment", "Inventory"],
}
HEADINGS = ["{}", "{}:", "## {}", "**{}**", "[b]{}[/b]", "=== {} ===", "{}\n-------", "~{}~", "> [!note] {}"]
NAMINGS = ["{}", "Name: {}", "# {}", "**{}**", "*** {} ***", "[size=5][b]{}[/b][/size]"]
BULLETS = ["", "", "- ", "* ", "  • ", "    "]
TRAITS = [
    "{name}: {word}",
    "{name} {word}",
    "{name} ({word})",
    "{name} - {word}",
    "{name}: {word} ({number:+d})",
    "{name} ....... {word}",
    "{name}\t{word}",
    "{name:<22}{word:<12}{number:+d}",
    "**{name}:** {word}",
    "{name}: {number:+d}",
    "{name} — {number:+d} ({word})",
]
ITEMS = ["{name} ({label} {number:+d})", "{name} ({number:+d} {label})", "{name}: {label} {number:+d}"]
STORIES = [
    "She grew up on the docks, and was never any good at lying.",
    "It lurks in the reeds. Poor swimmers beware.",
    "He has a fair claim to the throne of a great kingdom.",
    '"Nobody asked you to come along."',
]
ASIDES = ["Age: 31", "Player: Sam", "Wounds: Scratch OOO Hurt O Very Hurt O", "Money: a few coppers"]
#: None of this belongs on a sheet.
JUNK = ["Zzyzx: Blorp", "Zzyzx 73", "zzyzx?", "Zzyzx: 2", "Good Zzyzx"]


def character(random, name):
    chosen = {part: random.sample(names, random.randint(2, 4)) for part, names in POOL.items()}
    for part in ("attributes", "skills"):
        chosen[part] = {each: random.randint(-3, 3) for each in chosen[part]}
    return {
        "name": name,
        **chosen,
        "gear": random.sample(GEAR, 2),
        "pools": {"Fudge points": random.randint(0, 5)},
    }


class Layout:
    """One writer's habits."""

    def __init__(self, random):
        self.random = random
        self.heading, self.naming, self.bullet = map(random.choice, (HEADINGS, NAMINGS, BULLETS))
        self.trait, self.item = random.choice(TRAITS), random.choice(ITEMS)
        self.shape = random.choice(
            [self.lists, self.lists, self.inline, self.tables, self.columns, self.by_level]
        )
        self.gap = random.choice(["\n", "\n\n"])

    def sheet(self, character, junk=""):
        random, parts = self.random, self.shape(character)
        parts.insert(random.randint(0, len(parts)), f"Fudge Points: {character['pools']['Fudge points']}")
        for noise in filter(None, (random.choice(STORIES), random.choice(ASIDES), junk)):
            parts.insert(random.randint(0, len(parts)), f"\n{noise}\n")
        return self.gap.join([self.naming.format(character["name"]), *parts])

    def entries(self, character, part, trait=None):
        if part == "gear":
            return [self.gear(**item) for item in character[part]]
        if part in ("gifts", "faults"):
            return character[part]
        levels = character[part].items()
        return [(trait or self.trait).format(name=n, word=STANDARD.name(at), number=at) for n, at in levels]

    def gear(self, name, **factor):
        return next((self.item.format(name=name, label=k.upper(), number=n) for k, n in factor.items()), name)

    def title(self, part):
        return self.random.choice(TITLES[part])

    def listed(self, part, entries):
        quote = "> " if self.heading.startswith(">") else ""
        return "\n".join([self.heading.format(self.title(part)), *(quote + self.bullet + e for e in entries)])

    def lists(self, character, parts=TITLES):
        return [self.listed(part, self.entries(character, part)) for part in parts]

    def inline(self, character, parts=TITLES):
        trait, comma = self.random.choice(TRAITS[:5]), self.random.choice([", ", "; "])
        return [f"{self.title(part)}: {comma.join(self.entries(character, part, trait))}" for part in parts]

    def tables(self, character):
        rows = "| {name} | {word} | {number:+d} |"
        tables = [
            "\n".join(
                [
                    f"\n| {part[:-1].title()} | Level | Mod |",
                    "|---|---|--:|",
                    *self.entries(character, part, rows),
                    "",
                ]
            )
            for part in ("attributes", "skills")
        ]
        return tables + self.lists(character, ("gifts", "faults", "gear"))

    def columns(self, character):
        found = []
        for pair in (("attributes", "skills"), ("gifts", "faults")):
            columns = [[self.title(part), *self.entries(character, part, TRAITS[0])] for part in pair]
            rows = (f"{left:<32}{right}".rstrip() for left, right in zip_longest(*columns, fillvalue=""))
            found.append("\n".join(["", *rows, ""]))
        return found + self.inline(character, ["gear"])

    def by_level(self, character):
        skills = character["skills"]
        rungs = [
            f"{STANDARD.name(level)}: {', '.join(name for name in skills if skills[name] == level)}"
            for level in sorted(set(skills.values()), reverse=True)
        ]
        return [
            *self.lists(character, ["attributes"]),
            self.listed("skills", rungs),
            *self.inline(character, ("gifts", "faults", "gear")),
        ]
