- name: The Long Water
  picture: pictures/map-long-water.webp
  pins:
    - {x: 37, y: 8, label: The Ice, article: The Ice}
    - {x: 27, y: 66, label: Willow Camp, article: Hunters of the Wolf}
    - {x: 43, y: 76, label: The Long Water, article: The Long Water}
    - {x: 53, y: 38, label: The Herons' fire, article: Heron People, secret: true}
    - {x: 62, y: 74, label: Where the nine fell, article: Desperation, secret: true}
    - {x: 84, y: 80, label: The island, article: Neanderthal, secret: true}
- name: The Bag
  picture: pictures/map-the-bag.webp
  audience: gm
  pins:
    - {x: 27, y: 28, label: The Herons' fire, article: Wades Alone, secret: true}
    - {x: 33, y: 55, label: The lame bull, article: Imperial mammoth}
    - {x: 4, y: 80, label: The bear, article: Arctodus, secret: true}
- name: The island
  picture: pictures/map-the-island.webp
  audience: gm
  pins:
    - {x: 51, y: 38, label: The hide of hands, article: The hide of hands, secret: true}
    - {x: 68, y: 58, label: The dead, secret: true}
    - {x: 90, y: 26, label: The hollow, article: The Ochre Woman, secret: true}
