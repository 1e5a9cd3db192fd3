moves:
  - name: Invoke
    text: When an aspect helps, say how. The GM says when its boxes are refreshed.
    about: aspect
    boxes: 1
    joins_roll: true
    modifier: 2
    outcomes:
      - {text: The aspect helps.}

  - name: Compel
    text: When an aspect gets in your way, and the GM agrees that it matters, let it.
    who: players
    about: aspect
    joins_roll: true
    modifier: -2
    outcomes:
      - {text: The aspect gets in the way., do: [{pool: Fudge points, change: 1}]}

  - name: Take a mild consequence
    text: In place of what a narrow failure would cost you, if the GM agrees. Say what it is, such as winded or flustered.
    who: players
    outcomes:
      - {text: "You get by, at a price.", do: [{effect: Mild consequence, modifier: -1, minutes: 60, until: scene}]}

  - name: Take a severe consequence
    text: In place of being taken out, if the GM agrees. Say what it is, such as a cracked rib or a public disgrace.
    who: players
    outcomes:
      - {text: You are still standing., do: [{effect: Severe consequence, modifier: -2, until: session}]}
