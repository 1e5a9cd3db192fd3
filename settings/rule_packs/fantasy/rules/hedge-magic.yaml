gifts:
  - name: Hedge Magic
    group: Hedge magic
    description: Each level allows one point, up to 4, in the skills of hedge magic. Write two levels as “Hedge Magic x2”.

moves:
  - name: Work hedge magic
    text: Put magic into an everyday skill. It gives no bonus, but a success does more than the skill alone could.
    needs: [Hedge Magic]
    traits:
      [Animal Handling, Astrology, Camouflage, Cooking, Counseling, Craft, Detect Lies, Farming, First Aid, Herb Lore,
       Medicine, Move Quietly, Poisons, Storytelling, Tracking, Veterinarian, Weather Sense]
    no_default: true
    difficulty: 0
    ask_difficulty: true
    cost: {Stamina: 1}
    outcomes:
      - {margin: 0, text: It works. The GM says how much more it does.}
      - {text: It fails.}
