gifts:
  - {name: Dowsing, group: Innate magic, description: "Find water under the ground."}
  - {name: Eagle Eyes, group: Innate magic, description: "See small things clearly, far away."}
  - {name: Fire-Starter, group: Innate magic, description: "Set something alight by will, in 3 rounds."}
  - {name: Fortune Telling, group: Innate magic, description: "Glimpse what lies ahead for somebody else."}
  - {name: Green Thumb, group: Innate magic, description: "Make plants thrive."}
  - {name: Second Sight, group: Innate magic, description: "See what is hidden from ordinary eyes."}
  - {name: Healing Hands, group: Innate magic, description: "Heal a wound one level, in a minute. It tires you."}
  - {name: Shapeshifter, group: Innate magic, counts: double, description: "Take one other form, in 3 defenceless rounds."}
  - {name: Magic Resistance, group: Innate magic, modifier: 3, applies_to: Willpower against magic}

# Hedge and scholarly magic draw on it too.
tracks:
  - name: Stamina
    text: Tiring magic lowers your Health, win or lose.
    who: everyone
    needs: [Healing Hands, Hedge Magic, Scholarly Magic]
    drains: Health
    stages:
      - {at: -4, name: Collapsed, stops_actions: true}
    recovery:
      - {amount: 1, minutes: 15, activity: rest}
      - {amount: 1, minutes: 15, activity: sleep}
      - {amount: all, minutes: 1440}

moves:
  - name: Healing Hands
    text: It takes a minute.
    needs: [Healing Hands]
    cost: {Stamina: 1}
    outcomes:
      - {text: The wound eases., do: [{heal: 1, on: target}]}

  - name: Shift shape
    needs: [Shapeshifter]
    outcomes:
      - text: You change, and are defenceless until it is done.
        do: [{effect: Shifting, stops_actions: true, rounds: 3}]

  - name: Dowsing
    text: Find water under the ground. Roll only if the GM asks.
    needs: [Dowsing]
    level: 2
    difficulty: 0
    outcomes:
      - {margin: 0, text: It works.}
      - {text: Not this time.}

  - name: Eagle Eyes
    text: See small things clearly, far away. Roll only if the GM asks.
    needs: [Eagle Eyes]
    level: 2
    difficulty: 0
    outcomes:
      - {margin: 0, text: It works.}
      - {text: Not this time.}

  - name: Fire-Starter
    text: Set something alight by will, in 3 rounds. Roll only if the GM asks.
    needs: [Fire-Starter]
    level: 2
    difficulty: 0
    outcomes:
      - {margin: 0, text: It works.}
      - {text: Not this time.}

  - name: Fortune Telling
    text: Glimpse what lies ahead for somebody else. Roll only if the GM asks.
    needs: [Fortune Telling]
    level: 2
    difficulty: 0
    outcomes:
      - {margin: 0, text: It works.}
      - {text: Not this time.}

  - name: Green Thumb
    text: Make plants thrive. Roll only if the GM asks.
    needs: [Green Thumb]
    level: 2
    difficulty: 0
    outcomes:
      - {margin: 0, text: It works.}
      - {text: Not this time.}

  - name: Second Sight
    text: See what is hidden from ordinary eyes. Roll only if the GM asks.
    needs: [Second Sight]
    level: 2
    difficulty: 0
    outcomes:
      - {margin: 0, text: It works.}
      - {text: Not this time.}
