style: chart
covers:
  cover: [orbits, planet, ringed-planet 84 26 34 violet, spaceship 54 44 60 amber, interceptor-ship 28 30 20 70 red, defense-satellite 13 54 22]
scenes:
  forty-casks: [deck, sunrise 86 34 36 amber faint, spaceship 30 38 66, barrel 58 74 26 amber, barrel 69 76 28 amber, barrel 63.5 50 25 amber, grapes 86 76 24 violet]
  the-drifting-courier: [orbits, sun 12 22 26 amber, scout-ship 44 52 56 140 white, astronaut-helmet 60 74 14 green, interceptor-ship 84 28 30 -120 red]
  your-excellency: [deck, cargo-crane 13 44 54 faint, cargo-crane 87 44 54 flip faint, laurels 50 42 60 green, police-officer-head 29 72 26, police-officer-head 71 72 26]
  the-archons-table: [deck, ionic-column 8 42 70 faint, ionic-column 92 42 70 faint, candles 50 42 56 amber, wine-glass 30 60 32, wine-glass 70 60 32 red]
  the-net-lofts: [deck, fishing-net 14 32 52 faint, fishing-net 86 32 52 flip faint, public-speaker 50 44 52 amber, three-friends 26 76 36, three-friends 74 76 36]
  the-old-light: [terrain, moon 16 22 22 white, lighthouse 66 46 80 white faint, seagull 48 76 14, seagull 84 78 12 flip, fishing-boat 26 72 24 amber]
  the-assembly: [deck, greek-temple 34 42 70 white, clock-tower 84 40 66 amber, person 56 74 24 green, three-friends 70 84 20 faint, three-friends 44 88 20 faint]
  lift-off: [jump, planet, spaceship 60 38 56 amber, greek-temple 26 70 16 white]
  piraeus-field: [deck, grapes 84 70 30 green, control-tower 16 46 52, spaceship 48 48 50 amber, barrel 70 78 20 amber]
  ephidites-harbour: [terrain, greek-temple 24 40 48 white, cargo-crane 56 58 42, fishing-boat 74 80 20 amber, lighthouse 90 56 34 white faint]
  korkyra-freeport: [deck, scales 50 40 58 amber, cargo-crate 22 64 38, cargo-crate 78 64 38 violet, spaceship 88 20 22 faint]
  imperial-succession: [deck, imperial-crown 50 38 56 violet, wine-glass 24 60 36 amber, poison-bottle 76 62 30 green]
  imperial-frontier: [planet, radar-dish 20 62 32 violet, starfighter 64 38 52 -110 red, bright-explosion 79 26 24 amber]
  trade-war-in-the-core-stars: [jump, spaceship 70 42 50, interceptor-ship 28 58 42 70 amber, pirate-skull 12 24 24 amber faint]
  alliance-politics: [deck, capitol 26 42 58 amber, wooden-chair 58 58 40 white, hourglass 82 50 38]
  league-against-republic: [terrain, starfighter 20 30 26 70, starfighter 38 24 26 70, starfighter 56 30 26 70 faint, photo-camera 82 62 36 red]
  building-the-league: [deck, laurels 50 40 60, flying-flag 20 56 44 green, flying-flag 80 56 44 amber flip, stamper 50 40 22 white]
  changing-the-republic: [deck, peace-dove 28 36 46 white, basket 66 64 40 amber, time-bomb 84 38 28 red]
  holding-the-republic: [terrain, eagle-emblem 50 38 56 red, envelope 22 62 32 -12 white, envelope 78 62 32 12 amber]
  the-ephidites-plot: [deck, cargo-crane 22 40 66, wooden-crate 54 66 36 14 amber, ak47 76 72 34 red]
portraits:
  thalia-okonkwo: captain-hat-profile amber
  ilya-brandt: sextant
  dorian-achterberg: tied-scroll violet
  mara-quill: rank-3 green
  john-northwald-ii: throne-king violet
  paul-roberts: stamper violet
  natalie-dumont: vote amber
  robert-johnson: radar-sweep amber
  martin-holm: owl
  johann-chengalur: chess-knight
  ryan-laskell: scroll-quill
  zoe-kallergis: spartan-helmet
  john-masters: gavel red
  erin-lockhart: peace-dove red
  joyce-laporte: empty-hourglass red
  martin-chengalur: spectacles green
  brian-smith: public-speaker green
  nessa-smith: cargo-crane green
  tobias-wren: anchor green
  oda-ferreira: grapes amber
  auntie-bellamy: wool amber
  ione-marchetti: quill-ink white
  pim-adeyemi: briefcase white
  captain-sorrel: teapot red
  lucan-dray: gloves white
  corporal-teague: steering-wheel red
  anastasia-korolov: crossed-sabres red
  commander-ruiz-okafor: auto-repair red
  councillor-osei: island amber
  duchess-imre-northwald: open-book violet
  duke-aurel-castellane: diamond-ring violet
  hester-lund: abacus amber
  john-northwald: crown violet
  kit-maravel: ringing-bell white
  political-officer-venn: notebook red
  sabine-achebe: stethoscope violet
  speaker-anand-roake: windsock white
  susan-northwald-iv: queen-crown violet
  susan-northwald: chess-queen violet
  pirate: pirate-skull amber
  legation-guard: sunglasses white
  port-constable: police-officer-head
  republic-trooper: full-motorcycle-helmet red
  second-thoughts: spaceship amber
  free-trader: spaceship
  courier: scout-ship white
  raider: interceptor-ship red
  warship: starfighter violet
emblems:
  new-earth-empire: imperial-crown violet
  core-worlds-alliance: shaking-hands amber
  hellenikan-league: laurels
  far-stars-republic: eagle-emblem red
  new-solar-union: earth-africa-europe green
  ephidites: greek-temple green
  korkyra: scales white
  independents: flying-flag white
