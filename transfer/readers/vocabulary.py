"""The words that label the parts of a sheet."""

import re
from enum import StrEnum

from rules.localising import local_name
from rules.sheets import SkillDifficulty, TraitKind
from transfer.readers.phrases import key


class Section(StrEnum):
    ATTRIBUTES = "attributes"
    #: Worked out from the attributes; a bare number here is a quantity, not a level.
    SECONDARY = "secondary"
    SKILLS = "skills"
    #: Attributes and skills together, told apart by name.
    TRAITS = "traits"
    PASSIONS = "passions"
    GIFTS = "gifts"
    FAULTS = "faults"
    #: Gifts and faults together, told apart by name.
    DISTINCTIONS = "distinctions"
    POWERS = "powers"
    ASPECTS = "aspects"
    GEAR = "gear"
    WEAPONS = "weapons"
    ARMOUR = "armour"
    POOLS = "pools"
    NOTES = "notes"
    GM_NOTES = "gm notes"


RATED = (Section.ATTRIBUTES, Section.SECONDARY, Section.SKILLS, Section.TRAITS, Section.PASSIONS)
CARRIED = (Section.GEAR, Section.WEAPONS, Section.ARMOUR)
PROSE = (Section.NOTES, Section.GM_NOTES)
LISTED = {
    Section.GIFTS: TraitKind.GIFT,
    Section.FAULTS: TraitKind.FAULT,
    Section.DISTINCTIONS: TraitKind.GIFT,
    Section.POWERS: TraitKind.POWER,
    Section.ASPECTS: TraitKind.ASPECT,
}
ITEMS = (*LISTED, *CARRIED)

_GIFTS = (
    r"gifts?|advantages?|talents|merits|perks|boons?|edges|stunts?|feats|assets|virtues|strengths"
    r"|pros|positive traits|gaben|dones|dons"
)
_FAULTS = (
    r"faults?|flaws?|disadvantages?|disads|weakness(?:es)?|banes?|hindrances?|drawbacks?|complications?"
    r"|limitations|cons|negative traits|fehler|schwächen|defectos|défauts"
)
_GEAR = r"gear|equipment|equip|inventory|possessions|belongings|items?|kit|loadout|stuff|loot|treasure"
_STORY = r"(?:appearance|personality|background|description|history|notes|story|goals|quirks)"
_AND = r" (?:and |or )?"

#: Each is matched against the whole of a label's `key`.
HEADINGS = {
    Section.SECONDARY: r"(?:secondary|derived|other)(?: (?:attributes?|stats|traits|values))|derived",
    Section.ATTRIBUTES: r"(?:(?:primary|core|base|basic|main|physical|mental|social) )?"
    r"(?:attributes?|attribs?|attrs?|atts|characteristics?)|faculty|faculties|ability scores|approaches"
    r"|attribute|eigenschaften|atributos|attributs|caractéristiques",
    Section.SKILLS: rf"skills?(?: list| set| groups)?|aptitudes?|proficiencies|skills{_AND}"
    r"(?:abilities|talents|training|knowledge)"
    r"|fertigkeiten|habilidades|compétences",
    Section.PASSIONS: r"passions?",
    Section.POWERS: r"(?:(?:super ?(?:normal|natural)?|psionic|psi|psychic|magic(?:al)?|special) ?)?powers?"
    r"|(?:super(?:normal|natural)|special|magical) (?:talents|abilit(?:y|ies))|(?:known )?spells?(?: known)?"
    r"|special(?: qualities| rules)?|psionics|miracles|cybernetics|cyberware|mutations|"
    rf"(?:powers|magic){_AND}(?:spells|magic|powers)"
    r"|kräfte|zauber|poderes|hechizos|pouvoirs|sorts",
    Section.TRAITS: rf"traits|abilities|statistics|(?:(?:core|base|basic|game|fudge) )?stats?|stat ?block"
    rf"|(?:attributes|stats){_AND}skills",
    Section.GIFTS: rf"(?:(?:racial|supernormal|supernatural) )?(?:{_GIFTS})|gifts{_AND}(?:powers|talents)",
    Section.FAULTS: rf"(?:racial )?(?:{_FAULTS})|(?:faults|flaws){_AND}(?:flaws|quirks|weaknesses)",
    Section.DISTINCTIONS: rf"distinctions?|(?:{_GIFTS}){_AND}(?:{_FAULTS})|faults{_AND}gifts",
    Section.ASPECTS: r"aspects?|aspekte|aspectos",
    Section.GEAR: rf"(?:(?:other|misc|starting|personal|magic|notable) )?(?:{_GEAR})"
    r"(?: carried)?|carr(?:ies|ying|ied)"
    rf"|(?:weapons?|arms|{_GEAR}){_AND}(?:armou?r|weapons|money|wealth|{_GEAR})|ausrüstung|equipo|équipement",
    Section.WEAPONS: r"(?:(?:melee|ranged|natural|main|primary|secondary) )?weapons?|weaponry|sidearm"
    r"|waffen?|armas|armes",
    Section.ARMOUR: r"(?:natural )?armou?r(?: worn)?|protection|rüstung|armadura|armure",
    Section.POOLS: r"pools?|counters|resources|points|money|currency|coins?|cash|funds|purse|finances",
    Section.GM_NOTES: r"(?:gm|dm|referee)(?: s)? (?:notes?|only|secrets?|info|eyes only)|secrets?"
    r"|(?:notes )?for the gm",
    Section.NOTES: r"(?:(?:physical|character|player|other|misc|session|adventure|campaign|roleplaying) )?"
    r"(?:notes?|description|background|history|biography|bio|back ?story"
    r"|story|comments?|remarks|details|info|log|journal|diary)"
    r"|wounds?(?: track| levels| boxes)?|damage track|stress|consequences|appearance|personality|ecology"
    r"|habitat|behaviou?r|tactics|motivations?|goals?|quotes?|overview|summary|about|lore|(?:plot )?hooks?"
    r"|relationships|allies|enemies|contacts|family|languages|quirks|mannerisms|miscellaneous|misc|basics"
    r"|advancement|to do|notizen|hintergrund|beschreibung|notas|trasfondo|descripción|historique"
    rf"|{_STORY}{_AND}{_STORY}",
}

_ATTRIBUTES = """
    agi, agility, aim, alertness, appearance, awareness, body, brains, brawn, build, cha, charisma, charm,
    con, constitution, coolness, coordination, courage, cunning, damage capacity, deftness, dex, dexterity,
    education, ego, empathy, end, endurance, fitness, fortitude, grit, guts, hardiness, health, humanity,
    id, int, intellect, intelligence, intuition, iq, luck, magic potential, might, mind, move, muscle,
    nimbleness, per, perc, perception, physique, power, presence, psyche, quickness, reason, reasoning, ref,
    reflexes, resilience, resolve, sanity, smarts, soul, spd, speed, spirit, sta, stamina, str, strength,
    toughness, vigor, vigour, vitality, wil, will, willpower, will power, wis, wisdom, wit, wits, wizardry,
    cool, composure, finesse, instinct, moxie, nerve, prowess
"""
COMMON_ATTRIBUTES = frozenset(name.strip() for name in _ATTRIBUTES.split(","))
#: Attributes in some games and skills in others.
ATTRIBUTE_OR_SKILL = frozenset(("aim", "alertness", "awareness", "charm", "empathy", "intuition"))

SKILL_GROUP = re.compile(
    r"animal|artistic|athletics?|combat|covert|crafts?|general|knowledges?|magic(?:al)?|manipulative|medical"
    r"|mental|merchant|other|outdoors?|physical|professional|scouting|social|technical|urban|weapon|academic"
    r"|attacks?|melee|ranged|wilderness|spiritual|fighting|non ?combat|primary|secondary|hobbies|vehicles?"
)
NAME_LABEL = re.compile(
    r"(?:(?:character|char|pc|npc|creature|full|hero)(?: s)? ?)?name"
    r"|character|pc|npc|creature|monster|nombre|nom"
)
CONCEPT_LABEL = re.compile(
    r"(?:high |character )?concept|occupation|profession|role|class|archetype|career|job"
)
DETAIL_LABEL = re.compile(
    r"age|height|weight|sex|gender|pronouns|race|species|ancestry|player(?: s)?(?: name)?|played by|campaign"
    r"|hair|eyes|skin|complexion"
    r"|attacks?|quote|genre|setting|game|system|gm|date(?: created)?|created|updated|tags?"
    r"|alias(?:es)?|aka|nickname|title|type|status|rank|faction|affiliation|alignment|religion|nationality"
    r"|home(?:land|town|world)?|origin|birthplace|born|location|diet|size|cssclass(?:es)?|image|portrait"
    r"|author|source|from|to|subject|sent|re|posted(?: by)?|joined|posts|edit|level|number appearing"
    r"|trouble|category|totals?(?: cost| levels)?|(?:levels|points) (?:spent|used)|ladder|overall(?: level)?"
    r"|" + CONCEPT_LABEL.pattern
)
POOL_LABEL = re.compile(
    r"(?:\w+ ){1,2}(?:points?|pts)(?: left| remaining)?|(?:unspent )?(?:fp|eps?|xp|exp|experience)|mp|hp|mana"
    r"|grace|tokens|refresh"
)
COIN = re.compile(
    r"coins?|credits?|(?:gold|silver|copper|platinum)(?: (?:pieces?|coins?|crowns|marks|pennies))?|[gscp]p"
    r"|crowns|dollars|shillings|pennies|pence|ducats|florins|doubloons|euros|yen"
)
MONEY_LABEL = re.compile(rf"money|cash|funds|purse|wealth|{COIN.pattern}")
#: What a list of gear says of one item.
PROPERTY_LABEL = re.compile(r"range|reach|ammo|shots|rof|rate of fire|weight|cost|price|[od]df|damage|dmg")
DAMAGE_LABEL = re.compile(
    r"(?:(?:total|base|unarmed) )?(?:[od]df(?: [od]df)?|(?:offen|defen)"
    r"(?:sive|[sc]e)(?: damage)?(?: factors?)?"
    r"|damage(?: factors?)?|attack factor)(?: total)?"
)
#: The level of whatever the sheet doesn't list.
DEFAULT_LABEL = re.compile(
    r"(?:everything|all|anything) else|(?:all )?other(?:s| skills)|all others?|default(?: \w+)?"
)
#: Words of other games' ladders, which are worth offering for mapping wherever they stand.
OTHER_RUNG = (
    r"(?i:average|fantastic|epic|excellent|awesome|amazing|awful|bad"
    r"|dismal|horrible|incredible|mythic|godlike"
    r"|superhuman|heroic|outstanding|exceptional|decent|ok|okay|weak|lousy|novice|expert|master)"
)
WOUND_WORD = re.compile(r"(?i)\b(?:scratch(?:ed|es)?|(?:very )?hurt|incap(?:acitated)?|near death)\b")
WEAPON_WORD = re.compile(
    r"(?i)(?:sword|axe|bow|knife|knives|dagger|spear|club|mace|hammer|staff|rapier|sab(?:re|er)|cutlass|blade"
    r"|pistol|rifle|gun|revolver|blaster|sling|hatchet|whip|flail|lance|katana|machete|cudgel|halberd)s?\b"
    r"|\b(?:bite|claws?|talons|fangs|horns|tusks|hooves|sting)\b"
)
ARMOUR_WORD = re.compile(
    r"(?i)(?:armou?r|mail|plate|jerkin|helm(?:et)?|vest|cuirass|gambeson|hauberk|leathers)\b"
)
SCALE_LABEL = re.compile(r"(?:strength (?=mass)|mass strength )?(?:(mass|size|strength|speed) )?scale")

_POOLS = {
    "fp": "Fudge points",
    "fudge point": "Fudge points",
    "fudge pts": "Fudge points",
    "fudge points": "Fudge points",
    "ep": "EP",
    "experience points": "EP",
}
_DIFFICULTIES = {
    "easy": SkillDifficulty.EASY,
    "most": SkillDifficulty.MOST,
    "average": SkillDifficulty.MOST,
    "hard": SkillDifficulty.HARD,
    "very hard": SkillDifficulty.VERY_HARD,
    "veryhard": SkillDifficulty.VERY_HARD,
    "vh": SkillDifficulty.VERY_HARD,
}


_ANY_HEADING = re.compile("|".join(f"(?P<{section.name}>{words})" for section, words in HEADINGS.items()))


def section_called(label: str) -> Section | None:
    match = _ANY_HEADING.fullmatch(key(label)) if len(label) < 60 else None
    return Section[match.lastgroup] if match and match.lastgroup else None


def difficulty_called(label: str) -> SkillDifficulty | None:
    return _DIFFICULTIES.get(key(label))


def pool_called(label: str) -> str:
    return local_name(_POOLS[key(label)]) if key(label) in _POOLS else label


def is_label(text: str) -> bool:
    """Whether these words are known to stand before a value or a list."""
    labels = (
        NAME_LABEL,
        DETAIL_LABEL,
        POOL_LABEL,
        MONEY_LABEL,
        DAMAGE_LABEL,
        SCALE_LABEL,
        DEFAULT_LABEL,
        _ANY_HEADING,
    )
    name = key(text[:100])
    return any(label.fullmatch(name) for label in labels)
