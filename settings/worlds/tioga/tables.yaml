# These tables are Penuche's own.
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
- name: A name
  rows:
    - "Laughs at {Name ending}"
    - "Walks Behind {Name ending}"
    - "Wakes Before {Name ending}"
    - "Argues with {Name ending}"
    - "Dreams of {Name ending}"
- name: Name ending
  part: true
  rows: [Thunder, the Wind, Geese, the River, Bears, Snow, the Moon, Crows]
