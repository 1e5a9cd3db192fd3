style: ochre
covers:
  cover: [sun 84 20 26 yellow, mountains, plain, mammoth 83 66 30 yellow, mammoth 60 52 76 black, caveman 34 66 40, caveman 24 70 32, hand 8 24 24 -14, hand 15 18 19 12 yellow]
