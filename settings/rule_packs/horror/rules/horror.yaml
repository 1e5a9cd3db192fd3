skills:
  - {name: Forbidden Lore, group: Horror, difficulty: hard}

tracks:
  - name: Sanity
    text: How much more you can bear to see.
    max: {base: 8, trait: Willpower}
    stages:
      - {at: 3, name: Shaken, modifier: -1}
      - {at: 1, name: Unhinged, modifier: -2}
      - {at: 0, name: Catatonic, stops_actions: true}
    recovery:
      - {amount: 1, minutes: 1440}
      - {amount: 1, minutes: 480, activity: rest}

  - name: Taint
    text: What you have learned, and can't unlearn. Only the GM can take it away.
    max: 6
    rising: true
    stages:
      - {at: 2, name: Touched, modifier: 1, traits: [Forbidden Lore]}
      - {at: 4, name: Marked, modifier: 2, traits: [Forbidden Lore]}
      - {at: 6, name: Lost, stops_actions: true}

moves:
  - name: Fear check
    text: Fair for a corpse or a scream, Good for something that shouldn't move, and Great for what shouldn't exist.
    who: players
    trait: Willpower
    difficulty: 0
    ask_difficulty: true
    options:
      - {name: You have seen its like, modifier: 1}
      - {name: Alone in the dark, modifier: -1}
    outcomes:
      - {margin: 0, text: You keep your nerve.}
      - margin: -2
        text: It gets to you.
        do: [{track: Sanity, change: margin}]
      - text: You panic. The GM says what you do.
        do:
          - {track: Sanity, change: margin}
          - {effect: Panicked, modifier: -1, minutes: 10, until: scene}
          - {table: Panic}

  - name: Study forbidden lore
    text: Spend a night with a book, a carving or a witness, and ask the GM one question about the horror.
    who: players
    trait: Forbidden Lore
    difficulty: 0
    cost: {Sanity: 1, Taint: 1}
    options:
      - {name: Read deeper, modifier: 1, most: 3, cost: {Sanity: 1}}
    outcomes:
      - {margin: 2, text: "You get a true answer, and may ask a second question."}
      - {margin: 0, text: You get a true answer.}
      - text: You get half an answer, and something notices you.
        do: [{owe: Fear check}]

  - name: Speak the words
    text: Use what you have learned to hold a horror at bay.
    who: players
    needs: [Forbidden Lore]
    trait: Forbidden Lore
    difficulty: 1
    cost: {Sanity: 2}
    outcomes:
      - {margin: 0, text: It can't come nearer while the scene lasts.}
      - text: The words turn in your mouth.
        do: [{track: Taint, change: 1}]

  - name: Talk them down
    text: It takes a quiet quarter of an hour. Each person can be helped once a scene.
    who: players
    traits: [Counseling, Willpower]
    pick: best
    difficulty: 1
    outcomes:
      - margin: 0
        text: They steady.
        do:
          - {track: Sanity, change: 1, on: target}
          - {end: Panicked, on: target}
      - {text: They don't hear you.}
