format: 1
name: Tioga
tagline: Ice-age America. Flint, fire, and a dinner four metres tall.
credit: From “Primitive Fudge” by David Jaquith.
accent: ice
theme: stone
cover: pictures/cover.webp
sample: The Mammoth Hunt
rules:
  shamanism: true
  scale_piercing: true
  attributes: [Strength, Agility, Intelligence, Constitution]
  strength_trait: Strength
  capacity_trait: Constitution
  infection_trait: Constitution
  agility_trait: Agility
  perception_trait: Intelligence
  willpower_trait: Intelligence
  skills:
    - {name: Spear, group: Hunting}
    - {name: Knife, group: Hunting}
    - {name: Hunting, group: Hunting}
    - {name: Hunting Tactics, group: Hunting}
    - {name: Tracking, group: Hunting}
    - {name: Stealth, group: Hunting}
    - {name: Scouting, group: Hunting}
    - {name: Scaring Animals, group: Hunting, difficulty: easy}
    - {name: Flint Knapping, group: Camp, difficulty: hard}
    - {name: Gathering, group: Camp, difficulty: easy}
    - {name: Butchering, group: Camp}
    - {name: Food Storage, group: Camp}
    - {name: Leatherwork, group: Camp}
    - {name: Basketry, group: Camp}
    - {name: Fire-Making, group: Camp, difficulty: easy}
    - {name: Shelter Building, group: Camp}
    - {name: Healing, group: Tribe}
    - {name: Leadership, group: Tribe}
    - {name: Rituals, group: Tribe}
    - {name: Meditation, group: Shaman}
    - {name: Summon, group: Shaman}
    - {name: Banish, group: Shaman}
    - {name: Shape, group: Shaman}
    - {name: Water, group: Shaman}
    - {name: Fire, group: Shaman}
    - {name: Earth, group: Shaman}
    - {name: Wind, group: Shaman}
    - {name: Spirit, group: Shaman}
    - {name: Man, group: Shaman}
    - {name: Animal, group: Shaman}
    - {name: Plant, group: Shaman}
  gear:
    - {name: Clovis spear, odf: 3, skill: Spear, pierces_scale: halve}
    - {name: Flint knife, odf: 1, skill: Knife}
    - {name: Hide scraper}
    - {name: Basket}
    - {name: Backpack}
    - {name: Leather clothing}
    - {name: Leather tent and posts}
    - {name: Fire-starting kit}
    - {name: Stored food}
    - {name: Hide rope}
    - {name: Hide sledge}
    - {name: Pitch torch}
    - {name: Ivory spear point}
    - {name: Mammoth-hide cloak}
