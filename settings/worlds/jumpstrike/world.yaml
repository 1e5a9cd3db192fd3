format: 1
name: Jumpstrike
tagline: The year is 2653. Every colony is a city-state, and every trader a diplomat.
credit: From “Jumpstrike” by Brian York.
accent: star
theme: star-chart
cover: pictures/cover.webp
sample: Accidental envoy
calendar: {year: 2653}
payments:
  - {reason: Mortgage, amount: -3000, unit: month}
  - {reason: Wages and food, amount: -2000, unit: month}
travel:
  reach: 5
  ships: {merchant: 2, military: 1}
  ranges: {merchant: 5, military: 10}
  start: Sol
rules:
  attributes: [Strength, Agility, Health, Reasoning, Perception, Presence]
  strength_trait: Strength
  capacity_trait: Health
  infection_trait: Health
  agility_trait: Agility
  perception_trait: Perception
  willpower_trait: Presence
  skills:
    - {name: Piloting, group: Ship}
    - {name: Jump Calculation, group: Ship, difficulty: hard}
    - {name: Engineering, group: Ship, difficulty: hard}
    - {name: Gunnery, group: Ship}
    - {name: Sensors, group: Ship}
    - {name: Cargo Handling, group: Ship, difficulty: easy}
    - {name: Diplomacy, group: Society}
    - {name: Politics, group: Society}
    - {name: Trading, group: Society}
    - {name: Leadership, group: Society}
    - {name: Etiquette, group: Society, difficulty: easy}
    - {name: Deception, group: Society}
    - {name: Streetwise, group: Society}
    - {name: Bureaucracy, group: Society}
    - {name: Firearms, group: Field}
    - {name: Brawling, group: Field, difficulty: easy}
    - {name: Tactics, group: Field}
    - {name: Stealth, group: Field}
    - {name: Survival, group: Field}
    - {name: Law, group: Learning}
    - {name: History, group: Learning}
    - {name: Medicine, group: Learning, difficulty: hard}
    - {name: Nanotechnology, group: Learning, difficulty: hard}
    - {name: Computers, group: Learning}
  currency: Credits
  gear:
    - {name: Accelerator pistol, odf: 3, skill: Firearms, ranged: true, powered: true, price: 600}
    - {name: Accelerator rifle, odf: 5, skill: Firearms, ranged: true, powered: true, price: 1500}
    - {name: Chemical pistol, odf: 2, skill: Firearms, ranged: true, powered: true, price: 150}
    - {name: Sniper's laser, odf: 4, skill: Firearms, ranged: true, powered: true, price: 4000}
    - {name: Stunner, odf: 2, skill: Firearms, ranged: true, powered: true, stuns: true, price: 400}
    - {name: Knife, odf: 1, skill: Brawling, price: 20}
    - {name: Nanoweave vest, ddf: 2, price: 800}
    - {name: Combat armour, ddf: 3, price: 5000}
    - {name: Vacuum suit, ddf: 1, price: 2000}
    - {name: Medical kit, price: 250}
    - {name: Pocket assembler, price: 12000}
    - {name: Cask of Earth wine, price: 400}
    - {name: Bale of sea silk, price: 500}
    - {name: Case of instruments, price: 700}
    - {name: Stack of rare timber, price: 250}
    - {name: Case of perfume, price: 900}
    - {name: Chest of medicines, price: 1200}
