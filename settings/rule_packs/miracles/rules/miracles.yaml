powers:
  - name: Divine Favor
    group: Miracles
    counts: double
    description: >-
      One deity hears you: you petition at Fair, with a re-roll for each step. A step costs two powers. Write two steps as
      “Divine Favor (Odin) x2”. Offence suspends them all until you atone.

moves:
  - name: Petition
    text: Ask a deity for a miracle. No skill can better the roll.
    trait: Petitioning
    level: -2
    difficulty: 1
    options:
      - {name: Devout conduct, modifier: 1, group: conduct}
      - {name: Serves the deity's aims, modifier: 1, group: aims}
      - {name: In the deity's sphere, modifier: 1}
      - {name: "A small, vital need, with all else tried", modifier: 1}
      - {name: Bad conduct, modifier: -1, group: conduct}
      - {name: Against the deity's aims, modifier: -1, group: aims}
      - {name: A hostile element, modifier: -1}
      - {name: Vague, modifier: -1}
      - {name: No self-help, modifier: -1}
      - {name: Trivial, modifier: -1}
      - {name: Too frequent, modifier: -1}
    outcomes:
      - {result: 1, text: "It is granted: the higher the result, the grander."}
      - {result: -1, text: Nothing happens.}
      - text: The deity is angered. An evil one may answer cruelly.
        do: [{effect: Divine anger, modifier: -1, traits: [Petitioning], until: roll}]

  - name: Petition with Favor
    text: Ask the deity who favours you for a miracle.
    needs: [Divine Favor]
    trait: Petitioning
    level: 0
    rerolls: {gift: Divine Favor}
    difficulty: 1
    options:
      - {name: Devout conduct, modifier: 1, group: conduct}
      - {name: Serves the deity's aims, modifier: 1, group: aims}
      - {name: In the deity's sphere, modifier: 1}
      - {name: "A small, vital need, with all else tried", modifier: 1}
      - {name: Bad conduct, modifier: -1, group: conduct}
      - {name: Against the deity's aims, modifier: -1, group: aims}
      - {name: A hostile element, modifier: -1}
      - {name: Vague, modifier: -1}
      - {name: No self-help, modifier: -1}
      - {name: Trivial, modifier: -1}
      - {name: Too frequent, modifier: -1}
    outcomes:
      - {result: 1, text: "It is granted: the higher the result, the grander."}
      - {result: -1, text: Nothing happens.}
      - text: The deity is angered. An evil one may answer cruelly.
        do: [{effect: Divine anger, modifier: -1, traits: [Petitioning], until: roll}]
