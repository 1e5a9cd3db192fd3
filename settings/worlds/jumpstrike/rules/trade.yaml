tracks:
  - name: Goodwill
    text: What this port thinks of you. Kindness and kept promises raise it. Set it to 2 when you land somewhere new.
    who: party
    max: 6
    start: 2
moves:
  - name: Strike a bargain
    text: Buy or sell one cargo, once in each port. The difficulty is the other side's Trading.
    who: players
    trait: Trading
    difficulty: 0
    ask_difficulty: true
    options:
      - {name: Call in a favour, modifier: 1, most: 2, cost: {Goodwill: 1}}
    outcomes:
      - {margin: 3, text: The price moves a fifth in your favour.}
      - {margin: 1, text: The price moves a tenth in your favour.}
      - {margin: 0, text: You shake hands at the list price.}
      - {margin: -2, text: The price moves a tenth against you.}
      - {text: "You get the list price, but there is a catch.", do: [{table: The catch}]}
  - name: Speak for your colony
    text: Say your piece to a council or a crowd. Home will hear of it in a month or two.
    who: players
    traits: [Diplomacy, Politics, Leadership, Presence]
    pick: best
    difficulty: 1
    ask_difficulty: true
    options:
      - {name: Call on your friends, modifier: 1, most: 2, cost: {Goodwill: 2}}
      - {name: Show a proof, modifier: 1, most: 2}
    outcomes:
      - {margin: 2, text: "They agree, and think that it was their idea.", do: [{track: Goodwill, change: 1}]}
      - {margin: 0, text: "They agree, narrowly."}
      - {margin: -2, text: "They will agree at a price, and you must pay it yourself."}
      - {text: "They thank you, and do the other thing.", do: [{track: Goodwill, change: -1}]}
