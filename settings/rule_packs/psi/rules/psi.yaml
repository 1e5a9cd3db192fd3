attributes: [Psychic Reservoir]

powers:
  - {name: Antipsi, group: Psi, description: "Jams the psi of others. It starts at Terrible, and each rung costs 2 skill levels."}
  - {name: ESP, group: Psi, description: "Senses what is far or hidden. It starts at Terrible, and each rung costs 2 skill levels."}
  - {name: Psychokinesis, group: Psi, description: "Moves matter. It starts at Terrible, and each rung costs 2 skill levels."}
  - {name: Telepathy, group: Psi, description: "Reaches other minds. It starts at Terrible, and each rung costs 2 skill levels."}
  - {name: Teleportation, group: Psi, description: "Skips the space between. It starts at Terrible, and each rung costs 2 skill levels."}

gifts:
  - {name: Latent psi, group: Psi, description: "A Power that sleeps. Waking it costs another gift, in experience."}

skills:
  - {name: Use Antipsi, group: Psi, difficulty: very_hard}
  - {name: Use ESP, group: Psi, difficulty: very_hard}
  - {name: Use Psychokinesis, group: Psi, difficulty: very_hard}
  - {name: Use Telepathy, group: Psi, difficulty: very_hard}
  - {name: Use Teleportation, group: Psi, difficulty: very_hard}
  - {name: Mind Shield, group: Psi, difficulty: very_hard}

tracks:
  - name: Reservoir
    text: Below Terrible you fall unconscious, have no psi, and take an affliction of the GM's choosing.
    who: everyone
    drains: Psychic Reservoir
    stages:
      - at: -1
        name: Low Reservoir
        modifier: -1
        traits: [Use Antipsi, Use ESP, Use Psychokinesis, Use Telepathy, Use Teleportation, Mind Shield]
      - at: -2
        name: Ebbing Reservoir
        modifier: -2
        traits: [Use Antipsi, Use ESP, Use Psychokinesis, Use Telepathy, Use Teleportation, Mind Shield]
      - at: -3
        name: Dry Reservoir
        modifier: -3
        traits: [Use Antipsi, Use ESP, Use Psychokinesis, Use Telepathy, Use Teleportation, Mind Shield]
      - {at: -4, name: Burnt out, stops_actions: true}
    recovery:
      - {amount: 1, minutes: 10080, activity: rest}

moves:
  - name: Use psi
    text: >-
      The GM sets the difficulty, the time, and the least Power that can do it. Each level of desperation adds 1 to your
      Power.
    needs: [Antipsi, ESP, Psychokinesis, Telepathy, Teleportation]
    traits: [Use Antipsi, Use ESP, Use Psychokinesis, Use Telepathy, Use Teleportation]
    no_default: true
    difficulty: 0
    ask_difficulty: true
    options:
      - {name: Power 3 or more over the minimum, modifier: 1}
      - {name: Double time, modifier: 1, group: time}
      - {name: Half time, modifier: -1, group: time}
      - {name: A drug or device helps, modifier: 1, most: 4}
      - {name: A drug or device hinders, modifier: -1, most: 4}
      - {name: Desperation, modifier: -2, most: 7, cost: {Reservoir: 1}}
    outcomes:
      - {result_max: -3, text: It backfires. The GM says how., do: [{track: Reservoir, change: -1}]}
      - {margin: 0, text: It works.}
      - {text: It fails. You may augment it once.}

  - name: Psychic attack
    text: Psi on someone unwilling. You must beat them, and also reach the difficulty.
    needs: [Antipsi, ESP, Psychokinesis, Telepathy, Teleportation]
    traits: [Use Antipsi, Use ESP, Use Psychokinesis, Use Telepathy, Use Teleportation]
    no_default: true
    difficulty: 0
    ask_difficulty: true
    opposed: [Willpower, Mind Shield]
    options:
      - {name: Power 3 or more over the minimum, modifier: 1}
      - {name: Double time, modifier: 1, group: time}
      - {name: Half time, modifier: -1, group: time}
      - {name: A drug or device helps, modifier: 1, most: 4}
      - {name: A drug or device hinders, modifier: -1, most: 4}
      - {name: Desperation, modifier: -2, most: 7, cost: {Reservoir: 1}}
    outcomes:
      - result_max: -3
        text: It backfires. If they are a psi, they may tap your Reservoir.
        do: [{track: Reservoir, change: -1}]
      - {margin: 1, text: "You break through, unless they augment."}
      - {text: "They hold you off, unless you augment."}

  - name: Augment psi
    text: >-
      After a psi roll, roll again with the same modifiers. Between foes, whoever is losing goes first, and they take turns
      until one gains nothing.
    needs: [Antipsi, ESP, Psychokinesis, Telepathy, Teleportation, Mind Shield]
    traits: [Use Antipsi, Use ESP, Use Psychokinesis, Use Telepathy, Use Teleportation, Mind Shield]
    no_default: true
    options:
      - {name: Power 3 or more over the minimum, modifier: 1}
      - {name: Double time, modifier: 1, group: time}
      - {name: Half time, modifier: -1, group: time}
      - {name: A drug or device helps, modifier: 1, most: 4}
      - {name: A drug or device hinders, modifier: -1, most: 4}
      - {name: Desperation in the first roll, modifier: -2, most: 7}
    outcomes:
      - {result: 3, text: "You may drain up to 3 from your Reservoir, for +1 each on the first result."}
      - {result: 2, text: "You may drain up to 2 from your Reservoir, for +1 each on the first result."}
      - {result: 1, text: "You may drain 1 from your Reservoir, for +1 on the first result."}
      - {result: -2, text: You gain nothing.}
      - text: You falter, for −1 on the first result.
        do: [{track: Reservoir, change: -1}]

  - name: Augment willpower
    text: How someone with no psi pushes back, after losing to a psychic attack.
    trait: Willpower
    modifier: -2
    outcomes:
      - {result: 3, text: "You may drain up to 3 from your Reservoir, for +1 each on the first result."}
      - {result: 2, text: "You may drain up to 2 from your Reservoir, for +1 each on the first result."}
      - {result: 1, text: "You may drain 1 from your Reservoir, for +1 on the first result."}
      - {result: -2, text: You gain nothing.}
      - text: You falter, for −1 on the first result.
        do: [{track: Reservoir, change: -1}]

  - name: Wake from burnout
    text: Try once a round.
    needs: [Antipsi, ESP, Psychokinesis, Telepathy, Teleportation]
    trait: Constitution
    difficulty: 1
    while_stopped: true
    outcomes:
      - {margin: 0, text: "You come round, with no psi. The GM makes your rolls until your Reservoir is back at Terrible."}
      - {text: You are still out.}
