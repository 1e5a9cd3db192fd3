kits:
  - name: Elf
    price: 1
    attributes: {Agility: 1, Perception: 1}
    gifts: [Eagle Eyes, Very Long Lifespan]
    faults: [Elven Code of Honor, Honesty, Truthfulness]

  - name: Halfling
    price: -2
    scale: -2
    attributes: {Health: 1}
    faults:
      - {name: Social Stigma, description: Outside halfling lands.}

  - name: Cercop
    text: One of the monkey folk.
    price: -1
    attributes: {Strength: -1, Damage Capacity: -1, Dexterity: 1}
    skills: {Acrobatics: 1, Climbing: 1, Fast Talk: 1, Move Quietly: 1}
    gifts:
      - {name: Exceptional Balance, modifier: 2, applies_to: keeping your balance}
      - {name: Lands on Feet, description: You can fall twice as far unhurt.}
      - Prehensile Tail
    faults:
      - Impulsive
      - Compulsive Joker
      - Kleptomania
      - {name: Unattractive, fixed: true}
      - {name: Bad Reputation, fixed: true}
      - {name: Small Hands, modifier: -1, applies_to: medium or larger weapons, fixed: true}

  - name: Ranger
    kind: template
    text: A scout of the wild lands. An apprentice starts 1 or 2 levels lower.
    minimums:
      Dexterity: 1
      Perception: 1
      Strength: 1
      Intelligence: 0
      Bow: 1
      Move Quietly: 1
      Spear or One-handed Sword or Two-handed Sword: 1
      Survival: 1
      Woods Lore: 1
      Area Knowledge: 0
      Climbing: 0
      Mimic Animal Sounds: 0
      Riding: 0
      Scouting: 0
