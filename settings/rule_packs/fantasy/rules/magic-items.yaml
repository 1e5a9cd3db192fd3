moves:
  - name: Dominate Wielder
    text: A magic item bends its bearer to its own ends.
    needs: [Dominate Wielder]
    trait: Dominate Wielder
    opposed: [Willpower]
    outcomes:
      - {margin: 1, text: The wielder does as it wills.}
      - {text: The wielder stays its master.}

  - name: Burst into flame
    text: A flaming weapon catches only on a Good situational roll.
    needs: [Flaming Blade]
    level: 0
    difficulty: 1
    outcomes:
      - {margin: 0, text: "It flames, for +2 damage."}
      - {text: It stays cold.}
