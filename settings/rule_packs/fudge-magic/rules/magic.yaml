attributes: [Fatigue]

skills:
  - {name: Spell-casting, group: Magic, difficulty: very_hard}

gifts:
  - name: Magic Potential
    group: Magic
    counts: double
    description: >-
      Each level is in a specialty, and costs two gifts, or one if it is narrow. Write two levels as
      “Magic Potential (Fire) x2”. Spell-casting can't be raised above Fair.

tracks:
  - name: Fatigue
    text: Casting tires you.
    who: everyone
    needs: [Magic Potential]
    drains: Fatigue
    stages:
      - {at: -4, name: Passed out, stops_actions: true}
    recovery:
      - {amount: 1, minutes: 15, activity: rest}
      - {amount: all, minutes: 1440}

  - name: Potential
    text: >-
      It shows one more than your Magic Potential, so at 1 you can still cast. At 0 you lie in a coma for up to a day.
      Once awake, roll Constitution against Fair for each active day, or take 1 damage that heals only when this does.
    who: everyone
    needs: [Magic Potential]
    max: {base: 1, gift: Magic Potential}
    stages:
      - {at: 0, name: Coma, stops_actions: true}
    recovery:
      - {amount: 1, minutes: 10080, activity: rest}

moves:
  - name: Cast a spell
    text: >-
      Describe a spell in one of your specialties. The GM sets the difficulty by its potency: Poor or Mediocre if trivial,
      Fair if average, and Good or more if potent.
    needs: [Magic Potential]
    trait: Spell-casting
    no_default: true
    cap: 2
    difficulty: 0
    ask_difficulty: true
    options:
      - {name: Trivial spell}
      - {name: Slow, modifier: 1, group: pace}
      - {name: Hurried, modifier: -1, group: pace}
      - {name: Extra effort, modifier: 1, most: 2, cost: {Fatigue: 1}, group: effort}
      - {name: Less effort, modifier: -1, most: 3, group: effort}
      - {name: Apt props, modifier: 1}
      - {name: Verse, modifier: 1}
      - {name: Co-casters, modifier: 1, most: 2}
      - {name: Rich mana, modifier: 1, most: 2, group: mana}
      - {name: Poor mana, modifier: -1, most: 3, group: mana}
      - {name: Cast here in the last day, modifier: -1, most: 10}
    outcomes:
      - natural_max: -4
        text: The spell fails and drains you. You faint.
        do:
          - {track: Fatigue, change: -1}
          - {track: Potential, change: -1}
          - {effect: Stunned, stops_actions: true, rounds: 1}
          - {effect: Fainted, stops_actions: true}
      - margin_max: -1
        text: The spell fails. You are stunned for a round, with no defence.
        do:
          - {track: Fatigue, change: -1}
          - {effect: Stunned, stops_actions: true, rounds: 1}
      - {option: Trivial spell, margin_max: 0, text: "It works, weakened, and doesn't tire you."}
      - {option: Trivial spell, text: "It works, and doesn't tire you."}
      - {option: Less effort, margin_max: 0, text: "It works, weakened, and doesn't tire you."}
      - {option: Less effort, text: "It works, and doesn't tire you."}
      - margin_max: 0
        text: It works, weakened.
        do: [{track: Fatigue, change: -1}]
      - text: It works. The GM says for how long.
        do: [{track: Fatigue, change: -1}]

  - name: Sure casting
    text: The spell can't fail, and always drains you. The GM may limit its potency.
    needs: [Magic Potential]
    cost: {Potential: 1}
    outcomes:
      - text: It works, and you faint.
        do:
          - {track: Fatigue, change: -1}
          - {effect: Fainted, stops_actions: true}

  - name: Control a being
    text: >-
      The second roll of a spell that controls someone. Give it the same modifier as the first, or make it Great after a
      sure casting.
    needs: [Magic Potential]
    trait: Spell-casting
    no_default: true
    cap: 2
    opposed: [Willpower]
    outcomes:
      - {margin: 1, text: The spell takes hold.}
      - {text: They resist.}

  - name: Wake from a faint
    text: Try once a round.
    needs: [Magic Potential]
    trait: Constitution
    difficulty: 1
    while_stopped: true
    outcomes:
      - {margin: 0, text: You come round., do: [{end: Fainted}, {end: Stunned}]}
      - {text: You are still out.}
