gifts:
  - name: Divine Favor
    group: Clerical magic
    description: >-
      It opens the clerical skills, and with them Arcane Lore, Counseling, First Aid, Medicine, Oratory, Parley, Persuade,
      Teaching and Theology. Devout conduct, the deity's aims, its sphere and a vital need each count in a prayer's favour.
      Bad conduct, contrary aims, a hostile element, vagueness, no self-help, triviality and asking too often count against.

skills:
  - {name: Aid Task, group: Clerical magic}
  - {name: Banish Spirits, group: Clerical magic}
  - {name: Bless, group: Clerical magic}
  - {name: Detect Lies, group: Clerical magic}
  - {name: Exorcism, group: Clerical magic}
  - {name: Healing, group: Clerical magic}
  - {name: Remove Fatigue, group: Clerical magic}
  - {name: Repel Undead, group: Clerical magic}
  - {name: True Sight, group: Clerical magic}
  - {name: Ward, group: Clerical magic}

moves:
  - name: Aid Task
    text: Help another with a task.
    needs: [Divine Favor]
    trait: Aid Task
    no_default: true
    difficulty: 1
    options:
      - {name: Reasons in its favour, modifier: 1, most: 4}
      - {name: Reasons against, modifier: -1, most: 10}
    outcomes:
      - result: 1
        text: They are aided.
        do: [{effect: Aided, modifier: 1, until: roll, on: target}]
      - {result: -1, text: Nothing happens.}
      - text: The deity is angered.
        do:
          - effect: Deity's displeasure
            modifier: -1
            until: roll
            traits: [Aid Task, Banish Spirits, Bless, Detect Lies, Exorcism, Healing,
                     Remove Fatigue, Repel Undead, True Sight, Ward]

  - name: Banish Spirits
    text: Send a spirit away.
    needs: [Divine Favor]
    trait: Banish Spirits
    no_default: true
    difficulty: 1
    options:
      - {name: Reasons in its favour, modifier: 1, most: 4}
      - {name: Reasons against, modifier: -1, most: 10}
    outcomes:
      - {result: 1, text: "It is granted: the higher the result, the grander."}
      - {result: -1, text: Nothing happens.}
      - text: The deity is angered.
        do:
          - effect: Deity's displeasure
            modifier: -1
            until: roll
            traits: [Aid Task, Banish Spirits, Bless, Detect Lies, Exorcism, Healing,
                     Remove Fatigue, Repel Undead, True Sight, Ward]

  - name: Bless
    text: Shield someone in their next fight.
    needs: [Divine Favor]
    trait: Bless
    no_default: true
    difficulty: 1
    options:
      - {name: Reasons in its favour, modifier: 1, most: 4}
      - {name: Reasons against, modifier: -1, most: 10}
    outcomes:
      - result: 1
        text: They are blessed.
        do: [{effect: Blessed, modifier: 1, scope: defence, until: fight, on: target}]
      - {result: -1, text: Nothing happens.}
      - text: The deity is angered.
        do:
          - effect: Deity's displeasure
            modifier: -1
            until: roll
            traits: [Aid Task, Banish Spirits, Bless, Detect Lies, Exorcism, Healing,
                     Remove Fatigue, Repel Undead, True Sight, Ward]

  - name: Detect Lies
    text: Know a lie when you hear it.
    needs: [Divine Favor]
    trait: Detect Lies
    no_default: true
    difficulty: 1
    options:
      - {name: Reasons in its favour, modifier: 1, most: 4}
      - {name: Reasons against, modifier: -1, most: 10}
    outcomes:
      - {result: 1, text: "It is granted: the higher the result, the grander."}
      - {result: -1, text: Nothing happens.}
      - text: The deity is angered.
        do:
          - effect: Deity's displeasure
            modifier: -1
            until: roll
            traits: [Aid Task, Banish Spirits, Bless, Detect Lies, Exorcism, Healing,
                     Remove Fatigue, Repel Undead, True Sight, Ward]

  - name: Exorcism
    text: Drive out what possesses someone.
    needs: [Divine Favor]
    trait: Exorcism
    no_default: true
    difficulty: 1
    options:
      - {name: Reasons in its favour, modifier: 1, most: 4}
      - {name: Reasons against, modifier: -1, most: 10}
    outcomes:
      - {result: 1, text: "It is granted: the higher the result, the grander."}
      - {result: -1, text: Nothing happens.}
      - text: The deity is angered.
        do:
          - effect: Deity's displeasure
            modifier: -1
            until: roll
            traits: [Aid Task, Banish Spirits, Bless, Detect Lies, Exorcism, Healing,
                     Remove Fatigue, Repel Undead, True Sight, Ward]

  - name: Healing
    text: Lay hands on the wounded.
    needs: [Divine Favor]
    trait: Healing
    no_default: true
    difficulty: 1
    options:
      - {name: Reasons in its favour, modifier: 1, most: 4}
      - {name: Reasons against, modifier: -1, most: 10}
    outcomes:
      - {result: 3, text: They are made whole., do: [{heal: all, on: target}]}
      - {result: 2, text: The wound closes., do: [{heal: 2, on: target}]}
      - {result: 1, text: The wound eases., do: [{heal: 1, on: target}]}
      - {result: -1, text: Nothing happens.}
      - text: The deity is angered.
        do:
          - effect: Deity's displeasure
            modifier: -1
            until: roll
            traits: [Aid Task, Banish Spirits, Bless, Detect Lies, Exorcism, Healing,
                     Remove Fatigue, Repel Undead, True Sight, Ward]

  - name: Remove Fatigue
    text: Lift someone's weariness.
    needs: [Divine Favor]
    trait: Remove Fatigue
    no_default: true
    difficulty: 1
    options:
      - {name: Reasons in its favour, modifier: 1, most: 4}
      - {name: Reasons against, modifier: -1, most: 10}
    outcomes:
      - {result: 1, text: "It is granted: the higher the result, the grander."}
      - {result: -1, text: Nothing happens.}
      - text: The deity is angered.
        do:
          - effect: Deity's displeasure
            modifier: -1
            until: roll
            traits: [Aid Task, Banish Spirits, Bless, Detect Lies, Exorcism, Healing,
                     Remove Fatigue, Repel Undead, True Sight, Ward]

  - name: Repel Undead
    text: It needs Mediocre for a zombie, Good for a ghoul, and Great for a zuvembie.
    needs: [Divine Favor]
    trait: Repel Undead
    no_default: true
    difficulty: 1
    ask_difficulty: true
    options:
      - {name: Reasons in its favour, modifier: 1, most: 4}
      - {name: Reasons against, modifier: -1, most: 10}
    outcomes:
      - {margin: 0, text: They draw back.}
      - {result: -1, text: Nothing happens.}
      - text: The deity is angered.
        do:
          - effect: Deity's displeasure
            modifier: -1
            until: roll
            traits: [Aid Task, Banish Spirits, Bless, Detect Lies, Exorcism, Healing,
                     Remove Fatigue, Repel Undead, True Sight, Ward]

  - name: True Sight
    text: See through illusion and disguise.
    needs: [Divine Favor]
    trait: True Sight
    no_default: true
    difficulty: 1
    options:
      - {name: Reasons in its favour, modifier: 1, most: 4}
      - {name: Reasons against, modifier: -1, most: 10}
    outcomes:
      - {result: 1, text: "It is granted: the higher the result, the grander."}
      - {result: -1, text: Nothing happens.}
      - text: The deity is angered.
        do:
          - effect: Deity's displeasure
            modifier: -1
            until: roll
            traits: [Aid Task, Banish Spirits, Bless, Detect Lies, Exorcism, Healing,
                     Remove Fatigue, Repel Undead, True Sight, Ward]

  - name: Ward
    text: Keep evil out of a place.
    needs: [Divine Favor]
    trait: Ward
    no_default: true
    difficulty: 1
    options:
      - {name: Reasons in its favour, modifier: 1, most: 4}
      - {name: Reasons against, modifier: -1, most: 10}
    outcomes:
      - {result: 1, text: "It is granted: the higher the result, the grander."}
      - {result: -1, text: Nothing happens.}
      - text: The deity is angered.
        do:
          - effect: Deity's displeasure
            modifier: -1
            until: roll
            traits: [Aid Task, Banish Spirits, Bless, Detect Lies, Exorcism, Healing,
                     Remove Fatigue, Repel Undead, True Sight, Ward]
