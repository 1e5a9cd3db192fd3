style: ochre
covers:
  cover: [sun 84 20 26 yellow, mountains, plain, mammoth 83 66 30 yellow, mammoth 60 52 76 black, caveman 34 66 40, caveman 24 70 32, hand 8 24 24 -14, hand 15 18 19 12 yellow]
scenes:
  the-empty-racks: [hills, tipi 20 62 56, tipi 38 68 38 yellow, caveman 62 72 36 black, snow, snowflake-2 84 24 24 white]
  the-scouting-party: [hills, mammoth 86 34 30 yellow, mammoth 70 38 22 yellow, wolf-head 54 66 36 black flip, caveman 22 68 42]
  goose-ford: [mountains, willow-tree 84 50 52 black, caveman 28 70 42, caveman 48 73 38, river]
  smoke-in-the-willows: [plain, willow-tree 14 46 70 black, willow-tree 88 52 56 yellow, small-fire 50 76 18, heron 36 60 46 blue, heron 65 58 52 blue flip]
  lines-in-the-ash: [night, moon 86 22 24 white, campfire 50 66 46 yellow, caveman 28 66 44 white, caveman 72 66 44 white flip]
  the-hunt: [mountains, plain, mammoth 62 52 82 black, caveman 14 68 40, caveman 30 72 36]
  the-aftermath: [night, ribcage 50 58 54 white, campfire 28 74 28 yellow, campfire 70 74 28 yellow, wolf-howl 11 46 36 blue, evil-eyes 88 36 22 yellow]
  the-sharing: [sun 50 24 32 yellow, plain, meat 50 68 34, wolf-head 24 56 48 black, heron 76 56 56 blue flip]
  the-build-up: [hills, snow, tipi 84 60 50 black, person-in-blizzard 26 64 44, person-in-blizzard 46 66 40]
  the-unburied: [night, campfire 50 72 36 yellow, hand 18 46 24 -20 white faint, hand 33 30 24 -10 white faint, hand 50 24 24 white faint, hand 67 30 24 10 white faint, hand 82 46 24 20 white faint]
  where-they-fell: [ice, embers, small-fire 40 72 20 black, stone-spear 20 70 34 40 black, raven 62 62 28 black, footprint 78 80 18 70, footprint 91 70 18 70]
  into-the-reeds: [river, fog 50 34 56 white, reed 10 52 76 black, reed 27 60 56 blue, caveman 50 70 28, reed 73 58 60 blue flip, reed 91 50 80 black]
  the-discovery: [night, hut 22 50 46 yellow, hut 50 42 34 yellow faint, hut 78 50 52 yellow, animal-skull 36 84 20 white, broken-bone 52 82 16 white, jawbone 66 86 18 white]
  behind-the-huts: [plain, reed 86 50 62 black, stone-pile 12 76 20, stone-pile 25 78 14, stone-pile 35 79 11, hand 52 42 44 -8, hand 63 62 20 12]
  the-battle: [night, river, caveman 14 60 48 white, caveman 32 62 44 white, fog 76 46 76 blue, evil-eyes 64 44 18 yellow, evil-eyes 80 30 14 yellow, evil-eyes 86 58 20 yellow]
  the-laying-down: [sun 82 40 28, hills, stone-pile 24 74 26 black, stone-pile 42 76 26 black, stone-pile 60 74 26 black, wolf-howl 14 32 34 blue]
portraits:
  american-lion: lion yellow
  american-lioness: feline yellow
  arctodus: polar-bear black
  bison: bison
  black-bear: bear-face black
  brown-bear: bear-head
  deer: deer
  dire-wolf: wolf-head black
  duck: duck blue
  giant-sloth: sloth
  glyptodon: armadillo
  grey-wolf: wolf-howl blue
  imperial-mammoth: mammoth
  mastodon: elephant black
  smilodon: saber-toothed-cat-head
  trapped-mammoth: mammoth black
  neanderthal: footprint black
  broken-brow: bone-mace black
  hunter-of-the-tribe: caveman
  heron-hunter: spear-feather blue
  thunder-voice: shouting
  runs-before-rain: [raining 40 32 32 blue, run 54 58 50]
  stands-like-a-hill: stone-stack
  sings-to-stone: flint-spark black
  listens-to-smoke: campfire blue
  one-eyed-wolf: wolf-head blue flip
  walks-with-a-whisper: bone-knife black
  counts-the-winters: snowflake-1 blue
  ties-two-knots: knot
  almost-tall: [hand 42 48 50 yellow, hand 64 60 32]
  wades-alone: two-feathers blue
  throws-twice: spears
  laughs-at-geese: goose blue
  the-ochre-woman: hand
emblems:
  hunters-of-the-wolf: paw-print
  heron-people: heron blue
  the-people: tipi
