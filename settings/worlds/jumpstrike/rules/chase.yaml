tracks:
  - name: Lead
    text: How far ahead you are in a chase, which starts at 3. At 6 you are away. After three rolls, 4 is enough.
    who: party
    max: 6
    start: 3
    stages: [{at: 0, name: Grappled}]
moves:
  - name: Run for it
    text: One stretch of a chase between ships. The difficulty is the pursuer's Drive, less a level for each that yours is above Fair.
    who: players
    traits: [Piloting, Jump Calculation]
    pick: choice
    difficulty: 1
    ask_difficulty: true
    options:
      - {name: Dump five lots of cargo, modifier: 1, most: 2}
      - {name: Jump before the sums are done, modifier: 2}
    outcomes:
      - {margin: 1, text: You pull ahead., do: [{track: Lead, change: margin}]}
      - {margin: 0, text: They match you jump for jump.}
      - option: Jump before the sums are done
        text: You come out in the wrong place, and something breaks.
        do: [{track: Lead, change: margin}, {table: Trouble aboard}]
      - {text: They gain on you., do: [{track: Lead, change: margin}]}
