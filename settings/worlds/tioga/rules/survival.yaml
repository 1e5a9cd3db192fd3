tracks:
  - name: Food
    text: What is in your belly and your pouch. A day on the trail takes 1, and a day in camp fills it.
    max: 4
    stages:
      - {at: 1, name: Hungry, modifier: -1, traits: [Strength, Constitution, Brave the cold]}
      - {at: 0, name: Starving, modifier: -1}
    recovery:
      - {amount: -1, minutes: 1440, activity: the trail}
      - {amount: all, minutes: 1440, activity: camp}

  - name: Cold
    text: How far the wind has got into you. Each hour in camp takes 1 away.
    max: 5
    rising: true
    stages:
      - {at: 2, name: Numb, modifier: -1, traits: [Agility, Knife, Flint Knapping, Fire-Making]}
      - {at: 4, name: Freezing, modifier: -1}
      - {at: 5, name: Falling asleep, stops_actions: true}
    recovery:
      - {amount: 1, minutes: 60, activity: camp}

  - name: Stores
    text: The tribe's dried meat, fat and roots. Each point lasts ten days, and it takes 9 to be sure of spring.
    who: party
    max: 14
    start: 2
    recovery:
      - {amount: -1, minutes: 14400}

moves:
  - name: Forage
    text: Spend half a day after roots, eggs and small game.
    who: players
    traits: [Gathering, Hunting, Tracking]
    pick: best
    difficulty: 0
    outcomes:
      - {margin: 2, text: You eat until it hurts., do: [{track: Food, change: 4}]}
      - {margin: 0, text: It is enough., do: [{track: Food, change: 2}]}
      - text: You find a mouthful, and something else.
        do: [{track: Food, change: 1}, {table: Trouble}]

  - name: Brave the cold
    text: Fair for a wetting or a night in the wind, Good for both, and Great for a blizzard.
    who: players
    trait: Constitution
    difficulty: 0
    ask_difficulty: true
    options:
      - {name: Wrapped in dry furs, modifier: 1}
    outcomes:
      - {margin: 0, text: You stamp and swear and stay warm.}
      - {margin: -1, text: It gets into your hands., do: [{track: Cold, change: 1}]}
      - {text: It gets into your bones., do: [{track: Cold, change: 2}]}

  - name: Make camp
    text: Spend an hour getting out of the wind and coaxing a flame.
    who: players
    traits: [Fire-Making, Shelter Building, Intelligence]
    pick: best
    difficulty: 0
    outcomes:
      - {margin: 0, text: You are warm right through., do: [{track: Cold, change: -5}]}
      - text: There is more smoke than heat, and it can be seen a long way off.
        do: [{track: Cold, change: -1}]

  - name: Put meat by
    text: Lead the cutting and drying of a great kill. A bison is worth one roll, and a mammoth three.
    who: players
    traits: [Butchering, Food Storage, Knife]
    pick: best
    difficulty: 0
    outcomes:
      - {margin: 2, text: Nothing is wasted., do: [{track: Stores, change: 4}]}
      - {margin: 0, text: The racks fill., do: [{track: Stores, change: 3}]}
      - {text: The ravens do well out of it., do: [{track: Stores, change: 2}]}

  - name: Hold your nerve
    text: Face something that nobody should have to see.
    who: players
    traits: [Intelligence, Constitution, Rituals]
    pick: best
    difficulty: 0
    ask_difficulty: true
    options:
      - {name: The shaman has blessed you, modifier: 1}
    outcomes:
      - {margin: 0, text: You look at it and go on.}
      - text: Say what your body does without asking you.
        do: [{effect: Shaken, modifier: -1, until: scene}]
