gifts:
  - name: Scholarly Magic
    group: Scholarly magic
    description: >-
      Each level gives 5 mana and allows one point, up to 4. Write two levels as “Scholarly Magic x2”. 1 point buys Fair and
      Mediocre, or Good and Poor. 2 buy two Fair and two Mediocre, or Great and two Fair. 3 buy Good and four Fair, or Great,
      Good and Mediocre. 4 buy Great, two Good and three Fair, or Superb, Great and three Good.

skills:
  - {name: Alchemy, group: Scholarly magic}
  - {name: Artificing, group: Scholarly magic}
  - {name: Conjuration, group: Scholarly magic}
  - {name: Elementalism, group: Scholarly magic}
  - {name: Extra Sensory Perception, group: Scholarly magic}
  - {name: Kineticism, group: Scholarly magic}
  - {name: Mesmerism, group: Scholarly magic}
  - {name: Necromancy, group: Scholarly magic}
  - {name: Runes, group: Scholarly magic}
  - {name: Shamanism, group: Scholarly magic}
  - {name: Sorcery, group: Scholarly magic}
  - {name: Transmutation, group: Scholarly magic}
  - {name: Wizardry, group: Scholarly magic}

tracks:
  - name: Mana
    who: everyone
    needs: [Scholarly Magic]
    max: {gift: Scholarly Magic, times: 5}
    recovery:
      - {amount: 1, minutes: 120, activity: sleep}
      - {amount: 1, minutes: 60, activity: meditation}
      - {amount: 4, minutes: 1440}

moves:
  - name: Magical feat
    text: >-
      The GM sets the mana, difficulty, time and materials. Tick each skill involved, or Runes alone where they are apt.
      Overchannel first, if you spend more mana than you have levels of the gift.
    needs: [Scholarly Magic]
    pick: lowest_chosen
    traits:
      [Alchemy, Artificing, Conjuration, Elementalism, Extra Sensory Perception, Kineticism, Mesmerism,
       Necromancy, Runes, Shamanism, Sorcery, Transmutation, Wizardry]
    no_default: true
    difficulty: 0
    ask_difficulty: true
    cost: {Stamina: 1}
    options:
      - {name: Mana spent, most: 20, cost: {Mana: 1}}
      - {name: Wizardry is higher than one of them, modifier: 1}
    outcomes:
      - {margin: 0, text: "It works: the wider the margin, the better."}
      - {text: "It fails: the wider the margin, the worse. Only Sorcery can kill you."}

  - name: Feat against a will
    text: A feat of Mesmerism or Transmutation, on someone unwilling.
    needs: [Mesmerism, Transmutation]
    pick: lowest_chosen
    traits:
      [Alchemy, Artificing, Conjuration, Elementalism, Extra Sensory Perception, Kineticism, Mesmerism,
       Necromancy, Runes, Shamanism, Sorcery, Transmutation, Wizardry]
    no_default: true
    difficulty: 0
    ask_difficulty: true
    opposed: [Willpower]
    cost: {Stamina: 1}
    options:
      - {name: Mana spent, most: 20, cost: {Mana: 1}}
      - {name: Wizardry is higher than one of them, modifier: 1}
    outcomes:
      - {margin: 1, text: It takes hold.}
      - {text: They throw it off.}

  - name: Overchannel
    text: The difficulty is Fair, and a level more for each mana beyond your levels of the gift.
    needs: [Scholarly Magic]
    trait: Willpower
    difficulty: 1
    ask_difficulty: true
    outcomes:
      - {margin: 0, text: You bear it. Go on to the feat.}
      - text: It burns you. Go on to the feat, unless you collapse.
        do: [{track: Stamina, change: margin}]

  - name: Skinwalker
    text: Take an animal's shape, in 20 minutes.
    needs: [Scholarly Magic]
    trait: Transmutation
    no_default: true
    difficulty: 1
    cost: {Stamina: 1, Mana: 2}
    outcomes:
      - {margin: 0, text: You change.}
      - {text: It fails.}

  - name: Targeted Fireball
    text: Hurl fire at one foe, in a round.
    needs: [Scholarly Magic]
    pick: lowest
    traits: [Conjuration, Elementalism, Kineticism]
    no_default: true
    difficulty: 0
    cost: {Stamina: 1, Mana: 1}
    outcomes:
      - {margin: 0, text: "It strikes. The GM gives the damage, by the margin."}
      - {text: It fails.}
