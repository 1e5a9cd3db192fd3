- name: Drawn by the kill
  rows:
    - "4 × {2-5} [[Dire wolf|dire wolves]], circling just outside the light"
    - "3 × {3-8} [[Grey wolf|grey wolves]], patient and well organised"
    - "2 × A [[Brown bear]], walking straight in"
    - "2 × An [[American lion]], and his [[American lioness|mate]] behind you"
    - "A pair of [[Smilodon]], already inside the ring of fires"
    - "[[Arctodus]]. The other scavengers have gone quiet"
    - "{3-6} hunters of another tribe, who say that they wounded it first"
- name: On the trail
  rows:
    - "3 × {2-9} [[Deer]], upwind"
    - "2 × A herd of [[Bison]] across the only ford"
    - "2 × Weather: {Weather}"
    - "A [[Glyptodon]] in the reeds, ignoring you"
    - "A [[Giant sloth]] pulling down a tree"
    - "A lame [[Mastodon]], and a [[Dire wolf]] following it"
    - "A tar pit under a skin of water and leaves"
    - "A bed of fine flint, and a stranger's footprints"
    - "A dry cave, with a bed of grass that is still warm"
- name: Weather
  rows:
    - "3 × a hard, steady wind"
    - "2 × a gale that flattens tents"
    - "2 × snow, deepening by the hour"
    - "bright, dry and cruelly cold"
    - "a sudden thaw, with every river rising"
- name: Trouble
  rows:
    - "A spear point snaps, and the nearest flint is a day away"
    - "The wind swings round, and carries your scent ahead of you"
    - "The weather turns: {Weather}"
    - "The bank gives way, and you are wet to the waist"
    - "A [[Black bear]] has its head in your pack"
    - "These are the cubs of an [[American lioness]]. She is not with them yet"
    - "You have been seen by {A name}, of another tribe, whose ground this is"
    - "The way back does not look as it did"
- name: A stranger
  rows:
    - "{A name}, who {Stranger's manner}, and wants {Stranger's want}"
- name: Stranger's manner
  part: true
  rows:
    - answers every question with a smaller one
    - wears a lion's scars and tells a different story for each
    - sniffs whatever is handed over
    - speaks only to the oldest person present
    - laughs when frightened
    - talks things over with a dead sister
    - will not come in under a roof
    - is mending something the whole time
- name: Stranger's want
  part: true
  rows:
    - fire, having let a whole tribe's go out
    - good flint, and has sea shells to give for it
    - help in carrying a father to his grave
    - a marriage, as far from home as possible
    - a shaman for a child who will not wake
    - to be gone before somebody else arrives
    - witnesses for a boast
    - news of a wolf with one eye
- name: A place
  rows:
    - "Two Bears Crossing: a gravel ford, with claw marks on both banks"
    - "The Whistling Cave: dry and deep, with an old painting that somebody keeps fresh"
    - "The Stone That Walked: a boulder as big as a mammoth, alone on the plain"
    - "Warm Mud: a spring that never freezes, where hunter and hunted keep a sort of truce"
    - "The Drowned Wood: grey trunks standing in a lake that was not here last year"
    - "Tusk Hill: where mammoths stop to turn over the bones of their dead"
    - "The Blue Door: a tunnel in the foot of the ice, with a river coming out"
    - "Quarrel Bank: fine flint, and two heaps of graves"
- name: An omen
  rows:
    - "Geese fly the wrong way, and then come back"
    - "A wolf sits down in plain sight and watches you pass"
    - "The fire burns green on one side"
    - "The ice groans three times, a long way off"
    - "A deer's liver has a hole through it as neat as a bead's"
    - "Two of you have had the same dream, but only one was in it"
    - "The wind stops"
    - "There is a ring round the moon, with one star inside"
- name: A name
  rows:
    - "3 × {Name beginning} {Name ending}"
    - "{Whole name}"
- name: Names for children
  rows: [Burr, Little Noise, Second Helping, Not Yet, Duckling, Mud to the Ears, Asks Why, Pebble, Came Early, Bites]
- name: Names for tribes
  rows:
    - "The People of {Tribe ending}"
    - "The Children of {Tribe ending}"
    - "Those Who Follow {Tribe ending}"
- name: Name beginning
  part: true
  rows: [Laughs at, Walks Behind, Wakes Before, Argues with, Dreams of, Waits for, Shouts at, Outruns, Sleeps Through, Answers]
- name: Name ending
  part: true
  rows: [Thunder, the Wind, Ducks, the River, Bears, Snow, the Moon, Ravens, Hail, the Thaw, Lions, the Dark]
- name: Whole name
  part: true
  rows: [Never Lost, Cold Hands, Eats Last, Finds Honey, Long Stride, Three Scars, Mends Nets, Sharp Elbow, Slow to Speak, Came Back]
- name: Tribe ending
  part: true
  rows: [the Sloth, the Long Tooth, the Grey Flint, the Warm Spring, the Late Sun, the Mastodon, the Two Lakes, the Melt]
