- name: The settled stars
  picture: pictures/map-of-the-powers.webp
  pins:
    - {x: 50, y: 83, label: Earth, article: Earth}
    - {x: 13, y: 44, label: New Earth, article: New Earth}
    - {x: 40, y: 82, label: Merrod's World, article: Merrod's World}
    - {x: 34, y: 74, label: Albion, article: Albion}
    - {x: 87, y: 39, label: Magna Gaia, article: Magna Gaia}
    - {x: 57, y: 53, label: Rhodos, article: Rhodos}
- name: Ephidites, port and Akropolis
  picture: pictures/map-of-ephidites.webp
  pins:
    - {x: 22, y: 22, label: The landing field, article: Ephidites Harbour}
    - {x: 55, y: 17, label: The Assembly, article: Ephidites}
    - {x: 34, y: 66, label: The Net Lofts, article: Brian Smith}
    - {x: 71, y: 32, label: Teague's perch, article: Corporal Teague, secret: true}
    - {x: 87, y: 76, label: The envoy, article: Ione Marchetti, secret: true}
    - {x: 78, y: 49, label: Dray's rooms, article: Lucan Dray, secret: true}
