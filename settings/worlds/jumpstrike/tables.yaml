# Populations and franchises follow the setting's.
- name: Colony
  rows:
    - >-
      {Colony name}: {75000-10000000} people on {Colony site}. Its Akropolis stands {Akropolis}, above
      {2-6} villages and a great deal of wilderness. **Franchise:** {Franchise}. It is led by
      {Head of state}, and {Allegiance}. Its fleet is {2-4} second-hand warships. It sells {Export}.
      **Just now,** {Trouble}.
- name: Trouble in port
  rows:
    - "2 × The harbourmaster explains that {Trouble}."
    - "A [[Pirate]] is selling your last cargo in the market."
    - "{2-5} [[Port constable|constables]] have a warrant for a ship with a name very like yours."
    - "The council asks for your colony's official view, by morning."
    - "A stranger will pay triple for {Export}, if you lift tonight."
- name: Colony name
  part: true
  rows: [Amphissa, Brightwater, Cyrene, Dunmore, Elea, Farhaven, Gela, Halcyon, Ithome, Jericho, Kamarina,
    Landfall, Massalia, Naxos, Olbia, Providence, Quillon, Rhegion, Sinope, Taras, Ultima, Veritas, Windward,
    Xanthos, Yarrow, Zankle, New Lagos, New Kyoto, Port Amity, Second Chance]
- name: Colony site
  part: true
  rows: [a volcanic island chain, a forested subcontinent, a ring of atolls, a cold and rocky archipelago,
    one large dry island, a subcontinent of marsh and rivers]
- name: Akropolis
  part: true
  rows: [on a sea cliff, in a dead crater, on a flat-topped mountain, on a rock in the harbour,
    at the head of a fjord, behind the hull of the first ship]
- name: Franchise
  part: true
  rows:
    - universal direct democracy, as on [[Eire]]
    - founder descent, as on [[Cordova]], with {100-900} voters
    - an open vote but closed office, as in [[Korkyra]]
    - two tiers, a few citizens over many residents, as in [[Ephidites]]
    - direct democracy, with a council for emergencies
    - age-limited, with the vote at {30-55}
    - homeland only, with no seats for the outlying settlements
    - layered citizenship, which a third of the people hold
    - a monarchy with an elected assembly
- name: Head of state
  part: true
  rows: [an elected Archon, a council, a first minister, a hereditary speaker, nobody in particular]
- name: Allegiance
  part: true
  rows:
    - 5 × is independent
    - belongs to a small alliance that will not last the year
    - 2 × has just joined the [[Hellenikan League]]
    - is under the “protection” of the [[Core Worlds Alliance]]
    - is occupied by the [[Far Stars Republic]]
    - is a loyal part of the [[New Earth Empire]]
- name: Export
  part: true
  rows: [wine, sea silk, perfume, rare timber, tailored medicines, nano-built jewellery, spices, live birds]
- name: Trouble
  part: true
  rows:
    - it is at war with the next island over fishing rights
    - those without a vote have called a general strike
    - pirates have taken the last three ships
    - two great powers have sent envoys in the same week
    - its best warship has gone missing, crew and all
    - someone has dug up a computer from before [[The Burn]]
- name: A name
  rows: ["{Given name} {Family name}"]
- name: Given name
  part: true
  rows: [Adaeze, Anton, Beatriz, Callum, Dimitra, Emeka, Freya, Hana, Idris, Jun, Katya, Leon, Mirela, Nikos,
    Odile, Priya, Rashid, Sunniva, Tomas, Yelena, Amaru, Bao, Cosima, Dmitri, Esi, Farid, Greta, Hollis,
    Ines, Joaquim, Keziah, Lakshmi, Matthias, Noor, Orla, Pavlos, Renzo, Sefa, Thandeka, Wen]
- name: Family name
  part: true
  rows: [Abara, Bergstrom, Castellanos, Devereux, Eze, Fujimoto, Galanis, Haddad, Ivanek, Kowal, Lindqvist,
    Mbeki, Navarro, Oyelaran, Petrakis, Rao, Sandoval, Tanaka, Varga, Whitlock, Andreou, Baptiste, Chaudhry, Dunne,
    Eskildsen, Farrow, Guerrero, Huang, Iwu, Jovanovic, Kariuki, Laurent, Moreau, Nakamura, Ostrow, Pereira,
    Quist, Rahimi, Stavros, Tran]
- name: A ship
  rows:
    - "A [[Free trader]], the *{Painted on the bow}*, carrying {Export}."
    - "A [[Courier]], the *{Painted on the bow}*, whose news is that somewhere {Trouble}."
    - "A [[Raider]], calling herself the *{Painted on the bow}* this week."
    - "A second-hand [[Warship]], the *{Painted on the bow}*, which is the whole navy of {Colony name}."
- name: Painted on the bow
  part: true
  rows: [Margin of Error, Patient Creditor, Halcyon Days, Salamis, Late Again, Honest Weight, Prometheus,
    Small Mercy, Widow of Naxos, Carry the One, Ember, Fair Copy, Long Division, Argo Twelve, Home by Spring,
    Errors Excepted]
- name: Someone in port
  rows:
    - "{Given name} {Family name}, {Calling}, who {Manner}, and wants {Want}."
- name: Calling
  part: true
  rows:
    - "a customs clerk"
    - "a stranded navigator"
    - "a very minor ambassador"
    - "a silk diver"
    - "a recruiter for the League"
    - "a deserter"
    - "an exiled councillor"
    - "a dealer in relics of the Burn"
- name: Manner
  part: true
  rows:
    - "whispers"
    - "quotes the by-laws by number"
    - "is always eating"
    - "calls everyone Captain"
    - "laughs a moment too late"
    - "will not sit with their back to a screen"
    - "writes everything on one cuff"
    - "compares it all to home"
- name: Want
  part: true
  rows:
    - "a passage out, tonight"
    - "a letter carried by hand"
    - "{2-9},000 Credits by Friday"
    - "a witness from off the planet"
    - "news of a ship that is a year overdue"
    - "a vote"
    - "somebody to lose an argument to their mother"
- name: A job
  rows:
    - "{10-40} lots of {Export} for {Colony name}, at 100 a lot for each parsec."
    - "{2-6} passengers for {Colony name}, at double fare if there is no list."
    - "The mail for {Colony name}: {2-5},000 Credits, and one bag is ticking."
    - "A dead ambassador, to go home to {Colony name} with full honours: {4-9},000 Credits."
    - "A declaration of war on {Colony name}. The sender would be grateful if it arrived late."
- name: The catch
  rows:
    - "A tenth of the cargo is not what the label says."
    - "The other side pays, or delivers, in {3-12} days."
    - "A nephew comes with it, as far as the next port."
    - "The deal is taken for a treaty between your colonies."
    - "It had been promised to someone else, who has a [[Raider]]."
    - "There is one extra crate. You are asked not to count it."
- name: Trouble aboard
  rows:
    - "A landing leg jams: {5-9}00 Credits, or a memorable arrival."
    - "The jump computer drops a digit, and {1-4} days are lost finding it."
    - "A seal fails in the hold, and {2-6} lots are spoiled."
    - "The scanners go blind on one side until someone goes out to them."
    - "The galley catches fire."
    - "The jolt brings a stowaway out of the ceiling."
