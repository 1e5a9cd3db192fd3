style: chart
covers:
  cover: [orbits, planet, ringed-planet 84 26 34 violet, spaceship 54 44 60 amber, interceptor-ship 28 30 20 70 red, defense-satellite 13 54 22]
